// What can be learnt of a match from outside its server.
#pragma once

#include <filesystem>
#include <optional>
#include <regista/protocol/match_state.hpp>

namespace regista {

struct ServerView {
  TeamNames names;
  MatchState state;
};

/// Joins the server on this machine's `port` as a monitor, for one frame. None if no frame comes.
std::optional<ServerView> lookAtServer(int port);

struct SilentClient {
  Side side = Side::Left;
  int number = 0;  ///< 0 for the coach.
  int cycle = 0;   ///< Of the last thing that it sent.
};

/// Of the clients still on the pitch in `view`, the one that has been silent for longest, unless none fell silent.
std::optional<SilentClient> firstToFallSilent(const std::filesystem::path& rcl, const ServerView& view);

}  // namespace regista
