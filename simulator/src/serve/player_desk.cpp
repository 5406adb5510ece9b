// The conversation with a player.
#include <fmt/core.h>

#include <regista/protocol/reported.hpp>
#include <regista/protocol/sensor_text.hpp>

#include "orders.hpp"
#include "sensors.hpp"
#include "serve/venue.hpp"

namespace regista::sim {
namespace {

void sendBody(Venue& venue, const Client& client, const PlayerState& player) {
  venue.compose(client, [&](std::string& out) {
    writeBodySense(out, senseBody(venue.world, player), player.attention, senseArm(venue.world, player));
  });
}

void answer(Venue& venue, Client& client, PlayerState& player, request::Plain request) {
  const MatchState& state = venue.world.state;
  switch (request) {
    case request::Plain::Done:
      client.thinking = false;
      return;
    case request::Plain::Bye:
      client.leaving = true;
      return;
    case request::Plain::Score:
      return venue.send(client, fmt::format("(score {} {} {})", state.time, state.score[player.id.side].goals,
                                            state.score[opposite(player.id.side)].goals));
    case request::Plain::SenseBody:
      return sendBody(venue, client, player);
    case request::Plain::SynchSee:
      return venue.send(client, "(ok synch_see)");
    case request::Plain::GaussianSee:
      venue.world.control(player).sight_model = SightModel::Gaussian;
      return venue.send(client, "(ok gaussian_see)");
    case request::Plain::Compression:
      return venue.send(client, "(warning compression_unsupported)");
  }
}

void setEars(Venue& venue, Client& client, const request::Ear& ear) {
  const auto only = ear.team.empty() ? std::nullopt : resolveTeam(ear.team, client.player.side, venue.names);
  if (!ear.team.empty() && !only) return venue.send(client, fmt::format("(error no team with name {:.32})", ear.team));
  for (const Side side : kSides) {
    if (only && only != side) continue;
    if (ear.complete) client.ears[side].complete = ear.on;
    if (ear.partial) client.ears[side].partial = ear.on;
  }
}

void setLanguages(Venue& venue, Client& client, const request::CoachLanguage& languages) {
  client.coach_languages = {languages.oldest, languages.newest};
  venue.send(client, fmt::format("(ok clang (ver {} {}))", languages.oldest, languages.newest));
  venue.forEach(Client::Role::Coach, [&](const Client& coach) {
    if (coach.player.side == client.player.side) tellLanguages(venue, coach, client);
  });
}

void letCoachesOverhear(Venue& venue, const PlayerState& speaker, std::string_view text) {
  venue.forEach(Client::Role::Coach, [&](const Client& coach) {
    venue.compose(coach, [&](std::string& out) {
      out += fmt::format("(hear {} ", venue.world.state.time);
      writePlayerName(out, speaker, venue.names);
      out.append(" \"").append(text).append("\")");
    });
  });
}

void sendSpeech(Venue& venue, const Client& client, const PlayerState& listener, Side speakers) {
  World& world = venue.world;
  const int time = world.state.time;
  const bool ours = speakers == listener.id.side;
  const Client::Ears ears = client.ears[speakers];
  const Utterance* heard = ears.complete ? listen(world, listener, speakers) : nullptr;
  for (const Utterance& utterance : world.speech[speakers]) {
    if (ours && utterance.number == listener.id.number) {
      venue.send(client, fmt::format("(hear {} self \"{}\")", time, utterance.text.c_str()));
    } else if (&utterance == heard) {
      const Vec2 to_speaker = world.state.player({speakers, utterance.number}).position - listener.position;
      const double direction = truncated(normalizeAngle(to_speaker.angle() - listener.body));
      venue.compose(client, [&](std::string& out) {
        writeSpeech(out, time, direction, {ours ? utterance.number : 0, utterance.text});
      });
    } else if (heard != nullptr && ears.partial && utterance.audience[listener.id.index()]) {
      venue.send(client,
                 ours ? fmt::format("(hear {} our {})", time, utterance.number) : fmt::format("(hear {} opp)", time));
    }
  }
}

}  // namespace

void hearPlayer(Venue& venue, Client& client, std::string_view message) {
  PlayerState& player = venue.world.state.player(client.player);
  SexpReader reader(message);
  while (!reader.atEnd() && !client.leaving) {
    const auto request = readPlayerRequest(reader);
    if (!request) return venue.send(client, "(error illegal_command_form)");
    const int said = player.counts.say;
    perform(venue.world, player, *request, venue.names);
    if (player.counts.say > said) letCoachesOverhear(venue, player, std::get<request::Say>(*request).text);
    if (const auto* plain = std::get_if<request::Plain>(&*request)) answer(venue, client, player, *plain);
    if (const auto* ear = std::get_if<request::Ear>(&*request)) setEars(venue, client, *ear);
    if (const auto* languages = std::get_if<request::CoachLanguage>(&*request)) setLanguages(venue, client, *languages);
    if (++client.messages_this_cycle > kMostMessagesPerCycle) return;
  }
}

void briefPlayer(Venue& venue, const Client& client) {
  World& world = venue.world;
  const PlayerState& player = world.state.player(client.player);
  sendBody(venue, client, player);
  if (venue.settings.flag(player.id.side == Side::Left ? "fullstate_l" : "fullstate_r")) {
    venue.compose(client, [&](std::string& out) {
      writeFullState(out, world.state, player.id, senseArm(world, player), world.ball_holder);
    });
  }
  for (const Side speakers : kSides) sendSpeech(venue, client, player, speakers);
  if (!seesThisCycle(world, player)) return;
  Sight sight;
  SightDetails details;
  look(world, player, sight, &details);
  venue.compose(client, [&](std::string& out) {
    writeSight(out, world.state.time, sight, player.id.side, venue.names, &details);
  });
}

void tellLanguages(Venue& venue, const Client& coach, const Client& player) {
  if (!player.coach_languages) return;
  const auto [oldest, newest] = *player.coach_languages;
  std::string name;
  writePlayerName(name, venue.world.state.player(player.player), venue.names);
  venue.send(coach, fmt::format("(clang (ver {} {} {}))", name, oldest, newest));
}

}  // namespace regista::sim
