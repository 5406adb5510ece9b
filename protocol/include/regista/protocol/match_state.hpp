// The truth about one moment of a match, in the world frame: what the simulator holds and a game log shows.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <regista/core/percepts.hpp>
#include <regista/core/physics.hpp>
#include <string>

namespace regista {

inline constexpr int kPlayerCount = 2 * kTeamSize;

/// One value for each team.
template <typename T>
struct BySide {
  T left{};
  T right{};

  constexpr T& operator[](Side side) { return side == Side::Left ? left : right; }
  constexpr const T& operator[](Side side) const { return side == Side::Left ? left : right; }
  bool operator==(const BySide&) const = default;
};

inline constexpr std::array kSides{Side::Left, Side::Right};

using TeamNames = BySide<std::string>;

struct PlayerId {
  Side side = Side::Left;
  int number = 1;  ///< The shirt number, from 1.

  /// The left team comes first.
  [[nodiscard]] constexpr int index() const { return (side == Side::Left ? 0 : kTeamSize) + number - 1; }
  static constexpr PlayerId at(int index) {
    return {index < kTeamSize ? Side::Left : Side::Right, index % kTeamSize + 1};
  }
  constexpr bool operator==(const PlayerId&) const = default;
};

/// What a player did or suffered in the last step. A tackle and a foul stay set while he is frozen.
struct PlayerEvents {
  bool kicked = false;  ///< Whether or not he reached the ball; likewise `tackled` and `caught`.
  bool kick_failed = false;
  bool tackled = false;
  bool tackle_failed = false;
  bool caught = false;
  bool catch_failed = false;
  bool hit_ball = false;
  bool hit_player = false;
  bool hit_post = false;
  bool fouled = false;

  bool operator==(const PlayerEvents&) const = default;
};

struct PlayerState {
  PlayerId id;
  bool present = false;  ///< False before he joins, after he leaves, and after a red card.
  bool goalie = false;
  int type = 0;
  Vec2 position;
  Vec2 velocity;
  double body = 0;
  double neck = 0;
  ViewWidth view = ViewWidth::Normal;
  Focus focus;
  Stamina stamina;
  Card card = Card::None;
  PlayerEvents events;
  CommandCounts counts;
  std::optional<Vec2> pointing_at;
  std::optional<PlayerId> attention;

  bool operator==(const PlayerState&) const = default;
};

struct TeamScore {
  int goals = 0;
  int penalties_scored = 0;  ///< In the shoot-out.
  int penalties_missed = 0;

  bool operator==(const TeamScore&) const = default;
};

struct MatchState {
  MatchState() {
    for (int index = 0; index < kPlayerCount; ++index) players[index].id = PlayerId::at(index);
  }

  int time = 0;
  int stoppage = 0;  ///< Steps since the clock last moved.
  PlayMode mode;
  BySide<TeamScore> score;
  Motion ball;
  std::array<PlayerState, kPlayerCount> players;

  [[nodiscard]] PlayerState& player(PlayerId id) { return players[id.index()]; }
  [[nodiscard]] const PlayerState& player(PlayerId id) const { return players[id.index()]; }
  bool operator==(const MatchState&) const = default;
};

}  // namespace regista
