#include <regista/actions/action.hpp>
#include <regista/actions/registry.hpp>

// One line registers an action: its name in team files, and the function in its source file that makes it.
#define REGISTA_BUILT_IN_ACTIONS(ACTION)            \
  ACTION("block", makeBlock)                        \
  ACTION("clear", makeClear)                        \
  ACTION("dribble", makeDribble)                    \
  ACTION("duel", makeDuel)                          \
  ACTION("goalie_arc", makeGoalieArc)               \
  ACTION("goalie_catch", makeGoalieCatch)           \
  ACTION("goalie_distribute", makeGoalieDistribute) \
  ACTION("goalie_position", makeGoaliePosition)     \
  ACTION("goalie_save", makeGoalieSave)             \
  ACTION("hold", makeHold)                          \
  ACTION("intercept", makeIntercept)                \
  ACTION("mark", makeMark)                          \
  ACTION("move_to_position", makeMoveToPosition)    \
  ACTION("outplay", makeOutplay)                    \
  ACTION("pass", makePass)                          \
  ACTION("restart", makeRestart)                    \
  ACTION("search_ball", makeSearchBall)             \
  ACTION("set_play", makeSetPlay)                   \
  ACTION("shoot", makeShoot)                        \
  ACTION("shoot_out", makeShootOut)                 \
  ACTION("tackle", makeTackle)

namespace regista {

#define REGISTA_DECLARE(name, factory) std::unique_ptr<Action> factory(const Settings& settings);
REGISTA_BUILT_IN_ACTIONS(REGISTA_DECLARE)

ActionRegistry builtInActions() {
  ActionRegistry registry;
#define REGISTA_ADD(name, factory) registry.add(name, factory);
  REGISTA_BUILT_IN_ACTIONS(REGISTA_ADD)
  return registry;
}

}  // namespace regista
