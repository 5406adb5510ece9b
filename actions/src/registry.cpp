#include <regista/actions/action.hpp>
#include <regista/actions/registry.hpp>

namespace regista {

std::unique_ptr<Action> ActionRegistry::make(const std::string& name, const Settings& settings) const {
  return factories_.at(name)(settings.section("actions").section(name));
}

std::vector<std::string> ActionRegistry::names() const {
  std::vector<std::string> all;
  all.reserve(factories_.size());
  for (const auto& [name, factory] : factories_) all.push_back(name);
  return all;
}

}  // namespace regista
