#pragma once

#include <regista/agent/player.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/lab/embedded_match.hpp>
#include <regista/roles/role.hpp>

namespace regista {

inline TeamConfig configNamed(const std::string& name) { return loadTeam(name, teamSchema(builtInActions())); }

inline Team teamNamed(const std::string& name, const SettingValues& changes = {}) {
  TeamConfig config = configNamed(name);
  for (const auto& [key, value] : changes) config.values[key] = value;
  return {config, builtInActions()};
}

/// Players who stay where they are put.
inline Team statues() {
  TeamConfig config = configNamed("default");
  for (auto& [name, role] : config.roles) role = {{}, {"goalie_distribute"}};
  return {config, builtInActions()};
}

/// Two halves of `seconds` each, and nothing after a draw.
inline MatchSetup shortMatch(std::uint64_t seed, int seconds) {
  MatchSetup setup{.seed = seed, .types_seed = seed};
  setup.server.half_time = seconds;
  setup.server.nr_extra_halfs = 0;
  setup.server.penalty_shoot_outs = false;
  return setup;
}

/// Calls `check` with each player's true state and his agent, after every decision of the match.
template <typename Check>
void watchDecisions(EmbeddedMatch& match, Check check) {
  while (!match.over()) {
    match.decide();
    for (const PlayerState& truth : match.state().players) {
      if (truth.present) check(truth, *match.player(truth.id));
    }
    match.advance();
  }
}

}  // namespace regista
