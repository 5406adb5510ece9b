#include "json_log.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "append.hpp"

namespace regista {
namespace {

using LogRecord = nlohmann::json;

/// A key that is missing counts as 0: older servers write fewer.
void appendNumbers(std::string& out, const LogRecord& object, std::initializer_list<const char*> keys) {
  for (const char* key : keys) append(out, " {}", object.value(key, 0.0));
}

/// The other numbers pass on as they are, for the reader of the text to check.
std::int64_t stateBits(const LogRecord& player) {
  return static_cast<std::int64_t>(std::clamp(player.at("state").get<double>(), -1e18, 1e18));
}

void appendShownPlayer(std::string& out, const LogRecord& player) {
  append(out, " (({} {}) {} {:x}", player.at("side").get<std::string>(), player.at("unum").get<double>(),
         player.at("type").get<double>(), stateBits(player));
  appendNumbers(out, player, {"x", "y", "vx", "vy", "body", "neck"});
  if (player.contains("px")) appendNumbers(out, player, {"px", "py"});
  appendNumbers(out += " (v h", player, {"vw"});
  appendNumbers(out += ") (fp", player, {"fdist", "fdir"});
  appendNumbers(out += ") (s", player, {"stamina", "effort", "recovery", "capacity"});
  if (player.contains("fside")) append(out, ") (f {} {}", player.value("fside", ""), player.value("fnum", 0.0));
  appendNumbers(out += ") (c", player,
                {"kick", "dash", "turn", "catch", "move", "turn_neck", "change_view", "say", "tackle", "pointto",
                 "attentionto", "change_focus"});
  out += "))";
}

void appendShownTeams(std::string& out, const LogRecord& teams) {
  for (const char* side : {"l", "r"}) {
    const LogRecord& name = teams.at(side).at("name");
    append(out, " {}", name.is_null() ? "null" : name.get<std::string>());
  }
  for (const char* side : {"l", "r"}) appendNumbers(out, teams.at(side), {"score"});
  for (const char* side : {"l", "r"}) appendNumbers(out, teams.at(side), {"pen_score", "pen_miss"});
}

void appendLoggedParameters(std::string& out, const LogRecord& parameters) {
  if (parameters.contains("id")) append(out, " (id {})", parameters.at("id").get<double>());
  for (const auto& [name, value] : parameters.items()) {
    if (value.is_number()) append(out, " ({} {})", name, value.get<double>());
    if (value.is_boolean()) append(out, " ({} {:d})", name, value.get<bool>());
  }
}

std::string textOfLogRecord(const std::string& kind, const LogRecord& body) {
  std::string out = "(" + kind;
  if (kind == "show") {
    append(out, " {} ((b)", body.at("time").get<double>());
    appendNumbers(out, body.at("ball"), {"x", "y", "vx", "vy"});
    out += ')';
    for (const LogRecord& player : body.at("players")) appendShownPlayer(out, player);
  } else if (kind == "playmode") {
    append(out, " {} {}", body.at("time").get<double>(), body.at("mode").get<std::string>());
  } else if (kind == "team") {
    append(out, " {}", body.at("time").get<double>());
    appendShownTeams(out, body);
  } else if (kind == "server_param" || kind == "player_param" || kind == "player_type") {
    appendLoggedParameters(out, body);
  } else {
    return "";
  }
  return out += ')';
}

}  // namespace

std::optional<std::string> textOfJsonLogLine(std::string_view line) {
  if (line.ends_with(',')) line.remove_suffix(1);
  if (line.empty() || line == "]") return "";
  const LogRecord record = LogRecord::parse(line, nullptr, false);
  if (!record.is_object() || record.size() != 1) return std::nullopt;
  try {
    return textOfLogRecord(record.begin().key(), record.front());
  } catch (const LogRecord::exception&) {
    return std::nullopt;
  }
}

}  // namespace regista
