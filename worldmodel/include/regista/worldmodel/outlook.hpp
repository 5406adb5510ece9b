#pragma once

#include <boost/container/static_vector.hpp>
#include <regista/worldmodel/reach.hpp>

namespace regista {

class WorldModel;

using Runners = boost::container::static_vector<Runner, kTeamSize>;

/// What follows from this cycle's beliefs: the race to the ball and the offside lines.
struct Outlook {
  explicit Outlook(const ServerParams& server) : path(server) {}

  BallPath path;
  Runner own_runner;
  Runners teammates;  ///< Those who are known and take part in play.
  Runners opponents;
  int their_goalie = 0;  ///< His number, or 0.

  Interception own;
  Interception teammate;  ///< The fastest, leaving out the goalie unless he is clearly first.
  Interception opponent;
  bool attacking = false;  ///< Our team has the ball, or is about to.
  Vec2 focal_point;        ///< Where the ball will next be played.

  double offside_x = 0;    ///< Our players beyond this are offside.
  double back_line_x = 0;  ///< Their players behind this are offside.

  void update(const WorldModel& world);
};

}  // namespace regista
