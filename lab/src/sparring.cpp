#include <regista/actions/duel.hpp>
#include <regista/agent/team.hpp>
#include <regista/core/random.hpp>
#include <regista/lab/embedded_match.hpp>
#include <regista/lab/sparring.hpp>

namespace regista {
namespace {

constexpr PlayerId kAttacker{Side::Left, 9};
constexpr PlayerId kDefender{Side::Right, 2};
constexpr int kLegCycles = 50;
constexpr double kRingLength = 8;
constexpr double kRingHalfWidth = 14;
constexpr double kControlDistance = 1.1;
// With these, a row gains only if it gets past in more than about one play of ten.
constexpr double kWinningForce = 120;
constexpr double kLostBallForce = 24;
constexpr double kTimeUpCost = 12;

Situation duelStart(Random& random) {
  const Vec2 ball{random.uniform(-5, 25), random.uniform(-15, 15)};
  const Vec2 forward = (kTheirGoal - ball).unit();
  const Vec2 heading = forward.rotated(random.uniform(-30, 30));
  const Vec2 to_defender = forward.rotated(random.uniform(-30, 30));
  const double gap = random.uniform(4, 9);
  const double pace = random.uniform(0, 0.35);
  return {.ball = {ball, heading * pace},
          .players = {{kAttacker, ball - heading * 0.6, heading * pace, heading.angle()},
                      {kDefender, ball + to_defender * gap, {}, (-to_defender).angle()}}};
}

TeamConfig sparringConfig(TeamConfig config) {
  config.roles = {
      {"attacker", {{"duel", "search_ball", "intercept"}, {"dribble", "outplay", "hold", "move_to_position"}}},
      {"defender", {{"search_ball", "intercept"}, {"hold", "tackle", "block", "move_to_position"}}}};
  config.lineup.fill("defender");
  config.lineup[kAttacker.number - 1] = "attacker";
  return config;
}

class SparringRing {
 public:
  explicit SparringRing(const Team& base) : team_(sparringConfig(base.config), base.actions) {
    team_.actions.add("duel",
                      [this](const Settings& settings) { return std::make_unique<DuelAction>(settings, attacker_); });
  }
  SparringRing(const SparringRing&) = delete;
  SparringRing& operator=(const SparringRing&) = delete;

  /// Gives the attacker's memory its credit, and returns whether he got past.
  bool playLeg(Sparrer& attacker, const MatchSetup& setup) {
    attacker_ = &attacker;
    EmbeddedMatch match(team_, team_, setup);
    const Vec2 start = match.state().ball.position;
    for (int cycle = 0; cycle < kLegCycles; ++cycle) {
      match.step();
      const MatchState& state = match.state();
      const Vec2 ball = state.ball.position;
      const PlayerState& defender = state.player(kDefender);
      const PlayerEvents& events = defender.events;
      if ((events.kicked && !events.kick_failed) || (events.tackled && !events.tackle_failed)) {
        attacker.hitTaken(kLostBallForce);
        attacker.sequenceEnded(false);
        return false;
      }
      if (std::abs(ball.y - start.y) > kRingHalfWidth) {
        attacker.leftRing();
        attacker.sequenceEnded(false);
        return false;
      }
      if (ball.x > std::max(start.x + kRingLength, defender.position.x + 1) &&
          distance(state.player(kAttacker).position, ball) < kControlDistance) {
        attacker.hitDealt(kWinningForce);
        attacker.pushedOut();
        attacker.sequenceEnded(true);
        return true;
      }
    }
    attacker.moved(-kTimeUpCost);
    return false;
  }

 private:
  Team team_;
  Sparrer* attacker_ = nullptr;
};

}  // namespace

Bout duelBout(const Team& team) {
  return [ring = std::make_shared<SparringRing>(team)](Sparrer& first, Sparrer& second, Random& random) {
    const auto seed = static_cast<std::uint64_t>(random.below(std::numeric_limits<int>::max()));
    const MatchSetup setup{.seed = seed, .situation = duelStart(random)};
    const int first_score = ring->playLeg(first, setup) ? 1 : 0;
    return first_score - (ring->playLeg(second, setup) ? 1 : 0);
  };
}

}  // namespace regista
