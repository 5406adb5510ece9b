// What teammates tell each other in the ten characters of a `say`.
#pragma once

#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>
#include <regista/core/commands.hpp>
#include <regista/core/physics.hpp>

namespace regista {

struct BallNews {
  enum class Kind : std::uint8_t { Rolling, Contested, Kicked };

  Kind kind = Kind::Rolling;
  int receiver = 0;  ///< Of the speaker's kick; 0 when it is no pass.
  Motion motion;     ///< In the cycle when the message is heard.
};

struct PlayerNews {
  bool ours = false;
  int number = 0;
  Vec2 position;
};

/// The plan for a restart, as its taker calls it out.
struct PlanCall {
  static constexpr int kOperators = 32;

  boost::container::static_vector<int, 6> steps;    ///< Places among the team's operators.
  boost::container::static_vector<int, 3> runners;  ///< A shirt number for each step that is a run.

  bool operator==(const PlanCall&) const = default;
};

/// The ball and one player, or three players, or a plan alone.
struct Message {
  std::optional<BallNews> ball;
  boost::container::static_vector<PlayerNews, 3> players;
  PlanCall plan;  ///< None if it has no steps.
};

SpeechText encode(const Message& message);
/// Nothing for text that `encode` cannot have made.
std::optional<Message> decode(const SpeechText& text);

}  // namespace regista
