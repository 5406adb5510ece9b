#pragma once

#include <optional>
#include <regista/lab/descriptor.hpp>

namespace regista {

/// Three free UDP ports in a row, for players, trainer and coaches. No other match on this machine takes them while
/// this object lives.
class Ports {
 public:
  static Ports anyFree();
  /// 6000 to 6002.
  static Ports standard();

  [[nodiscard]] int players() const { return first_; }
  [[nodiscard]] int trainer() const { return first_ + 1; }
  [[nodiscard]] int coaches() const { return first_ + 2; }

 private:
  Ports(int first, Descriptor claim) : first_(first), claim_(std::move(claim)) {}
  static std::optional<Ports> claim(int first);

  int first_;
  Descriptor claim_;
};

}  // namespace regista
