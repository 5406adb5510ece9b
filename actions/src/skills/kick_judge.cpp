#include <regista/actions/skills/kick_judge.hpp>
#include <regista/actions/skills/kicker.hpp>

namespace regista {
namespace {

/// The chance that an opponent can kick or tackle the ball in this very cycle.
double pressureOnBall(const WorldModel& world) {
  double pressure = 0;
  for (const Runner& opponent : world.outlook().opponents) {
    const Vec2 offset = world.ball().position - opponent.position;
    if (opponent.freeze > 0 || offset.squaredLength() > square(3)) continue;
    const Vec2 heading = opponent.heading.length() > 0.5 ? opponent.heading.unit() : offset.unit();
    const double tackle = physics::tackleChance(world.server(), {heading.dot(offset), heading.cross(offset)}, false);
    pressure = std::max(
        {pressure, square(tackle) * 0.8, sigmoid((opponent.radius - offset.length()) / (0.05 + opponent.error))});
  }
  return world.ballInPlay() ? pressure : 0;
}

/// Where a ball that rolls from `from` to `to` stops or goes out.
Vec2 endOnPitch(Vec2 from, Vec2 to) {
  const Vec2 roll = to - from;
  const Vec2 inside = pitch::nearestInside(to) - from;
  const double share = std::min(roll.x == 0 ? 1 : inside.x / roll.x, roll.y == 0 ? 1 : inside.y / roll.y);
  return from + roll * std::clamp(share, 0.0, 1.0);
}

}  // namespace

KickJudge::KickJudge(const Settings& settings, std::initializer_list<evidence::Term> own_terms)
    : model_(settings, own_terms),
      reach_(settings.number("opponent_reach", 0.2, {0, 1.5}, "Metres added to an opponent's reach, for tackles")),
      reaction_(settings.number("opponent_reaction", 0.8, {0, 3}, "Cycles before an opponent goes for the ball")) {}

void KickJudge::race(const WorldModel& world, KickBatch& kicks) {
  pressure_ = pressureOnBall(world);
  const Outlook& outlook = world.outlook();
  Runners opponents = outlook.opponents;
  for (Runner& opponent : opponents) {
    const bool can_catch =
        opponent.number == outlook.their_goalie && pitch::inPenaltyArea(Side::Right, opponent.position, 2);
    // One who was not seen for a while has probably used the time to come nearer.
    opponent.radius += std::max(reach_, can_catch ? 0.3 : 0) + 0.35 * std::min(opponent.error, 3.0);
    opponent.reactAfter(reaction_);
  }
  raceKicks(kicks, {opponents.data(), opponents.size()},
            {.origin = world.ball().position,
             .ball_decay = world.server().ball_decay,
             .spread_per_cycle = 0.08,
             .spread_per_error = 0.3,
             .floor = -3,
             .ceiling = 3});
}

void KickJudge::judge(Estimate& estimate, const Context& context, const KickBatch& kicks, int kick) const {
  using namespace evidence;
  const float margin = kicks.margin[kick];
  const float cycles = kicks.horizon[kick];
  Evidence& facts = estimate.evidence;
  facts[kBias] = 1;
  facts[kLead] = std::max(margin, 0.0F);
  facts[kDeficit] = std::max(-margin, 0.0F);
  facts[kCloseThreat] = kicks.cycleOf(kick) <= 2 ? std::clamp(2 - margin, 0.0F, 2.0F) : 0;
  facts[kPressure] = static_cast<float>(pressure_);
  facts[kFlight] = cycles / 10;
  facts[kBlindness] = static_cast<float>(std::clamp(context.world.directionAge(kicks.velocity(kick)) - 1, 0, 15)) / 10;
  facts[kGoalie] =
      kicks.runnerOf(kick) == context.world.outlook().their_goalie ? std::clamp(1 - margin / 2, 0.0F, 1.0F) : 0;
  // The added cycles keep an early goal from counting for much.
  const GameState& game = context.world.game();
  facts[kDominance] =
      std::clamp(1000.0F * static_cast<float>(game.our_score - game.their_score) / static_cast<float>(game.time + 1000),
                 0.0F, 3.0F);
  facts[kPressedLead] = facts[kPressure] * facts[kLead];
  facts[kPressedDominance] = facts[kPressure] * facts[kDominance];
  facts[kFirstLead] = std::min(facts[kLead], 1.0F);
  facts[kFullPressure] = facts[kPressure] * facts[kPressure];
  facts[kPressedDeficit] = facts[kPressure] * facts[kDeficit];
  facts[kPressedPace] = facts[kPressure] * facts[kPace];
  estimate.margin = margin;
  estimate.threat = kicks.runnerOf(kick);
  estimate.chance = model_(facts);
  estimate.loss = context.evaluator.lossAt(
      estimate.threat == 0 ? estimate.target : ballAfter(context.world, kicks.velocity(kick), kicks.cycleOf(kick)));
}

int offerLooseBalls(const Context& context, std::string_view kind, KickBatch& kicks, BestEstimate& best) {
  const WorldModel& world = context.world;
  const Outlook& outlook = world.outlook();
  const RaceRules rules{.origin = world.ball().position, .ball_decay = world.server().ball_decay};
  const auto firstCycle = [&](int kick) {
    return kicks.runnerOf(kick) == 0 ? KickBatch::kMaxCycles + 10 : kicks.cycleOf(kick);
  };

  Runners runners;
  for (const Runner& teammate : outlook.teammates) {
    if (teammate.position.x > outlook.offside_x) continue;
    runners.push_back(teammate);
    runners.back().reactAfter(1.5);
  }
  raceKicks(kicks, {runners.data(), runners.size()}, rules);
  boost::container::static_vector<int, KickBatch::kCapacity> our_cycles;
  for (int kick = 0; kick < kicks.size; ++kick) our_cycles.push_back(firstCycle(kick));

  runners = outlook.opponents;
  for (Runner& opponent : runners) {
    opponent.radius += 0.3;
    opponent.reactAfter(1);
  }
  raceKicks(kicks, {runners.data(), runners.size()}, rules);

  const double unhindered = 1 - 0.4 * pressureOnBall(world);
  int best_kick = -1;
  for (int kick = 0; kick < kicks.size; ++kick) {
    const int ours = our_cycles[kick];
    const int theirs = firstCycle(kick);
    const Vec2 end = ballAfter(world, kicks.velocity(kick), std::min({ours, theirs, KickBatch::kMaxCycles}));
    Estimate estimate = context.evaluator.atPoint(kind, endOnPitch(rules.origin, end));
    estimate.margin = theirs - ours;
    estimate.threat = kicks.runnerOf(kick);
    const bool too_short = world.game().isOurs(Phase::GoalKick) && pitch::inPenaltyArea(Side::Left, end, 1);
    estimate.chance =
        pitch::contains(end) && !too_short ? 0.7 * unhindered * sigmoid(0.6 * std::min(estimate.margin, 5.0) - 0.8) : 0;
    if (estimate.chance > 0.2) context.evaluator.addLearned(estimate, outlook, std::min(ours, 15));
    estimate.loss = context.evaluator.lossAt(estimate.target);
    if (best.offer(estimate)) best_kick = kick;
  }
  return best_kick;
}

}  // namespace regista
