#include <regista/evaluation/evaluator.hpp>

namespace regista {
namespace {

/// Metres that an opponent closes in while the ball travels. Few run flat out at it from the first cycle.
double closingDistance(int cycles) { return 0.6 * std::max(0, cycles - 1); }

/// Metres that the ball can be run from `from` along `direction` before an opponent gets to it.
double freeRun(Vec2 from, Vec2 direction, const Runners& opponents, int cycles) {
  constexpr double kLongest = 16;
  constexpr double kChaserAdvantage = 1.15;  // His speed over that of a player with the ball.
  const double reach = 1.5 + closingDistance(cycles);
  double run = kLongest;
  for (const Runner& opponent : opponents) {
    // Solves |offset - s direction| = reach + advantage s.
    const Vec2 offset = opponent.position - from;
    const double c = offset.squaredLength() - square(reach);
    if (c <= 0) return 0;
    const double a = square(kChaserAdvantage) - 1;
    const double b = reach * kChaserAdvantage + offset.dot(direction);
    if ((a * run + 2 * b) * run > c) run = (std::sqrt(b * b + a * c) - b) / a;
  }
  return run;
}

}  // namespace

Evaluator::Evaluator(const Settings& settings) : zones_(settings.section("zones")) {
  const Settings benefit = settings.section("benefit");
  goal_benefit_ = benefit.number("goal", 1.55, {1.01, 4}, "Benefit of a goal, which is more than that of any position");
  loss_weight_ = benefit.number("loss", 0.9, {0, 3}, "Weight of the opponents' benefit when an action loses the ball");
  free_space_weight_ = benefit.number("free_space", 0.16, {0, 1}, "Share added to a zone's benefit for ample room");
  bypass_weight_ =
      benefit.number("bypass", 0.2, {0, 1}, "Share added to a zone's benefit for leaving all opponents behind");
  follow_up_weight_ =
      benefit.number("follow_up", 0.87, {0, 1}, "Share counted of what the best next action would gain");
}

Estimate Evaluator::atPoint(std::string_view kind, Vec2 target) const {
  return {.kind = kind, .target = target, .zone = Zones::zoneOf(target), .zone_benefit = zones_.benefit(target)};
}

Estimate Evaluator::denying(std::string_view kind, Vec2 target, Vec2 danger) const {
  return {.kind = kind, .target = target, .zone = Zones::zoneOf(-danger), .zone_benefit = zones_.threat(danger)};
}

Estimate Evaluator::goal(std::string_view kind, Vec2 target) const {
  return {.kind = kind, .target = target, .zone = Zones::zoneOf(target), .zone_benefit = goal_benefit_};
}

double Evaluator::addFreeSpace(Estimate& estimate, const Outlook& outlook, int cycles) const {
  constexpr double kAmpleRoom = 6;
  double nearest = square(100);
  double bypassed = 0;
  for (const Runner& opponent : outlook.opponents) {
    bypassed += std::clamp((estimate.target.x - opponent.position.x + 2) / 8, 0.0, 1.0) / kTeamSize;
    nearest = std::min(nearest, squaredDistance(opponent.position, estimate.target));
  }
  const double room = std::clamp((std::sqrt(nearest) - closingDistance(cycles)) / kAmpleRoom, 0.0, 1.0);
  estimate.free_space = (free_space_weight_ * room + bypass_weight_ * bypassed) * estimate.zone_benefit;
  return room;
}

void Evaluator::addFollowUp(Estimate& estimate, const Outlook& outlook, int cycles) const {
  if (follow_up_weight_ == 0) return;
  double best = std::max({estimate.zone_benefit, shotValue(estimate.target, outlook, cycles),
                          carryValue(estimate.target, outlook, cycles)});
  best = passValue(estimate, outlook, cycles, best);
  estimate.follow_up = follow_up_weight_ * (best - estimate.zone_benefit);
}

double Evaluator::shotValue(Vec2 from, const Outlook& outlook, int cycles) const {
  constexpr double kShootingRange = 22;
  if (squaredDistance(from, kTheirGoal) > square(kShootingRange)) return 0;
  Runners defenders;
  for (const Runner& opponent : outlook.opponents) {
    if (opponent.position.x < from.x - 2) continue;
    defenders.push_back(opponent);
    // While the ball travels the goalie moves across to cover, and the others close in.
    const bool goalie = opponent.number == outlook.their_goalie;
    const Vec2 cover = goalie ? kTheirGoal + (from - kTheirGoal).capped(3) : from;
    defenders.back().position += (cover - opponent.position).capped(closingDistance(cycles) * (goalie ? 1 : 0.5));
  }
  double chance = 0;
  for (const double aim : {-5.8, 5.8}) chance = std::max(chance, laneChance(from, {kTheirGoal.x, aim}, defenders, 0.4));
  const double squareness = std::min(1.0, 2.5 * (kTheirGoal.x - from.x) / (std::abs(from.y) + 0.1));
  const double nearness = std::min(1.0, (kShootingRange - distance(from, kTheirGoal)) / 6);
  return goal_benefit_ * chance * squareness * nearness;
}

double Evaluator::carryValue(Vec2 from, const Outlook& outlook, int cycles) const {
  constexpr Vec2 kShootingSpot{45, 0};
  double best = 0;
  for (const Vec2 goal : {Vec2{std::max(from.x, 48.0), from.y}, kShootingSpot}) {
    const Vec2 direction = (goal - from).unit();
    const double run = std::min(freeRun(from, direction, outlook.opponents, cycles), distance(from, goal));
    best = std::max(best, zones_.benefit(from + direction * run));
  }
  return best;
}

double Evaluator::passValue(const Estimate& estimate, const Outlook& outlook, int cycles, double to_beat) const {
  const Vec2 from = estimate.target;
  for (const Runner& teammate : outlook.teammates) {
    const Vec2 to = teammate.position;
    const double squared_length = squaredDistance(from, to);
    if (teammate.number == estimate.receiver || to.x > std::max(outlook.offside_x, from.x) || teammate.error > 3 ||
        squared_length < square(4) || squared_length > square(28)) {
      continue;
    }
    const int arrival = std::min(cycles / 2, 3) + static_cast<int>(std::sqrt(squared_length) / 2.2);
    const double gain = std::max(zones_.benefit(to), shotValue(to, outlook, arrival));
    if (gain <= to_beat) continue;
    to_beat = std::max(to_beat, gain * laneChance(from, to, outlook.opponents, std::min(0.15 * cycles, 1.5)));
  }
  return to_beat;
}

}  // namespace regista
