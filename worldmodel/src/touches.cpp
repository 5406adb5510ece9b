#include <regista/worldmodel/touches.hpp>
#include <regista/worldmodel/world_model.hpp>

namespace regista {

double Touches::noteWhoIsNear(const WorldModel& world) {
  constexpr double kTackleRange = 2;
  double nearest = 100;
  const auto search = [&](const Tracks& team, Allegiance allegiance, double benefit_of_doubt) {
    for (const Track& track : team) {
      if (!track.known || track.freeze > 0 || squaredDistance(track.position, world.ball().position) > square(5))
        continue;
      const double gap =
          distance(track.position, world.ball().position) - std::min(track.error, 1.5) - benefit_of_doubt;
      if (gap >= nearest) continue;
      nearest = gap;
      if (gap > kTackleRange) continue;
      near_team_ = allegiance;
      near_number_ = track.number;
    }
  };
  search(world.teammates(), Allegiance::Ours, 0);
  search(world.opponents(), Allegiance::Theirs, 0.2);
  return nearest;
}

void Touches::blameWhoWasNear(int cycle) {
  record(near_team_, near_number_, cycle);
  near_team_ = Allegiance::Unknown;
  near_number_ = 0;
}

void Touches::record(Allegiance team, int number, int cycle) {
  const bool same_player = team == team_ && number == number_;
  // Late news of a pass looks like another touch by the passer, and must not cancel what he said.
  if (!same_player) receiver_ = 0;
  if (team == Allegiance::Theirs || (team == Allegiance::Ours && number != barred_)) barred_ = 0;
  team_ = team;
  number_ = number;
  cycle_ = cycle;
}

void Touches::expire(int cycle) {
  if (cycle - cycle_ > 30) receiver_ = 0;
  if (cycle - cycle_ > 60) barred_ = 0;  // By now a touch has surely gone unseen.
}

}  // namespace regista
