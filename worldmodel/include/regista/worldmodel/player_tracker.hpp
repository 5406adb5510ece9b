#pragma once

#include <regista/worldmodel/eye.hpp>

namespace regista {

/// Follows the other 21 players.
class PlayerTracker {
 public:
  PlayerTracker(int own_number, const ServerParams& server);

  void predict();
  void observe(const Eye& eye, const Sight& sight);
  /// A teammate's word for where a player was last cycle.
  void hear(bool ours, int number, Vec2 position, double error);
  void setType(int number, int type) { ours_[number - 1].type = type; }
  /// Everybody may have moved anywhere.
  void forget();
  void turnFrameAround();

  [[nodiscard]] const Tracks& ours() const { return ours_; }
  [[nodiscard]] const Tracks& theirs() const { return theirs_; }

 private:
  void observeNumbered(const Eye& eye, const SeenPlayer& seen);
  void observeUnnumbered(const Eye& eye, const Sight& sight);
  Track* spareTrack(Allegiance team);
  void correct(Track& track, const Measurement& where, const SeenPlayer& seen) const;

  int own_number_;
  int tackle_cycles_;
  Tracks ours_;
  Tracks theirs_;
};

}  // namespace regista
