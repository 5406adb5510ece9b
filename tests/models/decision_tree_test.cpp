#include <gmock/gmock.h>

#include <regista/config/config_error.hpp>
#include <regista/models/decision_tree.hpp>

namespace regista {
namespace {

using testing::HasSubstr;

StoredModel<Tree> treeOf(const std::string& yaml) {
  using Kind = SettingDeclaration::Kind;
  return parseTree(yaml, {.actions = {"sit", "walk", "run"},
                          .tree_tests = {{"raining", {.kind = Kind::Flag, .range = {0, 1}}},
                                         {"far", {.kind = Kind::Number, .range = {0, 100}}},
                                         {"friends", {.kind = Kind::Integer, .range = {0, 10}}}}});
}

std::string treeMistake(const std::string& yaml) {
  try {
    treeOf(yaml);
  } catch (const ConfigError& error) {
    return error.what();
  }
  return "none";
}

TEST(DecisionTree, TakesTheFirstBranchThatHoldsAndTellsThePath) {
  const StoredModel<Tree> read = treeOf("{raining: {yes: sit, no: {far: {below 5: sit, at_most 9: walk, else: run}}}}");
  for (const auto& stored : {read, treeOf(read.yaml)}) {
    const Tree& tree = *stored.model;
    const auto decide = [&tree](double raining, double far) {
      std::string path;
      const int leaf = walkTree(
          tree, [&](int node) { return tree.nodes[node].test == "far" ? far : raining; },
          [&](int node, double /*value*/, int branch) { path += tree.nodes[node].branches[branch].label + ", "; });
      return path + tree.nodes[leaf].actions.at(0);
    };
    EXPECT_EQ(decide(1, 50), "yes, sit");
    EXPECT_EQ(decide(0, 4.99), "no, below 5, sit");
    EXPECT_EQ(decide(0, 5), "no, at_most 9, walk");
    EXPECT_EQ(decide(0, 9), "no, at_most 9, walk");
    EXPECT_EQ(decide(0, 900), "no, else, run");
  }
}

TEST(TreeFile, RefusesUnknownNames) {
  EXPECT_THAT(treeMistake("{rainin: {else: sit}}"), HasSubstr(R"(unknown test "rainin"; the nearest is "raining")"));
  EXPECT_THAT(treeMistake("{raining: {else: [sit, rum]}}"), HasSubstr(R"(unknown action "rum")"));
  EXPECT_THAT(treeMistake("{raining: {below 1: sit}}"), HasSubstr("this test takes yes, no and else"));
  EXPECT_THAT(treeMistake("{far: {under 1: sit}}"), HasSubstr(R"(unknown branch "under 1")"));
  EXPECT_THAT(treeMistake("{far: {below 1m: sit}}"), HasSubstr("must end in a number"));
  EXPECT_THAT(treeMistake("{far: {else: sit}, raining: {else: sit}}"), HasSubstr("a node has one test"));
  EXPECT_THAT(treeMistake("{far: {else: []}}"), HasSubstr("expected a test, an action or a list of actions"));
}

TEST(TreeFile, FindsGaps) {
  EXPECT_THAT(treeMistake("\n  raining:\n    yes: sit"), HasSubstr(":2: a gap: no branch of raining takes no"));
  EXPECT_THAT(treeMistake("{far: {below 5: sit, above 5: run}}"), HasSubstr("no branch of far takes 5;"));
  EXPECT_THAT(treeMistake("{far: {above 9: sit, below 5: run}}"), HasSubstr("takes values between 5 and 9"));
  EXPECT_THAT(treeMistake("{far: {at_most 0: sit, at_least 1: run}}"), HasSubstr("values between 0 and 1"));
  EXPECT_EQ(treeMistake("{friends: {at_most 0: sit, at_least 1: run}}"), "none");
  EXPECT_EQ(treeMistake("{far: {below 5: {far: {below 7: sit}}, at_least 5: run}}"), "none");
}

TEST(TreeFile, FindsUnreachableBranches) {
  EXPECT_THAT(treeMistake("\n  far:\n    below 9: sit\n    below 5: run\n    else: walk"),
              HasSubstr(R"(:4: the branch "below 5" is unreachable)"));
  EXPECT_THAT(treeMistake("{raining: {yes: sit, no: run, else: walk}}"), HasSubstr("take every value"));
  EXPECT_THAT(treeMistake("{far: {above 100: sit, else: run}}"), HasSubstr("between 0 and 100"));
  EXPECT_THAT(treeMistake("{raining: {yes: {raining: {no: run, else: sit}}, no: run}}"),
              HasSubstr("here raining can only give yes"));
}

}  // namespace
}  // namespace regista
