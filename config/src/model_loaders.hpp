// Readers of the models that a team file may hold. Each throws ConfigError.
#pragma once

#include <regista/config/plan_domain.hpp>
#include <regista/config/team_config.hpp>

#include "yaml_node.hpp"

namespace regista {

StoredModel<Tree> readTree(const YamlNode& tree, const TeamSchema& schema);
StoredModel<Memory> readMemory(const YamlNode& memory);
StoredModel<SetPlays> readSetPlays(const YamlNode& node);
/// `other_keys` are those that the caller reads from the same map.
PlanDomain readPlanDomain(const YamlNode& domain, const PlanVocabulary& vocabulary,
                          std::vector<std::string> other_keys = {});

/// A list of known actions, none of them twice.
std::vector<std::string> readActionList(const YamlNode& list, const TeamSchema& schema);

/// Lays the models of a team file over those that the team has.
void readModels(const YamlNode& file, TeamModels& models);
/// Gives an action that needs a model the shipped one, unless the team has its own.
void addShippedModels(TeamConfig& team);

/// The node on one line, with its aliases expanded.
std::string flowText(const YamlNode& node);

template <typename Model>
StoredModel<Model> stored(Model model, const YamlNode& source) {
  return {std::make_shared<const Model>(std::move(model)), flowText(source)};
}

}  // namespace regista
