#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <regista/lab/latency_bench.hpp>
#include <thread>

#include "support/teams.hpp"
#include "support/temporary_folder.hpp"

namespace regista {
namespace {

using namespace std::chrono_literals;

/// A user's own action, which sleeps for at least a millisecond.
class Dawdle : public Action {
 public:
  Readiness IsPreconditionReady(const Context& /*context*/) override { return kReady; }
  Estimate getEstimateAfterAction(const Context& /*context*/) override {
    std::this_thread::sleep_for(1ms);
    return {.loss = 9};
  }
  Decision getCurrentCommand(const Context& /*context*/) override { return {}; }
};

const LatencyRow& rowNamed(const std::vector<LatencyRow>& rows, const std::string& name) {
  return rows.at(std::ranges::find(rows, name, &LatencyRow::name) - rows.begin());
}

LatencyReport dawdlersReport(int step_milliseconds) {
  ActionRegistry actions = builtInActions();
  actions.add<Dawdle>("dawdle");
  TeamConfig config = configNamed("default");
  config.roles["dawdler"] = {{}, {"dawdle", "move_to_position"}};
  config.lineup[4] = "dawdler";
  const Team team(config, actions);
  const LatencyLedger ledger(team);
  MatchSetup setup = shortMatch(1, 2);
  setup.server.simulator_step = step_milliseconds;
  timeMatch(team, teamNamed("paper"), Side::Right, setup, ledger);
  return ledger.report();
}

TEST(Latency, ASlowActionShowsUnderItsOwnNameRoleAndStage) {
  const LatencyReport report = dawdlersReport(1);
  const LatencyRow& dawdle = rowNamed(report.actions, "dawdle");
  EXPECT_EQ(dawdle.cycles * kTeamSize, report.whole.cycles);
  EXPECT_GT(dawdle.p50, 960);
  EXPECT_GT(rowNamed(report.roles, "dawdler").p50, 960);
  EXPECT_GE(rowNamed(report.stages, "evaluation").share, dawdle.share);
  EXPECT_GE(report.late_cycles, dawdle.cycles);
}

TEST(Latency, StagesAndRolesAddUpToTheWhole) {
  const LatencyReport report = dawdlersReport(60'000);
  double mean = 0;
  for (const LatencyRow& stage : report.stages) {
    EXPECT_GT(stage.mean, 0) << stage.name;
    mean += stage.mean;
  }
  EXPECT_NEAR(mean, report.whole.mean, 1e-6);
  double share = 0;
  for (const LatencyRow& role : report.roles) share += role.share;
  EXPECT_NEAR(share, 1, 1e-9);
  EXPECT_EQ(report.late_cycles, 0);
}

TEST(Latency, TimeOffTheCoreCanBeDiscounted) {
  const Team team = teamNamed("default");
  const LatencyLedger ledger(team);
  DecisionTimer timer(ledger, 7, 100ms);
  timer.resume(LatencyStage::Evaluation);
  timer.actionBegins("pass");
  std::this_thread::sleep_for(200ms);
  timer.pause();
  timer.discountPreemption(90ms);
  timer.endCycle();
  EXPECT_EQ(ledger.report().whole.max, 90'000);
  EXPECT_LE(rowNamed(ledger.report().actions, "pass").max, 90'000);
}

RC_GTEST_PROP(Latency, AQuantileIsWithinAThirtySecond, ()) {
  auto times = *rc::gen::nonEmpty(rc::gen::container<std::vector<std::uint32_t>>(rc::gen::arbitrary<std::uint32_t>()));
  std::array<LatencyHistogram, 2> halves;
  for (const std::uint32_t time : times) halves[time % 2].add(std::chrono::nanoseconds(time));
  halves[0] += halves[1];
  std::ranges::sort(times);
  for (const double share : {0.5, 0.99, 0.999}) {
    const double exact = times[static_cast<std::size_t>(std::ceil(share * times.size())) - 1] / 1000.0;
    RC_ASSERT(std::abs(halves[0].quantile(share) - exact) <= exact / 32);
  }
  RC_ASSERT(halves[0].max() == times.back() / 1000.0);
}

TEST(Latency, IsComparedWithAnEarlierResult) {
  const test::TemporaryFolder folder;
  const LatencyReport before{.whole = {"whole", 10, 1, 8, 7, 20, 30, 40}, .actions = {{"pass", 5, 0.5, 4, 1, 50}}};
  const LatencyReport read = readLatencyReport(folder.write("before.json", latencyJson(before)));
  const LatencyReport now{.whole = before.whole, .actions = {{"pass", 5, 0.5, 5, 1, 25}, {"lob", 1}}};
  EXPECT_THAT(latencyTable(now, &read),
              AllOf(testing::ContainsRegex("pass .* \\+25% +-50%\n"), testing::ContainsRegex("lob .* new\n")));
  EXPECT_THAT([&] { readLatencyReport(folder.write("cut.json", "{\n\"whole")); },
              testing::ThrowsMessage<std::runtime_error>(testing::ContainsRegex("cut.json is not .* line 2")));
}

}  // namespace
}  // namespace regista
