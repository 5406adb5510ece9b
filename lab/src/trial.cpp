#include <algorithm>
#include <regista/core/random.hpp>
#include <regista/lab/trial.hpp>

namespace regista {
namespace {

int touches(const TeamStatistics& team) { return team.kicks + team.tackles + team.catches; }

bool stopsPlay(const TimedCall& said) {
  const RefereeCall& call = said.call;
  return call.kind == RefereeCall::Kind::Mode && call.phase != Phase::PlayOn && call.phase != Phase::AfterGoal;
}

class TrialJudge {
 public:
  TrialJudge(const EmbeddedMatch& match, const Scenario& scenario, Side ours)
      : match_(match), scenario_(scenario), ours_(ours) {}

  std::optional<bool> judgeCycle() {
    ++cycles_;
    const auto happened = [this](Scenario::Event event) { return hasHappened(event); };
    if (std::ranges::any_of(scenario_.success, happened)) return true;
    using enum Scenario::Event;
    if (std::ranges::any_of(scenario_.failure, happened) || happened(Goal) || happened(GoalConceded) ||
        happened(TimeUp)) {
      return false;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool hasHappened(Scenario::Event event) const {
    const MatchState& state = match_.state();
    const TeamStatistics& our = match_.statistics().teams[ours_];
    const Vec2 ball = state.ball.position * attackSign(ours_);
    switch (event) {
      case Scenario::Event::Goal:
        return state.score[ours_].goals > 0;
      case Scenario::Event::GoalConceded:
        return state.score[opposite(ours_)].goals > 0;
      case Scenario::Event::Shot:
        return our.shots > 0;
      case Scenario::Event::Pass:
        return our.passes > 0;
      case Scenario::Event::OurTouch:
        return touches(our) > 0;
      case Scenario::Event::TheirTouch:
        return touches(match_.statistics().teams[opposite(ours_)]) > 0;
      case Scenario::Event::Stoppage:
        return std::ranges::any_of(match_.simulator().calls(), stopsPlay);
      case Scenario::Event::BallInArea:
        return ball.x >= scenario_.area_low.x && ball.x <= scenario_.area_high.x && ball.y >= scenario_.area_low.y &&
               ball.y <= scenario_.area_high.y;
      case Scenario::Event::TimeUp:
        return state.mode.phase != Phase::AfterGoal && (cycles_ >= scenario_.cycles || match_.over());
    }
    return false;
  }

  const EmbeddedMatch& match_;
  const Scenario& scenario_;
  Side ours_;
  int cycles_ = 0;
};

}  // namespace

Situation situationOf(const Scenario& scenario, Side ours, std::uint64_t seed) {
  const double sign = attackSign(ours);
  const auto in_world = [ours](Side side) { return side == Side::Left ? ours : opposite(ours); };
  Situation situation{.mode = scenario.mode, .ball = {scenario.ball * sign, scenario.ball_velocity * sign}};
  if (scenario.mode.isRestart()) situation.mode.side = in_world(scenario.mode.side);
  Random random(~seed);  // Not the draws that the simulator makes from this seed.
  for (const Scenario::Player& player : scenario.players) {
    const Vec2 shift{random.uniform(-scenario.jitter, scenario.jitter),
                     random.uniform(-scenario.jitter, scenario.jitter)};
    situation.players.push_back({.id = {in_world(player.side), player.number},
                                 .position = pitch::nearestInside(player.position + shift, pitch::kMargin) * sign,
                                 .velocity = player.velocity * sign,
                                 .body = normalizeAngle(ours == Side::Left ? player.facing : player.facing + 180),
                                 .type = player.type});
  }
  return situation;
}

bool playTrial(EmbeddedMatch& match, const Scenario& scenario, Side ours) {
  TrialJudge judge(match, scenario, ours);
  for (;;) {
    match.step();
    if (const auto success = judge.judgeCycle()) return *success;
  }
}

double successRate(const Team& ours, const Team& theirs, const Scenario& scenario, int trials) {
  int successes = 0;
  for (int trial = 1; trial <= trials; ++trial) {
    const Side side = trial % 2 == 1 ? Side::Left : Side::Right;
    const auto seed = static_cast<std::uint64_t>(trial);
    EmbeddedMatch match(side == Side::Left ? ours : theirs, side == Side::Left ? theirs : ours,
                        {.seed = seed, .types_seed = seed, .situation = situationOf(scenario, side, seed)});
    if (playTrial(match, scenario, side)) ++successes;
  }
  return static_cast<double>(successes) / trials;
}

}  // namespace regista
