// Niklas Persson's decision trees: ready-made tests at the nodes, and comparisons on the branches.
#pragma once

#include <algorithm>
#include <regista/config/tree.hpp>

namespace regista {

/// Follows the tree from its root, and returns the index of the leaf. `measure(node)` gives the value of a node's
/// test, and `passed(node, value, branch)` hears of each branch that is taken.
template <typename Measure, typename Passed>
int walkTree(const Tree& tree, Measure measure, Passed passed) {
  int node = 0;
  while (!tree.nodes[node].branches.empty()) {
    const std::vector<Tree::Branch>& branches = tree.nodes[node].branches;
    const double value = measure(node);
    // The loader leaves no gaps, so the last branch takes whatever the others do not.
    const auto taken = std::find_if(branches.begin(), branches.end() - 1, [value](const Tree::Branch& branch) {
      return value >= branch.values.low && value <= branch.values.high;
    });
    passed(node, value, static_cast<int>(taken - branches.begin()));
    node = taken->node;
  }
  return node;
}

}  // namespace regista
