#pragma once

#include <regista/worldmodel/beliefs.hpp>

namespace regista {

/// A player's own pose and condition, from his commands, `sense_body`, and the flags and lines he sees.
class SelfTracker {
 public:
  SelfTracker(const Enrolment& enrolment, bool gaussian_sight, bool steers);

  /// `sent` is what he sent last; `sign` converts the world frame to his own.
  void update(const ServerParams& server, const Percepts& percepts, const Commands& sent, double sign);
  void changeType(const PlayerType& type) { self_.type = type; }
  void turnFrameAround();

  [[nodiscard]] const Self& self() const { return self_; }
  /// The last body command, if the server carried it out.
  [[nodiscard]] const BodyCommand& executed() const { return executed_; }
  /// How far this cycle's flags moved the position from dead reckoning.
  [[nodiscard]] Vec2 correction() const { return correction_; }

 private:
  void applyCommands(const ServerParams& server, const BodySense& sense, const Commands& sent);
  void readCondition(const ServerParams& server, const Percepts& percepts);
  void reckonPosition(const Percepts& percepts);
  void localise(const ServerParams& server, const Sight& sight, double sign);
  void faceTowards(double face);

  Self self_;
  bool gaussian_sight_;
  double face_error_ = 180;
  CommandCounts counts_;
  BodyCommand executed_;
  Vec2 correction_;
};

}  // namespace regista
