#include <regista/worldmodel/message.hpp>
#include <regista/worldmodel/world_model.hpp>

namespace regista {
namespace {

Measurement roundMeasurement(Vec2 value, double error) { return {value, {1, 0}, error, error}; }

}  // namespace

WorldModel::WorldModel(const Enrolment& enrolment, const Settings& settings)
    : rules_(enrolment.rules),
      gaussian_sight_(settings.section("senses").flag("gaussian_sight", true,
                                                      "Ask for Gaussian sight instead of decoding quantised sight")),
      listens_(settings.section("senses").flag("listen", true, "Believe what teammates say")),
      game_{.side = enrolment.side, .mode = enrolment.mode},
      frame_sign_(game_.frameSign()),
      self_(enrolment, gaussian_sight_,
            settings.section("running").flag("two_legged", true, "Turn with the legs while dashing")),
      players_(enrolment.number, rules_.server),
      outlook_(rules_.server) {
  sector_seen_.fill(-kNeverSeen);
}

void WorldModel::update(const Percepts& percepts, const Commands& sent) {
  // These two go by last cycle's beliefs.
  const Vec2 intended_push = ballAcceleration(sent.body);
  const double nearest_other = touches_.noteWhoIsNear(*this);
  const bool was_our_restart = game_.awaitsOurRestart() && !ballInPlay();

  hearReferee(percepts);
  self_.update(server(), percepts, sent, frame_sign_);
  const bool pushed = intended_push != Vec2{} && !std::holds_alternative<std::monostate>(self_.executed());
  if (pushed) touches_.record(Allegiance::Ours, self().number, game_.cycle);
  const bool within_reach = nearest_other < 1.6;
  const double own_noise = std::holds_alternative<Tackle>(sent.body) ? 1 : 0.035 * intended_push.length();
  for (int step = 0; step < std::min(percepts.elapsed, 10); ++step) {
    const bool own_step = pushed && step == 0;
    ball_.predict(server(), own_step ? intended_push : Vec2{}, (own_step ? own_noise : 0) + (within_reach ? 0.6 : 0));
    players_.predict();
  }
  // What matters of a near ball is where it lies from the player, so it follows any correction of his own position.
  if (squaredDistance(ball().position, self().position) < square(5)) ball_.shift(self_.correction());
  if (percepts.body.hit_ball && ballInPlay())
    ball_.bounceOff(self().position, self().type.player_size + server().ball_size);
  placeBallForMode();

  const Vec2 expected_velocity = ball().velocity;
  heard_plan_.reset();
  const bool heard_kick = percepts.speech && listens_ && hearTeammate(*percepts.speech);
  if (percepts.has_sight) see(percepts.sight);
  if (!heard_kick && !pushed && distance(ball().velocity, expected_velocity) > 0.3 + 2 * ball().velocity_error) {
    touches_.blameWhoWasNear(game_.cycle);
  }
  if (ball().age > 0 && nearest_other < 0.8 && !pushed) ball_.slowDown(0.6);  // He has most likely stopped it.

  if (game_.mode.phase == Phase::GoalKick && game_.mode_age > 2) {
    goal_kick_taken_ |= pushed || heard_kick || ball().velocity.length() > 0.5 + 3 * ball().velocity_error;
  }
  if (was_our_restart && ballInPlay() && game_.previous_phase != Phase::DropBall) {
    if (!pushed && !heard_kick) touches_.blameWhoWasNear(game_.cycle);
    if (touches_.lastTeam() == Allegiance::Ours) touches_.barTaker(touches_.lastNumber());
  }
  touches_.expire(game_.cycle);
  outlook_.update(*this);
}

void WorldModel::hearReferee(const Percepts& percepts) {
  game_.time = percepts.body.time;
  game_.cycle += percepts.elapsed;
  game_.mode_age += percepts.elapsed;
  if (const auto& score = percepts.announcements.score) {
    game_.our_score = score->ours;
    game_.their_score = score->theirs;
  }
  for (const RefereeCall& call : percepts.announcements.calls) game_.hear(call);
  if (game_.mode_age == 0 && game_.mode.phase != Phase::PlayOn) {
    goal_kick_taken_ = false;
    touches_.clear();
    if (game_.mode.allowsMove()) players_.forget();
  }
  if (game_.frameSign() != frame_sign_) turnFrameAround();
  for (const TypeChange& change : percepts.announcements.type_changes) {
    if (!change.ours) continue;
    players_.setType(change.number, change.type);
    if (change.number == self().number) self_.changeType(rules_.types[change.type]);
  }
}

void WorldModel::turnFrameAround() {
  frame_sign_ = -frame_sign_;
  self_.turnFrameAround();
  ball_.turnFrameAround();
  players_.turnFrameAround();
  std::rotate(sector_seen_.begin(), sector_seen_.begin() + kSectors / 2, sector_seen_.end());
}

/// The rules say where the ball lies at most restarts.
void WorldModel::placeBallForMode() {
  const Phase phase = game_.mode.phase;
  if (phase == Phase::PlayOn || phase == Phase::PenaltyTaken || (phase == Phase::GoalKick && game_.mode_age > 2))
    return;
  const double forward = game_.mode.side == game_.side ? 1 : -1;
  const Vec2 last = pitch::nearestInside(ball().position);
  const double wing = std::copysign(1, last.y);
  if (game_.mode.allowsMove() || phase == Phase::KickOff) {
    ball_.place({}, 0.01);
  } else if (phase == Phase::PenaltySetup || phase == Phase::PenaltyReady) {
    ball_.place({forward * (pitch::kHalfLength - server().pen_dist_x), 0}, 0.05);
  } else if (game_.ball_caught && self().goalie && forward > 0) {
    ball_.place(self().position + self().heading * (self().type.player_size + server().ball_size), 0.02);
  } else if (game_.mode_age > 0) {
    ball_.stop();
  } else if (phase == Phase::CornerKick) {
    ball_.place({forward * (pitch::kHalfLength - 1), wing * (pitch::kHalfWidth - 1)}, 1);
  } else if (phase == Phase::GoalKick) {
    ball_.place({-forward * pitch::kGoalAreaX, wing * pitch::kGoalAreaHalfWidth}, 1);
  } else {
    ball_.place(phase == Phase::KickIn ? Vec2{last.x, wing * pitch::kHalfWidth} : last, 3);
  }
}

bool WorldModel::hearTeammate(const Speech& speech) {
  const std::optional<Message> message = decode(speech.text);
  if (!message) return false;
  if (!message->plan.steps.empty()) heard_plan_ = {speech.number, message->plan};
  for (const PlayerNews& player : message->players) {
    players_.hear(player.ours, player.number, player.position,
                  player.ours && player.number == speech.number ? 0.3 : 0.5);
  }
  if (!message->ball || (game_.mode_age == 0 && game_.mode.phase != Phase::PlayOn)) return false;
  const BallNews& news = *message->ball;
  const bool contested = news.kind == BallNews::Kind::Contested;
  const bool kicked = news.kind == BallNews::Kind::Kicked;
  const double error = contested ? 0.8 : 0.2;
  if (kicked || !ball().known || ball().error > error) {
    ball_.observePosition(roundMeasurement(news.motion.position, error));
    ball_.observeVelocity(roundMeasurement(news.motion.velocity, contested ? 0.6 : 0.06));
  }
  if (kicked) {
    touches_.record(Allegiance::Ours, speech.number, game_.cycle);
    touches_.announcePass(news.receiver);
  }
  return kicked;
}

void WorldModel::see(const Sight& sight) {
  const Eye eye(server(), self(), gaussian_sight_);
  players_.observe(eye, sight);
  for (int sector = 0; sector < kSectors; ++sector) {
    if (eye.covers(self().position + sectorDirection(sector) * 20, 0)) sector_seen_[sector] = game_.cycle;
  }
  if (game_.mode.allowsMove()) return;  // After a goal the ball lies in the net, but play goes on from the centre.
  if (!sight.ball) {
    if (eye.covers(ball().position, 0.2 + std::min(ball().error, 1.0))) ball_.lose();
    return;
  }
  const Measurement where = eye.position(*sight.ball);
  ball_.observePosition(where);
  if (sight.ball->has_change) ball_.observeVelocity(eye.velocity(*sight.ball, where));
  if (!ballInPlay() && game_.mode.phase != Phase::GoalKick) ball_.stop();
}

bool WorldModel::ballInPlay() const {
  const Phase phase = game_.mode.phase;
  return phase == Phase::PlayOn || phase == Phase::PenaltyTaken || (phase == Phase::GoalKick && goal_kick_taken_);
}

bool WorldModel::ballKickable() const {
  return ball().known && self().freeze == 0 &&
         distance(ball().position, self().position) < kickableRadius() - std::min(ball().error, 0.2);
}

Vec2 WorldModel::ballAcceleration(const BodyCommand& command) const {
  if (const auto* kick = std::get_if<Kick>(&command)) {
    const Vec2 ball_offset = ballFromBody().capped(kickableRadius());
    return Vec2::polar(kick->power * physics::kickRate(server(), self().type, ball_offset),
                       self().body + kick->direction);
  }
  if (const auto* tackle = std::get_if<Tackle>(&command)) {
    return Vec2::polar(physics::tackleStrength(server(), ballFromBody(), tackle->direction),
                       self().body + tackle->direction);
  }
  return {};
}

int WorldModel::directionAge(Vec2 direction) const {
  return sectorAge((static_cast<int>(std::lround(direction.angle() * kSectors / 360)) + kSectors) % kSectors);
}

}  // namespace regista
