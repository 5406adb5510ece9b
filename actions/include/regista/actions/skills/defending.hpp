// Every defender works out the whole team's duties from his own beliefs, and then does his part.
#pragma once

#include <regista/actions/action.hpp>

namespace regista {

/// The outfield players whose position is known, this one included.
Runners outfieldPlayers(const WorldModel& world);

struct Blockade {
  int number = 0;  ///< 0: nobody can get in the way.
  Vec2 point;
  double conceded = 0;  ///< Metres that the ball is carried before it is met.
};

/// The way an opponent with the ball at `ball` is expected to run.
Vec2 attackDirection(Vec2 ball);

/// Who can first get in the way of the opponent who has the ball, or is about to, and where.
Blockade planBlockade(const Context& context);

/// The nearest point to `spot` that the rules let this player stand on as things are.
Vec2 legalSpot(const WorldModel& world, Vec2 spot);

}  // namespace regista
