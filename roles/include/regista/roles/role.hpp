#pragma once

#include <regista/actions/action.hpp>
#include <regista/actions/registry.hpp>
#include <regista/roles/tree_tests.hpp>

namespace regista {

/// The outcome of a scan. With no action ready, it is empty and the body does nothing.
struct Choice {
  std::string_view action;
  Estimate estimate;
  Decision decision;
};

/// One player's actions, and the scan that picks from them. `team` must outlive it.
class Role {
 public:
  Role(const TeamConfig& team, int number, const ActionRegistry& registry);

  /// The first ready priority action; else the ready evaluable one with the highest estimate, the earliest on a tie.
  /// A role with a tree follows that instead of evaluating, and takes the first ready action of the leaf.
  Choice decide(Context context);

 private:
  struct Entry {
    std::string name;
    std::unique_ptr<Action> action;
    Shirts peers;
  };

  /// A node of the tree, with its names looked up.
  struct BoundNode {
    TreeTest test = nullptr;
    std::vector<std::size_t> leaves;  ///< Places in `leaves_`.
  };

  Choice followTree(Context& context);
  static std::optional<Estimate> estimateIfReady(Entry& entry, Context& context);
  static Choice carryOut(Entry& entry, const Estimate& estimate, Context& context);

  std::vector<Entry> priority_;
  std::vector<Entry> evaluable_;
  const TeamModels* models_;
  const Tree* tree_ = nullptr;
  std::vector<BoundNode> nodes_;
  std::vector<Entry> leaves_;  ///< One for each action, however many leaves name it.
};

}  // namespace regista
