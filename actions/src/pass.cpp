// Passes: one sweep over directions and speeds finds the direct, leading, through and crossed ball to every teammate.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/kick_judge.hpp>
#include <regista/actions/skills/kicker.hpp>

namespace regista {
namespace {

class PassAction : public Action {
 public:
  explicit PassAction(const Settings& settings)
      : judge_(settings, {evidence::kCrowd, evidence::kDoubt, evidence::kPace, evidence::kEdge, evidence::kRun,
                          evidence::kPressedPace}),
        published_chance_(
            settings.flag("published_chance", false, "Use the published chance, which goes by distances alone")),
        directions_(
            settings.integer("directions", 72, {8, 96}, "Directions tried, besides those straight at teammates")),
        receiver_reaction_(settings.number("receiver_reaction", 1.2, {0, 4}, "Cycles before the receiver sets off")) {}

  Readiness IsPreconditionReady(const Context& context) override {
    if (const Readiness owns = ownsBall(context.world); !owns) return owns;
    findReceivers(context.world);
    return receivers_.empty() ? notReady("no teammate is known to be onside") : kReady;
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const WorldModel& world = context.world;
    const Kicker kicker(world);
    KickBatch sweep;
    addKicks(world, kicker, sweep);
    // A ball so slow that he would catch it up himself is no pass.
    receivers_.push_back(world.outlook().own_runner);
    receivers_.back().number = 0;
    receivers_.back().freeze = 3;
    raceKicks(sweep, {receivers_.data(), receivers_.size()},
              {.origin = world.ball().position, .ball_decay = world.server().ball_decay});

    KickBatch passes;
    boost::container::static_vector<int, KickBatch::kCapacity> receivers;
    for (int kick = 0; kick < sweep.size; ++kick) {
      if (context.receiver != 0 && sweep.runnerOf(kick) != context.receiver) continue;
      const Vec2 velocity = sweep.velocity(kick);
      if (sweep.runnerOf(kick) == 0 || !isPlayable(world, ballAfter(world, velocity, sweep.cycleOf(kick)))) continue;
      // While the ball is being set up, opponents can close in but cannot tell where it will go.
      passes.add(velocity, sweep.cycleOf(kick), 0.4 * (kicker.kicksFor(velocity) - 1));
      receivers.push_back(sweep.runnerOf(kick));
    }
    if (!published_chance_) judge_.race(world, passes);

    // The learned value is dear, so it is worked out for each receiver's best few only.
    std::array<Shortlist, kTeamSize> shortlists;
    const double touch_chance = kicker.touchChance(kicker.shelter());
    for (int kick = 0; kick < passes.size; ++kick) {
      if (!published_chance_ && passes.margin[kick] < -1.5) continue;
      Candidate candidate = appraise(context, passes, kick, receivers[kick]);
      for (int kicks = kicker.kicksFor(candidate.velocity); kicks > 1 && !published_chance_; --kicks) {
        candidate.estimate.chance *= touch_chance;
      }
      keepIfGood(shortlists[receivers[kick] - 1], candidate);
    }
    BestEstimate best(context);
    chosen_.reset();
    for (Shortlist& shortlist : shortlists) {
      for (Candidate& candidate : shortlist) {
        context.evaluator.addLearned(candidate.estimate, world.outlook(), candidate.cycles);
        candidate.estimate.kind = kindOf(world, candidate.estimate);
        if (best.offer(candidate.estimate)) chosen_ = candidate;
      }
    }
    return best.result(context);
  }

  Decision getCurrentCommand(const Context& context) override {
    const Kicker kicker(context.world);
    if (!chosen_) return {kicker.kick(kicker.shelter().velocity)};
    const Estimate& estimate = chosen_->estimate;
    const bool decisive = kicker.inOneKick(chosen_->velocity);
    return {kicker.kick(chosen_->velocity), estimate.target, decisive ? estimate.receiver : 0, decisive};
  }

 private:
  struct Candidate {
    Estimate estimate;
    Vec2 velocity;
    int cycles = 0;
  };
  using Shortlist = boost::container::static_vector<Candidate, 5>;

  void findReceivers(const WorldModel& world) {
    const Phase phase = world.game().mode.phase;
    const bool offside_counts = phase != Phase::KickIn && phase != Phase::CornerKick && phase != Phase::GoalKick;
    receivers_.clear();
    for (Runner runner : world.outlook().teammates) {
      const Track& track = world.teammates()[runner.number - 1];
      const bool offside = runner.position.x + 0.3 * track.error > world.outlook().offside_x;
      if (track.goalie || track.age > 10 || runner.number == world.touches().barred() || (offside && offside_counts))
        continue;
      runner.radius = std::max(0.3, runner.radius - 0.4 - 0.2 * track.error);
      runner.reactAfter(receiver_reaction_ + 0.5 * runner.error);
      receivers_.push_back(runner);
    }
  }

  void addKicks(const WorldModel& world, const Kicker& kicker, KickBatch& kicks) const {
    boost::container::static_vector<Vec2, 96 + kTeamSize> directions;
    for (int step = 0; step < directions_; ++step) directions.push_back(wholeDegrees(step * 360 / directions_));
    for (const Runner& receiver : receivers_)
      directions.push_back((receiver.coastedTo(5) - world.ball().position).unit());
    const auto add = [&](Vec2 velocity) {
      // A restart's taker gets one touch.
      if (kicker.isSafe(velocity) && (world.ballInPlay() || kicker.inOneKick(velocity))) kicks.add(velocity, 32);
    };
    // Neighbours in the batch roll side by side, so that the kernel can skip distant players for all of them at once.
    for (const double share : {0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.99}) {
      for (const Vec2 direction : directions) add(direction * (share * world.server().ball_speed_max));
    }
    for (const Vec2 direction : directions) add(direction * kicker.oneKickSpeed(direction));
  }

  static bool isPlayable(const WorldModel& world, Vec2 target) {
    const double length = distance(target, world.ball().position);
    const bool must_leave_area = world.game().mode.phase == Phase::GoalKick;
    return length > 3 && pitch::contains(target, -0.7 - 0.04 * length) &&
           !(must_leave_area && pitch::inPenaltyArea(Side::Left, target, 1));
  }

  Candidate appraise(const Context& context, const KickBatch& passes, int kick, int receiver) const {
    const WorldModel& world = context.world;
    const Vec2 velocity = passes.velocity(kick);
    const auto cycles = static_cast<int>(passes.horizon[kick]);
    Estimate estimate = context.evaluator.atPoint("pass", ballAfter(world, velocity, cycles));
    estimate.receiver = receiver;
    if (published_chance_) {
      const Threat threat = publishedPassMargin(world.ball().position, estimate.target, world.outlook().opponents);
      estimate.margin = threat.margin;
      estimate.threat = threat.number;
      estimate.chance = sigmoid(threat.margin);
      estimate.loss = context.evaluator.lossAt(threat.point);
    } else {
      const double arrival_speed = distance(ballAfter(world, velocity, cycles + 1), estimate.target);
      estimate.evidence[evidence::kCrowd] = static_cast<float>(1 - roomFor({estimate.target, cycles}, world.outlook()));
      estimate.evidence[evidence::kDoubt] = static_cast<float>(world.teammates()[receiver - 1].error);
      estimate.evidence[evidence::kPace] = static_cast<float>(arrival_speed);
      // A receiver who is a little late needs the ball to stay on the pitch.
      for (const int later : {3, 6, 10})
        estimate.evidence[evidence::kEdge] +=
            pitch::contains(ballAfter(world, velocity, cycles + later)) ? 0 : 1 / 3.0F;
      estimate.evidence[evidence::kRun] =
          static_cast<float>(distance(world.teammates()[receiver - 1].position, estimate.target) / 10);
      judge_.judge(estimate, context, passes, kick);
    }
    return {estimate, velocity, cycles};
  }

  /// Near-twins would crowd out the rest, so of those that end close together only the best is kept.
  static void keepIfGood(Shortlist& shortlist, const Candidate& candidate) {
    auto rival = std::ranges::find_if(shortlist, [&](const Candidate& kept) {
      return squaredDistance(kept.estimate.target, candidate.estimate.target) < square(2);
    });
    if (rival == shortlist.end()) {
      if (shortlist.size() < shortlist.capacity()) return shortlist.push_back(candidate);
      rival = std::ranges::min_element(shortlist, {}, [](const Candidate& kept) { return kept.estimate.value(); });
    }
    if (candidate.estimate.value() > rival->estimate.value()) *rival = candidate;
  }

  static std::string_view kindOf(const WorldModel& world, const Estimate& pass) {
    const Vec2 ball = world.ball().position;
    const Vec2 run = pass.target - world.teammates()[pass.receiver - 1].position;
    if (ball.x > 35 && std::abs(ball.y) > std::abs(pass.target.y) + 6 && pass.zone == Zones::kCount - 1) return "cross";
    if (run.x > 3 && pass.target.x > world.outlook().offside_x) return "through";
    return run.length() > 2 ? "leading" : "direct";
  }

  KickJudge judge_;
  bool published_chance_;
  int directions_;
  double receiver_reaction_;

  Runners receivers_;
  std::optional<Candidate> chosen_;
};

}  // namespace

std::unique_ptr<Action> makePass(const Settings& settings) { return std::make_unique<PassAction>(settings); }

}  // namespace regista
