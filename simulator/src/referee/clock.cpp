// Halves, extra time and the end of the match.
#include "referee/laws.hpp"
#include "squad.hpp"

namespace regista::sim::referee {
namespace {

/// The time at which the first `periods` halves, normal and extra, are over.
int endOf(const ServerParams& server, int periods) {
  const int normal = std::min(periods, server.nr_normal_halfs);
  return normal * server.halfCycles() + (periods - normal) * server.extraHalfCycles();
}

int periodCount(const ServerParams& server) { return server.nr_normal_halfs + server.nr_extra_halfs; }

bool scoresAreLevel(const World& world) { return world.state.score.left.goals == world.state.score.right.goals; }

bool turnedUp(const World& world, Side side) {
  const auto team = std::span(world.controls).subspan(PlayerId{side, 1}.index(), kTeamSize);
  return std::ranges::any_of(team, &PlayerControl::joined);
}

void endMatch(World& world, RefereeCall::Kind reason) {
  announce(world, {.kind = reason});
  callMode(world, {Phase::TimeOver});
}

void breakForNextHalf(World& world) {
  const ServerParams& server = world.rules.server;
  const int played = ++world.notes.periods_played;
  announce(world,
           {.kind = played < server.nr_normal_halfs ? RefereeCall::Kind::HalfTime : RefereeCall::Kind::TimeExtended});
  world.notes.kick_off_side = played % 2 == 0 ? Side::Left : Side::Right;
  award(world, {Phase::BeforeKickOff}, {});
  world.state.time = endOf(server, played);
  if (played == server.nr_normal_halfs) {
    for (PlayerState& player : world.state.players) player.stamina.capacity = server.stamina_capacity;
  }
}

}  // namespace

int periodsBefore(const ServerParams& server, int time) {
  int periods = 0;
  while (server.half_time > 0 && periods + 1 < periodCount(server) && endOf(server, periods + 1) <= time) ++periods;
  return periods;
}

bool shootOutIsDue(const World& world) {
  const ServerParams& server = world.rules.server;
  return server.penalty_shoot_outs && server.half_time > 0 && scoresAreLevel(world) &&
         world.phase() != Phase::BeforeKickOff && world.state.time >= endOf(server, periodCount(server));
}

void watchClock(World& world) {
  const ServerParams& server = world.rules.server;
  const int time = world.state.time;
  const int period = world.notes.periods_played + 1;
  if (server.half_time <= 0 || world.notes.shoot_out) return;
  if (time >= endOf(server, periodCount(server))) {
    if (!shootOutIsDue(world)) endMatch(world, RefereeCall::Kind::TimeUp);
  } else if (time >= endOf(server, server.nr_normal_halfs) &&
             !(turnedUp(world, Side::Left) && turnedUp(world, Side::Right))) {
    endMatch(world, RefereeCall::Kind::TimeUpWithoutTeam);
  } else if (time >= endOf(server, period)) {
    if (period == server.nr_normal_halfs && !scoresAreLevel(world)) return endMatch(world, RefereeCall::Kind::TimeUp);
    breakForNextHalf(world);
  }
}

void kickOff(World& world) {
  const ServerParams& server = world.rules.server;
  if (world.notes.periods_played < server.nr_normal_halfs) {
    for (PlayerState& player : world.state.players)
      player.stamina = physics::freshStamina(server, world.typeOf(player));
  }
  if (world.state.time == 0) {
    for (const Side side : kSides) assignRemainingTypes(world, side);
  }
  award(world, {Phase::KickOff, world.notes.kick_off_side}, {});
}

}  // namespace regista::sim::referee
