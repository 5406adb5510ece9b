// A stimulus-response memory as data. models/memory.hpp plays and trains it.
#pragma once

#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <regista/config/team_config.hpp>

namespace regista {

/// Eight numbers relative to the agent, each scaled to about -1..1: the angle and distance to the centre, the angle
/// and distance to the opponent, his facing, two rates of turn, and the closing speed.
using Stimulus = std::array<double, 8>;

enum class Punch : std::uint8_t { None, Left, Centre, Right };

/// Its parts run side by side. Positive directions and turns are to the right.
struct ResponseStep {
  static constexpr int kMaxTicks = 8;

  int direction = 0;   ///< Of the move, in eighths of a circle from -3 to 4.
  int move_ticks = 0;  ///< 0: no move.
  int turn_ticks = 0;  ///< Signed; 0: no turn.
  Punch punch = Punch::None;

  bool operator==(const ResponseStep&) const = default;
};

using Response = boost::container::static_vector<ResponseStep, 6>;

struct MemoryRow {
  Stimulus situation{};
  Response sequence;
  double rating = 0;
  int plays = 0;
  int successes = 0;

  bool operator==(const MemoryRow&) const = default;
};

struct Memory {
  boost::container::static_vector<MemoryRow, 60> rows;
  bool operator==(const Memory&) const = default;
};

/// Throws ConfigError.
StoredModel<Memory> parseMemory(const std::string& yaml);
/// The entry `key` of a YAML file. Situations keep three decimals, and ratings none.
std::string memoryText(const std::string& key, const Memory& memory);

}  // namespace regista
