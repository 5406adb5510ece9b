#include "squad.hpp"

#include <regista/protocol/reported.hpp>

namespace regista {
namespace sim {
namespace {

void changeType(World& world, PlayerState& player, int type) {
  player.type = type;
  player.stamina = physics::freshStamina(world.rules.server, world.typeOf(player));
  player.card = Card::None;
  world.control(player).type_chosen = true;
  world.type_changes.push_back({player.id, type});
}

std::bitset<kPlayerTypeCount> chosenTypes(World& world, Side side) {
  std::bitset<kPlayerTypeCount> types = world.benches[side].used_types;
  world.forTeam(side, [&](const PlayerState& player) {
    if (world.control(player).type_chosen) types.set(player.type);
  });
  return types;
}

/// Each draw trades one ability against another.
PlayerType drawType(Random& random) {
  PlayerType type;
  const auto shift = [](double& value, double by) { value = sixDigits(value + by); };
  const double glide = random.uniform(-0.1, 0.1);
  shift(type.player_decay, glide);
  shift(type.inertia_moment, 25 * glide);
  const double thrust = random.uniform(-0.0012, 0.0008);
  shift(type.dash_power_rate, thrust);
  shift(type.stamina_inc_max, -6000 * thrust);
  const double reach = random.uniform(-0.1, 0.1);
  shift(type.kickable_margin, reach);
  shift(type.kick_rand, reach);
  const double reserve = random.uniform(0, 50);
  shift(type.extra_stamina, reserve);
  shift(type.effort_max, -0.004 * reserve);
  shift(type.effort_min, -0.004 * reserve);
  shift(type.catchable_area_l_stretch, random.uniform(0, 0.3));
  return type;
}

bool runsAtAllowedSpeed(const PlayerType& type) {
  const double speed = physics::topSpeed({}, type, type.effort_max);
  return speed > 0.75 && speed < type.player_speed_max;
}

}  // namespace

Vec2 benchSpot(PlayerId player) { return {-3 * player.number * attackSign(player.side), -pitch::kHalfWidth - 3}; }

void bringOn(World& world, PlayerId id, bool goalie) {
  PlayerState& player = world.state.player(id);
  player.present = true;
  player.goalie = goalie;
  world.control(player).joined = true;
}

void takeOff(World& world, PlayerState& player) {
  if (world.ball_holder == player.id) world.ball_holder.reset();
  player.present = false;
  player.position = benchSpot(player.id);
  player.velocity = {};
  world.control(player).dash.reset();
}

Refusal substitute(World& world, Side side, Substitution substitution) {
  const auto [number, type] = substitution;
  Bench& bench = world.benches[side];
  const bool under_way = world.state.time > 0;
  if (world.phase() == Phase::PlayOn || world.state.mode.isShootOut()) return Refusal::BallInPlay;
  if (under_way && bench.substitutions >= world.rules.subs_max) return Refusal::NoSubstitutesLeft;
  if (type < 0 || type >= kPlayerTypeCount) return Refusal::NoSuchType;
  if (number < 1 || number > kTeamSize || !world.state.player({side, number}).present) return Refusal::NoSuchPlayer;
  PlayerState& player = world.state.player({side, number});
  const bool keeps_type = !under_way && world.control(player).type_chosen && player.type == type;
  if (chosenTypes(world, side)[type] && !keeps_type) return Refusal::TypeInUse;
  if (under_way) {
    ++bench.substitutions;
    bench.used_types.set(type);
  }
  changeType(world, player, type);
  return Refusal::None;
}

void assignRemainingTypes(World& world, Side side) {
  auto& used = world.benches[side].used_types = chosenTypes(world, side);
  for (const bool goalie : {true, false}) {
    world.forTeam(side, [&](PlayerState& player) {
      if (player.goalie != goalie || world.control(player).type_chosen) return;
      int type = 0;
      while (used[type]) ++type;
      used.set(type);
      if (type != player.type) changeType(world, player, type);
    });
  }
}

}  // namespace sim

std::array<PlayerType, kPlayerTypeCount> drawPlayerTypes(std::uint64_t seed) {
  Random random(seed);
  std::array<PlayerType, kPlayerTypeCount> types;
  for (PlayerType& type : std::span(types).subspan(1)) {
    type = sim::drawType(random);
    while (!sim::runsAtAllowedSpeed(type)) type = sim::drawType(random);
  }
  return types;
}

}  // namespace regista
