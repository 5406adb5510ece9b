#pragma once

#include <memory>
#include <regista/actions/registry.hpp>
#include <regista/config/team_config.hpp>
#include <regista/roles/formation.hpp>

namespace regista {

/// What the players of one team have in common. It never changes, so any number of matches may share it.
struct Team {
  Team(TeamConfig team_config, ActionRegistry registry);

  TeamConfig config;
  ActionRegistry actions;
  Formations formations;
};

/// Every setting that players and coaches declare, and the name of every action in `actions`.
TeamSchema teamSchema(const ActionRegistry& actions);

}  // namespace regista
