#include "set_play_board.hpp"

#include <regista/actions/skills/kicker.hpp>

namespace regista {
namespace {

static_assert(kMaxOperators <= PlanCall::kOperators);

constexpr double kLongestPlannedRun = 22;
constexpr double kOpenLaneChance = 0.05;

std::optional<Vec2> positionOf(const WorldModel& world, int number) {
  if (number == world.self().number) return world.self().position;
  if (number == 0 || !world.teammates()[number - 1].numbered) return std::nullopt;
  return world.teammates()[number - 1].position;
}

/// A shirt that is too far off to read is taken for that of the missing player whose place in the formation is nearest.
int likelyNumber(const Context& context, const Runner& teammate) {
  const Tracks& tracks = context.world.teammates();
  if (tracks[teammate.number - 1].numbered) return teammate.number;
  int likeliest = 0;
  double least = kLongestPlannedRun;
  for (int number = 2; number <= kTeamSize; ++number) {
    const double gap = distance(context.homes[number - 1], teammate.position);
    if (tracks[number - 1].numbered || number == context.world.self().number || gap >= least) continue;
    likeliest = number;
    least = gap;
  }
  return likeliest;
}

}  // namespace

SetPlayBoard::SetPlayBoard(const SetPlays& plays, const WorldModel& world, int taker, double arrival)
    : plays_(&plays),
      phase_(world.game().mode.phase),
      start_(world.ball().position),
      arrival_(arrival),
      players_{taker} {}

Vec2 SetPlayBoard::point(int spot) const {
  const auto& [name, point, from_ball] = plays_->spots[spot];
  const Vec2 on_this_wing{point.x, start_.y < 0 ? -point.y : point.y};
  return from_ball ? start_ + on_this_wing : on_this_wing;
}

int SetPlayBoard::nearestRunner(const Context& context, int spot, Shirts taken) const {
  int nearest = 0;
  double least = kLongestPlannedRun;
  for (const Runner& teammate : context.world.outlook().teammates) {
    const double gap = distance(teammate.position, point(spot));
    const int number = likelyNumber(context, teammate);
    if (number == 0 || !context.peers[number] || taken[number] || gap >= least) continue;
    nearest = number;
    least = gap;
  }
  return nearest;
}

std::optional<PlanCall> SetPlayBoard::propose(const Context& context, const Plan& plan) const {
  PlanCall call;
  if (plan.size() > call.steps.capacity()) return std::nullopt;
  Shirts taken;
  for (const int step : plan) {
    call.steps.push_back(step);
    const SetPlays::Phrase phrase = plays_->operators[step];
    if (phrase.word != SetPlays::Word::Run) continue;
    const int runner = nearestRunner(context, phrase.spot, taken);
    if (runner == 0 || call.runners.size() == call.runners.capacity()) return std::nullopt;
    call.runners.push_back(runner);
    taken.set(runner);
  }
  return call;
}

std::optional<Plan> SetPlayBoard::adopt(const PlanCall& call) {
  players_ = {players_[SetPlays::kStart]};
  blocked_ = false;
  std::size_t runs = 0;
  for (const int step : call.steps) {
    if (step >= std::ssize(plays_->operators)) return std::nullopt;
    const SetPlays::Phrase phrase = plays_->operators[step];
    if (phrase.word != SetPlays::Word::Run) continue;
    if (runs == call.runners.size()) return std::nullopt;
    players_[phrase.spot] = call.runners[runs++];
  }
  return Plan(call.steps.begin(), call.steps.end());
}

void SetPlayBoard::refuse(int spot) {
  refused_.set(spot);
  blocked_ = true;
}

Fluents SetPlayBoard::beliefs(const Context& context, const BestDistance& shooting_range) const {
  Fluents beliefs = 0;
  for (std::size_t fluent = 0; fluent < plays_->fluents.size(); ++fluent) {
    if (holds(context, plays_->fluents[fluent], shooting_range)) beliefs |= fluentBit(fluent);
  }
  return beliefs;
}

bool SetPlayBoard::holds(const Context& context, SetPlays::Phrase fluent, const BestDistance& shooting_range) const {
  using enum SetPlays::Word;
  const WorldModel& world = context.world;
  const Outlook& outlook = world.outlook();
  const Vec2 spot = point(fluent.spot);
  const int player = players_[fluent.spot];
  switch (fluent.word) {
    case Corner:
      return phase_ == Phase::CornerKick;
    case KickIn:
      return phase_ == Phase::KickIn;
    case FreeKick:
      return phase_ == Phase::FreeKick || phase_ == Phase::IndirectFreeKick;
    case Blocked:
      return blocked_;
    case Shot: {
      const Ball& ball = world.ball();
      const std::optional<double> y = goalLineCrossing(world.server(), ball.position, ball.velocity, kTheirGoal.x);
      return y && std::abs(*y) < pitch::kGoalHalfWidth;
    }
    case Reachable: {
      const bool onside = phase_ == Phase::CornerKick || phase_ == Phase::KickIn || spot.x < outlook.offside_x;
      return onside && pitch::contains(spot, -1) && nearestRunner(context, fluent.spot, {}) != 0;
    }
    case Refused:
      return refused_[fluent.spot];
    case Manned: {
      const std::optional<Vec2> position = positionOf(world, player);
      return position && distance(*position, spot) < arrival_;
    }
    case BallAt:
      if (player == world.self().number) return world.ballKickable();
      return player != 0 && outlook.teammate.number == player && outlook.teammate.cycle == 0;
    case InRange:
      return !refused_[fluent.spot] && shooting_range.inRange(distance(spot, kTheirGoal));
    case Open:
      return !refused_[fluent.second_spot] &&
             laneChance(spot, point(fluent.second_spot), outlook.opponents) > kOpenLaneChance;
    default:
      return false;
  }
}

}  // namespace regista
