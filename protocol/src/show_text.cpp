#include <regista/protocol/names.hpp>
#include <regista/protocol/reported.hpp>
#include <regista/protocol/show_text.hpp>

#include "append.hpp"

namespace regista {
namespace {

constexpr unsigned kPresentBit = 0x1;
constexpr unsigned kGoalieBit = 0x8;
constexpr unsigned kYellowBit = 0x40000;
constexpr unsigned kRedBit = 0x80000;

constexpr auto kEventBits = std::to_array<std::pair<bool PlayerEvents::*, unsigned>>({
    {&PlayerEvents::kicked, 0x2},
    {&PlayerEvents::kick_failed, 0x4},
    {&PlayerEvents::caught, 0x10},
    {&PlayerEvents::catch_failed, 0x20},
    {&PlayerEvents::hit_ball, 0x400},
    {&PlayerEvents::hit_player, 0x800},
    {&PlayerEvents::tackled, 0x1000},
    {&PlayerEvents::tackle_failed, 0x2000},
    {&PlayerEvents::hit_post, 0x10000},
    {&PlayerEvents::fouled, 0x20000},
});

constexpr std::array kShownCounts{
    &CommandCounts::kick,   &CommandCounts::dash,      &CommandCounts::turn,         &CommandCounts::catches,
    &CommandCounts::move,   &CommandCounts::turn_neck, &CommandCounts::change_view,  &CommandCounts::say,
    &CommandCounts::tackle, &CommandCounts::point_to,  &CommandCounts::attention_to, &CommandCounts::change_focus};

double shownLength(double value) { return whole(value * 1e4) / 1e4; }
double shownAngle(double value) { return whole(value * 1e3) / 1e3; }

void showPoint(std::string& out, Vec2 point) { append(out, " {} {}", shownLength(point.x), shownLength(point.y)); }

unsigned stateBits(const PlayerState& player) {
  unsigned bits = (player.card == Card::Yellow ? kYellowBit : 0) | (player.card == Card::Red ? kRedBit : 0);
  if (!player.present) return bits;
  bits |= kPresentBit | (player.goalie ? kGoalieBit : 0);
  for (const auto& [event, bit] : kEventBits) bits |= player.events.*event ? bit : 0;
  return bits;
}

void showPlayer(std::string& out, const PlayerState& player, int log_version) {
  const unsigned bits = stateBits(player);
  append(out, " (({} {}) {} {}{:x}", sideName(player.id.side), player.id.number, player.type, bits == 0 ? "" : "0x",
         bits);
  showPoint(out, player.position);
  showPoint(out, player.velocity);
  append(out, " {} {}", shownAngle(player.body), shownAngle(player.neck));
  if (player.pointing_at) showPoint(out, *player.pointing_at);
  append(out, " (v h {})", 2 * viewHalfAngle(player.view));
  if (log_version >= 6)
    append(out, " (fp {} {})", shownLength(player.focus.distance), shownLength(player.focus.direction));
  const Stamina& stamina = player.stamina;
  append(out, " (s {} {} {}", sixDigits(stamina.level), sixDigits(stamina.effort), sixDigits(stamina.recovery));
  if (log_version >= 5) append(out, " {}", sixDigits(stamina.capacity));
  if (player.present && player.attention)
    append(out, ") (f {} {}", sideName(player.attention->side), player.attention->number);
  out += ") (c";
  for (const auto count : std::span(kShownCounts).first(kShownCounts.size() - (log_version >= 6 ? 0 : 1))) {
    append(out, " {}", player.counts.*count);
  }
  out += "))";
}

template <typename... Numbers>
bool readShownNumbers(SexpReader& reader, Numbers&... numbers) {
  const auto read_one = [&](double& number) {
    const auto value = reader.number();
    if (value) number = *value;
    return value.has_value();
  };
  return (read_one(numbers) && ...);
}

std::optional<PlayerId> readShownId(SexpReader& reader) {
  const auto side = parseSide(reader.word());
  const int number = reader.integer().value_or(0);
  return side && number >= 1 && number <= kTeamSize ? std::optional(PlayerId{*side, number}) : std::nullopt;
}

bool readStateBits(SexpReader& reader, PlayerState& player) {
  std::string_view digits = reader.word();
  if (digits.starts_with("0x")) digits.remove_prefix(2);
  unsigned bits = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), bits, 16);
  player.present = (bits & kPresentBit) != 0;
  player.goalie = (bits & kGoalieBit) != 0;
  if ((bits & kYellowBit) != 0) player.card = Card::Yellow;
  if ((bits & kRedBit) != 0) player.card = Card::Red;
  for (const auto& [event, bit] : kEventBits) player.events.*event = (bits & bit) != 0;
  player.events.tackled |= player.events.tackle_failed;  // The server marks a hopeless tackle as failed only.
  return error == std::errc{} && end == digits.end();
}

/// One of the lists that end a shown player.
bool readShownPart(SexpReader& reader, PlayerState& player) {
  const std::string_view name = reader.word();
  bool good = true;
  if (name == "v") {
    double width = 0;
    good = !reader.word().empty() && readShownNumbers(reader, width);
    player.view = static_cast<ViewWidth>(std::clamp(std::ceil(width / 60) - 1, 0.0, 2.0));
  } else if (name == "fp") {
    good = readShownNumbers(reader, player.focus.distance, player.focus.direction);
  } else if (name == "s") {
    good = readShownNumbers(reader, player.stamina.level, player.stamina.effort, player.stamina.recovery);
    readShownNumbers(reader, player.stamina.capacity);
  } else if (name == "f") {
    player.attention = readShownId(reader);
  } else if (name == "c") {
    for (const auto count : kShownCounts) player.counts.*count = reader.integer().value_or(0);
  }
  return good && reader.skipRest();
}

bool readShownPlayer(SexpReader& reader, MatchState& state) {
  const auto id = readShownId(reader);
  if (!id || !reader.close()) return false;
  PlayerState& player = state.player(*id) = {.id = *id};
  const int type = reader.integer().value_or(-1);
  if (type < 0 || type >= kPlayerTypeCount || !readStateBits(reader, player)) return false;
  player.type = type;
  if (!readShownNumbers(reader, player.position.x, player.position.y, player.velocity.x, player.velocity.y, player.body,
                        player.neck)) {
    return false;
  }
  if (Vec2 spot; readShownNumbers(reader, spot.x, spot.y)) player.pointing_at = spot;
  while (reader.open()) {
    if (!readShownPart(reader, player)) return false;
  }
  return reader.close();
}

}  // namespace

void writeShownObjects(std::string& out, const MatchState& state, int log_version) {
  out += " ((b)";
  showPoint(out, state.ball.position);
  showPoint(out, state.ball.velocity);
  out += ')';
  for (const PlayerState& player : state.players) showPlayer(out, player, log_version);
}

void writeShownScore(std::string& out, const MatchState& state, const TeamNames& names) {
  for (const Side side : kSides) out.append(" ").append(names[side].empty() ? "null" : names[side]);
  const auto& [left, right] = state.score;
  append(out, " {} {}", left.goals, right.goals);
  if (left.penalties_scored + left.penalties_missed + right.penalties_scored + right.penalties_missed > 0) {
    append(out, " {} {} {} {}", left.penalties_scored, left.penalties_missed, right.penalties_scored,
           right.penalties_missed);
  }
}

void writeMonitorShow(std::string& out, const MatchState& state, const TeamNames& names, int monitor_version) {
  append(out, "(show {} (pm {}) (tm", state.time, playModeId(state.mode));
  writeShownScore(out, state, names);
  out += ')';
  writeShownObjects(out, state, monitor_version + 1);
  out += ')';
}

bool readShownObjects(SexpReader& reader, MatchState& state) {
  auto& [position, velocity] = state.ball;
  if (!reader.open() || !reader.open("b") || !reader.close() ||
      !readShownNumbers(reader, position.x, position.y, velocity.x, velocity.y) || !reader.close()) {
    return false;
  }
  while (reader.open()) {
    if (!reader.open() || !readShownPlayer(reader, state)) return false;
  }
  return reader.close();
}

bool readShownScore(SexpReader& reader, MatchState& state, TeamNames& names) {
  for (const Side side : kSides) {
    const std::string_view name = reader.word();
    names[side] = name == "null" ? "" : name;
  }
  for (const Side side : kSides) {
    const auto goals = reader.integer();
    if (!goals) return false;
    state.score[side].goals = *goals;
  }
  for (const Side side : kSides) {
    state.score[side].penalties_scored = reader.integer().value_or(0);
    state.score[side].penalties_missed = reader.integer().value_or(0);
  }
  return reader.close();
}

}  // namespace regista
