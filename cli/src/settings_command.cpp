#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <regista/agent/team.hpp>

#include "commands.hpp"

namespace regista::cli {
namespace {

constexpr std::string_view kReferenceIntroduction = R"(# Settings

Every number and flag that a [team file](team-files.md) can set, and that `tune --keys` can search. A setting's path is
its heading, a dot and its name. The defaults are those of the code: a team, `default` too, may set others, and
`regista check TEAM --settings` lists its values.

`./run settings > docs/settings.md` writes this page from the declarations.
)";

/// Each action has a table of its own, and so has each other top-level key.
std::string headingOf(const std::string& key) {
  constexpr std::string_view kActions = "actions.";
  return key.substr(0, key.find('.', key.starts_with(kActions) ? kActions.size() : 0));
}

std::string defaultAndRange(const SettingDeclaration& setting) {
  if (setting.kind == SettingDeclaration::Kind::Flag) {
    return fmt::format("{} | true or false", setting.default_value != 0);
  }
  return fmt::format("{} | {} to {}{}", setting.default_value, setting.range.low, setting.range.high,
                     setting.kind == SettingDeclaration::Kind::Integer ? ", whole" : "");
}

}  // namespace

int runSettings(CommandLine& line, const ActionRegistry& actions) {
  line.example("> settings.md", "List the settings of this program, with those of your own actions");
  if (!line.parse()) return EXIT_SUCCESS;

  fmt::print("{}", kReferenceIntroduction);
  std::string heading;
  for (const auto& [key, setting] : teamSchema(actions).settings) {
    if (headingOf(key) != heading) {
      heading = headingOf(key);
      fmt::print("\n## {}\n\n| Name | Default | Range | Meaning |\n|---|---|---|---|\n", heading);
    }
    fmt::print("| `{}` | {} | {} |\n", key == heading ? key : key.substr(heading.size() + 1), defaultAndRange(setting),
               boost::replace_all_copy(setting.help, "|", "\\|"));
  }
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
