#pragma once

#include <gmock/gmock.h>

#include <regista/protocol/names.hpp>
#include <regista/simulator/simulator.hpp>
#include <string>
#include <vector>

namespace regista::test {

constexpr PlayerId left(int number) { return {Side::Left, number}; }
constexpr PlayerId right(int number) { return {Side::Right, number}; }

constexpr Dash straightDash(double power = 100) { return {{power, 0}, {power, 0}}; }

inline Rules noiselessRules() {
  Rules rules;
  rules.server.ball_rand = rules.server.player_rand = 0;
  for (PlayerType& type : rules.types) type.kick_rand = 0;
  return rules;
}

MATCHER_P2(IsNear, x, y, "") { return distance(arg, {static_cast<double>(x), static_cast<double>(y)}) < 0.01; }

/// A situation on the simulator, which remembers what the referee has said since.
class Scene {
 public:
  explicit Scene(const Situation& situation, const Rules& rules = noiselessRules(), std::uint64_t seed = 1)
      : simulator(rules, seed) {
    simulator.arrange(situation);
  }

  void step(int cycles = 1) {
    for (int cycle = 0; cycle < cycles; ++cycle) {
      simulator.step();
      for (const TimedCall& timed : simulator.calls()) calls.emplace_back(refereeCallName(timed.call).c_str());
    }
  }

  void act(PlayerId id, const BodyCommand& body) {
    simulator.submit(id, Commands{.body = body});
    step();
  }

  /// Returns how many cycles it took.
  int stepUntilCall(int limit = 400) {
    const std::size_t known = calls.size();
    int cycles = 0;
    for (; calls.size() == known && cycles < limit; ++cycles) step();
    return cycles;
  }

  /// Plays the ball from `kicker` to `receiver`, who stands still, and waits until he can reach it.
  void pass(PlayerId kicker, PlayerId receiver) {
    act(kicker, Kick{60, normalizeAngle((player(receiver).position - ball().position).angle() - player(kicker).body)});
    for (int cycle = 0; cycle < 40 && distance(ball().position, player(receiver).position) > 1.05; ++cycle) step();
  }

  [[nodiscard]] const MatchState& state() const { return simulator.state(); }
  [[nodiscard]] const Motion& ball() const { return state().ball; }
  [[nodiscard]] const PlayerState& player(PlayerId id) const { return state().player(id); }

  Percepts sense(PlayerId id) {
    Percepts percepts;
    simulator.sense(id, percepts);
    return percepts;
  }

  Simulator simulator;
  std::vector<std::string> calls;
};

}  // namespace regista::test
