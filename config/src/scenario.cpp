#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <regista/config/scenario.hpp>
#include <regista/config/spelling.hpp>
#include <regista/core/parameters.hpp>

#include "yaml_node.hpp"

namespace regista {
namespace {

using Event = Scenario::Event;

constexpr Vec2 kBallLimit{pitch::kHalfLength, pitch::kHalfWidth};
constexpr Vec2 kPlayerLimit = kBallLimit + Vec2{pitch::kMargin, pitch::kMargin};
constexpr Range kCycleRange{1, 2900};  // A trial stays within one half.
constexpr Range kJitterRange{0, 20};

template <typename Value>
Value readChoice(const YamlNode& node, const std::map<std::string, Value>& choices, std::string_view what) {
  std::vector<std::string> names;
  names.reserve(choices.size());
  for (const auto& choice : choices) names.push_back(choice.first);
  return choices.at(node.oneOf(names, what));
}

PlayMode readScenarioMode(const YamlNode& node) {
  std::map<std::string, PlayMode> modes{{"play_on", {Phase::PlayOn}}};
  for (const auto& [name, phase] : std::map<std::string, Phase>{{"kick_off", Phase::KickOff},
                                                                {"kick_in", Phase::KickIn},
                                                                {"free_kick", Phase::FreeKick},
                                                                {"indirect_free_kick", Phase::IndirectFreeKick},
                                                                {"corner_kick", Phase::CornerKick},
                                                                {"goal_kick", Phase::GoalKick}}) {
    modes["our_" + name] = {phase, Side::Left};
    modes["their_" + name] = {phase, Side::Right};
  }
  return readChoice(node, modes, "play mode");
}

/// One event or a list of them.
std::vector<Event> readEvents(const YamlNode& node, const std::vector<Event>& taken, bool has_area) {
  const std::map<std::string, Event> names{
      {"goal", Event::Goal},         {"goal_conceded", Event::GoalConceded}, {"shot", Event::Shot},
      {"pass", Event::Pass},         {"our_touch", Event::OurTouch},         {"their_touch", Event::TheirTouch},
      {"stoppage", Event::Stoppage}, {"ball_in_area", Event::BallInArea},    {"time_up", Event::TimeUp},
  };
  std::vector<Event> events;
  for (const YamlNode& item : node.isList() ? node.items() : std::vector{node}) {
    const Event event = events.emplace_back(readChoice(item, names, "event"));
    if (std::ranges::count(taken, event) > 0) item.fail(inQuotes(item.text()) + " is already listed under success");
    if (event == Event::BallInArea && !has_area) item.fail("ball_in_area needs `area: [[x, y], [x, y]]`");
  }
  return events;
}

Vec2 readVelocity(const YamlNode& node, double max_speed) {
  const Vec2 velocity = node.point({max_speed, max_speed});
  if (velocity.length() > max_speed) node.fail(fmt::format("faster than the limit of {} m a cycle", max_speed));
  return velocity;
}

void readBall(const YamlNode& node, Scenario& scenario) {
  if (node.isMap()) node.allowOnlyKeys({"at", "velocity"});
  scenario.ball = (node.isMap() ? node.at("at") : node).point(kBallLimit);
  if (const YamlNode* velocity = node.isMap() ? node.find("velocity") : nullptr) {
    scenario.ball_velocity = readVelocity(*velocity, ServerParams().ball_speed_max);
    if (scenario.mode.isRestart() && scenario.ball_velocity != Vec2{}) velocity->fail("at a restart the ball is still");
  }
}

void readPlayers(const YamlNode& team, Side side, Scenario& scenario) {
  std::vector<std::string> shirts;
  for (int number = 1; number <= kTeamSize; ++number) shirts.push_back(std::to_string(number));
  for (const YamlNode& node : team.entries()) {
    if (std::ranges::count(shirts, node.key()) == 0) {
      node.failAtKey(fmt::format("{} is not a shirt number from 1 to {}", inQuotes(node.key()), kTeamSize));
    }
    Scenario::Player& player = scenario.players.emplace_back(Scenario::Player{side, std::stoi(node.key())});
    if (node.isMap()) node.allowOnlyKeys({"at", "velocity", "facing", "type"});
    player.position = (node.isMap() ? node.at("at") : node).point(kPlayerLimit);
    player.facing = (scenario.ball - player.position).angle();
    if (!node.isMap()) continue;
    if (const YamlNode* value = node.find("facing")) player.facing = value->number({-360, 360});
    if (const YamlNode* value = node.find("type")) player.type = value->integer({0, kPlayerTypeCount - 1});
    if (const YamlNode* value = node.find("velocity")) {
      player.velocity = readVelocity(*value, PlayerType().player_speed_max);
    }
  }
}

void readArea(const YamlNode& node, Scenario& scenario) {
  const auto& corners = node.items(2, "corners");
  const Vec2 first = corners[0].point(kPlayerLimit);
  const Vec2 second = corners[1].point(kPlayerLimit);
  if (first.x == second.x || first.y == second.y) node.fail("expected two opposite corners of a rectangle");
  scenario.area_low = {std::min(first.x, second.x), std::min(first.y, second.y)};
  scenario.area_high = {std::max(first.x, second.x), std::max(first.y, second.y)};
}

Scenario readScenario(const YamlNode& file) {
  file.allowOnlyKeys({"play_mode", "ball", "ours", "theirs", "jitter", "cycles", "success", "failure", "area"});
  Scenario scenario;
  if (const YamlNode* mode = file.find("play_mode")) scenario.mode = readScenarioMode(*mode);
  readBall(file.at("ball"), scenario);
  readPlayers(file.at("ours"), Side::Left, scenario);
  if (scenario.players.empty()) file.at("ours").failAtKey("`ours` needs at least one player, such as `9: [30, 0]`");
  if (const YamlNode* theirs = file.find("theirs")) readPlayers(*theirs, Side::Right, scenario);
  if (const YamlNode* jitter = file.find("jitter")) scenario.jitter = jitter->number(kJitterRange);
  scenario.cycles = file.at("cycles").integer(kCycleRange);

  const YamlNode* area = file.find("area");
  if (area != nullptr) readArea(*area, scenario);
  scenario.success = readEvents(file.at("success"), {}, area != nullptr);
  if (scenario.success.empty()) file.at("success").fail("expected at least one event");
  if (const YamlNode* failure = file.find("failure")) {
    scenario.failure = readEvents(*failure, scenario.success, area != nullptr);
  }
  const auto uses =
      std::ranges::count(scenario.success, Event::BallInArea) + std::ranges::count(scenario.failure, Event::BallInArea);
  if (area != nullptr && uses == 0) area->failAtKey("`area` needs ball_in_area under success or failure");
  return scenario;
}

}  // namespace

Scenario loadScenario(const std::filesystem::path& file) { return readScenario(YamlNode::load(file)); }

Scenario parseScenario(const std::string& yaml) { return readScenario(YamlNode::parse(yaml, "scenario")); }

}  // namespace regista
