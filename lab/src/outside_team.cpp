#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <regista/config/spelling.hpp>
#include <regista/lab/outside_team.hpp>
#include <regista/lab/results_file.hpp>

namespace regista {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLoopback = "127.0.0.1";

bool isOutputOfPlay(const fs::path& path) {
  const fs::path ending = path.extension();
  return ending == ".log" || ending == ".out" || ending == ".rcg" || ending == ".rcl" || ending == ".ocl" ||
         ending == ".dcl" || path.filename() == ".git" || path.filename() == "core";
}

}  // namespace

std::optional<OutsideTeam> OutsideTeam::recognise(const std::string& source) {
  std::error_code error;
  if (!fs::is_directory(source, error)) {
    if (source.find("{port}") == std::string::npos) return std::nullopt;
    return OutsideTeam(Convention::Template, fs::current_path(), source);
  }
  const fs::path folder = fs::canonical(source);
  for (const auto& [script, convention] :
       {std::pair("auto.sh", Convention::Flags), std::pair("start.sh", Convention::Flags),
        std::pair("startAll.sh", Convention::TwoPorts), std::pair("start", Convention::OneAgentACall)}) {
    if (!fs::is_regular_file(folder / script)) continue;
    if (::access((folder / script).c_str(), X_OK) != 0) {
      throw std::runtime_error(fmt::format("{} is not executable; use chmod +x", (folder / script).string()));
    }
    return OutsideTeam(convention, folder, std::string("./") + script);
  }
  throw std::runtime_error(
      fmt::format("the folder {} has no auto.sh, start.sh, startAll.sh or start; name the folder that has, or give "
                  "a command such as './launch --port {{port}} --coach-port {{coach_port}}'",
                  inQuotes(source)));
}

std::vector<LaunchStep> OutsideTeam::launch(const Invitation& invitation) const {
  const std::string port = std::to_string(invitation.port);
  const std::string coach_port = std::to_string(invitation.coach_port);
  if (convention_ == Convention::Template) {
    std::string command = command_;
    boost::replace_all(command, "{host}", kLoopback);
    boost::replace_all(command, "{port}", port);
    boost::replace_all(command, "{coach_port}", coach_port);
    boost::replace_all(command, "{name}", invitation.name);
    return {{{"/bin/sh", "-c", command}, folder_, kTeamSize}};
  }
  if (convention_ == Convention::TwoPorts) return {{{command_, port, coach_port}, folder_, kTeamSize}};
  if (convention_ == Convention::Flags) {
    LaunchStep step{{command_, "-p", port, "-P", coach_port}, folder_, kTeamSize};
    if (invitation.rename) step.words.insert(step.words.end(), {"-t", invitation.name});
    return {step};
  }
  std::vector<LaunchStep> steps;
  for (int agent = 1; agent <= kTeamSize + 1; ++agent) {
    steps.push_back({{command_, kLoopback, folder_.string(), std::to_string(agent), "default"},
                     folder_,
                     std::min(agent, kTeamSize)});
  }
  return steps;
}

std::string OutsideTeam::label() const {
  if (convention_ == Convention::Template) return "command";
  fs::path folder = folder_;
  while (folder.filename() == "bin" || folder.filename() == "build" || folder.filename() == "src") {
    folder = folder.parent_path();
  }
  return folder.filename().string();
}

std::string OutsideTeam::version() const {
  if (convention_ == Convention::Template) return fmt::format("in {}", folder_.string());
  RunSettings files;
  for (fs::recursive_directory_iterator entry(folder_, fs::directory_options::skip_permission_denied);
       entry != fs::recursive_directory_iterator(); ++entry) {
    std::error_code error;
    if (isOutputOfPlay(entry->path()) || fs::exists(entry->path() / ResultsFile::kName, error)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(error)) {
      files[entry->path().string()] =
          fmt::format("{} {}", entry->file_size(error), entry->last_write_time(error).time_since_epoch().count());
    }
  }
  return "files " + fingerprint(files);
}

}  // namespace regista
