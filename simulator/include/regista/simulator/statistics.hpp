// Match statistics, gathered from successive states, so that the simulator and a game log give the same figures.
#pragma once

#include <filesystem>
#include <optional>
#include <regista/protocol/match_state.hpp>

namespace regista {

struct TeamStatistics {
  int goals = 0;
  int shots = 0;              ///< Kicks and tackles after which the ball, left alone, would enter the goal.
  int kicks = 0;              ///< Those that reached the ball.
  int passes = 0;             ///< Kicks whose next toucher is a teammate.
  int possession_cycles = 0;  ///< Cycles of play_on in which this team had touched the ball last.
  int tackles_tried = 0;
  int tackles = 0;  ///< Those that reached the ball.
  int catches = 0;
  int fouls = 0;  ///< Committed.
  int yellow_cards = 0;
  int red_cards = 0;
  int offsides = 0;  ///< Times caught offside.
  int kick_ins = 0;  ///< Awarded, like the restarts below.
  int free_kicks = 0;
  int corner_kicks = 0;
  int goal_kicks = 0;

  bool operator==(const TeamStatistics&) const = default;
};

struct MatchStatistics {
  BySide<TeamStatistics> teams;
  int cycles_in_play = 0;

  /// The share of possession, from 0 to 1; a half while nobody has touched the ball.
  [[nodiscard]] double possession(Side side) const;
  bool operator==(const MatchStatistics&) const = default;
};

class StatisticsGatherer {
 public:
  explicit StatisticsGatherer(const ServerParams& server) : ball_decay_(server.ball_decay) {}

  /// Call it with the state after each step.
  void watch(const MatchState& state);
  [[nodiscard]] const MatchStatistics& statistics() const { return statistics_; }

 private:
  struct Touch {
    PlayerId player;
    bool kick = false;
  };
  struct Seen {
    int tackles = 0;
    Card card = Card::None;
  };

  void countMode(const MatchState& state);
  void countTouch(const MatchState& state, Touch touch);

  double ball_decay_;
  MatchStatistics statistics_;
  PlayMode mode_;
  std::optional<Touch> last_touch_;
  std::array<Seen, kPlayerCount> seen_;
};

/// What the game log of any server says of its match.
struct LoggedMatch {
  TeamNames names;
  MatchState last_state;  ///< A finished match ends in Phase::TimeOver.
  MatchStatistics statistics;
};

/// Reads a text `.rcg` of version 4 to 6. Throws std::runtime_error, naming the file and the line.
LoggedMatch summarizeGameLog(const std::filesystem::path& rcg);

}  // namespace regista
