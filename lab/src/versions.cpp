#include "versions.hpp"

#include <fmt/format.h>

#include <boost/container_hash/hash.hpp>
#include <fstream>
#include <regista/lab/descriptor.hpp>

namespace regista {
namespace {

std::string versionText(std::size_t hash) { return fmt::format("{:016x}", hash); }

void hashFormation(std::size_t& hash, const FormationSamples& samples) {
  boost::hash_combine(hash, samples.size());
  for (const auto& [ball, players] : samples) {
    boost::hash_combine(hash, std::pair(ball.x, ball.y));
    for (const Vec2 spot : players) boost::hash_combine(hash, std::pair(spot.x, spot.y));
  }
}

}  // namespace

std::uint64_t hashOfFile(const std::filesystem::path& file) {
  std::ifstream input(file, std::ios::binary);
  if (!input) throwSystemError("cannot read " + file.string());
  std::size_t hash = 0;
  std::string block(1 << 16, '\0');
  while (input.read(block.data(), std::ssize(block)).gcount() > 0) {
    boost::hash_combine(hash, std::hash<std::string_view>()({block.data(), static_cast<std::size_t>(input.gcount())}));
  }
  return hash;
}

std::string versionOfFile(const std::filesystem::path& file) { return versionText(hashOfFile(file)); }

// The bindings stop compiling when a field is added, so that none is left out.
std::string versionOf(const TeamConfig& team) {
  const auto& [name, values, roles, lineup, formations, models] = team;
  const auto& [set_plays, duel_memory] = models;
  std::size_t hash = boost::hash_value(std::tie(name, lineup, set_plays.yaml, duel_memory.yaml));
  boost::hash_range(hash, values.begin(), values.end());
  for (const auto& [role, lists] : roles) {
    const auto& [priority, evaluable, tree] = lists;
    boost::hash_combine(hash, std::tie(role, priority, evaluable, tree.yaml));
  }
  const auto& [kick_off, attack, defence] = formations;
  for (const FormationSamples* samples : {&kick_off, &attack, &defence}) hashFormation(hash, *samples);
  return versionText(hash);
}

}  // namespace regista
