// What a client may send in one cycle. Directions are degrees from the body.
#pragma once

#include <boost/container/static_vector.hpp>
#include <boost/static_string/static_string.hpp>
#include <cstdint>
#include <optional>
#include <regista/core/pitch.hpp>
#include <variant>

namespace regista {

enum class ViewWidth : std::uint8_t { Narrow, Normal, Wide };

/// Cycles from one `see` to the next.
constexpr int viewPeriod(ViewWidth width) { return static_cast<int>(width) + 1; }
constexpr double viewHalfAngle(ViewWidth width) { return 30.0 * viewPeriod(width); }

inline constexpr double kMaxFocusDistance = 40;

using SpeechText = boost::static_string<10>;

struct Leg {
  double power = 0;
  double direction = 0;
  bool operator==(const Leg&) const = default;
};

/// An ordinary dash has both legs alike.
struct Dash {
  Leg left;
  Leg right;
  bool operator==(const Dash&) const = default;
};

struct Turn {
  double moment = 0;
  bool operator==(const Turn&) const = default;
};

struct Kick {
  double power = 0;
  double direction = 0;
  bool operator==(const Kick&) const = default;
};

struct Tackle {
  double direction = 0;
  bool foul = false;
  bool operator==(const Tackle&) const = default;
};

struct Catch {
  double direction = 0;
  bool operator==(const Catch&) const = default;
};

struct Move {
  Vec2 position;  ///< In the sender's own frame: his goal lies at -x.
  bool operator==(const Move&) const = default;
};

using BodyCommand = std::variant<std::monostate, Dash, Turn, Kick, Tackle, Catch, Move>;

/// Relative to the face. As a command, it is added to the current focus point.
struct Focus {
  double distance = 0;
  double direction = 0;
  bool operator==(const Focus&) const = default;
};

/// Sent, and applied, in the order of the fields.
struct Commands {
  BodyCommand body;
  std::optional<double> turn_neck;
  std::optional<ViewWidth> change_view;
  std::optional<Focus> change_focus;
  std::optional<int> attention_to;  ///< A teammate's shirt number, or 0 for nobody.
  SpeechText say;                   ///< Empty for silence.

  bool operator==(const Commands&) const = default;
};

/// A number that is not finite becomes 0.
void makeFinite(BodyCommand& body);

/// Rounds every number to three decimals, which protocol text carries exactly. A number that is not finite becomes 0.
void roundForSending(Commands& commands);

struct Substitution {
  int number = 0;
  int type = 0;
  bool operator==(const Substitution&) const = default;
};

struct CoachCommands {
  boost::container::static_vector<Substitution, kTeamSize> substitutions;
  bool operator==(const CoachCommands&) const = default;
};

}  // namespace regista
