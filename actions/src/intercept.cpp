// Goes for a free ball when this player is the team's fastest to it.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class InterceptAction : public Action {
 public:
  explicit InterceptAction(const Settings& settings)
      : contest_(settings.number("contest", 1.3, {-2, 6},
                                 "Cycles by which he may trail an opponent and still go for the ball")),
        sweep_lead_(
            settings.number("sweep_lead", 1.5, {0, 10}, "Cycles by which a goalie must lead to leave his area")),
        lunge_(
            settings.number("lunge", 0.7, {0, 1.5}, "Metres that a tackle adds to his reach for cutting out a pass")) {}

  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    const Outlook& outlook = world.outlook();
    if (!world.ballInPlay()) return notReady("the ball is not in play");
    if (!world.ball().known) return notReady("the ball is lost from sight");
    if (world.ballKickable()) return notReady("he has the ball");
    if (outlook.own.number == 0 || world.self().freeze > 0) return notReady("he cannot play the ball");
    if (world.game().isOurs(Phase::GoalKick) && pitch::inPenaltyArea(Side::Left, outlook.own.point, 0.5) &&
        !pitch::inPenaltyArea(Side::Left, outlook.path.at(BallPath::kCycles))) {
      return notReady("the goal kick must first leave the area");
    }
    if (outlook.opponent.cycle == 0) return notReady("an opponent has the ball");
    if (outlook.own.cycle > outlook.path.lastCycleIn() && outlook.path.lastCycleIn() < BallPath::kCycles &&
        (world.touches().lastTeam() != Allegiance::Ours || outlook.own.cycle > outlook.path.lastCycleIn() + 4)) {
      return notReady("the ball is going out");
    }
    cut_out_ = findCutOut(world);
    if (cut_out_) return kReady;
    return world.self().goalie && !world.game().isOurs(Phase::PenaltyTaken) ? asGoalie(outlook) : asOutfielder(world);
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const Outlook& outlook = context.world.outlook();
    const Interception race = cut_out_.value_or(outlook.own);
    Estimate estimate = context.evaluator.atPoint(cut_out_ ? "cut out" : "chase", race.point);
    estimate.margin = std::min(outlook.opponent.time - race.time, 20.0) / (1 + outlook.opponent.error);
    estimate.chance = sigmoid(estimate.margin);
    estimate.threat = outlook.opponent.number;
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    return {cut_out_ ? runTowards(world, cut_out_->point, world.server().max_dash_power)
                     : chaseBall(world, world.kickableRadius())};
  }

 private:
  /// Where he can still get a tackle in on a pass that none of us would reach in time.
  [[nodiscard]] std::optional<Interception> findCutOut(const WorldModel& world) const {
    constexpr double kSlowestPass = 1.3;
    const Outlook& outlook = world.outlook();
    const bool lost = outlook.opponent.cycle < std::min(outlook.own.cycle, outlook.teammate.cycle);
    if (!lost || world.self().goalie || world.ball().velocity.length() <= kSlowestPass) return std::nullopt;
    Runner tackler = outlook.own_runner;
    tackler.radius += lunge_;
    const Interception cut = intercept(tackler, outlook.path, outlook.opponent.cycle);
    return cut.cycle > 0 && cut.cycle <= outlook.opponent.cycle ? std::optional(cut) : std::nullopt;
  }

  [[nodiscard]] Readiness asOutfielder(const WorldModel& world) const {
    const Outlook& outlook = world.outlook();
    const int receiver = world.touches().receiver();
    const bool meant_for_him = receiver == world.self().number;
    double lead = outlook.teammate.time + 0.5 * outlook.teammate.error + 0.3 - outlook.own.time;
    if (meant_for_him) lead += 4;
    if (receiver == outlook.teammate.number) lead -= 2;
    if (outlook.teammate.cycle > 0 && outlook.teammate.number == 1) lead += 3;  // The goalie may well stay at home.
    if (lead < 0) return notReady("a teammate is faster");
    const double allowance = contest_ + (meant_for_him ? 3 : 0) + 0.1 * outlook.opponent.time;
    return outlook.own.time > outlook.opponent.time + allowance ? notReady("an opponent is faster") : kReady;
  }

  [[nodiscard]] Readiness asGoalie(const Outlook& outlook) const {
    const bool in_area = pitch::inPenaltyArea(Side::Left, outlook.own.point, -0.5);
    if (outlook.own.time > outlook.teammate.time - (in_area ? 0 : sweep_lead_)) return notReady("a teammate is faster");
    if (outlook.own.time > outlook.opponent.time - (in_area ? 0.3 : sweep_lead_))
      return notReady("an opponent is faster");
    return kReady;
  }

  double contest_;
  double sweep_lead_;
  double lunge_;
  std::optional<Interception> cut_out_;
};

}  // namespace

std::unique_ptr<Action> makeIntercept(const Settings& settings) { return std::make_unique<InterceptAction>(settings); }

}  // namespace regista
