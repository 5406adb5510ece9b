// What a player believes. All of it is in the frame where his team attacks +x.
#pragma once

#include <array>
#include <regista/core/percepts.hpp>
#include <regista/core/physics.hpp>

namespace regista {

inline constexpr int kNeverSeen = 1000;
inline constexpr Vec2 kTheirGoal{pitch::kHalfLength, 0};
inline constexpr Vec2 kOurGoal{-pitch::kHalfLength, 0};

struct Self : Motion {
  int number = 0;
  bool goalie = false;
  bool steers = true;  ///< He turns with a two-legged dash.
  PlayerType type;
  double error = 100;  ///< Standard deviation of the position.
  double body = 0;
  Vec2 heading{1, 0};  ///< The body's direction as a unit vector.
  double neck = 0;
  Stamina stamina;
  ViewWidth view = ViewWidth::Normal;
  Focus focus;
  int sight_age = 0;  ///< Cycles since the last `see`.
  int freeze = 0;     ///< Cycles until a body command works again.
  int catch_ban = 0;
  int attention_to = 0;

  [[nodiscard]] double face() const { return normalizeAngle(body + neck); }
  /// Where he is next cycle without a dash.
  [[nodiscard]] Vec2 nextPosition() const { return position + velocity; }
  /// Where he comes to rest without a dash.
  [[nodiscard]] Vec2 restPosition() const { return position + velocity / (1 - type.player_decay); }
  /// An offset on the pitch, in the body's frame.
  [[nodiscard]] Vec2 inBodyFrame(Vec2 offset) const { return offset.rotated(Vec2{heading.x, -heading.y}); }
};

struct Ball : Motion {
  bool known = false;  ///< False until it is seen, and after it was expected in view but not seen.
  int age = kNeverSeen;
  double error = 100;  ///< Standard deviations.
  double velocity_error = 1;
};

/// Another player.
struct Track : Motion {
  bool known = false;  ///< False until he is seen, and once he is long unseen or was expected in view but not seen.
  int number = 0;
  bool numbered = false;  ///< The number was read rather than guessed.
  bool goalie = false;
  int age = kNeverSeen;
  double error = 100;  ///< Standard deviation of the position.
  Vec2 heading;        ///< Of the body. It shrinks from unit length as the sighting ages.
  int freeze = 0;
  int type = 0;  ///< Known for teammates only.
};

/// By shirt number, from 1. A player's own slot is never `known`.
using Tracks = std::array<Track, kTeamSize>;

}  // namespace regista
