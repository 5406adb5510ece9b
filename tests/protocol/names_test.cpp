#include <gtest/gtest.h>

#include <regista/protocol/names.hpp>
#include <regista/protocol/parameter_fields.hpp>

namespace regista {
namespace {

TEST(Names, PlayModesHaveTheServersIds) {
  EXPECT_EQ(playModeName(playModeFromId(3).value()), "play_on");
  EXPECT_EQ(playModeName(playModeFromId(18).value()), "offside_r");
  EXPECT_EQ(playModeName(playModeFromId(38).value()), "indirect_free_kick_l");
  EXPECT_EQ(playModeName(playModeFromId(51).value()), "illegal_defense_r");
  EXPECT_EQ(playModeFromId(19), std::nullopt);
  int modes = 0;
  for (int id = 0; id < 60; ++id) {
    const auto mode = playModeFromId(id);
    if (!mode) continue;
    ++modes;
    EXPECT_EQ(playModeId(parsePlayMode(playModeName(*mode)).value()), id);
  }
  EXPECT_EQ(modes, 40);
}

TEST(Names, RefereeCallsGoBothWays) {
  for (const char* name : {"goal_l_12", "goal_r", "goal_kick_r", "goalie_catch_ball_r", "yellow_card_l_11",
                           "red_card_r_2", "half_time", "time_extended", "time_up", "time_up_without_a_team",
                           "time_over", "penalty_onfield_l", "penalty_foul_r", "penalty_winner_l", "penalty_draw"}) {
    EXPECT_EQ(refereeCallName(parseRefereeCall(name).value()), name);
  }
  EXPECT_EQ(parseRefereeCall("goal_r_3"), (RefereeCall{.phase = Phase::AfterGoal, .side = Side::Right, .number = 3}));
}

TEST(Names, RefusesCallsThatCannotBe) {
  for (const char* name : {"", "goal", "goal_", "goal_x_1", "goal_l_", "goal_l_-1", "red_card_l_12", "red_card_l",
                           "half_time_l", "play_on_r", "foul_push_l"}) {
    EXPECT_EQ(parseRefereeCall(name), std::nullopt) << name;
  }
}

TEST(ParameterFields, TakeOnlyWhatTheirTypeHolds) {
  ServerParams params;
  const auto set = [&params](std::string_view name, double value) {
    return findField(serverParamFields(), name)->set(params, value);
  };
  EXPECT_FALSE(set("half_time", 2.5));
  EXPECT_FALSE(set("half_time", 1e12));
  EXPECT_FALSE(set("synch_mode", 2));
  EXPECT_EQ(params, ServerParams{});
  EXPECT_TRUE(set("synch_mode", 1) && set("half_time", 30) && set("ball_decay", 0.9));
  EXPECT_EQ(params, (ServerParams{.ball_decay = 0.9, .half_time = 30, .synch_mode = true}));
}

}  // namespace
}  // namespace regista
