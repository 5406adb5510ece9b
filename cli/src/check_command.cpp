#include <fmt/format.h>

#include <regista/agent/team.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/config/tree.hpp>

#include "commands.hpp"

namespace regista::cli {
namespace {

void printStructure(const TeamConfig& team) {
  fmt::print("lineup: [{}]\n", fmt::join(team.lineup, ", "));
  for (const auto& [name, role] : team.roles) {
    fmt::print("roles.{}.priority: [{}]\n", name, fmt::join(role.priority, ", "));
    if (role.tree.model) {
      fmt::print("roles.{}.tree: {} nodes, with no gap and no unreachable branch\n", name,
                 role.tree.model->nodes.size());
    } else {
      fmt::print("roles.{}.evaluable: [{}]\n", name, fmt::join(role.evaluable, ", "));
    }
  }
  fmt::print("formation samples: {} kick_off, {} attack, {} defence\n", team.formations.kick_off.size(),
             team.formations.attack.size(), team.formations.defence.size());
}

void printSetting(const std::string& key, const SettingDeclaration& setting, double value) {
  if (setting.kind == SettingDeclaration::Kind::Flag) {
    fmt::print("{}: {}  # true or false. {}\n", key, value != 0, setting.help);
  } else {
    fmt::print("{}: {}  # {}{} to {}. {}\n", key, value,
               setting.kind == SettingDeclaration::Kind::Integer ? "whole, " : "", setting.range.low,
               setting.range.high, setting.help);
  }
}

void printTreeTests(const SettingDeclarations& tests) {
  for (const auto& [name, test] : tests) {
    const bool is_flag = test.kind == SettingDeclaration::Kind::Flag;
    fmt::print("{:<22}{:<15}{}\n", name,
               is_flag ? "yes or no" : fmt::format("{} to {}", test.range.low, test.range.high), test.help);
  }
}

}  // namespace

int runCheck(CommandLine& line, const ActionRegistry& actions) {
  std::string name_or_path;
  bool list_settings = false;
  bool list_tests = false;
  line.argument("TEAM", name_or_path, "A built-in team or a team file");
  line.flag("settings", list_settings, "List every setting with its value, range and meaning, in place of the summary");
  line.flag("tests", list_tests, "List the tests that a decision tree may name, in place of the summary");
  line.example("wingers.yaml", "Find the first mistake in a team file");
  line.example("default --settings", "See what a team file can set");
  if (!line.parse()) return EXIT_SUCCESS;

  const TeamSchema schema = teamSchema(actions);
  const Team team(loadTeam(name_or_path, schema), actions);
  if (list_tests) {
    printTreeTests(schema.tree_tests);
    return EXIT_SUCCESS;
  }
  if (!list_settings) {
    fmt::print("{} is a valid team.\n", team.config.name);
    printStructure(team.config);
    return EXIT_SUCCESS;
  }
  for (const auto& [key, setting] : schema.settings) {
    const auto given = team.config.values.find(key);
    printSetting(key, setting, given != team.config.values.end() ? given->second : setting.default_value);
  }
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
