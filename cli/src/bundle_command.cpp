#include <fmt/format.h>
#include <link.h>
#include <sys/auxv.h>

#include <regista/agent/team.hpp>
#include <regista/config/spelling.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/config/team_writer.hpp>
#include <regista/protocol/log_writers.hpp>

#include "bundle_scripts.hpp"
#include "commands.hpp"

namespace regista::cli {
namespace {

using std::filesystem::path;
using std::filesystem::perms;

// Whatever the umask, since a tournament runs the bundle as another user.
constexpr auto kReadable = static_cast<perms>(0644);
constexpr auto kRunnable = static_cast<perms>(0755);

/// The files that this process runs from, by their names in a bundle. The C library and its loader are among them,
/// because a tournament's may be too old.
std::map<std::string, path> runningFiles() {
  std::map<std::string, path> files{{"regista", "/proc/self/exe"}};
  const auto add = [](dl_phdr_info* library, std::size_t /*size*/, void* found) {
    const path file = library->dlpi_name;
    const std::string name = library->dlpi_addr == getauxval(AT_BASE) ? "loader" : file.filename().string();
    if (file.has_parent_path()) static_cast<decltype(files)*>(found)->emplace(name, file);
    return 0;
  };
  dl_iterate_phdr(add, &files);
  if (!files.contains("loader"))
    throw std::runtime_error("a bundle cannot make another; use the program as it was built");
  return files;
}

void writeBundleFile(const path& file, const std::string& text, perms mode) {
  NewFile output(file);
  output.write(text);
  output.flush();
  permissions(file, mode);
}

void makeEmptyFolder(const path& folder) {
  if (exists(folder) && !(is_directory(folder) && is_empty(folder))) {
    throw std::runtime_error(
        fmt::format("{} is in the way; remove it, or name a new folder", inQuotes(folder.string())));
  }
  create_directories(folder);
  permissions(folder, kRunnable);
}

}  // namespace

int runBundle(CommandLine& line, const ActionRegistry& actions) {
  std::string name_or_path;
  std::string output;
  line.argument("TEAM", name_or_path, "A built-in team or a team file");
  line.option("output,o", "DIR", output, "The folder to make; it must be new or empty");
  line.example("wingers.yaml -o Wingers", "Make an entry with start, kill, team.yml, start.sh and auto.sh");
  if (!line.parse()) return EXIT_SUCCESS;
  if (output.empty()) throw UsageError("--output is missing");

  const TeamSchema schema = teamSchema(actions);
  const Team team(loadTeam(name_or_path, schema), actions);
  const std::map<std::string, path> program = runningFiles();
  const path folder = output;
  makeEmptyFolder(folder);
  makeEmptyFolder(folder / "lib");
  for (const auto& [name, file] : program) {
    copy_file(file, folder / "lib" / name);
    permissions(folder / "lib" / name, kRunnable);
  }

  writeBundleFile(folder / "settings.yaml", wholeTeamText(team.config), kReadable);
  // Better to learn it now than at the tournament.
  if (loadTeam(folder / "settings.yaml", schema) != team.config) {
    throw std::logic_error("the bundle's settings.yaml does not give the same team");
  }
  writeBundleFile(folder / "team.yml", fmt::format("name: \"{}\"\ncountry: \"\"\n", team.config.name), kReadable);
  for (const auto& [name, script] :
       {std::pair("regista", kProgramScript), std::pair("start", kOneAgentScript), std::pair("kill", kKillScript),
        std::pair("start.sh", kWholeTeamScript), std::pair("auto.sh", kWholeTeamScript)}) {
    writeBundleFile(folder / name, fmt::format("{}{}", kScriptPreamble, script), kRunnable);
  }
  fmt::print("{} is bundled in {}\n", team.config.name, folder.string());
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
