// A team file once it has been read and checked, with all that it extends merged in.
#pragma once

#include <array>
#include <map>
#include <regista/config/settings.hpp>
#include <regista/core/pitch.hpp>
#include <string>
#include <vector>

namespace regista {

struct RoleConfig {
  std::vector<std::string> priority;
  std::vector<std::string> evaluable;
  bool operator==(const RoleConfig&) const = default;
};

/// A spot for each shirt number, from 1, in the frame where the team attacks +x.
using Spots = std::array<Vec2, kTeamSize>;

struct FormationSample {
  Vec2 ball;
  Spots players;
  bool operator==(const FormationSample&) const = default;
};

/// The samples of both wings: at least one, with no two balls closer than half a metre.
using FormationSamples = std::vector<FormationSample>;

struct FormationsConfig {
  FormationSamples kick_off;
  FormationSamples attack;
  FormationSamples defence;
  bool operator==(const FormationsConfig&) const = default;
};

struct TeamConfig {
  std::string name;
  SettingValues values;  ///< Only those that the files give.
  std::map<std::string, RoleConfig> roles;
  std::array<std::string, kTeamSize> lineup;  ///< The role of each shirt number. Number 1 keeps goal.
  FormationsConfig formations;

  bool operator==(const TeamConfig&) const = default;
};

/// What a team file may mention.
struct TeamSchema {
  SettingDeclarations settings;
  std::vector<std::string> actions;
};

}  // namespace regista
