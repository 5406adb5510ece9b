#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <regista/config/spelling.hpp>
#include <regista/config/tree.hpp>

#include "model_loaders.hpp"

namespace regista {
namespace {

constexpr std::size_t kMaxTreeNodes = 500;
constexpr double kEndless = std::numeric_limits<double>::infinity();

using TestKind = SettingDeclaration::Kind;

/// The nearest value beyond `value` that the test can give, on the side of `direction`.
double nextValue(double value, double direction, TestKind kind) {
  if (kind == TestKind::Number) return std::nextafter(value, direction);
  return direction > 0 ? std::floor(value) + 1 : std::ceil(value) - 1;
}

double readThreshold(const YamlNode& branch, std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
    branch.failAtKey(fmt::format("{} must end in a number, such as 5 or 0.5", inQuotes(branch.key())));
  }
  return value;
}

/// The values that a branch's key stands for.
Range readCondition(const YamlNode& branch, TestKind kind) {
  const std::string& key = branch.key();
  if (key == "else") return {-kEndless, kEndless};
  if (kind == TestKind::Flag) {
    // Tools that follow YAML 1.1 rewrite yes and no as true and false.
    if (key == "yes" || key == "true") return {1, kEndless};
    if (key == "no" || key == "false") return {-kEndless, 0};
    branch.failAtKey(fmt::format("unknown branch {}; this test takes yes, no and else", inQuotes(key)));
  }
  const std::string comparison = key.substr(0, key.find(' '));
  const auto threshold = [&] { return readThreshold(branch, std::string_view(key).substr(comparison.size())); };
  if (comparison == "below") return {-kEndless, nextValue(threshold(), -kEndless, kind)};
  if (comparison == "above") return {nextValue(threshold(), kEndless, kind), kEndless};
  if (comparison == "at_most") return {-kEndless, threshold()};
  if (comparison == "at_least") return {threshold(), kEndless};
  branch.failAtKey(fmt::format("unknown branch {}; this test takes below N, at_most N, above N, at_least N and else",
                               inQuotes(key)));
}

std::string describeValues(Range values, TestKind kind) {
  if (kind == TestKind::Flag) return values.low > 0 ? "yes" : "no";
  if (values.low == values.high) return fmt::format("{:g}", values.low);
  // Rounding hides that an open end lies a hair beyond its threshold.
  return fmt::format("values between {:g} and {:g}", quantize(values.low, 1e-9), quantize(values.high, 1e-9));
}

class TreeReader {
 public:
  explicit TreeReader(const TeamSchema& schema) : schema_(schema) {
    for (const auto& [name, test] : schema.tree_tests) {
      test_names_.push_back(name);
      possible_[name] = test.range;
    }
  }

  Tree read(const YamlNode& root) && {
    readNode(root);
    return std::move(tree_);
  }

 private:
  int readNode(const YamlNode& node) {
    if (tree_.nodes.size() == kMaxTreeNodes) node.fail(fmt::format("more than the limit of {} nodes", kMaxTreeNodes));
    const auto index = static_cast<int>(tree_.nodes.size());
    tree_.nodes.emplace_back();
    Tree::Node read = node.isMap() ? readTest(node) : readLeaf(node);
    tree_.nodes[index] = std::move(read);
    return index;
  }

  [[nodiscard]] Tree::Node readLeaf(const YamlNode& leaf) const {
    if (leaf.isScalar()) return {.actions = {leaf.oneOf(schema_.actions, "action")}};
    if (!leaf.isList() || leaf.items().empty()) leaf.fail("expected a test, an action or a list of actions");
    return {.actions = readActionList(leaf, schema_)};
  }

  Tree::Node readTest(const YamlNode& node) {
    if (node.entries().empty()) node.fail("expected a test, an action or a list of actions");
    const YamlNode& test = node.entries().front();
    if (!possible_.contains(test.key())) {
      test.failAtKey(fmt::format("unknown test {}; {}", inQuotes(test.key()), suggestName(test.key(), test_names_)));
    }
    if (node.entries().size() > 1) {
      node.entries()[1].failAtKey(fmt::format("a node has one test; indent {} under {}, or under one of its branches",
                                              inQuotes(node.entries()[1].key()), test.key()));
    }
    const TestKind kind = schema_.tree_tests.at(test.key()).kind;
    Range& possible = possible_.at(test.key());
    const Range arriving = possible;
    Range left = arriving;
    Tree::Node read{test.key()};
    for (const YamlNode& branch : test.entries()) {
      const Range values = readCondition(branch, kind);
      possible = {std::max(left.low, values.low), std::min(left.high, values.high)};
      if (kind != TestKind::Number) possible = {std::ceil(possible.low), std::floor(possible.high)};
      if (possible.low > possible.high) failUnreachable(branch, test.key(), left, kind);
      // A branch is open at one end, so what it leaves is again one stretch.
      if (values.high < kEndless || values.low == -kEndless) {
        left.low = nextValue(possible.high, kEndless, kind);
      } else {
        left.high = nextValue(possible.low, -kEndless, kind);
      }
      read.branches.push_back({branch.key(), values, readNode(branch)});
    }
    if (left.low <= left.high) {
      test.failAtKey(fmt::format("a gap: no branch of {} takes {}; add one, or `else`", test.key(),
                                 read.branches.empty() ? "any value" : describeValues(left, kind)));
    }
    possible = arriving;
    return read;
  }

  [[noreturn]] static void failUnreachable(const YamlNode& branch, const std::string& test, Range left, TestKind kind) {
    const std::string reason = left.low > left.high
                                   ? "the branches before it take every value"
                                   : fmt::format("here {} can only give {}", test, describeValues(left, kind));
    branch.failAtKey(fmt::format("the branch {} is unreachable: {}", inQuotes(branch.key()), reason));
  }

  const TeamSchema& schema_;
  std::vector<std::string> test_names_;
  std::map<std::string, Range> possible_;  ///< What each test can give, under the branches that lead here.
  Tree tree_;
};

}  // namespace

StoredModel<Tree> readTree(const YamlNode& tree, const TeamSchema& schema) {
  return stored(TreeReader(schema).read(tree), tree);
}

StoredModel<Tree> parseTree(const std::string& yaml, const TeamSchema& schema) {
  // A tree may be one word, which is no YAML file.
  return readTree(YamlNode::parse("tree: " + yaml, "tree").at("tree"), schema);
}

bool RoleConfig::uses(const std::string& action) const {
  const auto is_in = [&action](const auto& list) { return std::ranges::count(list, action) > 0; };
  return is_in(priority) || is_in(evaluable) ||
         (tree.model && std::ranges::any_of(tree.model->nodes, is_in, &Tree::Node::actions));
}

}  // namespace regista
