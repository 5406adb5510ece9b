#include <regista/actions/skills/kick_judge.hpp>
#include <regista/actions/skills/kicker.hpp>

namespace regista {
namespace {

/// Where a ball that rolls from `from` to `to` stops or goes out.
Vec2 endOnPitch(Vec2 from, Vec2 to) {
  const Vec2 roll = to - from;
  const Vec2 inside = pitch::nearestInside(to) - from;
  const double share = std::min(roll.x == 0 ? 1 : inside.x / roll.x, roll.y == 0 ? 1 : inside.y / roll.y);
  return from + roll * std::clamp(share, 0.0, 1.0);
}

}  // namespace

Vec2 ballAfter(const WorldModel& world, Vec2 velocity, int cycles) {
  return world.ball().position + velocity * world.outlook().path.rolled(cycles);
}

KickJudge::KickJudge(const Settings& settings, const Defaults& defaults)
    : curve_(settings, defaults.slope, defaults.bias),
      reach_(settings.number("opponent_reach", defaults.reach, {0, 1.5},
                             "Metres added to an opponent's reach, for tackles")),
      reaction_(settings.number("opponent_reaction", defaults.reaction, {0, 3},
                                "Cycles before an opponent goes for the ball")),
      spread_per_cycle_(
          settings.number("spread_per_cycle", 0.08, {0, 0.5}, "Doubt added to a margin by each cycle of flight")),
      spread_per_error_(settings.number("spread_per_error", 0.3, {0, 2},
                                        "Doubt added by each metre of error in an opponent's position")) {}

void KickJudge::race(const WorldModel& world, KickBatch& kicks) const {
  const Outlook& outlook = world.outlook();
  Runners opponents = outlook.opponents;
  for (Runner& opponent : opponents) {
    const bool can_catch =
        opponent.number == outlook.their_goalie && pitch::inPenaltyArea(Side::Right, opponent.position, 2);
    // One who was not seen for a while has probably used the time to come nearer.
    opponent.radius += std::max(reach_, can_catch ? 0.3 : 0) + 0.35 * std::min(opponent.error, 3.0);
    opponent.reaction = reaction_;
  }
  raceKicks(kicks, {opponents.data(), opponents.size()},
            {.origin = world.ball().position,
             .ball_decay = world.server().ball_decay,
             .spread_per_cycle = spread_per_cycle_,
             .spread_per_error = spread_per_error_,
             .floor = -3,
             .ceiling = 3});
}

void KickJudge::judge(Estimate& estimate, const Context& context, const KickBatch& kicks, int kick,
                      double penalty) const {
  estimate.margin = kicks.margin[kick];
  estimate.threat = kicks.runnerOf(kick);
  estimate.chance = curve_(estimate.margin, penalty);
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
    runners.back().reaction = 1.5;
  }
  raceKicks(kicks, {runners.data(), runners.size()}, rules);
  boost::container::static_vector<int, KickBatch::kCapacity> our_cycles;
  for (int kick = 0; kick < kicks.size; ++kick) our_cycles.push_back(firstCycle(kick));

  runners = outlook.opponents;
  for (Runner& opponent : runners) {
    opponent.radius += 0.3;
    opponent.reaction = 1;
  }
  raceKicks(kicks, {runners.data(), runners.size()}, rules);

  int best_kick = -1;
  for (int kick = 0; kick < kicks.size; ++kick) {
    const int ours = our_cycles[kick];
    const int theirs = firstCycle(kick);
    const Vec2 end = ballAfter(world, kicks.velocity(kick), std::min({ours, theirs, KickBatch::kMaxCycles}));
    Estimate estimate = context.evaluator.atPoint(kind, endOnPitch(rules.origin, end));
    estimate.margin = theirs - ours;
    estimate.threat = kicks.runnerOf(kick);
    estimate.chance = pitch::contains(end) ? 0.8 * sigmoid(0.6 * std::min(estimate.margin, 5.0) - 0.8) : 0;
    estimate.loss = context.evaluator.lossAt(estimate.target);
    if (best.offer(estimate)) best_kick = kick;
  }
  return best_kick;
}

}  // namespace regista
