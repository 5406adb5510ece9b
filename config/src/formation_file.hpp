// The formation files of helios-base and agent2d: JSON, text of version 2 or 3, and Static.
#pragma once

#include <filesystem>
#include <regista/config/team_config.hpp>

namespace regista {

/// Tells the format by the content. Roles are skipped, since the team file's lineup gives those.
FormationSamples loadFormationFile(const std::filesystem::path& file);

}  // namespace regista
