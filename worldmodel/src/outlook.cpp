#include <regista/worldmodel/outlook.hpp>
#include <regista/worldmodel/world_model.hpp>

namespace regista {
namespace {

/// Teams field their fastest types, which are about as quick as the default one.
constexpr PlayerType kAssumedOpponent;

/// In a shoot-out everybody but the taker and one goalie waits in the centre circle, or beside the goal.
bool takesPart(const WorldModel& world, const Track& track, bool ours) {
  if (!track.known) return false;
  if (!world.game().mode.isShootOut()) return true;
  return !ours && pitch::contains(track.position) && std::abs(track.position.x) > pitch::kCentreCircleRadius;
}

/// The number of their goalie: read from his shirt, or else whoever stands in front of their goal or far behind the
/// rest.
int findTheirGoalie(const Tracks& opponents) {
  const Track* deepest = nullptr;
  double second_x = 0;
  for (const Track& track : opponents) {
    if (!track.known) continue;
    if (track.goalie && track.numbered) return track.number;
    if (deepest != nullptr) second_x = std::max(second_x, std::min(deepest->position.x, track.position.x));
    if (deepest == nullptr || track.position.x > deepest->position.x) deepest = &track;
  }
  if (deepest == nullptr || std::abs(deepest->position.y) > 16) return 0;
  return deepest->position.x > std::clamp(second_x + 7, 25.0, 44.0) ? deepest->number : 0;
}

/// How far along `direction` (+1 or -1 in x) the second-last of `runners` stands, an unseen goalie included.
double secondLast(const Runners& runners, double direction, bool goalie_listed, double also) {
  double last = goalie_listed ? 0 : pitch::kHalfLength;
  double second = 0;
  const auto count = [&](double depth) {
    second = std::max(second, std::min(last, depth));
    last = std::max(last, depth);
  };
  for (const Runner& runner : runners) count(runner.position.x * direction);
  count(also * direction);
  return second;
}

template <typename Handicap>
Interception fastest(const Runners& runners, const BallPath& path, Handicap handicap) {
  Interception best;
  double best_time = best.time;
  // Trying the nearest first lets the search for all the others stop early.
  const auto nearest = std::ranges::min_element(
      runners, {}, [&](const Runner& runner) { return squaredDistance(runner.position, path.at(6)); });
  const auto race = [&](const Runner& runner) {
    const Interception attempt = intercept(runner, path, static_cast<int>(best_time) + 1);
    if (attempt.time + handicap(runner) >= best_time) return;
    best = attempt;
    best_time = attempt.time + handicap(runner);
  };
  if (nearest != runners.end()) race(*nearest);
  for (const Runner& runner : runners) {
    if (&runner != &*nearest) race(runner);
  }
  return best;
}

}  // namespace

void Outlook::update(const WorldModel& world) {
  const ServerParams& server = world.server();
  const Self& self = world.self();
  path.start(world.ball());
  own_runner = runnerFor(server, self);
  teammates.clear();
  opponents.clear();
  for (const Track& track : world.teammates()) {
    if (takesPart(world, track, true)) teammates.push_back(runnerFor(server, track, world.typeOf(track)));
  }
  for (const Track& track : world.opponents()) {
    if (takesPart(world, track, false)) opponents.push_back(runnerFor(server, track, kAssumedOpponent));
  }
  their_goalie = findTheirGoalie(world.opponents());

  const double ball_x = world.ball().position.x;
  offside_x = std::max(ball_x, secondLast(opponents, 1, their_goalie != 0, 0));
  back_line_x =
      std::min(ball_x, -secondLast(teammates, -1, self.goalie || world.teammates()[0].known, self.position.x));

  const int barred = world.touches().barred();
  own = barred == self.number ? Interception{} : intercept(own_runner, path);
  teammate = fastest(teammates, path, [&](const Runner& runner) {
    if (runner.number == barred) return double{Interception::kNever};
    // Counting on a teammate who was not seen for a while would leave the ball to nobody.
    return (runner.number == 1 ? 3 : 0) + 0.5 * runner.error;
  });
  opponent = fastest(opponents, path, [](const Runner& /*runner*/) { return 0.0; });

  const Interception& ours = own.time < teammate.time ? own : teammate;
  if (!world.ballInPlay()) {
    attacking = world.game().awaitsOurRestart();
    focal_point = pitch::nearestInside(world.ball().position);
    return;
  }
  // A close race leaves the roles as they were, so that the team does not dither.
  attacking = ours.time < opponent.time + (attacking ? 1.3 : -1);
  focal_point = pitch::nearestInside(path.at(std::min({ours.cycle, opponent.cycle, path.lastCycleIn()})));
}

}  // namespace regista
