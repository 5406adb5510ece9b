#include "serve/started_team.hpp"

#include <spawn.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace regista::sim {

StartedTeam::StartedTeam(std::string command) {
  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> arguments{shell.data(), flag.data(), command.data(), nullptr};
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);  // Or the team would keep the ports open.
  const int error = posix_spawn(&group_, shell.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + command);
}

// The shell is never reaped, so its id, which names the group, cannot pass to another process. SIGTERM follows because
// what a script starts in the background ignores SIGINT.
StartedTeam::~StartedTeam() {
  killpg(group_, SIGINT);
  killpg(group_, SIGTERM);
}

}  // namespace regista::sim
