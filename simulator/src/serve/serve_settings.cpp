#include <fmt/core.h>

#include <regista/protocol/parameter_fields.hpp>
#include <regista/protocol/sexp_reader.hpp>
#include <regista/simulator/serve_settings.hpp>
#include <regista/simulator/simulator.hpp>
#include <stdexcept>

namespace regista {
namespace {

struct Bounds {
  std::string_view name;
  double low;
  double high;
};

constexpr double kMany = 1e9;

/// The rules of which the simulator supports less than their field's range.
constexpr auto kRuleBounds = std::to_array<Bounds>({
    {"min_dash_power", 0, 0},
    {"say_msg_size", 0, 10},
    {"extra_half_time", 1, 1e5},
    {"synch_see_offset", 0, 0},
});

/// The other whole numbers that may be changed. The last four have no effect here, and do no harm.
constexpr auto kFreeNumbers = std::to_array<Bounds>({
    {"auto_mode", 0, 1},           {"connect_wait", 0, kMany},
    {"kick_off_wait", 0, kMany},   {"game_over_wait", 0, kMany},
    {"fullstate_l", 0, 1},         {"fullstate_r", 0, 1},
    {"slow_down_factor", 1, 1000}, {"port", 0, 65535},
    {"coach_port", 0, 65535},      {"olcoach_port", 0, 65535},
    {"game_logging", 0, 1},        {"game_log_dated", 0, 1},
    {"game_log_fixed", 0, 1},      {"game_log_compression", 0, 9},
    {"text_logging", 0, 1},        {"text_log_dated", 0, 1},
    {"text_log_fixed", 0, 1},      {"text_log_compression", 0, 9},
    {"game_log_version", 4, 6},    {"synch_micro_sleep", 0, kMany},
    {"synch_offset", 0, kMany},    {"verbose", 0, 1},
    {"keepaway_logging", 0, 1},
});

constexpr auto kFreeTexts =
    std::to_array<std::string_view>({"game_log_dir", "game_log_fixed_name", "text_log_dir", "text_log_fixed_name",
                                     "log_date_format", "team_l_start", "team_r_start", "keepaway_log_dir"});

const Bounds* findBounds(std::span<const Bounds> all, std::string_view name) {
  const auto found = std::ranges::find(all, name, &Bounds::name);
  return found == all.end() ? nullptr : &*found;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

std::string_view unquoted(std::string_view text) {
  const bool quoted = text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

double toNumber(std::string_view text) {
  if (text == "true" || text == "on") return 1;
  if (text == "false" || text == "off") return 0;
  SexpReader reader(text);
  const auto number = reader.number();
  if (!number || !reader.atEnd()) throw std::invalid_argument("expected a number, true or false");
  return *number;
}

double numberWithin(std::string_view text, const Bounds& bounds) {
  const double number = toNumber(text);
  if (number >= bounds.low && number <= bounds.high) return number;
  if (bounds.low == bounds.high) throw std::invalid_argument(fmt::format("only {} is supported", bounds.low));
  throw std::invalid_argument(fmt::format("only {} to {} is supported", bounds.low, bounds.high));
}

int wholeWithin(std::string_view text, const Bounds& bounds) {
  const double number = numberWithin(text, bounds);
  if (number != std::floor(number)) throw std::invalid_argument("expected a whole number");
  return static_cast<int>(number);
}

void requireDefault(const ParameterTexts& defaults, std::string_view name, std::string_view value) {
  const auto found = defaults.find(name);
  if (found == defaults.end()) throw std::invalid_argument("there is no such option");
  const ParameterText& standard = found->second;
  if (standard.quoted ? standard.value == value : toNumber(standard.value) == toNumber(value)) return;
  if (name == "coach" || name == "coach_w_referee") throw std::invalid_argument("the trainer is not supported");
  if (name.starts_with("keepaway")) throw std::invalid_argument("keepaway is not supported");
  throw std::invalid_argument(fmt::format("only the default, '{}', is supported", standard.value));
}

constexpr Bounds kSeedBounds{"", -1, std::numeric_limits<int>::max()};

}  // namespace

void ServeSettings::set(std::string_view option) {
  try {
    const std::size_t equals = option.find('=');
    const std::string_view key = trimmed(option.substr(0, equals));
    const bool for_server = key.starts_with("server::");
    if (equals == std::string_view::npos || (!for_server && !key.starts_with("player::"))) {
      throw std::invalid_argument("only server::NAME=VALUE and player::NAME=VALUE are supported");
    }
    const std::string_view name = key.substr(key.find("::") + 2);
    const std::string_view value = unquoted(trimmed(option.substr(equals + 1)));
    for_server ? setServerOption(name, value) : setPlayerOption(name, value);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(fmt::format("{}: {}", option, error.what()));
  }
}

void ServeSettings::setServerOption(std::string_view name, std::string_view value) {
  if (const auto* field = findField(serverParamFields(), name)) {
    const Bounds* bounds = findBounds(kRuleBounds, name);
    if (!field->set(rules_.server,
                    numberWithin(value, bounds != nullptr ? *bounds : Bounds{name, field->low, field->high}))) {
      throw std::invalid_argument("expected a whole number, true or false");
    }
  } else if (const Bounds* bounds = findBounds(kFreeNumbers, name)) {
    others_.server[std::string(name)].value = std::to_string(wholeWithin(value, *bounds));
  } else if (std::ranges::count(kFreeTexts, name) > 0) {
    others_.server[std::string(name)].value = value;
  } else if (name == "random_seed") {
    if (const int seed = wholeWithin(value, kSeedBounds); seed >= 0) seed_ = seed;
  } else {
    requireDefault(others_.server, name, value);
  }
}

void ServeSettings::setPlayerOption(std::string_view name, std::string_view value) {
  if (name == "subs_max") {
    rules_.subs_max = wholeWithin(value, {"", 0, kPlayerTypeCount});
  } else if (name == "random_seed") {
    others_.player["random_seed"].value = std::to_string(wholeWithin(value, kSeedBounds));
  } else {
    requireDefault(others_.player, name, value);
  }
}

Rules ServeSettings::rules() const {
  const int types_seed = std::stoi(others_.player.at("random_seed").value);
  Rules rules = rules_;
  rules.types = drawPlayerTypes(types_seed >= 0 ? types_seed : seed_);
  return rules;
}

}  // namespace regista
