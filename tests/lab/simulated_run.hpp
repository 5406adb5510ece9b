// Runs whose games are random draws with a known truth.
#pragma once

#include <boost/random/poisson_distribution.hpp>
#include <random>
#include <regista/lab/runner.hpp>

#include "support/temporary_folder.hpp"

namespace regista {

/// Goals as Poisson draws. They depend on the whole game, not only its seed, as a chaotic match's do.
inline GameResult drawResult(const Game& game, double home_rate, double away_rate) {
  std::size_t hash = game.seed * 31 + game.home.team * 7 + game.away.team;
  for (const auto& change : game.home.changes) hash = hash * 31 + std::hash<double>()(change.second);
  std::mt19937_64 engine(hash);
  GameResult result{.signature = hash};
  result.home.statistics.goals = boost::random::poisson_distribution<>(home_rate)(engine);
  result.away.statistics.goals = boost::random::poisson_distribution<>(away_rate)(engine);
  return result;
}

struct SimulatedRun {
  SimulatedRun(const std::filesystem::path& folder, int jobs, const std::function<GameResult(const Game&)>& play)
      : workers(threadWorkers(jobs, [play](const Game& game, const std::stop_token&) { return play(game); })),
        file(folder, {{"command", "test"}}) {}

  std::unique_ptr<Workers> workers;
  ResultsFile file;
  RunObserver observer;
  GameRunner runner{*workers, file, observer};
};

}  // namespace regista
