// Turns until the ball is seen.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class SearchBallAction : public Action {
 public:
  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    if (world.game().mode.allowsMove()) return notReady("the ball will be on the centre spot");
    // For a cycle or two the neck, or a teammate's call, may find it without breaking stride.
    const Ball& ball = world.ball();
    return (!ball.known && ball.age > 2) || ball.age > 9 ? kReady : notReady("he knows where the ball is");
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    Estimate estimate = context.evaluator.atPoint("turn", context.world.ball().position);
    estimate.chance = 1;
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    const Vec2 last_known = (world.ball().position - world.self().position).unit();
    // The likeliest direction is near the last known one, and was not looked at since.
    Vec2 best;
    double best_score = -1000;
    for (int sector = 0; sector < WorldModel::kSectors; ++sector) {
      const Vec2 direction = WorldModel::sectorDirection(sector);
      const double score =
          std::min(world.sectorAge(sector), std::min(world.ball().age, 12)) + direction.dot(last_known);
      if (score > best_score) best = direction;
      best_score = std::max(best_score, score);
    }
    return {turnTowards(world, best), world.self().position + best * 10};
  }
};

}  // namespace

std::unique_ptr<Action> makeSearchBall(const Settings& /*settings*/) { return std::make_unique<SearchBallAction>(); }

}  // namespace regista
