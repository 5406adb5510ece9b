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

}  // namespace

std::string teamFileText(const std::filesystem::path& folder, const std::string& base, const SettingValues& changes) {
  YAML::Node file(YAML::NodeType::Map);
  if (!base.empty()) file["extends"] = referenceTo(base, folder);
  for (const auto& [path, value] : changes) setByPath(file, path, value);
  return YAML::Dump(file) + "\n";
}

}  // namespace regista
