// A served match: the world, and everyone who is connected to it.
#pragma once

#include <deque>
#include <map>
#include <regista/protocol/sexp_reader.hpp>
#include <regista/simulator/match_host.hpp>

#include "serve/served_logs.hpp"
#include "world.hpp"

namespace regista::sim {

/// Datagrams and commands together. What a client sends beyond this in one cycle is dropped.
inline constexpr int kMostMessagesPerCycle = 512;

struct Client {
  enum class Role : std::uint8_t { Player, Coach, Monitor };
  struct Ears {
    bool complete = true;
    bool partial = false;
  };

  ClientId id = 0;
  Role role = Role::Player;
  PlayerId player;  ///< Of a coach, only the side counts.
  int version = 0;
  bool leaving = false;
  int messages_this_cycle = 0;

  bool thinking = false;
  int cycles_late = 0;

  BySide<Ears> ears;
  std::optional<std::pair<int, int>> coach_languages;
  bool eye_on = false;
};

struct CoachBox {
  struct Advice {
    int time = 0;
    std::string text;
  };

  std::string coach_name;
  int freeforms_said = 0;
  std::deque<Advice> queue;
};

struct Venue {
  Venue(const ServeSettings& serve_settings, HostOutput& host_output);

  ServeSettings settings;
  HostOutput& output;
  World world;
  ServedLogs logs;
  TeamNames names;
  BySide<CoachBox> boxes;
  std::map<ClientId, Client> clients;
  int kick_off_cycles = 0;  ///< Spent waiting with both teams complete.
  int cycles_after_end = 0;
  std::string draft;

  void send(const Client& client, const std::string& message) const { output.send(client.id, message); }

  /// Sends what `write` appends to a string.
  template <typename Write>
  void compose(const Client& client, Write write) {
    draft.clear();
    write(draft);
    send(client, draft);
  }

  template <typename Visit>
  void forEach(Client::Role role, Visit visit) {
    for (auto& [id, client] : clients) {
      if (client.role == role && !client.leaving) visit(client);
    }
  }
};

using Refused = std::optional<std::string>;

// admission.cpp

Refused admit(Venue& venue, ClientId id, Entrance entrance, std::string_view message);

// player_desk.cpp

void hearPlayer(Venue& venue, Client& client, std::string_view message);
void briefPlayer(Venue& venue, const Client& client);
void tellLanguages(Venue& venue, const Client& coach, const Client& player);

// coach_desk.cpp

void hearCoach(Venue& venue, Client& client, std::string_view message);
void deliverAdvice(Venue& venue);

// monitor_desk.cpp

void hearMonitor(Venue& venue, Client& client, std::string_view message);

}  // namespace regista::sim
