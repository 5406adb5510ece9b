#include "formation_loader.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

namespace regista {
namespace {

constexpr std::size_t kMaxSamples = 1000;
constexpr double kMinBallSpacing = 0.5;
constexpr Vec2 kSpotLimit{pitch::kHalfLength + pitch::kMargin, pitch::kHalfWidth + pitch::kMargin};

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

FormationSamples readFormation(const YamlNode& formation) {
  formation.allowOnlyKeys({"mirror", "samples"});
  const YamlNode* mirror = formation.find("mirror");
  const Counterparts counterparts = mirror != nullptr ? readCounterparts(*mirror) : Counterparts{};
  const YamlNode& listed = formation.at("samples");
  if (listed.items().empty() || listed.items().size() > kMaxSamples) {
    listed.fail(fmt::format("expected 1 to {} samples, found {}", kMaxSamples, listed.items().size()));
  }

  FormationSamples samples;
  const auto add = [&](const FormationSample& sample, const YamlNode& source) {
    for (const FormationSample& other : samples) {
      if (squaredDistance(sample.ball, other.ball) >= square(kMinBallSpacing)) continue;
      source.fail(fmt::format("[{}, {}] is within {} m of the ball of another sample, at [{}, {}]{}", sample.ball.x,
                              sample.ball.y, kMinBallSpacing, other.ball.x, other.ball.y,
                              mirror != nullptr ? "; with `mirror`, give each sample for one wing only" : ""));
    }
    samples.push_back(sample);
  };
  for (const YamlNode& node : listed.items()) {
    const FormationSample sample = readSample(node);
    add(sample, node.at("ball"));
    if (mirror != nullptr && sample.ball.y != 0) add(onOtherWing(sample, counterparts), node.at("ball"));
  }
  return samples;
}

}  // namespace regista
