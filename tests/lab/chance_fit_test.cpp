#include <gmock/gmock.h>

#include <regista/core/random.hpp>
#include <regista/lab/chance_fit.hpp>

#include "support/teams.hpp"
#include "support/temporary_folder.hpp"

namespace regista {
namespace {

TEST(ChanceFit, RecoversTheWeightsBehindTheOutcomes) {
  Random random(1);
  std::vector<KickOutcome> outcomes(8000, {{.action = "pass"}});
  for (auto& [kick, success] : outcomes) {
    kick.evidence[evidence::kBias] = 1;
    kick.evidence[evidence::kLead] = static_cast<float>(random.uniform(0, 3));
    kick.evidence[evidence::kFlight] = static_cast<float>(random.uniform(0, 3));
    success =
        random.chance(sigmoid(0.5 + 0.8 * kick.evidence[evidence::kLead] - 1.2 * kick.evidence[evidence::kFlight]));
  }
  const SettingDeclarations declarations = teamSchema(builtInActions()).settings;
  const SettingValues weights = fitChances({outcomes}, declarations);
  EXPECT_NEAR(weights.at("actions.pass.chance.bias"), 0.5, 0.15);
  EXPECT_NEAR(weights.at("actions.pass.chance.lead"), 0.8, 0.1);
  EXPECT_NEAR(weights.at("actions.pass.chance.flight"), -1.2, 0.1);
  EXPECT_EQ(weights.at("actions.pass.chance.pressure"), declarations.at("actions.pass.chance.pressure").default_value);
  EXPECT_FALSE(weights.contains("actions.shoot.chance.bias"));

  const Calibration table = calibrateChances({outcomes}, weights).at("pass");
  for (const Calibration::Tenth& tenth : table.tenths) EXPECT_NEAR(tenth.observed, tenth.predicted, 0.07);
}

TEST(KickOutcomes, AreTheSameFromTheLogsAsFromTheMatchItself) {
  const test::TemporaryFolder folder;
  const Team team = teamNamed("default");
  MatchSetup setup = shortMatch(1, 30);
  setup.logs = MatchLogs{folder.path() / "match"};
  EmbeddedMatch match(team, team, setup);
  KickJudgement judgement;
  while (!match.over()) {
    match.decide();
    for (const PlayerState& player : match.state().players) {
      const std::optional<KickRecord> kick = decisiveKick(*match.player(player.id));
      if (!kick) continue;
      judgement.expect(*kick);
      KickLogWriter(folder.path() / "kicks", player.id).write(*kick);
    }
    match.advance();
    judgement.watch(match.state());
  }
  const std::vector<KickOutcome> logged = outcomesFromLogs(folder.path()).at(0);
  ASSERT_EQ(logged.size(), judgement.outcomes().size());
  for (std::size_t index = 0; index < logged.size(); ++index) {
    EXPECT_EQ(logged[index].kick, judgement.outcomes()[index].kick);
    EXPECT_EQ(logged[index].success, judgement.outcomes()[index].success);
  }
  const auto passes = [&](const SettingValues& weights) {
    return calibrateChances({logged}, weights).at("pass").tenths.back();
  };
  EXPECT_NEAR(passes(team.config.values).predicted, passes({}).predicted, 1e-4)
      << "the logged evidence gives the logged chance";
  EXPECT_GT(std::ranges::count(logged, true, &KickOutcome::success), 30);
  EXPECT_GT(std::ranges::count(logged, false, &KickOutcome::success), 0);
}

TEST(KickLog, OpensUpToACutAndRefusesAnotherVersion) {
  const test::TemporaryFolder folder;
  const KickRecord kick{12, {Side::Right, 7}, "a \"quoted\" action", 0.25, {1, 0.5}};
  KickLogWriter(folder.path(), kick.player).write(kick);
  std::ofstream(folder.path() / "r7.kicks", std::ios::app) << R"({"time":13,"si)";
  EXPECT_THAT(readKickLog(folder.path() / "r7.kicks"), testing::ElementsAre(kick));
  std::ofstream(folder.path() / "new.kicks") << R"({"format":"regista-kicks","version":2})" << '\n';
  EXPECT_THAT([&] { readKickLog(folder.path() / "new.kicks"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("new.kicks:1")));
}

}  // namespace
}  // namespace regista
