#pragma once

#include <regista/actions/action.hpp>
#include <regista/models/memory.hpp>

namespace regista {

/// Takes on one opponent with a sequence of touches from a stimulus-response memory.
///
/// A step's move is a touch in that direction from the line to the goal, which he runs onto after its ticks. A turn
/// bends the touch, a punch knocks it further, and a step without a move shields the ball.
class DuelAction : public Action {
 public:
  /// With a `sparrer` he plays that memory instead of the team's, and tells it whether each sequence kept the ball.
  explicit DuelAction(const Settings& settings, Sparrer* sparrer = nullptr);

  Readiness IsPreconditionReady(const Context& context) override;
  Estimate getEstimateAfterAction(const Context& context) override;
  Decision getCurrentCommand(const Context& context) override;

 private:
  struct Attempt {
    Recall recall;
    int rival = 0;
    Vec2 forward;
    // These three are cycles.
    int next_touch = 0;
    int last_offered = 0;
    int last_acted = 0;
    std::size_t step = 0;  ///< The next one.
  };

  struct RouteEnd {
    Vec2 point;
    int cycles = 0;
  };

  static RouteEnd routeEnd(const WorldModel& world, const Attempt& attempt);
  /// Ends the attempt once it is over, lost or given up.
  void followAttempt(const WorldModel& world);
  void endAttempt(const WorldModel& world, bool kept_ball);
  Readiness beginAttempt(const Context& context);

  double range_;
  int rest_;
  MemoryRules rules_;
  Sparrer* sparrer_;
  std::optional<Attempt> attempt_;
  std::optional<Vec2> touch_;  ///< The ball's velocity after this cycle's kick.
  int next_attempt_ = 0;       ///< The earliest cycle.
};

}  // namespace regista
