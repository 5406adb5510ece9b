#include "recording_format.hpp"

#include <fmt/format.h>

#include <regista/agent/team.hpp>
#include <regista/config/memory_rows.hpp>
#include <regista/config/set_plays.hpp>
#include <regista/config/spelling.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/config/tree.hpp>
#include <regista/protocol/names.hpp>
#include <regista/protocol/parameter_fields.hpp>

#include "json_text.hpp"
#include "versions.hpp"

namespace regista {
namespace {

constexpr int kRecordingFormat = 1;
constexpr std::string_view kRecordingStart = R"({"regista_recording":)";

const std::string& programVersion() {
  static const std::string version = versionOfFile("/proc/self/exe");
  return version;
}

void demand(bool holds, std::string_view problem) {
  if (!holds) throw std::invalid_argument(std::string(problem));
}

template <typename Value>
Value demandKnown(std::optional<Value> value, std::string_view what) {
  demand(value.has_value(), fmt::format("its {} is unknown", what));
  return *value;
}

/// The JSON library would cast any number to the wanted type, whether or not it fits.
double numberFrom(const OrderedJson& json, double low, double high) {
  const double number = json;
  demand(number >= low && number <= high, fmt::format("it has {} where {} to {} belongs", number, low, high));
  return number;
}

int wholeFrom(const OrderedJson& json, int low = 0, int high = 1'000'000'000) {
  return static_cast<int>(numberFrom(json, low, high));
}

std::uint64_t seedFrom(const OrderedJson& json) {
  demand(json.is_number_unsigned(), "a seed is no whole number");
  return json;
}

double angleFrom(const OrderedJson& json) { return numberFrom(json, -360, 360); }

OrderedJson pointJson(Vec2 point) { return {point.x, point.y}; }
Vec2 pointFrom(const OrderedJson& json) {
  return {numberFrom(json.at(0), -100, 100), numberFrom(json.at(1), -100, 100)};
}
Side sideFrom(const OrderedJson& json) { return demandKnown(parseSide(json.at("side").get<std::string>()), "side"); }
PlayMode modeFrom(const OrderedJson& json) {
  return demandKnown(parsePlayMode(json.at("mode").get<std::string>()), "play mode");
}

template <typename Owner>
OrderedJson parametersJson(std::span<const ParameterField<Owner>> fields, const Owner& owner) {
  OrderedJson json;
  for (const auto& field : fields) json[std::string(field.name)] = field.get(owner);
  return json;
}

template <typename Owner>
Owner parametersFrom(std::span<const ParameterField<Owner>> fields, const OrderedJson& json) {
  Owner owner;
  for (const auto& field : fields) {
    const std::string name(field.name);
    demand(field.set(owner, json.value(name, field.get(owner))), name + " is out of range");
  }
  return owner;
}

OrderedJson samplesJson(const FormationSamples& samples) {
  OrderedJson json;
  for (const auto& [ball, players] : samples) {
    OrderedJson& points = json.emplace_back(OrderedJson::array({pointJson(ball)}));
    for (const Vec2 spot : players) points.push_back(pointJson(spot));
  }
  return json;
}

FormationSamples samplesFrom(const OrderedJson& json) {
  FormationSamples samples;
  for (const OrderedJson& points : json) {
    FormationSample& sample = samples.emplace_back(FormationSample{pointFrom(points.at(0))});
    for (int number = 1; number <= kTeamSize; ++number) sample.players[number - 1] = pointFrom(points.at(number));
  }
  demand(!samples.empty(), "a formation is empty");
  return samples;
}

/// The defaults are written too, so that a later change to one does not change the replay.
OrderedJson recordedTeamJson(const Team& team) {
  // The bindings stop compiling when a field is added, so that none is left out.
  const auto& [name, values, roles, lineup, formations, models] = team.config;
  const auto& [set_plays, duel_memory] = models;
  const auto& [kick_off, attack, defence] = formations;
  SettingValues settings = values;
  for (const auto& [key, declared] : teamSchema(team.actions).settings) settings.emplace(key, declared.default_value);
  OrderedJson json{{"name", name}, {"lineup", lineup}, {"settings", settings}};
  for (const auto& [role, lists] : roles) {
    const auto& [priority, evaluable, tree] = lists;
    json["roles"][role] = {{"priority", priority}, {"evaluable", evaluable}};
    if (tree.model) json["roles"][role]["tree"] = tree.yaml;
  }
  if (set_plays.model) json["set_plays"] = set_plays.yaml;
  if (duel_memory.model) json["duel_memory"] = duel_memory.yaml;
  json["formations"] = {
      {"kick_off", samplesJson(kick_off)}, {"attack", samplesJson(attack)}, {"defence", samplesJson(defence)}};
  return json;
}

std::vector<std::string> actionListFrom(const OrderedJson& json, const TeamSchema& schema) {
  std::vector<std::string> actions = json;
  for (const std::string& action : actions) {
    demand(std::ranges::count(schema.actions, action) > 0,
           fmt::format("it uses the action {}, which this program lacks", inQuotes(action)));
  }
  return actions;
}

std::string teamNameFrom(const OrderedJson& json) {
  demand(isValidTeamName(json.get<std::string>()), fmt::format("a team's name must be {}", kTeamNameRule));
  return json;
}

TeamConfig recordedTeamFrom(const OrderedJson& json, const TeamSchema& schema) {
  const OrderedJson& formations = json.at("formations");
  TeamConfig team{.name = teamNameFrom(json.at("name")),
                  .lineup = json.at("lineup"),
                  .formations = {samplesFrom(formations.at("kick_off")), samplesFrom(formations.at("attack")),
                                 samplesFrom(formations.at("defence"))}};
  for (const auto& [key, declared] : schema.settings) {
    const double value = team.values[key] = json.at("settings").value(key, declared.default_value);
    demand(value >= declared.range.low && value <= declared.range.high, key + " is out of range");
  }
  for (const auto& [role, lists] : json.at("roles").items()) {
    team.roles[role] = {actionListFrom(lists.at("priority"), schema), actionListFrom(lists.at("evaluable"), schema)};
    if (lists.contains("tree")) team.roles[role].tree = parseTree(lists.at("tree"), schema);
  }
  if (json.contains("set_plays")) team.models.set_plays = parseSetPlays(json.at("set_plays"));
  if (json.contains("duel_memory")) team.models.duel_memory = parseMemory(json.at("duel_memory"));
  for (const std::string& role : team.lineup) demand(team.roles.contains(role), "its lineup has an unknown role");
  return team;
}

Enrolment enrolmentFrom(const OrderedJson& json) {
  Enrolment enrolment{sideFrom(json), wholeFrom(json.at("number"), 1, kTeamSize), json.at("goalie"), modeFrom(json)};
  enrolment.rules.server = parametersFrom(serverParamFields(), json.at("server"));
  enrolment.rules.subs_max = wholeFrom(json.at("subs_max"));
  for (std::size_t type = 0; type < kPlayerTypeCount; ++type) {
    enrolment.rules.types[type] = parametersFrom(playerTypeFields(), json.at("types").at(type));
  }
  return enrolment;
}

OrderedJson situationJson(const Situation& situation) {
  const auto& [time, mode, ball, players, goals] = situation;
  OrderedJson json{{"time", time},
                   {"mode", playModeName(mode)},
                   {"ball", {pointJson(ball.position), pointJson(ball.velocity)}},
                   {"goals", {goals.left, goals.right}},
                   {"players", OrderedJson::array()}};
  for (const auto& [id, position, velocity, body, type, neck, view, focus] : players) {
    json["players"].push_back({{"side", sideName(id.side)},
                               {"number", id.number},
                               {"position", pointJson(position)},
                               {"velocity", pointJson(velocity)},
                               {"body", body},
                               {"type", type},
                               {"neck", neck},
                               {"view", viewWidthName(view)},
                               {"focus", {focus.distance, focus.direction}}});
  }
  return json;
}

Situation situationFrom(const OrderedJson& json) {
  Situation situation{.time = wholeFrom(json.at("time")),
                      .mode = modeFrom(json),
                      .ball = {pointFrom(json.at("ball").at(0)), pointFrom(json.at("ball").at(1))},
                      .goals = {wholeFrom(json.at("goals").at(0)), wholeFrom(json.at("goals").at(1))}};
  for (const OrderedJson& player : json.at("players")) {
    const PlayerId id{sideFrom(player), wholeFrom(player.at("number"), 1, kTeamSize)};
    demand(std::ranges::count(situation.players, id, &PlacedPlayer::id) == 0, "a player is placed twice");
    situation.players.push_back({id,
                                 pointFrom(player.at("position")),
                                 pointFrom(player.at("velocity")),
                                 angleFrom(player.at("body")),
                                 wholeFrom(player.at("type"), 0, kPlayerTypeCount - 1),
                                 angleFrom(player.at("neck")),
                                 demandKnown(parseViewWidth(player.at("view").get<std::string>()), "view"),
                                 {numberFrom(player.at("focus").at(0), 0, 100), angleFrom(player.at("focus").at(1))}});
  }
  return situation;
}

RecordedMatch recordedMatchFrom(const OrderedJson& json, const TeamSchema& schema) {
  RecordedMatch match{{recordedTeamFrom(json.at("left"), schema), recordedTeamFrom(json.at("right"), schema)},
                      {.seed = seedFrom(json.at("seed")),
                       .types_seed = seedFrom(json.at("types_seed")),
                       .server = parametersFrom(serverParamFields(), json.at("server"))}};
  if (json.contains("situation")) match.setup.situation = situationFrom(json.at("situation"));
  return match;
}

std::string headerLine(const char* kind, const OrderedJson& subject) {
  return jsonText({{"regista_recording", kRecordingFormat}, {"program", programVersion()}, {kind, subject}}) + '\n';
}

}  // namespace

std::string playerHeader(const Team& team, const std::string& team_name, const Enrolment& enrolment) {
  const auto& [server, types, subs_max] = enrolment.rules;
  OrderedJson json{{"team_name", team_name},
                   {"side", sideName(enrolment.side)},
                   {"number", enrolment.number},
                   {"goalie", enrolment.goalie},
                   {"mode", playModeName(enrolment.mode)},
                   {"team", recordedTeamJson(team)},
                   {"server", parametersJson(serverParamFields(), server)},
                   {"subs_max", subs_max}};
  for (const PlayerType& type : types) json["types"].push_back(parametersJson(playerTypeFields(), type));
  return headerLine("player", json);
}

std::string matchHeader(const Team& left, const Team& right, const MatchSetup& setup) {
  OrderedJson json{{"seed", setup.seed},
                   {"types_seed", setup.types_seed},
                   {"server", parametersJson(serverParamFields(), setup.server)},
                   {"left", recordedTeamJson(left)},
                   {"right", recordedTeamJson(right)}};
  if (setup.situation) json["situation"] = situationJson(*setup.situation);
  return headerLine("match", json);
}

RecordingHeader readRecordingHeader(LineReader& lines, const TeamSchema& schema) {
  const auto line = lines.next();
  if (!line) lines.fail("the file is empty");
  if (!line->starts_with(kRecordingStart)) lines.fail("not a recording by Regista");
  if (lines.isCutOff()) lines.fail("the recording is cut off within its first line, which holds the settings");
  try {
    const OrderedJson json = OrderedJson::parse(*line);
    const int format = wholeFrom(json.at("regista_recording"));
    demand(format == kRecordingFormat,
           fmt::format("it has format {}, and this program reads format {}", format, kRecordingFormat));
    const bool by_this_program = json.at("program") == programVersion();
    if (json.contains("match")) return {by_this_program, recordedMatchFrom(json.at("match"), schema)};
    const OrderedJson& player = json.at("player");
    return {by_this_program, RecordedLivePlayer{recordedTeamFrom(player.at("team"), schema),
                                                teamNameFrom(player.at("team_name")), enrolmentFrom(player)}};
  } catch (const OrderedJson::exception& error) {
    lines.fail(fmt::format("the recording is damaged: {}", jsonProblem(error)));
  } catch (const std::invalid_argument& error) {
    lines.fail(fmt::format("the recording cannot be replayed: {}", error.what()));
  }
}

}  // namespace regista
