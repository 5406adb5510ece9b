#include <gmock/gmock.h>

#include <atomic>
#include <fstream>
#include <regista/lab/batch.hpp>
#include <set>

#include "simulated_run.hpp"

namespace regista {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

GameResult evenGame(const Game& game) { return drawResult(game, 2, 2); }

BatchSummary simulatedBatch(const std::filesystem::path& folder, int jobs,
                            const std::function<GameResult(const Game&)>& play, std::size_t games) {
  SimulatedRun run(folder, jobs, play);
  return playBatch(run.runner, games, 1);
}

TEST(GameSeeds, PairUpAndDoNotOverlapBetweenRuns) {
  EXPECT_EQ(gameSeed(7, 0), 7);
  std::set<std::uint64_t> seeds;
  for (const std::uint64_t run : {1, 2, 3}) {
    for (std::size_t game = 0; game < 200; game += 2) {
      EXPECT_EQ(homeSide(gameSeed(run, game)), Side::Left);
      EXPECT_EQ(gameSeed(run, game + 1), gameSeed(run, game) + kSwappedSides);
      seeds.insert(gameSeed(run, game));
    }
  }
  EXPECT_EQ(seeds.size(), 300);
}

TEST(Runner, GivesTheSameSummaryOnAnyNumberOfJobs) {
  const test::TemporaryFolder scratch;
  const BatchSummary alone = simulatedBatch(scratch.path() / "1", 1, evenGame, 200);
  const BatchSummary shared = simulatedBatch(scratch.path() / "7", 7, evenGame, 200);
  EXPECT_EQ(alone.totals().wins + alone.totals().draws + alone.totals().losses, 200);
  EXPECT_EQ(alone.totals().signature, shared.totals().signature);
  EXPECT_EQ(alone.scoreInterval(), shared.scoreInterval());
}

TEST(Runner, GoesOnFromAFileCutAtAnyByte) {
  const test::TemporaryFolder scratch;
  const BatchSummary unbroken = simulatedBatch(scratch.path() / "whole", 2, evenGame, 6);
  const std::string whole = scratch.read("whole/results.jsonl");
  for (std::size_t size = 0; size <= whole.size(); size += size < 70 ? 1 : 97) {
    scratch.write("results.jsonl", whole.substr(0, size));
    std::atomic<int> played = 0;
    SimulatedRun run(scratch.path(), 2, [&](const Game& game) { return ++played, evenGame(game); });
    const BatchSummary resumed = playBatch(run.runner, 6, 1);
    EXPECT_EQ(resumed.totals().signature, unbroken.totals().signature);
    EXPECT_EQ(resumed.totals().home, unbroken.totals().home);
    EXPECT_EQ(played, 6 - std::max<int>(0, std::ranges::count(whole.substr(0, size), '\n') - 1));
    EXPECT_EQ(std::ranges::count(scratch.read("results.jsonl"), '\n'), 7);
  }
}

TEST(Runner, LeavesOutAFailedGameAndPlaysItAgainNextTime) {
  const test::TemporaryFolder scratch;
  const auto flaky = [](const Game& game) {
    return game.number == 3 ? throw std::runtime_error("lost \xff a player") : evenGame(game);
  };
  EXPECT_EQ(simulatedBatch(scratch.path(), 2, flaky, 10).games(), 9);
  SimulatedRun again(scratch.path(), 2, evenGame);
  EXPECT_EQ(playBatch(again.runner, 10, 1).games(), 10);
  EXPECT_EQ(again.runner.resumedGames(), 9);
}

TEST(Runner, GivesUpWhenGamesKeepFailing) {
  const test::TemporaryFolder scratch;
  SimulatedRun run(scratch.path(), 1, [](const Game&) -> GameResult { throw std::runtime_error("no team"); });
  EXPECT_THAT([&] { playBatch(run.runner, 1000, 1); }, ThrowsMessage<std::runtime_error>(HasSubstr("3 of 3")));
}

TEST(ResultsFile, RefusesOtherSettingsAndNamesThem) {
  const test::TemporaryFolder scratch;
  { const ResultsFile first(scratch.path(), {{"seed", "1"}, {"team", "a"}}); }
  const std::string before = scratch.read("results.jsonl");
  EXPECT_THAT(
      [&] {
        ResultsFile(scratch.path(), {{"seed", "2"}, {"team", "a"}});
      },
      ThrowsMessage<std::runtime_error>(HasSubstr("seed: '1' then, '2' now")));
  EXPECT_EQ(scratch.read("results.jsonl"), before);
}

TEST(ResultsFile, LeavesAForeignFileAlone) {
  for (const std::string text : {"my notes", "{\"a\":1}\n", "{\"regista_results\":99}\n"}) {
    const test::TemporaryFolder scratch;
    scratch.write("results.jsonl", text);
    EXPECT_THAT([&] { ResultsFile(scratch.path(), {}); },
                ThrowsMessage<std::runtime_error>(HasSubstr("results.jsonl:1:")));
    EXPECT_EQ(scratch.read("results.jsonl"), text);
  }
}

TEST(ResultsFile, HasOneWriterAtATime) {
  const test::TemporaryFolder scratch;
  const ResultsFile first(scratch.path(), {});
  EXPECT_THAT([&] { ResultsFile(scratch.path(), {}); }, ThrowsMessage<std::runtime_error>(HasSubstr("another run")));
}

TEST(ResultsFile, ResumesOnlyAnUnfinishedRunWithTheSameSettings) {
  const test::TemporaryFolder scratch;
  const auto open = [&](const char* seed) {
    return ResultsFile::resumeOrStart(scratch.path() / "m", {{"seed", seed}});
  };
  const std::filesystem::path first = open("1").folder();
  EXPECT_NE(open("2").folder(), first);
  EXPECT_EQ(open("1").folder(), first);
  open("1").markFinished();
  EXPECT_NE(open("1").folder(), first);
}

}  // namespace
}  // namespace regista
