#include "model_loaders.hpp"

#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <regista/config/spelling.hpp>

#include "built_in_teams.hpp"

namespace regista {
namespace {

void emit(YAML::Emitter& out, const YamlNode& node) {
  if (node.isScalar()) {
    out << node.text();
  } else if (node.isList()) {
    out << YAML::Flow << YAML::BeginSeq;
    for (const YamlNode& item : node.items()) emit(out, item);
    out << YAML::EndSeq;
  } else {
    out << YAML::Flow << YAML::BeginMap;
    for (const YamlNode& entry : node.entries()) emit(out << YAML::Key << entry.key() << YAML::Value, entry);
    out << YAML::EndMap;
  }
}

}  // namespace

std::vector<std::string> readActionList(const YamlNode& list, const TeamSchema& schema) {
  std::vector<std::string> actions;
  for (const YamlNode& item : list.items()) {
    const std::string& action = item.oneOf(schema.actions, "action");
    if (std::ranges::count(actions, action) > 0) item.fail(inQuotes(action) + " is listed twice");
    actions.push_back(action);
  }
  return actions;
}

void readModels(const YamlNode& file, TeamModels& models) {
  if (const YamlNode* plays = file.find("set_plays")) models.set_plays = readSetPlays(*plays);
  if (const YamlNode* memory = file.find("duel_memory")) models.duel_memory = readMemory(*memory);
}

void addShippedModels(TeamConfig& team) {
  const auto supply = [&team](const std::string& action, bool has_own) {
    const auto uses_it = [&action](const auto& role) { return role.second.uses(action); };
    if (has_own || std::ranges::none_of(team.roles, uses_it)) return;
    const std::string name = "models/" + action;
    readModels(YamlNode::parse(std::string(builtInTeamTexts().at(name)), "teams/" + name + ".yaml"), team.models);
  };
  supply("set_play", team.models.set_plays.model != nullptr);
  supply("duel", team.models.duel_memory.model != nullptr);
}

std::string flowText(const YamlNode& node) {
  YAML::Emitter out;
  emit(out, node);
  return out.c_str();
}

}  // namespace regista
