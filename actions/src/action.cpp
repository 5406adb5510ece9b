#include <regista/actions/action.hpp>

namespace regista {

Estimate hopeless(const Situation& situation) {
  const Vec2 ball = situation.world.ball().position;
  return {.kind = "none", .target = ball, .zone = Zones::zoneOf(ball), .loss = situation.evaluator.lossAt(ball)};
}

Estimate BestEstimate::result(const Situation& situation) const { return best_ ? *best_ : hopeless(situation); }

}  // namespace regista
