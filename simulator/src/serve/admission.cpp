// The first message of a player, a coach or a monitor.
#include <fmt/core.h>

#include <regista/protocol/names.hpp>
#include <regista/protocol/sensor_text.hpp>

#include "serve/venue.hpp"
#include "squad.hpp"

namespace regista::sim {
namespace {

constexpr std::size_t kLongestName = 15;
constexpr int kMostMonitors = 32;
constexpr int kNewestProtocol = 19;

struct Application {
  std::string_view team;
  std::string_view coach_name;
  double version = 3;
  bool goalie = false;
};

std::optional<Application> readApplication(SexpReader& reader) {
  Application application{.team = reader.word(), .coach_name = reader.word()};
  while (reader.open()) {
    if (reader.accept("version")) {
      application.version = reader.number().value_or(0);
    } else if (reader.accept("goalie")) {
      application.goalie = true;
    }
    if (!reader.close()) return std::nullopt;
  }
  return reader.close() ? std::optional(application) : std::nullopt;
}

/// Names become part of file names.
bool isPlainName(std::string_view name) {
  const auto plain = [](unsigned char c) { return (c < 128 && std::isalnum(c) != 0) || c == '_' || c == '-'; };
  return name.size() <= kLongestName && std::ranges::all_of(name, plain);
}

std::optional<Side> sideOfTeam(const Venue& venue, std::string_view team) {
  for (const Side side : kSides) {
    if (venue.names[side] == team) return side;
  }
  return std::nullopt;
}

void sendParameters(Venue& venue, const Client& client) {
  const int protocol = client.role == Client::Role::Monitor ? kNewestProtocol : client.version;
  for (const std::string& message : parameterMessages(venue.world.rules, venue.settings.others(), protocol)) {
    venue.send(client, message);
  }
  if (client.role == Client::Role::Monitor) return;
  for (const PlayerState& player : venue.world.state.players) {
    if (player.type == 0) continue;
    const TypeChange change{player.id.side == client.player.side, player.id.number, player.type};
    venue.compose(client, [&](std::string& out) { writeTypeChange(out, change); });
  }
}

Refused admitPlayer(Venue& venue, ClientId id, const Application& application) {
  World& world = venue.world;
  auto side = sideOfTeam(venue, application.team);
  if (!side) side = sideOfTeam(venue, "");
  if (!side) return "no_more_team";
  PlayerId player{*side, 1};
  for (; player.number <= kTeamSize && world.controls[player.index()].joined; ++player.number) {
    if (application.goalie && world.state.player(player).goalie) break;
  }
  if (player.number > kTeamSize || world.controls[player.index()].joined) {
    return "no_more_player_or_goalie_or_illegal_client_version";
  }
  venue.names[*side] = application.team;
  bringOn(world, player, application.goalie);
  const Client& client =
      venue.clients[id] = {.id = id, .player = player, .version = static_cast<int>(application.version)};
  venue.compose(client, [&](std::string& out) { writeWelcome(out, {*side, player.number, false, world.state.mode}); });
  sendParameters(venue, client);
  venue.send(client, "(ok synch_see)");
  venue.output.report(
      fmt::format("A new (v{}) player ({} {}) connected.", client.version, application.team, player.number));
  return std::nullopt;
}

Refused readmitPlayer(Venue& venue, ClientId id, SexpReader& reader) {
  World& world = venue.world;
  const auto side = sideOfTeam(venue, reader.word());
  const auto number = reader.integer();
  if (!number || !reader.close()) return "illegal_command_form";
  if (world.phase() == Phase::PlayOn) return "cannot_reconnect_while_playon";
  if (!side || *number < 1 || *number > kTeamSize) return "no_such_team_or_player";
  const PlayerState& player = world.state.player({*side, *number});
  if (!world.control(player).joined) return "no_such_team_or_player";
  if (player.card == Card::Red) return "red_carded_player";
  if (player.present) return "player_is_still_connected";
  bringOn(world, player.id, player.goalie);
  const Client& client = venue.clients[id] = {.id = id, .player = player.id, .version = kNewestProtocol};
  venue.send(client, fmt::format("(reconnect {} {})", sideName(*side), playModeName(world.state.mode)));
  sendParameters(venue, client);
  venue.output.report(fmt::format("A player ({} {}) reconnected.", venue.names[*side], *number));
  return std::nullopt;
}

Refused admitCoach(Venue& venue, ClientId id, const Application& application) {
  const auto side = sideOfTeam(venue, application.team);
  if (!side) return "no_such_team";
  bool taken = false;
  venue.forEach(Client::Role::Coach, [&](const Client& coach) { taken |= coach.player.side == side; });
  if (taken) return "already_have_coach";
  venue.boxes[*side].coach_name = application.coach_name;
  const Client& client = venue.clients[id] = {
      .id = id, .role = Client::Role::Coach, .player = {*side}, .version = static_cast<int>(application.version)};
  venue.compose(client, [&](std::string& out) { writeWelcome(out, {*side}); });
  sendParameters(venue, client);
  venue.forEach(Client::Role::Player, [&](const Client& player) { tellLanguages(venue, client, player); });
  venue.output.report(fmt::format("A new (v{}) online coach ({}) connected.", client.version, application.team));
  return std::nullopt;
}

Refused admitMonitor(Venue& venue, ClientId id, SexpReader& reader) {
  const double version = reader.accept("version") ? reader.number().value_or(0) : 1;
  if (version < 3 || version >= 6) return fmt::format("monitor_protocol_{}_is_not_supported_use_3_to_5", version);
  int monitors = 0;
  venue.forEach(Client::Role::Monitor, [&](const Client& /*monitor*/) { ++monitors; });
  if (monitors >= kMostMonitors) return "no_more_monitor";
  const Client& client =
      venue.clients[id] = {.id = id, .role = Client::Role::Monitor, .version = static_cast<int>(version)};
  sendParameters(venue, client);
  venue.output.report(fmt::format("A new (v{}) monitor connected.", client.version));
  return std::nullopt;
}

}  // namespace

Refused admit(Venue& venue, ClientId id, Entrance entrance, std::string_view message) {
  if (entrance == Entrance::Trainer) return "the_trainer_is_not_supported";
  SexpReader reader(message);
  if (entrance == Entrance::Players && reader.open("dispinit")) return admitMonitor(venue, id, reader);
  if (entrance == Entrance::Players && reader.open("reconnect")) return readmitPlayer(venue, id, reader);
  if (!reader.open("init")) return "unknown_command";
  const auto application = readApplication(reader);
  if (!application || application->team.empty()) return "illegal_command_form";
  if (!isPlainName(application->team)) return "illegal_teamname_or_too_long_teamname";
  if (!isPlainName(application->coach_name)) return "illegal_coachname";
  if (application->version < 18 || application->version >= kNewestProtocol + 1) {
    return fmt::format("protocol_{}_is_not_supported_use_18_or_19", application->version);
  }
  return entrance == Entrance::Players ? admitPlayer(venue, id, *application) : admitCoach(venue, id, *application);
}

}  // namespace regista::sim
