#pragma once

#include <regista/actions/action.hpp>
#include <regista/actions/registry.hpp>

namespace regista {

/// One player's two lists of actions, and the scan that picks from them.
class Role {
 public:
  Role(const TeamConfig& team, int number, const ActionRegistry& registry);

  /// The first ready priority action; else the ready evaluable one with the highest estimate, the earliest on a tie.
  /// If none is ready, the body does nothing.
  Decision decide(Context context);

 private:
  struct Entry {
    std::string name;
    std::unique_ptr<Action> action;
    Shirts peers;
  };

  static std::optional<Estimate> estimateIfReady(Entry& entry, Context& context);
  static Decision carryOut(Entry& entry, const Estimate& estimate, Context& context);

  std::vector<Entry> priority_;
  std::vector<Entry> evaluable_;
};

}  // namespace regista
