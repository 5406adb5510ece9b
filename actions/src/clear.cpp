// Sends the ball as far as one kick can, where it does the least harm.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/kick_judge.hpp>
#include <regista/actions/skills/kicker.hpp>

namespace regista {
namespace {

class ClearAction : public Action {
 public:
  Readiness IsPreconditionReady(const Context& context) override {
    if (const Readiness owns = ownsBall(context.world); !owns) return owns;
    return context.world.game().mode.isShootOut() ? notReady("this is a shoot-out") : kReady;
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const Kicker kicker(context.world);
    KickBatch kicks;
    for (int degrees = -140; degrees <= 140; degrees += 7) {
      const Vec2 direction = wholeDegrees(degrees);
      const double speed = kicker.oneKickSpeed(direction);
      if (speed > 0.5 && kicker.isSafe(direction * speed)) kicks.add(direction * speed, KickBatch::kMaxCycles);
    }
    BestEstimate best(context);
    const int kick = offerLooseBalls(context, "clearance", kicks, best);
    velocity_ = kick < 0 ? kicker.shelter().velocity : kicks.velocity(kick);
    return best.result(context);
  }

  Decision getCurrentCommand(const Context& context) override { return {Kicker(context.world).kick(velocity_)}; }

 private:
  Vec2 velocity_;
};

}  // namespace

std::unique_ptr<Action> makeClear(const Settings& /*settings*/) { return std::make_unique<ClearAction>(); }

}  // namespace regista
