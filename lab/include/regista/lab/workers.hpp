// Where games are played: on this machine's threads, and on those of other MPI ranks.
#pragma once

#include <chrono>
#include <memory>
#include <regista/lab/game.hpp>
#include <regista/lab/rank_link.hpp>

namespace regista {

class Workers {
 public:
  virtual ~Workers() = default;

  [[nodiscard]] virtual bool hasRoom() const = 0;
  /// Only while there is room.
  virtual void start(const Game& game) = 0;
  /// The result of any game that has ended or ends within about `patience`.
  virtual std::optional<GameResult> collect(std::chrono::microseconds patience) = 0;
};

/// The cores that this process may use.
int usableCores();

/// Plays `jobs` games at once. Destroying it abandons those under way.
std::unique_ptr<Workers> threadWorkers(int jobs, PlayGame play);

/// Loads MPI if `mpirun` or `srun` started this process as one of several, and gives null otherwise.
std::unique_ptr<RankLink> joinRanks();

/// For rank 0: `local` and all other ranks, which it dismisses when destroyed. `fingerprint` must be theirs too.
std::unique_ptr<Workers> rankWorkers(std::unique_ptr<RankLink> link, std::unique_ptr<Workers> local,
                                     std::string fingerprint);

/// For the other ranks: plays what rank 0 sends, `jobs` games at once, until dismissed.
void serveFirstRank(RankLink& link, int jobs, PlayGame play, const std::string& fingerprint);

}  // namespace regista
