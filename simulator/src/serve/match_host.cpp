#include <fmt/core.h>

#include <regista/protocol/sensor_text.hpp>
#include <regista/protocol/show_text.hpp>

#include "referee/referee.hpp"
#include "serve/venue.hpp"
#include "squad.hpp"

namespace regista {
namespace sim {
namespace {

using Role = Client::Role;

constexpr int kMostCyclesLate = 20;

std::string describe(const Venue& venue, const Client& client) {
  const std::string& team = venue.names[client.player.side];
  if (client.role == Role::Monitor) return "A monitor disconnected";
  if (client.role == Role::Coach) return fmt::format("An online coach disconnected : ({})", team);
  return fmt::format("A player disconnected : ({} {})", team, client.player.number);
}

void broadcastNews(Venue& venue) {
  World& world = venue.world;
  for (const auto& [id, client] : venue.clients) {
    if (client.role == Role::Monitor) continue;
    for (const TypeAnnouncement& news : world.type_changes) {
      const TypeChange change{news.player.side == client.player.side, news.player.number, news.type};
      venue.compose(client, [&](std::string& out) { writeTypeChange(out, change); });
    }
    for (const TimedCall& timed : world.calls) {
      venue.compose(client, [&](std::string& out) { writeRefereeCall(out, timed.time, timed.call); });
    }
  }
  for (const TimedCall& timed : world.calls) {
    if (venue.logs.text) venue.logs.text->called(timed);
  }
  world.calls.clear();
  world.type_changes.clear();
}

/// Tells everyone what has just been announced, and lets go of those who left or were sent off.
void catchUp(Venue& venue) {
  World& world = venue.world;
  if (!world.calls.empty() || !world.type_changes.empty()) broadcastNews(venue);
  std::erase_if(venue.clients, [&](const auto& entry) {
    const Client& client = entry.second;
    PlayerState& player = world.state.player(client.player);
    if (!client.leaving && (client.role != Role::Player || player.present)) return false;
    if (client.role == Role::Player) takeOff(world, player);
    venue.output.report(describe(venue, client));
    venue.output.dismiss(client.id);
    return true;
  });
}

void dismissLatecomers(Venue& venue) {
  for (auto& [id, client] : venue.clients) {
    client.cycles_late = client.thinking && venue.world.state.time > 0 ? client.cycles_late + 1 : 0;
    if (client.cycles_late <= kMostCyclesLate) continue;
    venue.output.report(fmt::format("A client of {} has stopped saying (done).", venue.names[client.player.side]));
    client.leaving = true;
  }
}

void runAutoMode(Venue& venue) {
  World& world = venue.world;
  if (!venue.settings.flag("auto_mode")) return;
  if (world.phase() == Phase::TimeOver) ++venue.cycles_after_end;
  if (world.phase() != Phase::BeforeKickOff) {
    venue.kick_off_cycles = 0;
    return;
  }
  const bool complete = world.state.time > 0 || std::ranges::all_of(world.state.players, &PlayerState::present);
  if (complete ? ++venue.kick_off_cycles >= venue.settings.number("kick_off_wait")
               : world.notes.mode_age - venue.kick_off_cycles >= venue.settings.number("connect_wait")) {
    referee::kickOff(world);
  }
}

void show(Venue& venue) {
  const MatchState& state = venue.world.state;
  if (venue.logs.game) venue.logs.game->record(state, venue.names);
  if (venue.logs.text) venue.logs.text->file().flush();  // As the server does, for those who follow the log.
  venue.forEach(Role::Monitor, [&](const Client& monitor) {
    venue.compose(monitor, [&](std::string& out) { writeMonitorShow(out, state, venue.names, monitor.version); });
  });
}

void briefEveryone(Venue& venue) {
  World& world = venue.world;
  std::vector<Client*> thinkers;
  for (auto& [id, client] : venue.clients) {
    client.messages_this_cycle = 0;
    if (client.role == Role::Player || client.eye_on) thinkers.push_back(&client);
  }
  // Whoever hears first tends to answer first, and the order of arrival matters.
  world.sensor_noise.shuffle(std::span(thinkers));
  for (const Client* client : thinkers) {
    if (client->role == Role::Player) {
      briefPlayer(venue, *client);
    } else {
      venue.compose(*client, [&](std::string& out) { writeOverview(out, "see_global", world.state, venue.names); });
    }
  }
  if (!world.rules.server.synch_mode) return;
  for (Client* client : thinkers) {
    client->thinking = true;
    venue.send(*client, "(think)");
  }
}

void logMessage(Venue& venue, const Client& client, std::string_view message) {
  if (!venue.logs.text || client.role == Role::Monitor) return;
  venue.logs.text->received(venue.world.state, venue.names[client.player.side],
                            client.role == Role::Coach ? 0 : client.player.number,
                            message.substr(0, message.find('\0')));
}

}  // namespace

Venue::Venue(const ServeSettings& serve_settings, HostOutput& host_output)
    : settings(serve_settings),
      output(host_output),
      world(settings.rules(), settings.seed()),
      logs(settings, world.rules) {}

}  // namespace sim

MatchHost::MatchHost(const ServeSettings& settings, HostOutput& output)
    : venue_(std::make_unique<sim::Venue>(settings, output)) {}

MatchHost::~MatchHost() = default;

std::optional<std::string> MatchHost::greet(ClientId client, Entrance entrance, std::string_view message) {
  if (const sim::Refused reason = sim::admit(*venue_, client, entrance, message)) return "(error " + *reason + ")";
  sim::logMessage(*venue_, venue_->clients.at(client), message);
  return std::nullopt;
}

void MatchHost::receive(ClientId client, std::string_view message) {
  const auto found = venue_->clients.find(client);
  if (found == venue_->clients.end()) return;
  sim::Client& sender = found->second;
  if (++sender.messages_this_cycle > sim::kMostMessagesPerCycle) {
    sender.thinking = false;  // His (done) may be among what is dropped.
    return;
  }
  sim::logMessage(*venue_, sender, message);
  if (sender.role == sim::Role::Player) sim::hearPlayer(*venue_, sender, message);
  if (sender.role == sim::Role::Coach) sim::hearCoach(*venue_, sender, message);
  if (sender.role == sim::Role::Monitor) sim::hearMonitor(*venue_, sender, message);
  sender.thinking &= sender.messages_this_cycle <= sim::kMostMessagesPerCycle;
  sim::catchUp(*venue_);
}

void MatchHost::lose(ClientId client) {
  if (const auto found = venue_->clients.find(client); found != venue_->clients.end()) found->second.leaving = true;
  sim::catchUp(*venue_);
}

void MatchHost::cycle() {
  sim::Venue& venue = *venue_;
  sim::dismissLatecomers(venue);
  sim::deliverAdvice(venue);
  sim::step(venue.world);
  sim::show(venue);
  sim::runAutoMode(venue);
  sim::catchUp(venue);
  sim::briefEveryone(venue);
  sim::openCycle(venue.world);
}

bool MatchHost::awaitsClients() const {
  return std::ranges::any_of(venue_->clients, [](const auto& entry) { return entry.second.thinking; });
}

std::chrono::milliseconds MatchHost::pause() const {
  using std::chrono_literals::operator""ms;
  const Phase phase = state().mode.phase;
  const bool awaits_person =
      (phase == Phase::BeforeKickOff || phase == Phase::TimeOver) && !venue_->settings.flag("auto_mode");
  if (state().time == 0 || awaits_person) return 50ms;
  // A monitor does not say (done), and needs time to keep up.
  const auto is_monitor = [](const auto& entry) { return entry.second.role == sim::Role::Monitor; };
  return venue_->world.steps % 32 == 0 && std::ranges::any_of(venue_->clients, is_monitor) ? 20ms : 0ms;
}

bool MatchHost::finished() const {
  return venue_->cycles_after_end >= std::max(1, venue_->settings.number("game_over_wait"));
}

void MatchHost::close() {
  sim::Venue& venue = *venue_;
  TeamNames labels = venue.names;
  for (const Side side : kSides) {
    if (!venue.boxes[side].coach_name.empty()) labels[side] += "_" + venue.boxes[side].coach_name;
  }
  if (!labels.left.empty() && !labels.right.empty()) {
    venue.output.report(fmt::format("{} {} - {} {}", venue.names.left, state().score.left.goals,
                                    state().score.right.goals, venue.names.right));
  }
  for (const auto& path : venue.logs.close(state(), labels)) venue.output.report("Wrote " + path.string());
}

const MatchState& MatchHost::state() const { return venue_->world.state; }

}  // namespace regista
