#include <regista/protocol/names.hpp>

#include "message_parts.hpp"

namespace regista {
namespace {

constexpr double kMaxSensedStamina = 1e9;

constexpr auto kCounters = std::to_array<std::pair<std::string_view, int CommandCounts::*>>({
    {"kick", &CommandCounts::kick},
    {"dash", &CommandCounts::dash},
    {"turn", &CommandCounts::turn},
    {"say", &CommandCounts::say},
    {"turn_neck", &CommandCounts::turn_neck},
    {"catch", &CommandCounts::catches},
    {"move", &CommandCounts::move},
    {"change_view", &CommandCounts::change_view},
    {"change_focus", &CommandCounts::change_focus},
});

bool readViewMode(SexpReader& in, BodySense& body) {
  in.word();  // The quality, which is always high.
  const auto width = parseViewWidth(in.word());
  if (width) body.view = *width;
  return width.has_value();
}

bool readStamina(SexpReader& in, BodySense& body) {
  // An unlimited capacity is -1.
  return readWithin(in, body.stamina, 0, kMaxSensedStamina) && readDistance(in, body.effort) &&
         readWithin(in, body.capacity, -kMaxSensedStamina, kMaxSensedStamina);
}

/// `(arm ...)`, `(focus ...)`, `(tackle ...)`, `(collision ...)` and `(foul ...)` hold lists of their own.
bool readInnerField(SexpReader& in, std::string_view outer, std::string_view name, Side side, BodySense& body) {
  if (outer == "arm") return name != "count" || readCount(in, body.counts.point_to);
  if (outer == "focus") {
    if (name == "target" && in.word() == sideName(side)) return readShirtNumber(in, body.attention_to);
    return name != "count" || readCount(in, body.counts.attention_to);
  }
  if (outer == "tackle") {
    if (name == "expires") return readCount(in, body.tackle_freeze);
    return name != "count" || readCount(in, body.counts.tackle);
  }
  if (outer == "collision") {
    body.hit_ball |= name == "ball";
    body.hit_player |= name == "player";
    body.hit_post |= name == "post";
  } else if (outer == "foul") {
    if (name == "charged") return readCount(in, body.foul_freeze);
    if (name == "card") body.card = parseCard(in.word()).value_or(Card::None);
  }
  return true;
}

bool readOptionalField(SexpReader& in, std::string_view name, Side side, BodySense& body) {
  for (const auto& [counter_name, counter] : kCounters) {
    if (name == counter_name) return readCount(in, body.counts.*counter);
  }
  if (name == "focus_point") return readDistance(in, body.focus.distance) && readAngle(in, body.focus.direction);
  while (in.open()) {
    if (!readInnerField(in, name, in.word(), side, body) || !in.skipRest()) return false;
  }
  return true;
}

}  // namespace

bool parseBodySense(SexpReader& in, Side side, BodySense& body) {
  bool has_view = false;
  bool has_stamina = false;
  bool has_speed = false;
  bool has_neck = false;
  while (in.open()) {
    const std::string_view name = in.word();
    if (name == "view_mode") {
      has_view = readViewMode(in, body);
    } else if (name == "stamina") {
      has_stamina = readStamina(in, body);
    } else if (name == "speed") {
      has_speed = readDistance(in, body.speed) && readAngle(in, body.speed_direction);
    } else if (name == "head_angle") {
      has_neck = readAngle(in, body.neck);
    } else if (!readOptionalField(in, name, side, body)) {
      return false;
    }
    if (!in.skipRest()) return false;
  }
  return in.close() && has_view && has_stamina && has_speed && has_neck;
}

}  // namespace regista
