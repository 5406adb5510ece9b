#include <gmock/gmock.h>
#include <sys/wait.h>

#include <csignal>
#include <regista/lab/process_tree.hpp>
#include <sstream>

#include "support/eventually.hpp"
#include "support/temporary_folder.hpp"

namespace regista {
namespace {

// As start scripts do: it leaves its players in the background, one of them in a session of its own, and ends.
constexpr const char* kLeavesOrphans =
    "trap '' TERM HUP; sleep 300 & a=$!; setsid sleep 300 & echo $a $! > draft; mv draft pids";

std::vector<pid_t> awaitOrphans(const test::TemporaryFolder& scratch) {
  EXPECT_TRUE(test::eventually([&] { return std::filesystem::exists(scratch.path() / "pids"); }));
  std::vector<pid_t> pids(2);
  std::istringstream(scratch.read("pids")) >> pids[0] >> pids[1];
  return pids;
}

bool isAlive(pid_t pid) { return ::kill(pid, 0) == 0; }

TEST(ProcessTree, GivesTheStatusAndOutputOfItsCommand) {
  const test::TemporaryFolder scratch;
  ProcessTree tree({"sh", "-c", "echo out; echo err >&2; exit 3"}, scratch.path(), scratch.path() / "log");
  ASSERT_TRUE(test::eventually([&] { return tree.exitStatus().has_value(); }));
  EXPECT_EQ(tree.exitStatus(), 3);
  EXPECT_EQ(scratch.read("log"), "out\nerr\n");
}

TEST(ProcessTree, NamesAProgramThatCannotRun) {
  const test::TemporaryFolder scratch;
  ProcessTree tree({"./absent"}, scratch.path(), scratch.path() / "log");
  ASSERT_TRUE(test::eventually([&] { return tree.exitStatus() == 127; }));
  EXPECT_THAT(scratch.read("log"), testing::HasSubstr("./absent"));
}

TEST(ProcessTree, TakesItsOrphansWithIt) {
  const test::TemporaryFolder scratch;
  std::optional<ProcessTree> tree;
  tree.emplace(std::vector<std::string>{"sh", "-c", kLeavesOrphans}, scratch.path(), scratch.path() / "log");
  const std::vector<pid_t> orphans = awaitOrphans(scratch);
  EXPECT_TRUE(std::ranges::all_of(orphans, isAlive));
  EXPECT_FALSE(tree->exitStatus());
  tree.reset();
  EXPECT_TRUE(std::ranges::none_of(orphans, isAlive));
}

TEST(ProcessTree, EndsWhenItsOwnersWholeGroupIsKilled) {
  const test::TemporaryFolder scratch;
  const pid_t owner = ::fork();
  if (owner == 0) {
    ::setpgid(0, 0);
    const ProcessTree tree({"sh", "-c", kLeavesOrphans}, scratch.path(), scratch.path() / "log");
    ::sleep(300);
    ::_exit(0);
  }
  const std::vector<pid_t> orphans = awaitOrphans(scratch);
  ::kill(-owner, SIGKILL);
  ::waitpid(owner, nullptr, 0);
  EXPECT_TRUE(test::eventually([&] { return std::ranges::none_of(orphans, isAlive); }));
}

}  // namespace
}  // namespace regista
