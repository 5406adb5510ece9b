// A team file once it has been read and checked, with all that it extends merged in.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <regista/config/settings.hpp>
#include <regista/core/pitch.hpp>
#include <string>
#include <vector>

namespace regista {

struct Memory;
struct SetPlays;
struct Tree;

/// A checked model, with one line of YAML that reads as the same model. Both are empty if the team has none.
template <typename Model>
struct StoredModel {
  std::shared_ptr<const Model> model;
  std::string yaml;
  bool operator==(const StoredModel& other) const { return yaml == other.yaml; }
};

/// The models that the actions `set_play` and `duel` play.
struct TeamModels {
  StoredModel<SetPlays> set_plays;
  StoredModel<Memory> duel_memory;
  bool operator==(const TeamModels&) const = default;
};

struct RoleConfig {
  std::vector<std::string> priority;
  std::vector<std::string> evaluable;
  StoredModel<Tree> tree;  ///< In place of `evaluable`.

  [[nodiscard]] bool uses(const std::string& action) const;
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
  TeamModels models;

  bool operator==(const TeamConfig&) const = default;
};

/// What a team file may mention.
struct TeamSchema {
  SettingDeclarations settings;
  std::vector<std::string> actions;
  SettingDeclarations tree_tests;  ///< The kind, range and meaning of each.
};

}  // namespace regista
