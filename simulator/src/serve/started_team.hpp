#pragma once

#include <sys/types.h>

#include <string>

namespace regista::sim {

/// A team that the server starts with a shell command. Its processes are told to stop when this ends.
class StartedTeam {
 public:
  explicit StartedTeam(std::string command);
  StartedTeam(const StartedTeam&) = delete;
  StartedTeam& operator=(const StartedTeam&) = delete;
  ~StartedTeam();

 private:
  pid_t group_ = 0;
};

}  // namespace regista::sim
