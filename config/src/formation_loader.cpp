#include "formation_loader.hpp"

#include <fmt/format.h>

#include <numeric>
#include <regista/config/spelling.hpp>
#include <utility>

#include "formation_file.hpp"

namespace regista {
namespace {

constexpr double kMinBallSpacing = 0.5;

/// For each player, who takes his spot on the other wing; both count from 0.
using Counterparts = std::array<std::size_t, kTeamSize>;

Counterparts readCounterparts(const YamlNode& pairs) {
  Counterparts counterparts{};
  std::iota(counterparts.begin(), counterparts.end(), 0);
  std::array<bool, kTeamSize> paired{};
  const auto read_player = [&paired](const YamlNode& number) {
    const auto player = static_cast<std::size_t>(number.integer({1, kTeamSize}) - 1);
    if (std::exchange(paired[player], true)) number.fail(fmt::format("number {} is paired twice", player + 1));
    return player;
  };
  for (const YamlNode& pair : pairs.items()) {
    const auto& numbers = pair.items(2, "shirt numbers");
    const std::size_t first = read_player(numbers[0]);
    std::swap(counterparts[first], counterparts[read_player(numbers[1])]);
  }
  return counterparts;
}

FormationSample readSample(const YamlNode& node) {
  node.allowOnlyKeys({"ball", "players"});
  FormationSample sample{.ball = node.at("ball").point(kSpotLimit)};
  const auto& spots = node.at("players").items(kTeamSize, "points");
  for (std::size_t player = 0; player < kTeamSize; ++player) sample.players[player] = spots[player].point(kSpotLimit);
  return sample;
}

FormationSample onOtherWing(const FormationSample& sample, const Counterparts& counterparts) {
  const auto flip = [](Vec2 point) { return Vec2{point.x, 0.0 - point.y}; };
  FormationSample mirrored{.ball = flip(sample.ball)};
  for (std::size_t player = 0; player < kTeamSize; ++player) {
    mirrored.players[counterparts[player]] = flip(sample.players[player]);
  }
  return mirrored;
}

}  // namespace

const std::vector<YamlNode>& listedSamples(const YamlNode& list) {
  if (list.items().empty() || list.items().size() > kMaxSamples) {
    list.fail(fmt::format("expected 1 to {} samples, found {}", kMaxSamples, list.items().size()));
  }
  return list.items();
}

void addSample(FormationSamples& samples, const FormationSample& sample, const YamlNode& source,
               std::string_view advice) {
  for (const FormationSample& other : samples) {
    if (squaredDistance(sample.ball, other.ball) >= square(kMinBallSpacing)) continue;
    source.fail(fmt::format("[{}, {}] is within {} m of the ball of another sample, at [{}, {}]{}", sample.ball.x,
                            sample.ball.y, kMinBallSpacing, other.ball.x, other.ball.y, advice));
  }
  if (samples.size() == kMaxSamples)
    source.fail(fmt::format("more than {} samples with the mirrored ones", kMaxSamples));
  samples.push_back(sample);
}

FormationSamples readFormation(const YamlNode& formation, const std::filesystem::path& folder) {
  if (formation.isScalar()) {
    const std::filesystem::path file = folder / formation.text();
    std::error_code error;
    if (!is_regular_file(file, error)) formation.fail("there is no formation file " + inQuotes(file.string()));
    return loadFormationFile(file);
  }
  formation.allowOnlyKeys({"mirror", "samples"});
  const YamlNode* mirror = formation.find("mirror");
  const Counterparts counterparts = mirror != nullptr ? readCounterparts(*mirror) : Counterparts{};
  const std::string_view advice = mirror != nullptr ? "; with `mirror`, give each sample for one wing only" : "";

  FormationSamples samples;
  for (const YamlNode& node : listedSamples(formation.at("samples"))) {
    const FormationSample sample = readSample(node);
    addSample(samples, sample, node.at("ball"), advice);
    if (mirror == nullptr || sample.ball.y == 0) continue;
    addSample(samples, onOtherWing(sample, counterparts), node.at("ball"), advice);
  }
  return samples;
}

}  // namespace regista
