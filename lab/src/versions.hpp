// Short hashes that change with what they stand for.
#pragma once

#include <filesystem>
#include <regista/config/team_config.hpp>

namespace regista {

std::uint64_t hashOfFile(const std::filesystem::path& file);
std::string versionOfFile(const std::filesystem::path& file);
std::string versionOf(const TeamConfig& team);

}  // namespace regista
