#include <fmt/format.h>

#include <boost/container_hash/hash.hpp>
#include <regista/lab/batch.hpp>

namespace regista {

void BatchSummary::add(const GameResult& result) {
  if (result.failed()) return;
  const auto rank = [](const TeamResult& team) { return std::pair(team.statistics.goals, team.shoot_out_goals); };
  if (rank(result.home) == rank(result.away)) {
    ++totals_.draws;
  } else {
    ++(rank(result.home) > rank(result.away) ? totals_.wins : totals_.losses);
  }
  if (result.success.value_or(false)) ++totals_.successes;
  totals_.cycles += result.cycles;
  if (games() == 0) {
    totals_.signature = result.signature;  // So that a replayed game shows the signature of its line.
  } else {
    boost::hash_combine(totals_.signature, result.signature);
  }
  for (std::size_t index = 0; const StatisticField& field : statisticFields()) {
    totals_.home[index] += result.home.statistics.*field.member;
    totals_.away[index++] += result.away.statistics.*field.member;
  }
  if (games() > 0 && last_.number / 2 == result.number / 2) pair_scores_.add((last_.score() + result.score()) / 2);
  scores_.add(result.score());
  last_ = result;
}

std::optional<Interval> BatchSummary::scoreInterval() const {
  if (last_.success) return rateInterval(totals_.successes, games());
  // The two games of a pair share their player types, so it is the pairs that are independent.
  const auto of_pairs = pair_scores_.fixedInterval(0.5);
  if (!of_pairs) return std::nullopt;
  const double radius = (of_pairs->high - of_pairs->low) / 2;
  return Interval{meanScore() - radius, meanScore() + radius};
}

BatchSummary playBatch(GameRunner& runner, std::size_t games, std::uint64_t seed) {
  BatchSummary summary;
  runner.play({
      .games = games,
      .game = [&](std::size_t index) { return Game{.home{0}, .away{1}, .seed = gameSeed(seed, index)}; },
      .take =
          [&](const GameResult& result) {
            summary.add(result);
            return true;
          },
      .standing =
          [&] {
            const BatchSummary::Totals& totals = summary.totals();
            if (summary.lastGame().success) return fmt::format("{:.1f}% success", 100 * summary.meanScore());
            return fmt::format("won {}, drawn {}, lost {}", totals.wins, totals.draws, totals.losses);
          },
  });
  return summary;
}

}  // namespace regista
