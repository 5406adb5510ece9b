#pragma once

#include <boost/container/static_vector.hpp>
#include <regista/config/settings.hpp>
#include <regista/worldmodel/ball_tracker.hpp>
#include <regista/worldmodel/game_state.hpp>
#include <regista/worldmodel/message.hpp>
#include <regista/worldmodel/outlook.hpp>
#include <regista/worldmodel/player_tracker.hpp>
#include <regista/worldmodel/self_tracker.hpp>
#include <regista/worldmodel/touches.hpp>

namespace regista {

struct HeardPlan {
  int speaker = 0;
  PlanCall call;
};

/// All that one player believes, brought up to date once a cycle.
class WorldModel {
 public:
  static constexpr int kSectors = 24;

  /// `settings` is the whole team's.
  WorldModel(const Enrolment& enrolment, const Settings& settings);

  /// `sent` is what the player sent last.
  void update(const Percepts& percepts, const Commands& sent);

  [[nodiscard]] const ServerParams& server() const { return rules_.server; }
  [[nodiscard]] const GameState& game() const { return game_; }
  [[nodiscard]] const Self& self() const { return self_.self(); }
  [[nodiscard]] const Ball& ball() const { return ball_.ball(); }
  [[nodiscard]] const Tracks& teammates() const { return players_.ours(); }
  [[nodiscard]] const Tracks& opponents() const { return players_.theirs(); }
  [[nodiscard]] const Touches& touches() const { return touches_; }
  [[nodiscard]] const Outlook& outlook() const { return outlook_; }
  [[nodiscard]] const PlayerType& typeOf(const Track& teammate) const { return rules_.types[teammate.type]; }
  /// In this cycle.
  [[nodiscard]] const std::optional<HeardPlan>& heardPlan() const { return heard_plan_; }
  [[nodiscard]] bool usesGaussianSight() const { return gaussian_sight_; }

  /// Players are free to go for the ball.
  [[nodiscard]] bool ballInPlay() const;
  [[nodiscard]] double kickableRadius() const { return physics::kickableRadius(server(), self().type); }
  [[nodiscard]] bool ballKickable() const;
  /// The ball's position in the body's frame.
  [[nodiscard]] Vec2 ballFromBody() const { return self().inBodyFrame(ball().position - self().position); }
  /// The acceleration that a kick or a successful tackle would give the ball now; zero for other commands.
  [[nodiscard]] Vec2 ballAcceleration(const BodyCommand& command) const;

  /// Sector i is centred on the direction 360 i / kSectors.
  [[nodiscard]] static Vec2 sectorDirection(int sector) { return wholeDegrees(sector * 360 / kSectors); }
  /// Cycles since he last looked that way.
  [[nodiscard]] int sectorAge(int sector) const { return game_.cycle - sector_seen_[sector]; }
  [[nodiscard]] int directionAge(Vec2 direction) const;

 private:
  void hearReferee(const Percepts& percepts);
  void turnFrameAround();
  void placeBallForMode();
  /// Returns whether the speaker told of his own kick.
  bool hearTeammate(const Speech& speech);
  void see(const Sight& sight);

  Rules rules_;
  bool gaussian_sight_;
  bool listens_;
  GameState game_;
  double frame_sign_;
  SelfTracker self_;
  BallTracker ball_;
  PlayerTracker players_;
  Touches touches_;
  std::optional<HeardPlan> heard_plan_;
  Outlook outlook_;
  bool goal_kick_taken_ = false;
  std::array<int, kSectors> sector_seen_{};
};

}  // namespace regista
