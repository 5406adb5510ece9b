#include <gmock/gmock.h>

#include "support/teams.hpp"

namespace regista {
namespace {

/// Does as its settings say, and turns by its `id` so that the winner shows.
class ScriptedAction : public Action {
 public:
  explicit ScriptedAction(const Settings& settings)
      : id_(settings.number("id", 0, {0, 9}, "")),
        ready_(settings.flag("ready", true, "")),
        benefit_(settings.number("benefit", 0, {0, 1}, "")),
        chance_(settings.number("chance", 1, {0, 1}, "")) {}

  Readiness IsPreconditionReady(const Context& /*context*/) override { return ready_ ? kReady : notReady("told so"); }
  Estimate getEstimateAfterAction(const Context& /*context*/) override {
    EXPECT_TRUE(ready_);
    return {.kind = "scripted", .zone_benefit = benefit_, .chance = chance_};
  }
  Decision getCurrentCommand(const Context& /*context*/) override { return {Turn{id_}}; }

 private:
  double id_;
  bool ready_;
  double benefit_;
  double chance_;
};

struct AskedActions : DecisionObserver {
  void actionBegins(std::string_view name) override { names.emplace_back(name); }
  std::vector<std::string> names;
};

class RoleScan : public testing::Test {
 protected:
  BodyCommand decide(SettingValues values) {
    TeamConfig config = configNamed("default");
    ActionRegistry registry;
    for (const char letter : std::string("abcd")) {
      const std::string name(1, letter);
      registry.add<ScriptedAction>(name);
      values["actions." + name + ".id"] = letter - 'a' + 1;
    }
    config.values = std::move(values);
    config.roles["defender"] = {{"a", "b"}, {"c", "d"}};
    const Team team(config, registry);
    return Player(team, {.number = 2}).act({}, &asked_).body;
  }
  [[nodiscard]] const std::vector<std::string>& asked() const { return asked_.names; }

 private:
  AskedActions asked_;
};

TEST_F(RoleScan, RunsTheFirstReadyPriorityActionAtOnce) {
  EXPECT_EQ(decide({{"actions.a.ready", 0}, {"actions.c.benefit", 1}}), BodyCommand(Turn{2}));
  EXPECT_THAT(asked(), testing::ElementsAre("a", "b"));
}

TEST_F(RoleScan, OtherwiseTakesTheHighestBenefitTimesChance) {
  EXPECT_EQ(decide({{"actions.a.ready", 0},
                    {"actions.b.ready", 0},
                    {"actions.c.benefit", 0.9},
                    {"actions.c.chance", 0.3},
                    {"actions.d.benefit", 0.4}}),
            BodyCommand(Turn{4}));
  EXPECT_THAT(asked(), testing::ElementsAre("a", "b", "c", "d"));
}

TEST_F(RoleScan, HasNoHiddenFallback) {
  EXPECT_EQ(decide({{"actions.a.ready", 0}, {"actions.b.ready", 0}, {"actions.c.ready", 0}, {"actions.d.ready", 0}}),
            BodyCommand());
}

FormationSample sampleAt(Vec2 ball, Vec2 second_player) { return {ball, {Vec2{}, second_player}}; }

TEST(Formation, InterpolatesInsideItsSamplesAndTakesTheNearestOutside) {
  const Formation formation(
      {sampleAt({0, 0}, {0, 0}), sampleAt({10, 0}, {5, 0}), sampleAt({0, 10}, {0, 20}), sampleAt({10, 10}, {5, 20})});
  for (const Vec2 ball : {Vec2{2, 7}, Vec2{8, 1}, Vec2{5, 5}, Vec2{10, 3}}) {
    EXPECT_LT(distance(formation.spotsFor(ball)[1], {ball.x / 2, ball.y * 2}), 1e-9);
  }
  EXPECT_EQ(formation.spotsFor({30, 12})[1], (Vec2{5, 20}));
}

TEST(Formation, SplitsSamplesOnOneCircleAwayFromTheLatest) {
  FormationSamples square{sampleAt({0, 0}, {}), sampleAt({10, 0}, {}), sampleAt({10, 10}, {}), sampleAt({0, 10}, {})};
  for (int turn = 0; turn < 4; ++turn) {
    std::rotate(square.begin(), square.begin() + 1, square.end());
    FormationSamples samples = square;
    samples.back().players[1] = {8, 8};
    EXPECT_LT(Formation(samples).spotsFor({5, 5})[1].length(), 1e-9) << "the latest has no say in the centre";
  }
}

TEST(Formation, WorksWithSamplesInALine) {
  const Formation formation({sampleAt({-10, 0}, {1, 1}), sampleAt({0, 0}, {2, 2}), sampleAt({10, 0}, {3, 3})});
  EXPECT_EQ(formation.spotsFor({8, 5})[1], (Vec2{3, 3}));
  const Formation nearly({sampleAt({0, 0}, {1, 1}), sampleAt({1, 0.0004}, {2, 2}), sampleAt({2, 0.0008}, {3, 3})});
  EXPECT_EQ(nearly.spotsFor({0, 0})[1], (Vec2{1, 1}));
}

}  // namespace
}  // namespace regista
