#pragma once

#include <optional>
#include <string>

namespace regista {

/// Text between the ranks of an MPI job, in order and without waiting. The one implementation is a module that is
/// loaded only under an MPI launcher, so that no program links to MPI.
class RankLink {
 public:
  struct Message {
    int sender = 0;
    std::string text;
  };

  virtual ~RankLink() = default;

  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int size() const = 0;
  virtual void send(int receiver, std::string text) = 0;
  virtual std::optional<Message> receive() = 0;
};

}  // namespace regista
