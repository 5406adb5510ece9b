// What a server's .rcl tells of a match under way. Watching as a monitor would slow rcssserver 19, which also crashes
// if a coach substitutes just as a monitor leaves.
#pragma once

#include <filesystem>
#include <optional>
#include <regista/protocol/match_state.hpp>

namespace regista {

struct SilentClient {
  Side side = Side::Left;
  int number = 0;  ///< 0 for the coach.
  int cycle = 0;   ///< Of the last thing that it sent.
};

struct ServerView {
  std::string left_name;
  BySide<int> players_joined;
  int cycle = 0;
  std::optional<SilentClient> silent;  ///< Of those that the server waits for, the first to have fallen silent.
};

/// Reads as far as the log has been written.
ServerView viewServer(const std::filesystem::path& rcl);

}  // namespace regista
