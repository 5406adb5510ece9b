#include "tuned_settings.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <regista/config/spelling.hpp>
#include <set>

namespace regista {
namespace {

bool matchesKey(const std::string& pattern, const std::string& key) {
  return ::fnmatch(pattern.c_str(), key.c_str(), 0) == 0 || ::fnmatch((pattern + ".*").c_str(), key.c_str(), 0) == 0;
}

}  // namespace

std::vector<TunedSetting> selectSettings(const SettingDeclarations& declarations, const SettingValues& values,
                                         const std::vector<std::string>& patterns) {
  std::vector<TunedSetting> settings;
  std::vector<std::string> keys;
  for (const auto& declared : declarations) {
    const std::string& key = declared.first;
    const auto& [kind, default_value, range, help] = declared.second;
    if (kind == SettingDeclaration::Kind::Flag || range.low == range.high) continue;
    keys.push_back(key);
    if (std::ranges::none_of(patterns, [&](const std::string& pattern) { return matchesKey(pattern, key); })) continue;
    const auto given = values.find(key);
    settings.push_back(
        {key, range, kind == SettingDeclaration::Kind::Integer, given == values.end() ? default_value : given->second});
  }
  for (const std::string& pattern : patterns) {
    if (std::ranges::any_of(keys, [&](const std::string& key) { return matchesKey(pattern, key); })) continue;
    std::set<std::string> sections;
    for (const std::string& key : keys) sections.insert(key.substr(0, key.find('.')));
    const bool in_a_section = sections.contains(pattern.substr(0, pattern.find('.')));
    throw std::invalid_argument(
        fmt::format("no number among the settings matches {}; {}", inQuotes(pattern),
                    suggestName(pattern, in_a_section ? keys : std::vector(sections.begin(), sections.end()))));
  }
  return settings;
}

Shares startingShares(const std::vector<TunedSetting>& settings) {
  Shares shares;
  for (const TunedSetting& setting : settings) {
    shares.push_back((setting.start - setting.range.low) / (setting.range.high - setting.range.low));
  }
  return shares;
}

double valueAt(const TunedSetting& setting, double share) {
  const auto [low, high] = setting.range;
  const double scale = setting.whole ? 1 : std::max(1.0, std::pow(10, std::ceil(3 - std::log10(high - low))));
  return std::clamp(std::round(std::lerp(low, high, share) * scale) / scale + 0.0, low, high);
}

Entry entryAt(const std::vector<TunedSetting>& settings, const Shares& shares) {
  Entry entry;
  for (std::size_t i = 0; i < settings.size(); ++i) entry.changes[settings[i].key] = valueAt(settings[i], shares[i]);
  return entry;
}

std::vector<Row> findRows(const std::vector<TunedSetting>& settings) {
  std::map<std::string, Row> by_stem;
  for (std::size_t i = 0; i < settings.size(); ++i) {
    std::string stem = settings[i].key;
    std::erase_if(stem, [](unsigned char c) { return std::isdigit(c) != 0; });
    by_stem[stem].push_back(i);
  }
  std::vector<Row> rows;
  for (auto& [stem, row] : by_stem) {
    std::ranges::stable_sort(row, {}, [&](std::size_t i) { return settings[i].key.size(); });
    if (row.size() > 1) rows.push_back(row);
  }
  return rows;
}

}  // namespace regista
