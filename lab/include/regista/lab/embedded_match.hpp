#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <regista/simulator/simulator.hpp>
#include <regista/simulator/statistics.hpp>

namespace regista {

class DecisionObserver;
class Player;
struct Team;

struct MatchLogs {
  std::filesystem::path stem;  ///< The logs are STEM.rcg, STEM.rcl and STEM.rec, which must not exist yet.
  int version = 6;             ///< Of the .rcg: 5 or 6.
};

struct MatchSetup {
  std::uint64_t seed = 1;
  std::uint64_t types_seed = 1;  ///< Apart from `seed`, so that a pair of matches with sides swapped can share it.
  ServerParams server;           ///< By default a draw goes to extra time and a shoot-out.
  std::optional<Situation> situation;  ///< Start from here, without coaches, instead of from the kick-off.
  std::optional<MatchLogs> logs;
  bool through_text = false;  ///< Send every percept and command through protocol text: the same match, more slowly.
};

/// What everybody sends in one cycle.
struct StepCommands {
  std::array<Commands, kPlayerCount> players;  ///< By PlayerId::index().
  BySide<CoachCommands> coaches;
};

/// One seeded match in this process. The agents know only what their sensors tell them.
class EmbeddedMatch {
 public:
  /// The teams must outlive the match. Throws std::runtime_error if a log cannot be written.
  EmbeddedMatch(const Team& left, const Team& right, const MatchSetup& setup);
  EmbeddedMatch(EmbeddedMatch&& other) noexcept;
  EmbeddedMatch& operator=(EmbeddedMatch&& other) noexcept;
  ~EmbeddedMatch();

  /// Every agent senses and acts. Until the next advance(), their beliefs are about state().
  void decide();
  /// In place of decide(), for replay: the players sense, but no agent acts, and `commands` are sent instead.
  void dictate(const StepCommands& commands);
  /// The simulator carries out what they decide, or have decided. The logs are complete once the match is over.
  void advance();
  /// One whole cycle.
  void step() { advance(); }
  void playToEnd() {
    while (!over()) step();
  }
  [[nodiscard]] bool over() const { return simulator().over(); }

  [[nodiscard]] const Simulator& simulator() const;
  [[nodiscard]] const MatchState& state() const { return simulator().state(); }
  [[nodiscard]] const TeamNames& names() const;
  [[nodiscard]] const MatchStatistics& statistics() const;
  /// A hash of every command so far.
  [[nodiscard]] std::uint64_t signature() const;

  /// Null for a player who takes no part.
  [[nodiscard]] const Player* player(PlayerId id) const;
  [[nodiscard]] const Enrolment& enrolment(PlayerId id) const;
  /// What he sensed and sent in the last decide().
  [[nodiscard]] const Percepts& percepts(PlayerId id) const;
  [[nodiscard]] const Commands& commands(PlayerId id) const;
  [[nodiscard]] StepCommands commands() const;
  /// `observer` sees his decisions from now on; null stops that.
  void observe(PlayerId id, DecisionObserver* observer);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace regista
