// How well the move predictor foresees the dribbles in game logs.
#pragma once

#include <filesystem>
#include <map>
#include <regista/lab/intervals.hpp>
#include <string>

namespace regista {

/// One team's dribbles. Moves within a match hang together, so each sample holds one rate of success for each match.
struct DribbleStudy {
  std::size_t predictions = 0;
  Sample predictor;
  // Two simpler guesses, at the same moves.
  Sample same_again;
  Sample commonest;  ///< Of the team's moves so far in the match.
};

/// By team name, over every game log under `folder`. The predictor starts afresh in each match.
/// Throws std::runtime_error if there is no log, or one is damaged.
std::map<std::string, DribbleStudy> studyDribbles(const std::filesystem::path& folder);

}  // namespace regista
