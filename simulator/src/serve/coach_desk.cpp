// The conversation with an online coach.
#include <fmt/core.h>

#include <regista/protocol/names.hpp>
#include <regista/protocol/player_requests.hpp>
#include <regista/protocol/sensor_text.hpp>

#include "referee/laws.hpp"
#include "serve/venue.hpp"
#include "squad.hpp"

namespace regista::sim {
namespace {

constexpr std::size_t kLongestFreeform = 128;
constexpr int kFreeformsPerMatch = 128;
constexpr int kFreeformWait = 600;
constexpr int kFreeformWindow = 20;
constexpr int kAdviceDelay = 50;
constexpr const char* kMalformed = "(error illegal_command_form)";

std::string changeType(Venue& venue, Side side, SexpReader& reader) {
  const auto wish = readSubstitution(reader);
  if (!wish) return reader.accept("goalie") ? "(error changing_the_goalie_is_not_supported)" : kMalformed;
  switch (substitute(venue.world, side, *wish)) {
    case Refusal::BallInPlay:
      return "(warning cannot_sub_while_playon)";
    case Refusal::NoSubstitutesLeft:
      return "(warning no_subs_left)";
    case Refusal::NoSuchPlayer:
      return "(warning no_such_player)";
    case Refusal::NoSuchType:
      return "(error out_of_range_player_type)";
    case Refusal::TypeInUse:
      return "(warning max_of_that_type_on_field)";
    case Refusal::None:
      break;
  }
  return fmt::format("(ok change_player_type {} {})", wish->number, wish->type);
}

std::string advise(Venue& venue, Side side, SexpReader& reader) {
  const World& world = venue.world;
  const ServerParams& server = world.rules.server;
  if (!reader.open("freeform")) return "(error only_freeform_messages_are_supported)";
  const std::string_view text = reader.quoted().value_or("");
  if (!isSayable(text) || text.size() > kLongestFreeform) return "(error could_not_parse_say)";
  const int spell = world.notes.mode_age;
  if (world.phase() == Phase::PlayOn && (spell <= kFreeformWait || spell % kFreeformWait >= kFreeformWindow)) {
    return "(error cannot_say_freeform_while_playon)";
  }
  CoachBox& box = venue.boxes[side];
  const int normal_time = server.nr_normal_halfs * server.halfCycles();
  const int allowances = 1 + (normal_time > 0 ? world.state.time / normal_time : 0);
  if (box.freeforms_said >= allowances * kFreeformsPerMatch) return "(error said_too_many_freeform_messages)";
  ++box.freeforms_said;
  box.queue.push_back({world.state.time, std::string(text)});
  return "(ok say)";
}

std::string listTeams(const TeamNames& names) {
  std::string list = "(ok team_names";
  for (const Side side : kSides) {
    if (!names[side].empty()) list += fmt::format(" (team {} {})", sideName(side), names[side]);
  }
  return list + ')';
}

std::string locateBall(const World& world) {
  const Vec2 ball = world.state.ball.position;
  const char* where = "in_field";
  if (referee::ballIsOut(world)) where = ball.x < 0 ? "goal_l" : "goal_r";
  if (referee::ballIsOut(world) && std::abs(ball.y) > pitch::kGoalHalfWidth) where = "out_of_field";
  return fmt::format("(ok check_ball {} {})", world.state.time, where);
}

/// The tile is acknowledged, so that the coach stops sending it, but not passed on.
std::string acceptGraphic(SexpReader& reader) {
  const auto x = reader.open() ? reader.integer() : std::nullopt;
  const auto y = reader.integer();
  return x && y ? fmt::format("(ok team_graphic {} {})", *x, *y) : kMalformed;
}

std::string switchEye(Client& client, std::string_view mode) {
  if (mode != "on" && mode != "off") return kMalformed;
  client.eye_on = mode == "on";
  client.thinking &= client.eye_on;
  return fmt::format("(ok eye {})", mode);
}

/// Empty when no answer is due.
std::string answerCoach(Venue& venue, Client& client, SexpReader& reader) {
  const std::string_view name = reader.open() ? reader.word() : "";
  std::string answer;
  if (name == "done") {
    client.thinking = false;
  } else if (name == "bye") {
    client.leaving = true;
  } else if (name == "look") {
    writeOverview(answer, "ok look", venue.world.state, venue.names);
  } else {
    if (name == "eye") return switchEye(client, reader.word());
    if (name == "change_player_type") return changeType(venue, client.player.side, reader);
    if (name == "say") return advise(venue, client.player.side, reader);
    if (name == "team_names") return listTeams(venue.names);
    if (name == "check_ball") return locateBall(venue.world);
    if (name == "team_graphic") return acceptGraphic(reader);
    if (name == "compression") return "(warning compression_unsupported)";
    return name.empty() ? kMalformed : "(error unknown_command)";
  }
  return answer;
}

}  // namespace

/// Like the server, it reads only the first command of a datagram.
void hearCoach(Venue& venue, Client& client, std::string_view message) {
  SexpReader reader(message);
  const std::string answer = answerCoach(venue, client, reader);
  if (!answer.empty()) venue.send(client, answer);
}

void deliverAdvice(Venue& venue) {
  const int time = venue.world.state.time;
  for (const Side side : kSides) {
    auto& queue = venue.boxes[side].queue;
    for (; !queue.empty(); queue.pop_front()) {
      if (venue.world.phase() == Phase::PlayOn && time - queue.front().time < kAdviceDelay) break;
      const std::string freeform = fmt::format("freeform \"{}\"", queue.front().text);
      venue.forEach(Client::Role::Player, [&](const Client& client) {
        if (client.player.side != side) return;
        venue.send(client, fmt::format("(hear {} online_coach_{} ({}))", time, side == Side::Left ? "left" : "right",
                                       client.coach_languages ? freeform : "unsupported_clang"));
      });
    }
  }
}

}  // namespace regista::sim
