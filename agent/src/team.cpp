#include <regista/actions/action.hpp>
#include <regista/agent/coach.hpp>
#include <regista/agent/team.hpp>
#include <regista/roles/tree_tests.hpp>

#include "faculties.hpp"

namespace regista {

Team::Team(TeamConfig team_config, ActionRegistry registry)
    : config(std::move(team_config)), actions(std::move(registry)), formations(config.formations) {}

TeamSchema teamSchema(const ActionRegistry& actions) {
  TeamSchema schema{.actions = actions.names(), .tree_tests = treeTestDeclarations()};
  const SettingValues none;
  // Building each part once makes it declare its settings.
  const Settings settings(none, &schema.settings);
  const Faculties faculties(Enrolment{.number = 1}, settings);
  const Coach::Policy policy(settings);
  for (const std::string& name : schema.actions) std::ignore = actions.make(name, settings);
  return schema;
}

}  // namespace regista
