// What became of each kick, judged from the true state of the match.
#pragma once

#include <regista/lab/kick_log.hpp>
#include <span>

namespace regista {

struct Team;

struct KickOutcome {
  KickRecord kick;
  bool success = false;
};

/// A shot succeeds if a goal follows before his team plays the ball again, play stops, or 25 cycles pass. Any other
/// kick succeeds if his team alone plays the ball next, scores, or is fouled. A kick that missed the ball, or that the
/// clock cut short, is left out.
class KickJudgement {
 public:
  /// Before the step in which the kick is carried out.
  void expect(KickRecord kick) { waiting_.push_back(std::move(kick)); }
  /// After each step.
  void watch(const MatchState& state);

  [[nodiscard]] const std::vector<KickOutcome>& outcomes() const { return outcomes_; }

 private:
  std::vector<KickRecord> waiting_;
  std::vector<KickRecord> rolling_;
  std::vector<KickOutcome> outcomes_;
  std::array<int, kPlayerCount> tackles_{};
};

/// One list for each match.
using MatchOutcomes = std::vector<std::vector<KickOutcome>>;

/// The kicks of `team` in seeded matches on all cores. Every other match is against itself, and the rest against
/// the `pool`'s teams in turn, if it has any.
MatchOutcomes outcomesOfPractice(const Team& team, std::span<const Team> pool, const ServerParams& rules, int games,
                                 std::uint64_t seed);

/// Finds each game log under `folder`, and judges the kick logs that lie in or below its own folder.
/// Throws std::runtime_error if there are none, or if two game logs would share them.
MatchOutcomes outcomesFromLogs(const std::filesystem::path& folder);

}  // namespace regista
