#include "game_json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace regista {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kResultsFormat = 1;

// A failed team's output may hold any bytes.
std::string asLine(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json entryJson(const Entry& entry) { return {{"team", entry.team}, {"changes", entry.changes}}; }
Entry entryFrom(const Json& json) { return {json.at("team"), json.at("changes")}; }

Json teamJson(const TeamResult& team) {
  Json json{{"name", team.name}};
  for (const StatisticField& field : statisticFields()) json[field.name] = team.statistics.*field.member;
  if (team.shoot_out_goals > 0) json["shoot_out_goals"] = team.shoot_out_goals;
  return json;
}

TeamResult teamFrom(const Json& json) {
  TeamResult team{.name = json.at("name"), .shoot_out_goals = json.value("shoot_out_goals", 0)};
  for (const StatisticField& field : statisticFields()) team.statistics.*field.member = json.at(field.name);
  return team;
}

}  // namespace

std::string toJson(const Game& game) {
  return asLine({{"home", entryJson(game.home)},
                 {"away", entryJson(game.away)},
                 {"seed", game.seed},
                 {"game", game.number},
                 {"folder", game.folder.string()}});
}

Game gameFromJson(std::string_view line) {
  const Json json = Json::parse(line);
  return {entryFrom(json.at("home")), entryFrom(json.at("away")), json.at("seed"), json.at("game"),
          json.at("folder").get<std::string>()};
}

std::string toJson(const GameResult& result) {
  Json json{{"game", result.number}, {"seed", result.seed}};
  if (result.failed()) {
    json["failure"] = result.failure;
    return asLine(json);
  }
  json["home_side"] = homeSide(result.seed) == Side::Left ? "left" : "right";
  if (result.success) json["success"] = *result.success;
  json["cycles"] = result.cycles;
  json["signature"] = fmt::format("{:016x}", result.signature);
  json["home"] = teamJson(result.home);
  json["away"] = teamJson(result.away);
  if (!result.log.empty()) json["log"] = result.log;
  return asLine(json);
}

GameResult resultFromJson(std::string_view line) {
  const Json json = Json::parse(line);
  GameResult result{.number = json.at("game"), .seed = json.at("seed"), .failure = json.value("failure", "")};
  if (result.failed()) return result;
  if (json.contains("success")) result.success = json.at("success").get<bool>();
  result.cycles = json.at("cycles");
  result.signature = std::stoull(json.at("signature").get<std::string>(), nullptr, 16);
  result.home = teamFrom(json.at("home"));
  result.away = teamFrom(json.at("away"));
  result.log = json.value("log", "");
  return result;
}

std::string toJson(const RunSettings& settings) {
  return asLine({{"regista_results", kResultsFormat}, {"settings", settings}});
}

RunSettings settingsFromJson(std::string_view line) {
  const Json json = Json::parse(line);
  if (const int format = json.at("regista_results"); format != kResultsFormat) {
    throw std::runtime_error(fmt::format("it has format {}, and this program reads format {}", format, kResultsFormat));
  }
  return json.at("settings");
}

}  // namespace regista
