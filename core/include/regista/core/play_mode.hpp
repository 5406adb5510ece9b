#pragma once

#include <cstdint>
#include <regista/core/pitch.hpp>

namespace regista {

enum class Phase : std::uint8_t {
  // Without a side.
  BeforeKickOff,
  TimeOver,
  PlayOn,
  DropBall,
  // Restarts: the side takes the kick.
  KickOff,
  KickIn,
  FreeKick,
  IndirectFreeKick,
  CornerKick,
  GoalKick,
  // The side scored.
  AfterGoal,
  // Faults: the side offended.
  Offside,
  FoulCharge,
  BackPass,
  FreeKickFault,
  CatchFault,
  IllegalDefense,
  // The shoot-out: the side takes the kick.
  PenaltySetup,
  PenaltyReady,
  PenaltyTaken,
  PenaltyMiss,
  PenaltyScore,
};

struct PlayMode {
  Phase phase = Phase::BeforeKickOff;
  Side side = Side::Left;  ///< Left in the phases that have no side.

  [[nodiscard]] constexpr bool isRestart() const { return phase >= Phase::KickOff && phase <= Phase::GoalKick; }
  [[nodiscard]] constexpr bool isFault() const { return phase >= Phase::Offside && phase <= Phase::IllegalDefense; }
  [[nodiscard]] constexpr bool isShootOut() const { return phase >= Phase::PenaltySetup; }
  [[nodiscard]] constexpr bool allowsMove() const { return phase == Phase::BeforeKickOff || phase == Phase::AfterGoal; }
  [[nodiscard]] constexpr bool stopsClock() const { return allowsMove() || isFault() || phase == Phase::TimeOver; }
  constexpr bool operator==(const PlayMode&) const = default;
};

/// One thing that the referee says.
struct RefereeCall {
  enum class Kind : std::uint8_t {
    Mode,  ///< Also `goal_S_n`: the phase is AfterGoal and `number` is that side's score.
    GoalieCatch,
    YellowCard,
    RedCard,
    HalfTime,
    TimeExtended,
    TimeUp,
    TimeUpWithoutTeam,
    PenaltyOnField,  ///< `side` is the end of the pitch that the shoot-out uses.
    PenaltyFoul,
    PenaltyWinner,
    PenaltyDraw,
  };

  Kind kind = Kind::Mode;
  Phase phase = Phase::BeforeKickOff;  ///< Only for Kind::Mode.
  Side side = Side::Left;
  int number = 0;  ///< A card's shirt number, or the score after a goal.

  [[nodiscard]] constexpr PlayMode mode() const { return {phase, side}; }
  constexpr bool operator==(const RefereeCall&) const = default;
};

}  // namespace regista
