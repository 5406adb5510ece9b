// A short passage of play, from a file. All is in the frame where our team attacks +x.
#pragma once

#include <filesystem>
#include <regista/config/config_error.hpp>
#include <regista/core/play_mode.hpp>
#include <vector>

namespace regista {

struct Scenario {
  struct Player {
    Side side = Side::Left;  ///< Left for ours.
    int number = 1;
    Vec2 position;
    Vec2 velocity;
    double facing = 0;
    int type = 0;
    bool operator==(const Player&) const = default;
  };

  enum class Event : std::uint8_t {
    Goal,
    GoalConceded,
    Shot,
    Pass,
    OurTouch,
    TheirTouch,
    Stoppage,
    BallInArea,
    TimeUp,
  };

  PlayMode mode{Phase::PlayOn};  ///< The left side is ours.
  Vec2 ball;
  Vec2 ball_velocity;
  std::vector<Player> players;
  double jitter = 0;  ///< Each trial shifts each player by up to this in x and in y.
  int cycles = 100;
  // The first event of either list ends a trial, as do a goal and the cycle limit. Success wins a tie.
  std::vector<Event> success;
  std::vector<Event> failure;
  Vec2 area_low;  ///< With `area_high`, the corners of the area that BallInArea means.
  Vec2 area_high;

  bool operator==(const Scenario&) const = default;
};

// Both throw ConfigError.
Scenario loadScenario(const std::filesystem::path& file);
Scenario parseScenario(const std::string& yaml);

}  // namespace regista
