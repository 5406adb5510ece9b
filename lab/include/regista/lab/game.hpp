// One game of a run, as an order and as a result. Both are plain data, so that any thread or machine may play it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <regista/config/settings.hpp>
#include <regista/simulator/statistics.hpp>
#include <span>
#include <stop_token>
#include <string>

namespace regista {

/// A seed below this puts the home team on the left. Adding this gives the same draws with the sides swapped.
inline constexpr std::uint64_t kSwappedSides = 1'000'000'000'000;
inline constexpr std::uint64_t kMaxSeed = 2 * kSwappedSides - 1;

constexpr Side homeSide(std::uint64_t seed) { return seed < kSwappedSides ? Side::Left : Side::Right; }
constexpr std::uint64_t withSidesSwapped(std::uint64_t seed) { return (seed + kSwappedSides) % (2 * kSwappedSides); }

/// Game 0 has the run's own seed, and each odd game is the one before it with the sides swapped. The other seeds are
/// hashed, so that runs with neighbouring seeds share no games.
std::uint64_t gameSeed(std::uint64_t run_seed, std::size_t game);

struct Entry {
  std::size_t team = 0;   ///< Its place among the teams of the run.
  SettingValues changes;  ///< Settings that replace the team's own.
  bool operator==(const Entry&) const = default;
};

struct Game {
  Entry home;
  Entry away;
  std::uint64_t seed = 1;
  std::size_t number = 0;        ///< Given by the runner.
  std::filesystem::path folder;  ///< Of the run, likewise.
  bool operator==(const Game&) const = default;
};

struct TeamResult {
  std::string name;
  TeamStatistics statistics;
  int shoot_out_goals = 0;
  bool operator==(const TeamResult&) const = default;
};

struct GameResult {
  std::size_t number = 0;
  std::uint64_t seed = 1;
  TeamResult home;
  TeamResult away;
  int cycles = 0;
  std::optional<bool> success;  ///< Of the home team, in a scenario.
  std::uint64_t signature = 0;  ///< A hash of all commands sent.
  std::string log;              ///< The .rcg within the run's folder, if it was kept.
  std::string failure;          ///< Why the game does not count; empty if it does.

  [[nodiscard]] bool failed() const { return !failure.empty(); }
  /// What the home team wants more of: the goal difference, or 1 for a scenario's success.
  [[nodiscard]] double score() const {
    return success ? static_cast<double>(*success) : home.statistics.goals - away.statistics.goals;
  }
  bool operator==(const GameResult&) const = default;
};

/// Called from many threads at once. An exception fails the game. Once a stop is requested the result is not used.
using PlayGame = std::function<GameResult(const Game&, const std::stop_token&)>;

struct StatisticField {
  const char* name;
  int TeamStatistics::*member;
};

std::span<const StatisticField> statisticFields();

}  // namespace regista
