#include <fmt/format.h>

#include <regista/actions/duel.hpp>
#include <regista/actions/skills/kicker.hpp>
#include <regista/actions/skills/running.hpp>
#include <regista/evaluation/kick_race.hpp>

namespace regista {
namespace {

constexpr double kDegreesATurnTick = 3;
constexpr int kKnockCycles = 5;
constexpr int kLongestChase = 8;      // Cycles by which a touch may come late.
constexpr int kRestCycles = 12;       // After a sequence, his other actions make the most of it.
constexpr double kStoppedForce = 20;  // In sparring, a sequence that cannot go on counts as a hit.

const Runner* nearestRival(const WorldModel& world) {
  const Runners& opponents = world.outlook().opponents;
  const auto nearest = std::ranges::min_element(
      opponents, {}, [&](const Runner& runner) { return squaredDistance(runner.position, world.self().position); });
  return nearest == opponents.end() ? nullptr : &*nearest;
}

/// Their goal stands for the ring's centre, and the two players' sideways speeds for the rates of turn.
Stimulus duelStimulus(const WorldModel& world, const Runner& rival, Vec2 forward) {
  const Self& self = world.self();
  const Vec2 offset = rival.position - self.position;
  const Vec2 line = offset.unit();
  const Vec2 rival_velocity = world.opponents()[rival.number - 1].velocity;
  const auto angle = [](Vec2 from, Vec2 to) { return Vec2{from.dot(to), from.cross(to)}.angle(); };
  // The scales are such that 60 rows cover most of what happens, and that where the rival stands counts most.
  return {angle(self.heading, forward) / 120, distance(self.position, kTheirGoal) / 500,
          angle(forward, line) / 50,          offset.length() / 2.5,
          angle(-line, rival.heading) / 360,  forward.cross(self.velocity),
          forward.cross(rival_velocity),      line.dot(self.velocity - rival_velocity)};
}

struct Touch {
  Vec2 direction;
  int cycles = 1;
};

Touch touchOf(const ResponseStep& step, Vec2 forward) {
  if (step.move_ticks == 0) return {};
  return {forward.rotated(45 * step.direction + kDegreesATurnTick * step.turn_ticks),
          1 + step.move_ticks + (step.punch == Punch::None ? 0 : kKnockCycles)};
}

/// From where he would coast to, to where he meets the ball again.
Vec2 runOf(const Runner& runner, const Touch& touch) {
  return touch.direction * (0.95 * runner.runDistance(touch.cycles - 1 - runner.turnCost(touch.direction)) + 0.6);
}

/// The one kick that is most like `touch` and that no opponent would cut out, if there is any.
std::optional<Vec2> safeVelocity(const WorldModel& world, const Touch& touch) {
  const Kicker kicker(world);
  if (touch.direction == Vec2{}) {
    const Kicker::Shelter shelter = kicker.shelter();
    return shelter.margin > -0.3 ? std::optional(shelter.velocity) : std::nullopt;
  }
  const Outlook& outlook = world.outlook();
  KickBatch kicks;
  for (const double bend : {0, 8, -8, 16, -16, 24, -24}) {
    const Vec2 run = runOf(outlook.own_runner, {touch.direction.rotated(bend), touch.cycles});
    const Vec2 target = outlook.own_runner.coastedTo(touch.cycles) + run;
    const Vec2 velocity = (target - world.ball().position) / outlook.path.rolled(touch.cycles);
    if (kicker.inOneKick(velocity) && kicker.isSafe(velocity) && pitch::contains(target, -1)) {
      kicks.add(velocity, touch.cycles);
    }
  }
  Runners opponents = outlook.opponents;
  for (Runner& opponent : opponents) {
    opponent.radius += 0.2;
    opponent.reactAfter(0.8);
  }
  raceKicks(kicks, {opponents.data(), opponents.size()},
            {.origin = world.ball().position, .ball_decay = world.server().ball_decay, .floor = -3, .ceiling = 3});
  for (int kick = 0; kick < kicks.size; ++kick) {
    if (kicks.margin[kick] > 0) return kicks.velocity(kick);
  }
  return std::nullopt;
}

std::string describeRecall(const Context& context, const Recall& found, std::size_t steps_done) {
  const MemoryRow& row = context.models->duel_memory.model->rows[found.row];
  return fmt::format("row {}{}, {:.2f} away, rated {:.0f}, kept the ball in {} of {} plays; {} of {} steps done",
                     found.row + 1, found.mirrored ? " mirrored" : "", found.distance, row.rating, row.successes,
                     row.plays, steps_done, found.sequence.size());
}

}  // namespace

DuelAction::DuelAction(const Settings& settings, Sparrer* sparrer)
    : range_(settings.number("range", 5, {1, 10}, "Metres within which an opponent is taken on")),
      rest_(settings.integer("rest", 2, {0, 50}, "Cycles after a sequence that are left to his other actions")),
      rules_(settings.section("training")),
      sparrer_(sparrer) {}

Readiness DuelAction::IsPreconditionReady(const Context& context) {
  const WorldModel& world = context.world;
  if (attempt_) followAttempt(world);
  if (const Readiness owns = ownsBall(world); !owns) return owns;
  if (world.game().mode.phase != Phase::PlayOn || world.self().goalie) return notReady("it is no time for a duel");
  if (const Readiness begun = attempt_ ? kReady : beginAttempt(context); !begun) return begun;
  if (sparrer_ == nullptr) context.remark([&] { return describeRecall(context, attempt_->recall, attempt_->step); });
  if (world.game().cycle < attempt_->next_touch) return kReady;
  touch_ = safeVelocity(world, touchOf(attempt_->recall.sequence[attempt_->step], attempt_->forward));
  if (touch_) return kReady;
  if (sparrer_ != nullptr) sparrer_->stopped(kStoppedForce);
  endAttempt(world, false);
  return notReady("the sequence's next touch would be cut out");
}

void DuelAction::followAttempt(const WorldModel& world) {
  const int cycle = world.game().cycle;
  const bool has_ball = world.ballKickable();
  const bool taken = world.touches().lastTeam() == Allegiance::Theirs && world.outlook().opponent.cycle == 0;
  if (cycle > attempt_->next_touch + kLongestChase || (taken && !has_ball)) {
    endAttempt(world, false);
  } else if (has_ball && cycle >= attempt_->next_touch && attempt_->step == attempt_->recall.sequence.size()) {
    endAttempt(world, true);
  } else if (attempt_->last_acted < attempt_->last_offered) {
    attempt_.reset();  // Another action took over.
  }
}

void DuelAction::endAttempt(const WorldModel& world, bool kept_ball) {
  if (sparrer_ != nullptr) sparrer_->sequenceEnded(kept_ball);
  next_attempt_ = world.game().cycle + rest_;
  attempt_.reset();
}

Readiness DuelAction::beginAttempt(const Context& context) {
  const WorldModel& world = context.world;
  const Vec2 ball = world.ball().position;
  const Vec2 forward = (kTheirGoal - ball).unit();
  const Runner* rival = nearestRival(world);
  if (rival == nullptr || distance(rival->position, ball) > range_ || forward.dot(rival->position - ball) < 0) {
    return notReady("no opponent is in his way");
  }
  if (world.game().cycle < next_attempt_) return notReady("he has just played a sequence");
  const Stimulus situation = duelStimulus(world, *rival, forward);
  std::optional<Recall> found;
  if (sparrer_ != nullptr) {
    found = sparrer_->respond(situation);
  } else if (context.models != nullptr && context.models->duel_memory.model) {
    found = recall(*context.models->duel_memory.model, situation, rules_.proven_rating);
  }
  if (!found) return notReady("the memory has no proven row");
  const Attempt attempt{*found, rival->number, forward, world.game().cycle};
  if (sparrer_ == nullptr) {
    // The rows were measured against one opponent, far from any line.
    const Vec2 end = routeEnd(world, attempt).point;
    if (!pitch::contains(end, -2)) return notReady("the sequence would leave the pitch");
    for (const Runner& other : world.outlook().opponents) {
      if (&other != rival && distance(other.position, end) < distance(ball, end) + 2) {
        return notReady("a second opponent covers");
      }
    }
  }
  attempt_ = attempt;
  return kReady;
}

DuelAction::RouteEnd DuelAction::routeEnd(const WorldModel& world, const Attempt& attempt) {
  const int under_way = std::max(0, attempt.next_touch - world.game().cycle);
  RouteEnd end{world.outlook().path.at(under_way), under_way};
  for (std::size_t step = attempt.step; step < attempt.recall.sequence.size(); ++step) {
    const Touch touch = touchOf(attempt.recall.sequence[step], attempt.forward);
    end = {end.point + runOf(world.outlook().own_runner, touch), end.cycles + touch.cycles};
  }
  return end;
}

Estimate DuelAction::getEstimateAfterAction(const Context& context) {
  const WorldModel& world = context.world;
  const Recall& found = attempt_->recall;
  attempt_->last_offered = world.game().cycle;
  const auto [end, cycles] = routeEnd(world, *attempt_);
  Estimate estimate = context.evaluator.atPoint("sequence", end);
  if (sparrer_ != nullptr) return estimate;
  const MemoryRow& row = context.models->duel_memory.model->rows[found.row];
  context.evaluator.addLearned(estimate, world.outlook(), cycles);
  // One success and one failure are added, so that a row that was hardly played is not taken for a sure thing.
  estimate.chance = (row.successes + 1.0) / (row.plays + 2.0);
  estimate.margin = found.distance;
  estimate.threat = attempt_->rival;
  estimate.loss = context.evaluator.lossAt(world.ball().position);
  return estimate;
}

Decision DuelAction::getCurrentCommand(const Context& context) {
  const WorldModel& world = context.world;
  Attempt& attempt = *attempt_;
  const int cycle = attempt.last_acted = world.game().cycle;
  if (cycle < attempt.next_touch) {
    const Vec2 meeting = world.outlook().path.at(attempt.next_touch - cycle) + world.ball().velocity.withLength(0.5);
    return {runTowards(world, meeting, world.server().max_dash_power)};
  }
  attempt.next_touch = cycle + touchOf(attempt.recall.sequence[attempt.step++], attempt.forward).cycles;
  return {Kicker(world).kick(*touch_), world.opponents()[attempt.rival - 1].position};
}

std::unique_ptr<Action> makeDuel(const Settings& settings) { return std::make_unique<DuelAction>(settings); }

}  // namespace regista
