// What the server's sensors tell a client, with exactly the values that the protocol text holds.
#pragma once

#include <array>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>
#include <regista/core/commands.hpp>
#include <regista/core/parameters.hpp>
#include <regista/core/play_mode.hpp>

namespace regista {

/// What a client learns from the handshake.
struct Enrolment {
  Side side = Side::Left;
  int number = 0;  ///< 0 for a coach.
  bool goalie = false;
  PlayMode mode;
  Rules rules;

  bool operator==(const Enrolment&) const = default;
};

/// How many commands of each kind the server has carried out.
struct CommandCounts {
  int kick = 0;
  int dash = 0;
  int turn = 0;
  int say = 0;
  int turn_neck = 0;
  int catches = 0;
  int move = 0;
  int change_view = 0;
  int change_focus = 0;
  int point_to = 0;
  int attention_to = 0;
  int tackle = 0;

  bool operator==(const CommandCounts&) const = default;
};

enum class Card : std::uint8_t { None, Yellow, Red };

struct BodySense {
  int time = 0;
  ViewWidth view = ViewWidth::Normal;
  double stamina = 0;
  double effort = 0;
  double capacity = 0;
  double speed = 0;
  double speed_direction = 0;  ///< From the face.
  double neck = 0;
  CommandCounts counts;
  int attention_to = 0;  ///< A teammate's shirt number, else 0.
  int tackle_freeze = 0;
  int foul_freeze = 0;
  bool hit_ball = false;
  bool hit_player = false;
  bool hit_post = false;
  Card card = Card::None;
  Focus focus;

  bool operator==(const BodySense&) const = default;
};

/// Where something is seen, from the face, and how that changes each cycle.
struct Sighting {
  double distance = 0;
  double direction = 0;
  bool has_change = false;
  double distance_change = 0;
  double direction_change = 0;

  bool operator==(const Sighting&) const = default;
};

struct SeenLandmark {
  int index = 0;  ///< Into pitch::landmarks(). Nameless ones, felt behind the back, are left out.
  double distance = 0;
  double direction = 0;

  bool operator==(const SeenLandmark&) const = default;
};

struct SeenLine {
  pitch::Line line = pitch::Line::Left;
  double distance = 0;
  double direction = 0;

  bool operator==(const SeenLine&) const = default;
};

enum class Allegiance : std::uint8_t { Unknown, Ours, Theirs };

struct SeenPlayer {
  Sighting at;
  Allegiance team = Allegiance::Unknown;
  int number = 0;  ///< 0 when too far to read.
  bool goalie = false;
  double body = 0;  ///< From the observer's face; only with `at.has_change`.
  double head = 0;
  bool tackling = false;
  bool kicking = false;

  bool operator==(const SeenPlayer&) const = default;
};

struct Sight {
  boost::container::static_vector<SeenLandmark, pitch::kLandmarkCount> landmarks;
  boost::container::static_vector<SeenLine, 2> lines;
  std::optional<Sighting> ball;
  boost::container::static_vector<SeenPlayer, 2 * kTeamSize - 1> players;

  bool operator==(const Sight&) const = default;
};

struct Speech {
  int number = 0;  ///< The teammate who spoke.
  SpeechText text;

  bool operator==(const Speech&) const = default;
};

struct TypeChange {
  bool ours = false;
  int number = 0;
  int type = 0;  ///< Only told for our own team.

  bool operator==(const TypeChange&) const = default;
};

struct Goals {
  int ours = 0;
  int theirs = 0;

  bool operator==(const Goals&) const = default;
};

/// The announcements since a client last acted, oldest first.
struct Announcements {
  boost::container::static_vector<RefereeCall, 16> calls;
  boost::container::static_vector<TypeChange, 4 * kTeamSize> type_changes;
  std::optional<Goals> score;  ///< The answer to `(score)`, which a player asks for when he reconnects.

  bool operator==(const Announcements&) const = default;
};

/// All that a player has received since he last acted.
struct Percepts {
  int elapsed = 1;  ///< Cycles since he last acted: more than 1 when he missed some.
  Announcements announcements;
  BodySense body;
  std::optional<Speech> speech;
  bool has_sight = false;
  Sight sight;  ///< Of this very cycle; empty without `has_sight`.

  bool operator==(const Percepts&) const = default;
};

/// One player as a coach sees him, in the world frame.
struct WatchedPlayer {
  bool present = false;
  bool goalie = false;
  Vec2 position;
  Vec2 velocity;
  double body = 0;

  bool operator==(const WatchedPlayer&) const = default;
};

/// All that a coach has received since he last acted: one `see_global` and the announcements.
struct CoachPercepts {
  int time = 0;
  Announcements announcements;
  Vec2 ball_position;
  Vec2 ball_velocity;
  std::array<WatchedPlayer, kTeamSize> ours;  ///< By shirt number, from 1.
  std::array<WatchedPlayer, kTeamSize> theirs;

  bool operator==(const CoachPercepts&) const = default;
};

}  // namespace regista
