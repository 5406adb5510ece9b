// A program of its own, since it replaces the global allocator.
#include <gtest/gtest.h>

#include <cstdlib>
#include <regista/lab/latency.hpp>

#include "support/teams.hpp"

namespace {
std::size_t allocations = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(std::max<std::size_t>(size, 1));
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace regista {
namespace {

void expectNoAllocationInCycles(const Team& home, const Team& away) {
  EmbeddedMatch match(home, away, shortMatch(1, 30));
  ASSERT_GT(allocations, 0);
  while (match.state().time < 30) match.step();
  std::size_t in_cycles = 0;
  for (; !match.over(); match.advance()) {
    const std::size_t before = allocations;
    match.decide();
    in_cycles += allocations - before;
  }
  EXPECT_GT(match.statistics().teams.left.kicks, 20);
  EXPECT_EQ(in_cycles, 0);
}

TEST(SteadyState, AllocatesNothingInSensingOrDeciding) {
  expectNoAllocationInCycles(teamNamed("default"), teamNamed("paper"));
}

TEST(SteadyState, AllocatesNothingInTheOtherModels) {
  expectNoAllocationInCycles(teamNamed(REGISTA_SOURCE_DIR "/examples/teams/all_models.yaml"), teamNamed("trees"));
}

TEST(SteadyState, AllocatesNothingInTimingAPlayer) {
  const Team team = teamNamed("default");
  const LatencyLedger ledger(team);
  DecisionTimer timer(ledger, 7, std::chrono::seconds(1));
  EmbeddedMatch match(team, team, shortMatch(1, 3));
  match.observe({Side::Left, 7}, &timer);
  std::size_t in_cycles = 0;
  for (; !match.over(); match.advance()) {
    const std::size_t before = allocations;
    match.decide();
    timer.pause();
    timer.endCycle();
    if (match.state().time > 1) in_cycles += allocations - before;
  }
  EXPECT_GT(ledger.report().whole.cycles, 60);
  EXPECT_EQ(in_cycles, 0);
}

}  // namespace
}  // namespace regista
