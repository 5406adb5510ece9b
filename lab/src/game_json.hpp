// Games, results and settings as single lines of JSON. The readers throw std::exception for anything else.
#pragma once

#include <regista/lab/results_file.hpp>

namespace regista {

std::string toJson(const Game& game);
Game gameFromJson(std::string_view line);

std::string toJson(const GameResult& result);
GameResult resultFromJson(std::string_view line);

/// With the version of the results file's format.
std::string toJson(const RunSettings& settings);
RunSettings settingsFromJson(std::string_view line);

}  // namespace regista
