#include <fmt/format.h>

#include <algorithm>
#include <regista/config/spelling.hpp>
#include <regista/config/team_loader.hpp>
#include <set>

#include "built_in_teams.hpp"
#include "formation_loader.hpp"
#include "model_loaders.hpp"
#include "yaml_node.hpp"

namespace regista {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxExtendsChain = 32;
constexpr auto kStructureKeys =
    std::to_array<std::string_view>({"extends", "name", "lineup", "roles", "formations", "set_plays", "duel_memory"});

template <typename Map>
std::vector<std::string> keysOf(const Map& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& entry : map) keys.push_back(entry.first);
  return keys;
}

template <typename Names>
bool includes(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

/// Lays one file over the team that it extends.
class TeamFileReader {
 public:
  TeamFileReader(const TeamSchema& schema, TeamConfig& team) : schema_(schema), team_(team) {}

  /// Paths in `file` start from `folder`.
  void read(const YamlNode& file, const fs::path& folder) {
    for (const YamlNode& entry : file.entries()) {
      if (!includes(kStructureKeys, entry.key())) readSetting(entry, "");
    }
    const std::vector<std::string> inherited_roles = keysOf(team_.roles);
    const YamlNode* roles = file.find("roles");
    if (const YamlNode* name = file.find("name")) readName(*name);
    if (roles != nullptr) readRoles(*roles);
    if (const YamlNode* lineup = file.find("lineup")) readLineup(*lineup);
    if (const YamlNode* formations = file.find("formations")) readFormations(*formations, folder);
    readModels(file, team_.models);
    if (roles != nullptr && !inherited_roles.empty()) checkNewRolesPlay(*roles, inherited_roles);
    if (roles != nullptr) checkRolesCanAct(*roles);
  }

 private:
  void readName(const YamlNode& name) {
    if (!isValidTeamName(name.text())) name.fail(fmt::format("{} must be {}", inQuotes(name.text()), kTeamNameRule));
    team_.name = name.text();
  }

  void readRoles(const YamlNode& roles) {
    for (const YamlNode& entry : roles.entries()) {
      entry.allowOnlyKeys({"priority", "evaluable", "tree"});
      RoleConfig& role = team_.roles[entry.key()];
      if (const YamlNode* list = entry.find("priority")) role.priority = readActionList(*list, schema_);
      const YamlNode* list = entry.find("evaluable");
      const YamlNode* tree = entry.find("tree");
      if (list != nullptr && tree != nullptr) tree->failAtKey("a role has either `evaluable` or `tree`, not both");
      if (list != nullptr) role = {role.priority, readActionList(*list, schema_)};
      if (tree != nullptr) role = {role.priority, {}, readTree(*tree, schema_)};
    }
  }

  /// Any name may be a role, so a misspelt one would otherwise change nothing, silently.
  void checkNewRolesPlay(const YamlNode& roles, const std::vector<std::string>& inherited) const {
    for (const YamlNode& entry : roles.entries()) {
      if (includes(inherited, entry.key()) || includes(team_.lineup, entry.key())) continue;
      entry.failAtKey(fmt::format("the new role {} is not in the lineup; of the inherited roles, {}",
                                  inQuotes(entry.key()), suggestName(entry.key(), inherited)));
    }
  }

  void checkRolesCanAct(const YamlNode& roles) const {
    for (const YamlNode& entry : roles.entries()) {
      const RoleConfig& role = team_.roles.at(entry.key());
      if (!role.evaluable.empty() || role.tree.model) continue;
      const YamlNode* list = entry.find("evaluable");
      (list != nullptr ? *list : entry)
          .failAtKey(fmt::format("the role {} needs at least one action under `evaluable`, or a `tree`",
                                 inQuotes(entry.key())));
    }
  }

  void readLineup(const YamlNode& lineup) {
    const auto& items = lineup.items(kTeamSize, "role names");
    const std::vector<std::string> roles = keysOf(team_.roles);
    for (std::size_t player = 0; player < kTeamSize; ++player)
      team_.lineup[player] = items[player].oneOf(roles, "role");
  }

  void readFormations(const YamlNode& formations, const fs::path& folder) {
    formations.allowOnlyKeys({"kick_off", "attack", "defence"});
    if (const YamlNode* node = formations.find("kick_off")) team_.formations.kick_off = readFormation(*node, folder);
    if (const YamlNode* node = formations.find("attack")) team_.formations.attack = readFormation(*node, folder);
    if (const YamlNode* node = formations.find("defence")) team_.formations.defence = readFormation(*node, folder);
  }

  /// `section` is empty or ends with a dot.
  void readSetting(const YamlNode& node, const std::string& section) {
    const std::string path = section + node.key();
    if (const auto declared = schema_.settings.find(path); declared != schema_.settings.end()) {
      if (!given_.insert(path).second) node.failAtKey(fmt::format("duplicate key: {} is already set", path));
      team_.values[path] = readValue(node, declared->second);
    } else if (!namesUnder(path + ".").empty()) {
      for (const YamlNode& entry : node.entries()) readSetting(entry, path + ".");
    } else {
      failUnknown(node, path);
    }
  }

  [[noreturn]] void failUnknown(const YamlNode& node, const std::string& path) const {
    // A key may hold dots of its own, so look for the first part of the path that is wrong.
    std::string section;
    std::string name;
    do {
      if (!name.empty()) section += name + ".";
      name = path.substr(section.size(), path.find('.', section.size()) - section.size());
    } while (section.size() + name.size() < path.size() && !namesUnder(section + name + ".").empty());

    std::vector<std::string> valid = namesUnder(section);
    if (section.empty()) valid.insert(valid.begin(), kStructureKeys.begin(), kStructureKeys.end());
    const std::string place = section.empty() ? "" : " under " + section.substr(0, section.size() - 1);
    node.failAtKey(
        fmt::format("unknown key {}{}; {}", inQuotes(path.substr(section.size())), place, suggestName(name, valid)));
  }

  static double readValue(const YamlNode& node, const SettingDeclaration& setting) {
    if (setting.kind == SettingDeclaration::Kind::Flag) return node.flag() ? 1 : 0;
    if (setting.kind == SettingDeclaration::Kind::Integer) return node.integer(setting.range);
    return node.number(setting.range);
  }

  [[nodiscard]] std::vector<std::string> namesUnder(const std::string& section) const {
    std::set<std::string> names;
    for (auto next = schema_.settings.lower_bound(section);
         next != schema_.settings.end() && next->first.starts_with(section); ++next) {
      names.insert(next->first.substr(section.size(), next->first.find('.', section.size()) - section.size()));
    }
    return {names.begin(), names.end()};
  }

  const TeamSchema& schema_;
  TeamConfig& team_;
  std::set<std::string> given_;
};

struct TeamFile {
  std::string label;     ///< As messages show it.
  std::string identity;  ///< The same however the file is reached.
  fs::path folder;       ///< Where its paths start from.
  YamlNode root;
};

/// `extends` is the value that names the file, or null if the user's command does.
TeamFile openTeamFile(const std::string& name, const fs::path& folder, const YamlNode* extends) {
  const auto built_in = builtInTeamTexts();
  if (const auto found = built_in.find(name); found != built_in.end()) {
    return {name, name, {}, YamlNode::parse(std::string(found->second), "teams/" + name + ".yaml")};
  }
  const fs::path path = folder / name;
  std::error_code error;
  if (name.empty() || !fs::exists(path, error)) {
    const std::string problem = fmt::format("{} is neither a file nor a built-in team; of those, {}",
                                            inQuotes(path.string()), suggestName(name, builtInTeamNames()));
    if (extends != nullptr) extends->fail(problem);
    throw ConfigError(problem);
  }
  return {path.string(), fs::weakly_canonical(path, error).string(), path.parent_path(), YamlNode::load(path)};
}

/// The named file first, and last the one that extends nothing.
std::vector<TeamFile> openChain(const std::string& name_or_path) {
  std::vector<TeamFile> chain{openTeamFile(name_or_path, {}, nullptr)};
  std::string labels = chain.back().label;
  while (const YamlNode* extends = chain.back().root.find("extends")) {
    if (chain.size() == kMaxExtendsChain) {
      extends->fail(fmt::format("more than the limit of {} files extend each other", kMaxExtendsChain));
    }
    TeamFile base = openTeamFile(extends->text(), chain.back().folder, extends);
    labels += " -> " + base.label;
    for (const TeamFile& file : chain) {
      if (file.identity == base.identity) extends->fail(inQuotes(extends->text()) + " makes a loop: " + labels);
    }
    chain.push_back(std::move(base));
  }
  return chain;
}

void checkComplete(const TeamConfig& team, const YamlNode& base) {
  const auto require = [&base](bool present, std::string_view key) {
    if (!present) base.fail(fmt::format("the team has no `{}`; give it, or start with `extends: default`", key));
  };
  require(!team.name.empty(), "name");
  require(!team.lineup.front().empty(), "lineup");
  require(!team.formations.kick_off.empty(), "formations.kick_off");
  require(!team.formations.attack.empty(), "formations.attack");
  require(!team.formations.defence.empty(), "formations.defence");
}

}  // namespace

TeamConfig loadTeam(const std::string& name_or_path, const TeamSchema& schema) {
  const std::vector<TeamFile> chain = openChain(name_or_path);
  TeamConfig team;
  for (auto file = chain.rbegin(); file != chain.rend(); ++file)
    TeamFileReader(schema, team).read(file->root, file->folder);
  checkComplete(team, chain.back().root);
  addShippedModels(team);
  return team;
}

std::vector<std::string> builtInTeamNames() {
  std::vector<std::string> names = keysOf(builtInTeamTexts());
  // The files in folders are parts of teams, such as fitted weights.
  std::erase_if(names, [](const std::string& name) { return name.find('/') != std::string::npos; });
  return names;
}

bool isValidTeamName(std::string_view name) {
  constexpr std::string_view kAllowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
  constexpr std::size_t kMaxLength = 15;
  return !name.empty() && name.size() <= kMaxLength && name.find_first_not_of(kAllowed) == std::string_view::npos;
}

}  // namespace regista
