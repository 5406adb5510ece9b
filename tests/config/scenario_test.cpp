#include <gmock/gmock.h>

#include <regista/config/scenario.hpp>

namespace regista {
namespace {

TEST(ScenarioFile, ReadsShortAndLongForms) {
  const Scenario scenario = parseScenario(R"(
play_mode: their_free_kick
ball: [10, 0]
ours:
  9: [10, 12]
theirs:
  1: {at: [50, 0], facing: 90, velocity: [0.1, 0], type: 3}
cycles: 40
area: [[5, 9], [-5, 1]]
success: ball_in_area
failure: [stoppage, their_touch]
)");
  EXPECT_EQ(scenario.mode, (PlayMode{Phase::FreeKick, Side::Right}));
  EXPECT_THAT(scenario.players, testing::ElementsAre(Scenario::Player{Side::Left, 9, {10, 12}, {}, -90},
                                                     Scenario::Player{Side::Right, 1, {50, 0}, {0.1, 0}, 90, 3}));
  EXPECT_EQ(scenario.area_low, (Vec2{-5, 1}));
  EXPECT_EQ(scenario.area_high, (Vec2{5, 9}));
  EXPECT_EQ(scenario.success, std::vector{Scenario::Event::BallInArea});
  EXPECT_EQ(scenario.failure.size(), 2);
}

TEST(ScenarioFile, NamesTheLineAndCauseOfEachMistake) {
  const std::string sound = "ball: [0, 0]\nours: {9: [1, 0]}\ncycles: 9\nsuccess: goal\n";
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"play_mode: corner_kick", "our_corner_kick"},
           {"theirs: {12: [0, 0]}", "shirt number"},
           {"theirs: {01: [0, 0]}", "shirt number"},
           {"theirs: {2: [0, 0], 2: [1, 1]}", "duplicate"},
           {"theirs: {2: [90, 0]}", "57.5"},
           {"theirs: {2: {at: [0, 0], velocity: [1, 1]}}", "faster"},
           {"theirs: {2: {facing: 0}}", "missing"},
           {"failure: [goal]", "already listed"},
           {"failure: ball_in_area", "needs `area"},
           {"area: [[0, 0], [1, 1]]", "needs ball_in_area"},
           {"jiter: 1", "jitter"},
       }) {
    const std::string text = sound + line;
    EXPECT_THAT([&] { parseScenario(text); }, testing::ThrowsMessage<ConfigError>(
                                                  AllOf(testing::HasSubstr("scenario:5:"), testing::HasSubstr(cause))));
  }
}

}  // namespace
}  // namespace regista
