#pragma once

#include <regista/core/percepts.hpp>
#include <regista/protocol/client.hpp>

namespace regista {

/// Finds lost commands by the counters of `sense_body`. Kicks, catches, moves and `attentionto` are left out, since
/// the server does not count those that have no effect; they share their datagram with the commands that it does count.
class CommandAudit {
 public:
  /// `body` is what the player knew when he sent them.
  void sent(const Commands& commands, const BodySense& body);
  /// Takes the next `sense_body`.
  void check(const BodySense& body, ClientReport& report);

 private:
  Commands unchecked_;
  BodySense before_;
};

}  // namespace regista
