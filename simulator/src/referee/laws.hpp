// The parts of the referee, a file each. Only the referee and a monitor's commands call them.
#pragma once

#include "referee/referee.hpp"

namespace regista::sim::referee {

// whistle.cpp

void announce(World& world, RefereeCall call);
void callMode(World& world, PlayMode mode);
/// Puts the ball at rest on `spot`, and calls `mode`.
void award(World& world, PlayMode mode, Vec2 spot);
void dropBall(World& world, Vec2 spot);
void stopBall(World& world, Vec2 spot);

/// Moves a spot in the penalty area at `end` to the nearer of that area's corners.
Vec2 outOfPenaltyArea(Side end, Vec2 spot);
/// Moves a spot in the goal area at `end` forward to that area's line.
Vec2 outOfGoalArea(Side end, Vec2 spot);
bool ballInPenaltyArea(const World& world, Side end);

// placement.cpp

void clearFromBall(World& world, Side side);
void clearPenaltyArea(World& world, Side end);
void keepInOwnHalves(World& world);
void keepNearPitch(World& world);
void sendBackOnside(World& world, Side side);
/// The point at `radius` from `centre` that is nearest to `point`.
inline Vec2 onCircle(Vec2 centre, double radius, Vec2 point) { return centre + (point - centre).withLength(radius); }

// clock.cpp

void watchClock(World& world);
int periodsBefore(const ServerParams& server, int time);
bool shootOutIsDue(const World& world);

// offside.cpp

void judgeOffside(World& world, const PlayerState& player, Touch touch);
void judgeInterference(World& world, const PlayerState& player);

// restarts.cpp

void judgeRestartTouch(World& world, const PlayerState& player, Touch touch);
void superviseStoppage(World& world);
void superviseRestart(World& world);
void watchForStuckBall(World& world);

// boundaries.cpp

void noteToucher(World& world, const PlayerState& player, Touch touch);
void awardGoalKick(World& world, Side side);
bool ballIsOut(const World& world);
bool ballEnteredGoal(const World& world, Side end);
void watchBoundaries(World& world);

// handling.cpp

void notePasser(World& world, const PlayerState& player, Touch touch);
void judgeHandling(World& world, const PlayerState& goalie, bool held);
void watchHeldBall(World& world);

// fouls.cpp

enum class Offence : std::uint8_t { None, Foul, Bookable };

/// Also brings down the victims of a tackle aimed at the man.
Offence judgeTackle(World& world, const PlayerState& tackler, bool aimed_at_man);
void punish(World& world, PlayerState& tackler, Offence offence);
void showCard(World& world, PlayerState& player, Card card);

// shoot_out.cpp

void startShootOut(World& world);
void judgePenaltyTouch(World& world, const PlayerState& player, Touch touch);
void judgePenaltyCatch(World& world, const PlayerState& goalie);
void superviseShootOut(World& world);

}  // namespace regista::sim::referee
