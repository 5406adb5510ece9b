#include <array>
#include <random>
#include <regista/lab/game.hpp>

namespace regista {

std::uint64_t gameSeed(std::uint64_t run_seed, std::size_t game) {
  std::uint64_t seed = run_seed;
  if (const std::uint64_t pair = game / 2; pair > 0) {
    std::seed_seq mixer{run_seed, run_seed >> 32, pair, pair >> 32};
    std::array<std::uint32_t, 2> words{};
    mixer.generate(words.begin(), words.end());
    seed = (std::uint64_t{words[0]} << 32 | words[1]) % kSwappedSides;
    if (homeSide(run_seed) == Side::Right) seed = withSidesSwapped(seed);
  }
  return game % 2 == 0 ? seed : withSidesSwapped(seed);
}

std::span<const StatisticField> statisticFields() {
  static constexpr auto kFields = std::to_array<StatisticField>({
      {"goals", &TeamStatistics::goals},
      {"shots", &TeamStatistics::shots},
      {"kicks", &TeamStatistics::kicks},
      {"passes", &TeamStatistics::passes},
      {"possession_cycles", &TeamStatistics::possession_cycles},
      {"tackles_tried", &TeamStatistics::tackles_tried},
      {"tackles", &TeamStatistics::tackles},
      {"catches", &TeamStatistics::catches},
      {"fouls", &TeamStatistics::fouls},
      {"yellow_cards", &TeamStatistics::yellow_cards},
      {"red_cards", &TeamStatistics::red_cards},
      {"offsides", &TeamStatistics::offsides},
      {"kick_ins", &TeamStatistics::kick_ins},
      {"free_kicks", &TeamStatistics::free_kicks},
      {"corner_kicks", &TeamStatistics::corner_kicks},
      {"goal_kicks", &TeamStatistics::goal_kicks},
  });
  return kFields;
}

}  // namespace regista
