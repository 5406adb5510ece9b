#pragma once

#include <regista/actions/action.hpp>
#include <regista/actions/registry.hpp>

namespace regista {

/// The outcome of a scan. With no action ready, it is empty and the body does nothing.
struct Choice {
  std::string_view action;
  Estimate estimate;
  Decision decision;
};

/// One player's two lists of actions, and the scan that picks from them.
class Role {
 public:
  Role(const TeamConfig& team, int number, const ActionRegistry& registry);

  /// The first ready priority action; else the ready evaluable one with the highest estimate, the earliest on a tie.
  Choice decide(Context context);

 private:
  struct Entry {
    std::string name;
    std::unique_ptr<Action> action;
    Shirts peers;
  };

  static std::optional<Estimate> estimateIfReady(Entry& entry, Context& context);
  static Choice carryOut(Entry& entry, const Estimate& estimate, Context& context);

  std::vector<Entry> priority_;
  std::vector<Entry> evaluable_;
};

}  // namespace regista
