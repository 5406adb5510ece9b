#pragma once

#include <regista/worldmodel/beliefs.hpp>

namespace regista {

class WorldModel;

/// Who played the ball last, and what follows from it.
class Touches {
 public:
  /// Notes who can play the ball as things stand. Returns how far it is from the nearest of them.
  double noteWhoIsNear(const WorldModel& world);
  /// The ball changed course: one of those who were near it must have played it.
  void blameWhoWasNear(int cycle);
  void record(Allegiance team, int number, int cycle);
  void announcePass(int receiver) { receiver_ = receiver; }
  /// Our restart was just taken.
  void barTaker(int number) { barred_ = number; }
  void clear() { *this = {}; }
  void expire(int cycle);

  [[nodiscard]] Allegiance lastTeam() const { return team_; }
  [[nodiscard]] int lastNumber() const { return number_; }
  /// The teammate to whom the rolling ball was passed, or 0.
  [[nodiscard]] int receiver() const { return receiver_; }
  /// The taker of our restart, who must leave the ball to others for now, or 0.
  [[nodiscard]] int barred() const { return barred_; }

 private:
  Allegiance team_ = Allegiance::Unknown;
  int number_ = 0;
  int cycle_ = 0;
  Allegiance near_team_ = Allegiance::Unknown;
  int near_number_ = 0;
  int receiver_ = 0;
  int barred_ = 0;
};

}  // namespace regista
