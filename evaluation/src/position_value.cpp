#include <regista/evaluation/chance.hpp>
#include <regista/evaluation/position_value.hpp>

namespace regista {
namespace {

/// From 0 at `from` to 1 at `to`.
double ramp(double value, double from, double to) { return std::clamp((value - from) / (to - from), 0.0, 1.0); }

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

double shotChance(Vec2 from, const Outlook& outlook, int cycles) {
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
  return chance * squareness * nearness;
}

void addOpposition(Prospects& terms, const Possession& possession, const Outlook& outlook) {
  const double range = distance(possession.point, kTheirGoal);
  const Vec2 to_goal = (kTheirGoal - possession.point).unit();
  const double closing = closingDistance(possession.cycles);
  double room = 10;
  double bypassed = 0;
  double to_beat = 0;
  double in_the_way = 0;
  for (const Runner& opponent : outlook.opponents) {
    const Vec2 offset = opponent.position - possession.point;
    const double gap = offset.length() - closing;
    if (opponent.number == outlook.their_goalie) {
      terms[prospect::kGoalieClose] = static_cast<float>(std::exp(-std::max(gap, 0.0) / 4));
      continue;
    }
    room = std::min(room, gap + 0.7 * opponent.freeze);
    const double behind = ramp(distance(opponent.position, kTheirGoal) - range, -2, 4);
    bypassed += behind;
    to_beat += 1 - behind;
    const double ahead = offset.dot(to_goal);
    const double half_width = 3 + 0.35 * std::max(0.0, ahead);
    in_the_way += ramp(ahead, -1, 2) * ramp(std::abs(to_goal.cross(offset)) / half_width, 1.5, 0.5);
  }
  terms[prospect::kCrowding] = static_cast<float>(std::exp(-std::max(room, -1.0) / 2));
  terms[prospect::kRoom] = static_cast<float>(room / 10);
  terms[prospect::kBypassed] = static_cast<float>(bypassed / 10);
  terms[prospect::kLastLine] = static_cast<float>(std::exp(-to_beat / 2));
  terms[prospect::kOpenWay] = static_cast<float>(std::exp(-in_the_way));
}

void addOwnMoves(Prospects& terms, const Possession& possession, const Outlook& outlook) {
  constexpr Vec2 kShootingSpot{45, 0};
  const Vec2 from = possession.point;
  const auto runTo = [&](Vec2 end) {
    const double run = freeRun(from, (end - from).unit(), outlook.opponents, possession.cycles);
    return static_cast<float>(std::min(run, distance(from, end)) / 10);
  };
  terms[prospect::kShot] = static_cast<float>(shotChance(from, outlook, possession.cycles));
  terms[prospect::kRunAtGoal] = runTo(kShootingSpot);
  terms[prospect::kRunAhead] = runTo({std::max(from.x, 50.0), from.y});
}

void addTeammate(Prospects& terms, const Possession& possession, const Outlook& outlook, const Runner& teammate) {
  const Vec2 from = possession.point;
  const Vec2 to = teammate.position;
  if (teammate.number == possession.owner || teammate.error > 4 || to.x > std::max(outlook.offside_x, from.x) + 0.5)
    return;
  terms[prospect::kSupport] += static_cast<float>(ramp(to.x - from.x, -8, 2) / 4);
  const double length = distance(from, to);
  const double headway = distance(from, kTheirGoal) - distance(to, kTheirGoal);
  const double on_their_line = to.x > from.x - 5 ? ramp(to.x - outlook.offside_x, -10, -2) : 0;
  if (length < 4 || length > 30 || (headway < 0 && on_their_line == 0 && to.x < 30)) return;

  const double lane = laneChance(from, to, outlook.opponents, std::min(0.15 * possession.cycles, 1.5));
  const auto raise = [&](prospect::Term term, double value) {
    terms[term] = std::max(terms[term], static_cast<float>(value));
  };
  raise(prospect::kPassHeadway, lane * headway / 20);
  terms[prospect::kRunners] += static_cast<float>(lane * on_their_line / 2);
  const int arrival = std::min(possession.cycles / 2, 3) + static_cast<int>(length / 2.2);
  if (lane > terms[prospect::kAssist]) raise(prospect::kAssist, lane * shotChance(to, outlook, arrival));
}

}  // namespace

double roomFor(const Possession& possession, const Outlook& outlook) {
  constexpr double kAmpleRoom = 6;
  double nearest = square(100);
  for (const Runner& opponent : outlook.opponents)
    nearest = std::min(nearest, squaredDistance(opponent.position, possession.point));
  return ramp(std::sqrt(nearest) - closingDistance(possession.cycles), 0, kAmpleRoom);
}

Prospects prospectsOf(const Possession& possession, const Outlook& outlook) {
  const Vec2 point = possession.point;
  const double range = distance(point, kTheirGoal);
  const double headway = (distance(outlook.path.at(0), kTheirGoal) - range) / std::max(possession.cycles, 2);
  Prospects terms{};
  terms[prospect::kBias] = 1;
  terms[prospect::kDepth] = static_cast<float>(point.x / 50);
  terms[prospect::kNearGoal] = static_cast<float>(std::exp(-range / 15));
  terms[prospect::kByline] = static_cast<float>(std::max(0.0, point.x - 40) / 10 * ramp(std::abs(point.y), 0, 10));
  terms[prospect::kDelay] = static_cast<float>(possession.cycles) / 10;
  terms[prospect::kHeadway] = static_cast<float>(std::clamp(headway, -1.0, 1.0));
  terms[prospect::kTheirLine] = static_cast<float>(ramp(outlook.offside_x, 0, 50));
  addOpposition(terms, possession, outlook);
  addOwnMoves(terms, possession, outlook);
  addTeammate(terms, possession, outlook, outlook.own_runner);
  for (const Runner& teammate : outlook.teammates) addTeammate(terms, possession, outlook, teammate);
  return terms;
}

PositionValue::PositionValue(const Settings& settings) {
  for (std::size_t term = 0; term < weights_.size(); ++term) {
    const auto& [name, help] = prospect::kTerms[term];
    weights_[term] = static_cast<float>(settings.number(name, term == prospect::kBias ? -3 : 0, {-20, 20}, help));
  }
}

double PositionValue::operator()(const Prospects& prospects) const {
  return sigmoid(std::inner_product(prospects.begin(), prospects.end(), weights_.begin(), 0.0));
}

}  // namespace regista
