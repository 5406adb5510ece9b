#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <memory>
#include <regista/config/settings.hpp>
#include <string>
#include <vector>

namespace regista {

class Action;

/// The actions that a team file may list, by name.
class ActionRegistry {
 public:
  using Factory = std::function<std::unique_ptr<Action>(const Settings&)>;

  /// `Kind` is built from its own section of the settings, `actions.NAME`. A name given twice keeps the later kind.
  template <std::derived_from<Action> Kind>
  void add(const std::string& name) {
    add(name, &create<Kind>);
  }
  void add(const std::string& name, Factory factory) { factories_[name] = std::move(factory); }

  template <std::derived_from<Action> Kind>
  static std::unique_ptr<Action> create([[maybe_unused]] const Settings& settings) {
    if constexpr (std::constructible_from<Kind, const Settings&>) {
      return std::make_unique<Kind>(settings);
    } else {
      return std::make_unique<Kind>();
    }
  }

  /// `settings` is the whole team's. Throws std::out_of_range for an unknown name.
  [[nodiscard]] std::unique_ptr<Action> make(const std::string& name, const Settings& settings) const;
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  std::map<std::string, Factory> factories_;
};

ActionRegistry builtInActions();

}  // namespace regista
