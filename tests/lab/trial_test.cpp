#include <gtest/gtest.h>

#include <regista/agent/team.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/lab/trial.hpp>

namespace regista {
namespace {

double defaultTeamsRate(const Scenario& scenario, int trials = 4) {
  static const Team team(loadTeam("default", teamSchema(builtInActions())), builtInActions());
  return successRate(team, team, scenario, trials);
}

/// The only player is too far away to matter.
double rollingBallRate(const std::string& rest) {
  return defaultTeamsRate(parseScenario("{ours: {2: [-20, -30]}, cycles: 12, " + rest + "}"));
}

TEST(Trial, EndsAtTheFirstListedEventOnEitherSide) {
  const std::string into_goal = "ball: {at: [45, 0], velocity: [2, 0]}, ";
  EXPECT_EQ(rollingBallRate(into_goal + "success: goal"), 1);
  EXPECT_EQ(rollingBallRate(into_goal + "success: [time_up, stoppage, goal_conceded]"), 0);
  EXPECT_EQ(rollingBallRate(into_goal + "success: goal, failure: ball_in_area, area: [[47, -5], [52, 5]]"), 0);
  EXPECT_EQ(rollingBallRate("ball: {at: [-45, 0], velocity: [-2, 0]}, success: goal_conceded"), 1);
  EXPECT_EQ(rollingBallRate("ball: {at: [30, 30], velocity: [0, 2]}, success: stoppage"), 1);
  EXPECT_EQ(rollingBallRate("ball: [30, 30], success: time_up"), 1);
  EXPECT_EQ(rollingBallRate("ball: [30, 30], success: [goal, our_touch, their_touch, shot, pass]"), 0);
}

TEST(Trial, ItsOwnRestartIsNoStoppage) {
  EXPECT_EQ(rollingBallRate("play_mode: their_kick_in, ball: [30, 34], success: time_up, failure: stoppage"), 1);
}

TEST(Trial, TellsWhoTouchedTheBall) {
  EXPECT_EQ(defaultTeamsRate(parseScenario("{ball: [0, 0], ours: {9: [-2, 0]}, theirs: {9: [30, 0]}, cycles: 20, "
                                           "success: our_touch, failure: their_touch}")),
            1);
  EXPECT_EQ(defaultTeamsRate(parseScenario("{ball: [0, 0], ours: {9: [-30, 0]}, theirs: {9: [2, 0]}, cycles: 20, "
                                           "success: their_touch, failure: our_touch}")),
            1);
}

TEST(Trial, EachShippedScenarioCanBeWon) {
  for (const auto& file : std::filesystem::directory_iterator(REGISTA_SOURCE_DIR "/scenarios")) {
    EXPECT_GT(defaultTeamsRate(loadScenario(file), 100), 0) << file;
  }
}

}  // namespace
}  // namespace regista
