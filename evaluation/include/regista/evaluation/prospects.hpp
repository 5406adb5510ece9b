// The facts about a position that its learned value is worked out from, in play and in fitting alike.
#pragma once

#include <regista/evaluation/evidence.hpp>

namespace regista {

namespace prospect {

enum Term : std::size_t {
  kBias,
  kDepth,
  kNearGoal,
  kByline,
  kDelay,
  kHeadway,
  kCrowding,
  kRoom,
  kBypassed,
  kLastLine,
  kOpenWay,
  kGoalieClose,
  kTheirLine,
  kShot,
  kRunAtGoal,
  kRunAhead,
  kSupport,
  kAssist,
  kPassHeadway,
  kRunners
};

inline constexpr std::array<EvidenceTerm, 20> kTerms{{
    {"bias", "Log-odds of a goal from this possession when all other terms are zero"},
    {"depth", "For each 50 metres beyond the halfway line"},
    {"near_goal", "For nearness to their goal, fading over 15 metres"},
    {"byline", "For a spot beside the goal, near its line"},
    {"delay", "For each ten cycles until the ball is there"},
    {"headway", "For each metre a cycle that the ball gains on the goal, up to 1"},
    {"crowding", "For an opponent within a step or two"},
    {"room", "For room from the nearest opponent, up to 10 metres"},
    {"bypassed", "For each ten outfield opponents left behind"},
    {"last_line", "For having almost none left to beat"},
    {"open_way", "For having nobody between the ball and the goal"},
    {"goalie_close", "For their goalie being close"},
    {"their_line", "For each 50 metres that their back line is pushed back"},
    {"shot", "For the chance of a shot from there"},
    {"run_at_goal", "For each ten metres that he could run towards the goal"},
    {"run_ahead", "For each ten metres that he could run straight up the pitch"},
    {"support", "For each four teammates level with the ball or ahead of it"},
    {"assist", "For the chance of one more pass and then a shot"},
    {"pass_headway", "For each 20 metres that one more pass is likely to gain"},
    {"runners", "For each two teammates who are free on their back line"},
}};

}  // namespace prospect

using Prospects = std::array<float, prospect::kTerms.size()>;

}  // namespace regista
