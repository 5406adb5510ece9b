#pragma once

#include <regista/config/team_config.hpp>

#include "yaml_node.hpp"

namespace regista {

/// Reads `{mirror: ..., samples: ...}`.
FormationSamples readFormation(const YamlNode& formation);

}  // namespace regista
