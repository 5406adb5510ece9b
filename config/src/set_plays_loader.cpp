#include <fmt/format.h>

#include <regista/config/set_plays.hpp>
#include <regista/config/spelling.hpp>

#include "model_loaders.hpp"

namespace regista {
namespace {

using Phrases = std::map<std::string, SetPlays::Phrase>;

std::vector<SetPlays::Spot> readSpots(const YamlNode& list) {
  if (list.entries().size() >= SetPlays::kMaxSpots) {
    list.failAtKey(fmt::format("more than the limit of {} spots", SetPlays::kMaxSpots - 1));
  }
  std::vector<SetPlays::Spot> spots{{"start", {}, true}};
  for (const YamlNode& spot : list.entries()) {
    if (spot.key() == "start") spot.failAtKey("`start` is where the ball lies, so give this spot another name");
    if (spot.key().find(' ') != std::string::npos) spot.failAtKey(inQuotes(spot.key()) + " must be one word");
    spot.allowOnlyKeys({"at", "from_ball"});
    if (spot.entries().size() != 1) spot.fail("expected either `at: [x, y]` or `from_ball: [x, y]`");
    const YamlNode& point = spot.entries().front();
    spots.push_back({spot.key(), point.point({pitch::kHalfLength, pitch::kHalfWidth}), point.key() == "from_ball"});
  }
  return spots;
}

std::pair<Phrases, Phrases> fluentsAndOperators(const std::vector<SetPlays::Spot>& spots) {
  using enum SetPlays::Word;
  Phrases fluents{
      {"corner", {Corner}}, {"kick_in", {KickIn}}, {"free_kick", {FreeKick}}, {"blocked", {Blocked}}, {"shot", {Shot}}};
  Phrases operators;
  for (int spot = 0; spot < std::ssize(spots); ++spot) {
    const std::string& name = spots[spot].name;
    fluents["ball_at " + name] = {BallAt, spot};
    fluents["refused " + name] = {Refused, spot};
    fluents["in_range " + name] = {InRange, spot};
    operators["shoot " + name] = {Shoot, spot};
    if (spot == SetPlays::kStart) continue;
    fluents["reachable " + name] = {Reachable, spot};
    fluents["manned " + name] = {Manned, spot};
    operators["run " + name] = {Run, spot};
    for (int from = 0; from < std::ssize(spots); ++from) {
      if (from == spot) continue;
      fluents[fmt::format("open {} {}", spots[from].name, name)] = {Open, from, spot};
      operators[fmt::format("pass {} {}", spots[from].name, name)] = {Pass, from, spot};
    }
  }
  return {fluents, operators};
}

}  // namespace

StoredModel<SetPlays> readSetPlays(const YamlNode& node) {
  SetPlays plays{readSpots(node.at("spots"))};
  auto [fluents, operators] = fluentsAndOperators(plays.spots);
  PlanVocabulary vocabulary;
  for (const auto& [name, phrase] : fluents) vocabulary.fluents.push_back(name);
  for (const auto& [name, phrase] : operators) vocabulary.operators.push_back(name);
  plays.domain = readPlanDomain(node, vocabulary, {"spots"});
  for (const std::string& name : plays.domain.fluents) plays.fluents.push_back(fluents[name]);
  for (const PlanOperator& step : plays.domain.operators) plays.operators.push_back(operators.at(step.name));
  return stored(std::move(plays), node);
}

StoredModel<SetPlays> parseSetPlays(const std::string& yaml) {
  return readSetPlays(YamlNode::parse(yaml, "set_plays"));
}

}  // namespace regista
