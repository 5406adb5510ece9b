#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <regista/config/team_loader.hpp>
#include <regista/config/team_writer.hpp>

namespace regista {
namespace {

void setByPath(YAML::Node section, std::string_view path, double value) {
  const std::size_t dot = path.find('.');
  const std::string key(path.substr(0, dot));
  if (dot == std::string_view::npos) {
    section[key] = fmt::format("{}", value);
  } else {
    setByPath(section[key], path.substr(dot + 1), value);
  }
}

std::string referenceTo(const std::string& base, const std::filesystem::path& folder) {
  const std::vector<std::string> built_in = builtInTeamNames();
  if (std::ranges::count(built_in, base) > 0) return base;
  // Only the folder is resolved: a linked file looks for what it extends beside the link.
  const std::filesystem::path file = std::filesystem::absolute(base);
  return (std::filesystem::relative(file.parent_path(), std::filesystem::absolute(folder / ".")) / file.filename())
      .string();
}

YAML::Node onOneLine(YAML::Node node) {
  node.SetStyle(YAML::EmitterStyle::Flow);
  return node;
}

YAML::Node pointNode(Vec2 point) {
  return YAML::Node(std::vector{fmt::format("{}", point.x), fmt::format("{}", point.y)});
}

YAML::Node formationNode(const FormationSamples& samples) {
  YAML::Node formation;
  for (const auto& [ball, players] : samples) {
    YAML::Node sample;
    sample["ball"] = pointNode(ball);
    for (const Vec2 spot : players) sample["players"].push_back(pointNode(spot));
    formation["samples"].push_back(onOneLine(sample));
  }
  return formation;
}

}  // namespace

// The bindings stop compiling when a field is added, so that none is left out.
std::string wholeTeamText(const TeamConfig& team) {
  const auto& [name, values, roles, lineup, formations, models] = team;
  YAML::Node file;
  file["name"] = name;
  file["lineup"] = onOneLine(YAML::Node(lineup));
  for (const auto& [role, lists] : roles) {
    const auto& [priority, evaluable, tree] = lists;
    file["roles"][role]["priority"] = onOneLine(YAML::Node(priority));
    file["roles"][role][tree.model ? "tree" : "evaluable"] =
        tree.model ? YAML::Load(tree.yaml) : onOneLine(YAML::Node(evaluable));
  }
  for (const auto& [path, value] : values) setByPath(file, path, value);
  const auto& [kick_off, attack, defence] = formations;
  file["formations"]["kick_off"] = formationNode(kick_off);
  file["formations"]["attack"] = formationNode(attack);
  file["formations"]["defence"] = formationNode(defence);
  const auto& [set_plays, duel_memory] = models;
  if (set_plays.model) file["set_plays"] = YAML::Load(set_plays.yaml);
  if (duel_memory.model) file["duel_memory"] = YAML::Load(duel_memory.yaml);
  return YAML::Dump(file) + "\n";
}

std::string teamFileText(const std::filesystem::path& folder, const std::string& base, const SettingValues& changes) {
  YAML::Node file(YAML::NodeType::Map);
  if (!base.empty()) file["extends"] = referenceTo(base, folder);
  for (const auto& [path, value] : changes) setByPath(file, path, value);
  return YAML::Dump(file) + "\n";
}

}  // namespace regista
