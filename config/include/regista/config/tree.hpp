// A decision tree as data. models/decision_tree.hpp walks it.
#pragma once

#include <regista/config/team_config.hpp>

namespace regista {

struct Tree {
  struct Branch {
    std::string label;  ///< As the file gives it, such as "below 5".
    Range values;       ///< Both ends count. The first branch that holds the test's value is taken.
    int node = 0;
  };

  /// Either a test with its branches, or a leaf with its actions.
  struct Node {
    std::string test;
    std::vector<Branch> branches;
    std::vector<std::string> actions;  ///< The first that is ready is taken.
  };

  std::vector<Node> nodes;  ///< The root comes first.
};

/// Refuses unknown names, values that no branch takes and branches that no value reaches, with a ConfigError.
StoredModel<Tree> parseTree(const std::string& yaml, const TeamSchema& schema);

}  // namespace regista
