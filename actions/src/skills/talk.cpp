#include <regista/actions/skills/talk.hpp>
#include <regista/worldmodel/message.hpp>

namespace regista {
namespace {

std::optional<BallNews> ballNews(const WorldModel& world, const Decision& decision) {
  const Ball& ball = world.ball();
  const Outlook& outlook = world.outlook();
  if (std::holds_alternative<Kick>(decision.body)) {
    return BallNews{BallNews::Kind::Kicked, decision.receiver,
                    physics::ballStep(world.server(), ball, world.ballAcceleration(decision.body))};
  }
  const bool witness =
      outlook.own.time < outlook.teammate.time + 2 || squaredDistance(ball.position, world.self().position) < square(8);
  if (!ball.known || !witness || ball.age > 1 || ball.error > 0.3) return std::nullopt;
  const bool contested = std::min(outlook.opponent.cycle, outlook.teammate.cycle) == 0 || ball.velocity_error > 0.15 ||
                         std::holds_alternative<Tackle>(decision.body);
  return BallNews{contested && world.ballInPlay() ? BallNews::Kind::Contested : BallNews::Kind::Rolling, 0,
                  physics::ballStep(world.server(), ball)};
}

/// Adds the opponents that he has just seen up close, nearest first.
void addOpponents(const WorldModel& world, Message& message) {
  boost::container::static_vector<std::pair<double, const Track*>, kTeamSize> seen;
  for (const Track& track : world.opponents()) {
    if (track.known && track.numbered && track.age == 0 && track.error < 0.5) {
      seen.emplace_back(squaredDistance(track.position, world.self().position), &track);
    }
  }
  std::ranges::sort(seen);
  for (const auto& [gap, track] : seen) {
    if (message.players.size() == message.players.capacity()) break;
    message.players.push_back({false, track->number, track->position + track->velocity});
  }
}

/// The teammate nearest to the ball knows most about it. Whoever has it himself hears the others in turn.
int speakerToHear(const WorldModel& world) {
  const Outlook& outlook = world.outlook();
  if (outlook.own.time > outlook.teammate.time || outlook.own.cycle > 8) return outlook.teammate.number;
  int stalest = 0;
  double most = 0;
  for (const Track& track : world.teammates()) {
    if (track.goalie || track.number == world.self().number) continue;
    const Vec2 offset = track.position - world.self().position;
    const double worth = std::min(track.age, 10) * (offset.x > -5 ? 2 : 1) / (1 + offset.squaredLength() / square(20));
    if (worth > most) stalest = track.number;
    most = std::max(most, worth);
  }
  return stalest;
}

}  // namespace

void talk(const WorldModel& world, const Decision& decision, Commands& commands) {
  const Self& self = world.self();
  const PlayMode mode = world.game().mode;
  if (mode.allowsMove() || mode.isShootOut() || mode.phase == Phase::TimeOver) return;
  const int speaker = speakerToHear(world);
  if (speaker != self.attention_to) commands.attention_to = speaker;

  if (decision.call != nullptr) {
    commands.say = encode({.plan = *decision.call});
    return;
  }
  // Far from the ball, nobody is listening to him.
  if (self.error > 1 || squaredDistance(self.position, world.outlook().focal_point) > square(35)) return;
  Message message{ballNews(world, decision), {{true, self.number, self.position + self.velocity * 2}}};
  if (!message.ball) addOpponents(world, message);
  commands.say = encode(message);
}

}  // namespace regista
