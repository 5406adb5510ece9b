#pragma once

#include <regista/config/team_config.hpp>

#include "yaml_node.hpp"

namespace regista {

inline constexpr std::size_t kMaxSamples = 1000;
inline constexpr Vec2 kSpotLimit{pitch::kHalfLength + pitch::kMargin, pitch::kHalfWidth + pitch::kMargin};

/// Reads `{mirror: ..., samples: ...}`, or the formation file that a path from `folder` names.
FormationSamples readFormation(const YamlNode& formation, const std::filesystem::path& folder);

/// The items of `list`, of which there must be 1 to kMaxSamples.
const std::vector<YamlNode>& listedSamples(const YamlNode& list);

/// Fails at `source` if the ball is too near that of another sample. `advice` ends that message.
void addSample(FormationSamples& samples, const FormationSample& sample, const YamlNode& source,
               std::string_view advice = "");

}  // namespace regista
