#include <regista/protocol/names.hpp>
#include <regista/protocol/parameter_fields.hpp>
#include <regista/protocol/reported.hpp>
#include <regista/protocol/sensor_text.hpp>

#include "append.hpp"

namespace regista {
namespace {

bool isKnownIn(int protocol, std::string_view parameter) {
  return protocol >= 19 || !parameter.ends_with("dist_noise_rate");
}

template <typename Owner>
void appendFields(std::string& out, std::span<const ParameterField<Owner>> fields, const Owner& owner, int protocol) {
  for (const auto& field : fields) {
    if (isKnownIn(protocol, field.name)) append(out, "({} {})", field.name, field.get(owner));
  }
}

void appendTextsAndClose(std::string& out, const ParameterTexts& texts, int protocol) {
  for (const auto& [name, text] : texts) {
    if (!isKnownIn(protocol, name)) continue;
    // The message must fit a datagram, and the protocol cannot escape a quote or a line break.
    std::string value = text.value.substr(0, 400);
    std::ranges::replace_if(
        value, [](char c) { return c == '"' || c == '\n'; }, ' ');
    append(out, "({0} {1}{2}{1})", name, text.quoted ? "\"" : "", value);
  }
  out += ')';
}

void appendSighting(std::string& out, const Sighting& at) {
  append(out, " {} {}", at.distance, at.direction);
  if (at.has_change) append(out, " {} {}", at.distance_change, at.direction_change);
}

void appendObject(std::string& out, std::string_view name, const Sighting& at) {
  out.append(" ((").append(name).append(")");
  appendSighting(out, at);
  out += ')';
}

void appendName(std::string& out, std::string_view team, int number, bool goalie) {
  out.append("(p \"").append(team).append("\"");
  if (number > 0) append(out, " {}{}", number, goalie ? " goalie" : "");
  out += ')';
}

void appendSeenPlayer(std::string& out, const SeenPlayer& player, std::string_view team,
                      std::optional<double> pointing) {
  out += " (";
  appendName(out, team, player.number, player.goalie);
  appendSighting(out, player.at);
  if (player.at.has_change) append(out, " {} {}", player.body, player.head);
  if (pointing) append(out, " {}", *pointing);
  if (player.tackling) out += " t";
  if (player.kicking) out += " k";
  out += ')';
}

void appendArm(std::string& out, const ArmSense& arm, int count) {
  append(out, " (arm (movable {}) (expires {}) (target {} {}) (count {}))", arm.locked_for, arm.expires_in,
         arm.distance, arm.direction, count);
}

void appendMotion(std::string& out, Vec2 position, Vec2 velocity) {
  append(out, " {} {} {} {}", sixDigits(position.x), sixDigits(position.y), sixDigits(velocity.x),
         sixDigits(velocity.y));
}

void appendBall(std::string& out, const Motion& ball) {
  out += " ((b)";
  appendMotion(out, ball.position, ball.velocity);
  out += ')';
}

void appendMarksAndClose(std::string& out, const PlayerState& player) {
  const PlayerEvents& events = player.events;
  if (events.tackled) {
    out += " t";
  } else if (events.kicked) {
    out += " k";
  } else if (events.fouled) {
    out += " f";
  }
  out += player.card == Card::Yellow ? " y)" : ")";
}

}  // namespace

std::vector<std::string> parameterMessages(const Rules& rules, const OtherParameters& others, int protocol) {
  std::vector<std::string> messages{"(server_param "};
  appendFields(messages.back(), serverParamFields(), rules.server, protocol);
  appendTextsAndClose(messages.back(), others.server, protocol);
  appendTextsAndClose(messages.emplace_back(fmt::format("(player_param (subs_max {})", rules.subs_max)), others.player,
                      protocol);
  for (int id = 0; id < kPlayerTypeCount; ++id) {
    appendFields(messages.emplace_back(fmt::format("(player_type (id {})", id)), playerTypeFields(), rules.types[id],
                 protocol);
    appendTextsAndClose(messages.back(), others.type, protocol);
  }
  return messages;
}

void writeWelcome(std::string& out, const Enrolment& enrolment) {
  if (enrolment.number == 0) return append(out, "(init {} ok)", sideName(enrolment.side));
  append(out, "(init {} {} {})", sideName(enrolment.side), enrolment.number, playModeName(enrolment.mode));
}

void writeRefereeCall(std::string& out, int time, const RefereeCall& call) {
  append(out, "(hear {} referee {})", time, refereeCallName(call).c_str());
}

void writeTypeChange(std::string& out, const TypeChange& change) {
  append(out, "(change_player_type {}", change.number);
  if (change.ours) append(out, " {}", change.type);
  out += ')';
}

void writeBodySense(std::string& out, const BodySense& body, std::optional<PlayerId> attention, const ArmSense& arm) {
  const CommandCounts& counts = body.counts;
  append(out, "(sense_body {} (view_mode high {}) (stamina {} {} {}) (speed {} {}) (head_angle {})", body.time,
         viewWidthName(body.view), body.stamina, body.effort, body.capacity, body.speed, body.speed_direction,
         body.neck);
  append(out, " (kick {}) (dash {}) (turn {}) (say {}) (turn_neck {}) (catch {}) (move {}) (change_view {})",
         counts.kick, counts.dash, counts.turn, counts.say, counts.turn_neck, counts.catches, counts.move,
         counts.change_view);
  append(out, " (change_focus {})", counts.change_focus);
  appendArm(out, arm, counts.point_to);
  out += " (focus (target ";
  if (attention) append(out, "{} {}", sideName(attention->side), attention->number);
  append(out, "{}) (count {})) (tackle (expires {}) (count {})) (collision", attention ? "" : "none",
         counts.attention_to, body.tackle_freeze, counts.tackle);
  if (body.hit_ball) out += " (ball)";
  if (body.hit_player) out += " (player)";
  if (body.hit_post) out += " (post)";
  if (!body.hit_ball && !body.hit_player && !body.hit_post) out += " none";
  append(out, ") (foul (charged {}) (card {})) (focus_point {} {}))", body.foul_freeze, cardName(body.card),
         body.focus.distance, body.focus.direction);
}

void writeSight(std::string& out, int time, const Sight& sight, Side observer, const TeamNames& names,
                const SightDetails* details) {
  const bool detailed = details != nullptr;
  append(out, "(see {}", time);
  for (std::size_t index = 0; index < sight.landmarks.size(); ++index) {
    const SeenLandmark& seen = sight.landmarks[index];
    appendObject(out, pitch::landmarks()[seen.index].name,
                 detailed ? details->landmarks[index] : Sighting{seen.distance, seen.direction});
  }
  if (detailed) {
    for (const FeltLandmark& felt : details->felt_landmarks) appendObject(out, felt.goal ? "G" : "F", felt.at);
  }
  if (sight.ball) appendObject(out, detailed && details->ball_felt ? "B" : "b", *sight.ball);
  for (std::size_t index = 0; index < sight.players.size(); ++index) {
    const SeenPlayer& player = sight.players[index];
    if (player.team == Allegiance::Unknown) {
      appendObject(out, "P", player.at);
    } else {
      appendSeenPlayer(out, player, names[player.team == Allegiance::Ours ? observer : opposite(observer)],
                       detailed ? details->pointing[index] : std::nullopt);
    }
  }
  for (const SeenLine& line : sight.lines)
    append(out, " ((l {}) {} {})", lineName(line.line), line.distance, line.direction);
  out += ')';
}

void writeSpeech(std::string& out, int time, double direction, const Speech& speech) {
  if (speech.number == 0) return append(out, "(hear {} {} opp \"{}\")", time, direction, speech.text.c_str());
  append(out, "(hear {} {} our {} \"{}\")", time, direction, speech.number, speech.text.c_str());
}

void writePlayerName(std::string& out, const PlayerState& player, const TeamNames& names) {
  appendName(out, names[player.id.side], player.id.number, player.goalie);
}

void writeOverview(std::string& out, std::string_view head, const MatchState& state, const TeamNames& names) {
  append(out, "({0} {1} ((g r) {2} 0) ((g l) -{2} 0)", head, state.time, pitch::kHalfLength);
  appendBall(out, state.ball);
  for (const PlayerState& player : state.players) {
    if (!player.present) continue;
    out += " (";
    writePlayerName(out, player, names);
    appendMotion(out, player.position, player.velocity);
    append(out, " {} {}", whole(player.body), whole(player.neck));
    if (player.pointing_at) append(out, " {}", whole((*player.pointing_at - player.position).angle()));
    appendMarksAndClose(out, player);
  }
  out += ')';
}

void writeFullState(std::string& out, const MatchState& state, PlayerId receiver, const ArmSense& arm,
                    std::optional<PlayerId> ball_holder) {
  const PlayerState& self = state.player(receiver);
  const CommandCounts& counts = self.counts;
  append(out, "(fullstate {} (pmode {}{}) (vmode high {})", state.time, ball_holder ? "goalie_catch_ball_" : "",
         ball_holder ? sideName(ball_holder->side) : playModeName(state.mode), viewWidthName(self.view));
  append(out, " (count {} {} {} {} {} {} {} {} {})", counts.kick, counts.dash, counts.turn, counts.catches, counts.move,
         counts.turn_neck, counts.change_view, counts.say, counts.change_focus);
  appendArm(out, arm, counts.point_to);
  append(out, " (score {} {})", state.score[receiver.side].goals, state.score[opposite(receiver.side)].goals);
  appendBall(out, state.ball);
  for (const PlayerState& player : state.players) {
    if (!player.present) continue;
    append(out, " ((p {} {}{} {})", sideName(player.id.side), player.id.number, player.goalie ? " g" : "", player.type);
    appendMotion(out, player.position, player.velocity);
    append(out, " {} {}", sixDigits(player.body), sixDigits(player.neck));
    if (player.pointing_at) {
      const Vec2 spot = (*player.pointing_at - player.position).rotated(-player.body - player.neck);
      append(out, " {} {}", sixDigits(spot.length()), sixDigits(toRadians(spot.angle())));
    }
    const Stamina& stamina = player.stamina;
    append(out, " (focus_point {} {}) (stamina {} {} {} {})", sixDigits(player.focus.distance),
           sixDigits(player.focus.direction), sixDigits(stamina.level), sixDigits(stamina.effort),
           sixDigits(stamina.recovery), sixDigits(stamina.capacity));
    appendMarksAndClose(out, player);
  }
  out += ')';
}

}  // namespace regista
