// All that the simulator knows. The other files are functions of this one value.
#pragma once

#include <bitset>
#include <regista/core/random.hpp>
#include <regista/protocol/percept_details.hpp>
#include <regista/simulator/simulator.hpp>
#include <utility>
#include <vector>

#include "referee/notes.hpp"

namespace regista::sim {

inline constexpr int kPointingCycles = 20;
inline constexpr int kArmLockCycles = 5;

/// The part of a player that a game log does not show.
struct PlayerControl {
  bool joined = false;  ///< Stays true after he leaves.
  bool type_chosen = false;
  SightModel sight_model = SightModel::Quantized;

  bool body_used = false;
  bool neck_used = false;
  std::optional<Dash> dash;
  Vec2 acceleration;
  double next_body = 0;
  double next_neck = 0;

  int tackle_freeze = 0;
  int foul_freeze = 0;
  int catch_ban = 0;
  int moves_since_catch = 0;
  int last_dash_step = -2;
  int arm_age = kPointingCycles;
  int steps_without_sight = 0;  ///< 0 in a cycle in which he sees.
};

struct Utterance {
  int number = 0;
  SpeechText text;
  std::bitset<kPlayerCount> audience;
};

struct TypeAnnouncement {
  PlayerId player;
  int type = 0;
};

struct Bench {
  int substitutions = 0;
  std::bitset<kPlayerTypeCount> used_types;  ///< Since the kick-off.
};

struct World {
  World(const Rules& match_rules, std::uint64_t seed);

  Rules rules;
  MatchState state;
  std::array<PlayerControl, kPlayerCount> controls;
  BySide<Bench> benches;
  Vec2 ball_acceleration;
  std::optional<PlayerId> ball_holder;
  int steps = 0;
  referee::Notes notes;

  // What was said since openCycle().
  std::vector<TimedCall> calls;
  std::vector<TypeAnnouncement> type_changes;
  BySide<boost::container::static_vector<Utterance, kTeamSize>> speech;

  Random luck;
  Random sensor_noise;  ///< Apart from `luck`, so that looking does not change what happens.

  [[nodiscard]] PlayerControl& control(const PlayerState& player) { return controls[player.id.index()]; }
  [[nodiscard]] const PlayerControl& control(const PlayerState& player) const { return controls[player.id.index()]; }
  [[nodiscard]] const PlayerType& typeOf(const PlayerState& player) const { return rules.types[player.type]; }
  [[nodiscard]] double radiusOf(const PlayerState& player) const { return typeOf(player).player_size; }
  [[nodiscard]] Phase phase() const { return state.mode.phase; }
  [[nodiscard]] bool canKick(const PlayerState& player) const {
    return squaredDistance(player.position, state.ball.position) <=
           square(physics::kickableRadius(rules.server, typeOf(player)));
  }

  /// Calls `visit` with each player of `side` who is on the pitch.
  template <typename Visit>
  void forTeam(Side side, Visit visit) {
    for (PlayerState& player : std::span(state.players).subspan(PlayerId{side, 1}.index(), kTeamSize)) {
      if (player.present) visit(player);
    }
  }
};

/// Forgets the last step's events and announcements. Commands come after this and before step().
void openCycle(World& world);

/// The first half of a step: gives the ball and the players the velocities, noise included, at which they will move.
void launch(World& world);
/// The second half: they move and collide, the referee looks on, and the players recover.
void land(World& world);

inline void step(World& world) {
  launch(world);
  land(world);
}

}  // namespace regista::sim
