#include "sensors.hpp"

#include <regista/protocol/reported.hpp>

namespace regista::sim {
namespace {

Vec2 reportedPoint(Vec2 point) { return {sixDigits(point.x), sixDigits(point.y)}; }

}  // namespace

BodySense senseBody(const World& world, const PlayerState& player) {
  const PlayerControl& control = world.control(player);
  const bool attends_teammate = player.attention && player.attention->side == player.id.side;
  const double heading = player.velocity == Vec2{} ? 0 : player.velocity.angle();
  return {.time = world.state.time,
          .view = player.view,
          .stamina = sixDigits(player.stamina.level),
          .effort = sixDigits(player.stamina.effort),
          .capacity = sixDigits(player.stamina.capacity),
          .speed = hundredths(player.velocity.length()),
          .speed_direction = truncated(normalizeAngle(heading - player.body - player.neck)),
          .neck = truncated(player.neck),
          .counts = player.counts,
          .attention_to = attends_teammate ? player.attention->number : 0,
          .tackle_freeze = control.tackle_freeze,
          .foul_freeze = control.foul_freeze,
          .hit_ball = player.events.hit_ball,
          .hit_player = player.events.hit_player,
          .hit_post = player.events.hit_post,
          .card = player.card,
          .focus = {sixDigits(player.focus.distance), sixDigits(player.focus.direction)}};
}

ArmSense senseArm(const World& world, const PlayerState& player) {
  if (!player.pointing_at) return {};
  const int age = world.control(player).arm_age;
  const Vec2 spot = (*player.pointing_at - player.position).rotated(-player.body - player.neck);
  return {std::max(0, kArmLockCycles - age), kPointingCycles - age, tenths(spot.length()),
          truncated(tenths(spot.angle()))};
}

const Utterance* listen(World& world, const PlayerState& player, Side speakers) {
  boost::container::static_vector<const Utterance*, kTeamSize> audible;
  for (const Utterance& utterance : world.speech[speakers]) {
    if (!utterance.audience[player.id.index()]) continue;
    if (player.attention == PlayerId{speakers, utterance.number}) return &utterance;
    audible.push_back(&utterance);
  }
  return audible.empty() ? nullptr : audible[world.sensor_noise.below(static_cast<int>(audible.size()))];
}

void hearAnnouncements(const World& world, Side listener, Announcements& announcements) {
  auto& calls = announcements.calls;
  auto& type_changes = announcements.type_changes;
  calls.clear();
  type_changes.clear();
  // The newest calls are the ones that say what holds now.
  for (const TimedCall& timed : std::span(world.calls).last(std::min(world.calls.size(), calls.capacity()))) {
    calls.push_back(timed.call);
  }
  for (const auto& [player, type] : world.type_changes) {
    const bool ours = player.side == listener;
    type_changes.push_back({ours, player.number, ours ? type : 0});
  }
}

void watch(const World& world, Side coach, CoachPercepts& percepts) {
  const MatchState& state = world.state;
  percepts.time = state.time;
  percepts.ball_position = reportedPoint(state.ball.position);
  percepts.ball_velocity = reportedPoint(state.ball.velocity);
  for (const PlayerState& player : state.players) {
    WatchedPlayer& watched = (player.id.side == coach ? percepts.ours : percepts.theirs)[player.id.number - 1];
    watched = {};
    if (player.present) {
      watched = {true, player.goalie, reportedPoint(player.position), reportedPoint(player.velocity),
                 whole(player.body)};
    }
  }
}

}  // namespace regista::sim
