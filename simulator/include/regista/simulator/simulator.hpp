#pragma once

#include <cstdint>
#include <memory>
#include <regista/protocol/percept_details.hpp>
#include <regista/simulator/situation.hpp>
#include <span>

namespace regista {

/// The default type and 17 drawn as the server draws them.
std::array<PlayerType, kPlayerTypeCount> drawPlayerTypes(std::uint64_t seed);

enum class SightModel : std::uint8_t { Quantized, Gaussian };

/// The whole of a match but the agents: true state, referee and sensors. The same seed and commands give the same
/// match, and a copy plays on independently.
class Simulator {
 public:
  /// Each half kicks off after `kick_off_wait` cycles.
  Simulator(const Rules& rules, std::uint64_t seed, int kick_off_wait = 12);
  Simulator(const Simulator& other);
  Simulator& operator=(const Simulator& other);
  ~Simulator();

  Enrolment join(PlayerId player, bool goalie);
  [[nodiscard]] Enrolment coachEnrolment(Side side) const;
  void setSightModel(PlayerId player, SightModel model);

  /// Puts the match into `situation`. Its players join, and the referee calls its mode.
  /// Throws std::invalid_argument for a shirt number or a type that does not exist.
  void arrange(const Situation& situation);

  /// What reached a client in the last step. `percepts` is overwritten, so that one object serves every call.
  void sense(PlayerId player, Percepts& percepts);
  void sense(Side coach, CoachPercepts& percepts) const;

  /// The next step carries out what was submitted, the players in a shuffled order.
  void submit(PlayerId player, const Commands& commands);
  void submit(Side coach, const CoachCommands& commands);
  void step();

  [[nodiscard]] const MatchState& state() const;
  [[nodiscard]] const Rules& rules() const;
  /// What the referee said in the last step.
  [[nodiscard]] std::span<const TimedCall> calls() const;
  /// The order in which the last step took the players' commands.
  [[nodiscard]] std::span<const PlayerId> arrivalOrder() const;
  [[nodiscard]] bool over() const { return state().mode.phase == Phase::TimeOver; }

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace regista
