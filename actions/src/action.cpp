#include <regista/actions/action.hpp>

namespace regista {

Estimate hopeless(const Context& context) {
  const Vec2 ball = context.world.ball().position;
  return {.kind = "none", .target = ball, .zone = Zones::zoneOf(ball), .loss = context.evaluator.lossAt(ball)};
}

Estimate BestEstimate::result(const Context& context) const { return best_ ? *best_ : hopeless(context); }

}  // namespace regista
