// One match between processes, on rcssserver or on `regista serve`.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <regista/lab/game.hpp>
#include <regista/lab/outside_team.hpp>
#include <stop_token>

namespace regista {

struct Guest {
  std::string source;  ///< As the user named the team.
  std::string name;    ///< What it is invited as.
  std::function<std::vector<LaunchStep>(const Invitation&)> launch;
  bool can_be_renamed = false;
};

struct ServerMatchSetup {
  std::vector<std::string> server;             ///< The command, without options.
  std::map<std::string, std::string> options;  ///< By full name, such as "server::half_time".
  BySide<Guest> guests;
  std::filesystem::path folder;  ///< It exists, and gets the logs and each program's output.
  bool standard_ports = false;
  std::chrono::seconds timeout{};
};

struct ServerMatchRecord {
  LoggedMatch match;
  std::filesystem::path game_log;
  std::uint64_t signature = 0;
};

/// Throws std::runtime_error, with the name and the output of the program to blame, unless all played to the end.
ServerMatchRecord playOnServer(const ServerMatchSetup& setup, const std::stop_token& stop);

/// The options that `playOnServer` must choose itself.
bool isReservedServerOption(std::string_view name);

}  // namespace regista
