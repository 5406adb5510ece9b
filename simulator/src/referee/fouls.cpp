#include "referee/laws.hpp"
#include "squad.hpp"

namespace regista::sim::referee {
namespace {

constexpr int kFoulFreeze = 5;

/// The tackle goes through the back of a running player to get at the ball.
bool isDangerous(const World& world, const PlayerState& tackler, const PlayerState& victim) {
  const Vec2 to_ball = world.state.ball.position - tackler.position;
  const Vec2 to_victim = victim.position - tackler.position;
  const Vec2 line = to_ball.unit();
  const bool running = world.steps - world.control(victim).last_dash_step <= 1;
  const bool in_the_way = to_victim.squaredLength() <= to_ball.squaredLength() && line.dot(to_victim) >= 0 &&
                          std::abs(line.cross(to_victim)) <= world.radiusOf(tackler) + world.radiusOf(victim);
  return running && in_the_way && line.dot(Vec2::polar(1, victim.body)) >= 0;
}

}  // namespace

Offence judgeTackle(World& world, const PlayerState& tackler, bool aimed_at_man) {
  Offence worst = Offence::None;
  world.forTeam(opposite(tackler.id.side), [&](PlayerState& victim) {
    if (!world.canKick(victim)) return;
    if (aimed_at_man) {
      PlayerControl& control = world.control(victim);
      control.foul_freeze = kFoulFreeze;
      control.body_used = victim.events.fouled = true;
    }
    const bool dangerous = isDangerous(world, tackler, victim);
    if ((aimed_at_man || dangerous) && world.luck.chance(world.typeOf(tackler).foul_detect_probability)) {
      worst = std::max(worst, aimed_at_man && dangerous ? Offence::Bookable : Offence::Foul);
    }
  });
  return worst;
}

void punish(World& world, PlayerState& tackler, Offence offence) {
  if (offence == Offence::None) return;
  const Side side = tackler.id.side;
  const Vec2 spot = outOfGoalArea(side, pitch::nearestInside(tackler.position));
  award(world, {Phase::FoulCharge, side}, outOfPenaltyArea(opposite(side), spot));
  if (offence == Offence::Bookable) showCard(world, tackler, Card::Yellow);
}

void showCard(World& world, PlayerState& player, Card card) {
  const auto kind = card == Card::Red ? RefereeCall::Kind::RedCard : RefereeCall::Kind::YellowCard;
  announce(world, {.kind = kind, .side = player.id.side, .number = player.id.number});
  if (card == Card::Yellow && player.card == Card::Yellow) return showCard(world, player, Card::Red);
  player.card = card;
  if (card == Card::Red) takeOff(world, player);
}

}  // namespace regista::sim::referee
