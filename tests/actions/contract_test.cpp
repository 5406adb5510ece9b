// What every registered action must do, checked in the situations of real play.
#include <gtest/gtest.h>

#include <regista/actions/skills/pacer.hpp>

#include <regista/roles/shape.hpp>

#include "support/teams.hpp"

namespace regista {
namespace {

struct WithinTheServersLimits {
  static bool angle(double degrees, double limit = 180) { return std::abs(degrees) <= limit; }
  static bool power(double value) { return value >= 0 && value <= 100; }

  bool operator()(std::monostate /*none*/) const { return true; }
  bool operator()(const Dash& dash) const {
    return power(dash.left.power) && power(dash.right.power) && angle(dash.left.direction) &&
           angle(dash.right.direction);
  }
  bool operator()(const Turn& turn) const { return angle(turn.moment); }
  bool operator()(const Kick& kick) const { return power(kick.power) && angle(kick.direction); }
  bool operator()(const Tackle& tackle) const { return angle(tackle.direction); }
  bool operator()(const Catch& grab) const { return angle(grab.direction, 90); }
  bool operator()(const Move& move) const { return pitch::contains(move.position); }
};

/// Asks two instances of each action about every player's situation, whatever his role.
class ContractChecker {
 public:
  explicit ContractChecker(const Team& team)
      : team_(team), evaluator_(Settings(team.config.values)), pacer_(Settings(team.config.values)) {}

  void follow(const MatchSetup& setup, int cycles) {
    const Settings settings(team_.config.values);
    std::map<std::string, std::array<std::array<std::unique_ptr<Action>, 2>, kPlayerCount>> twins;
    for (const std::string& name : team_.actions.names()) {
      for (auto& pair : twins[name]) pair = {team_.actions.make(name, settings), team_.actions.make(name, settings)};
    }
    EmbeddedMatch match(team_, team_, setup);
    for (int cycle = 0; cycle < cycles && !match.over(); ++cycle, match.advance()) {
      match.decide();
      for (const PlayerState& truth : match.state().players) {
        if (!truth.present || (distance(truth.position, match.state().ball.position) > 5 && cycle % 4 != 0)) continue;
        const WorldModel& world = match.player(truth.id)->world();
        const Spots homes = Shape(Settings(team_.config.values)).follow(team_.formations, world);
        const Context context{world, evaluator_, pacer_, homes, Shirts().set().reset(0), nullptr, &team_.config.models};
        for (auto& [name, actions] : twins) check(name, actions[truth.id.index()], context);
      }
    }
  }

  [[nodiscard]] int timesReady(const std::string& name) { return times_ready_[name]; }

 private:
  void check(const std::string& name, std::array<std::unique_ptr<Action>, 2>& pair, const Context& context) {
    const Readiness readiness = pair[0]->IsPreconditionReady(context);
    ASSERT_EQ(readiness.obstacle, pair[1]->IsPreconditionReady(context).obstacle) << name;
    if (!readiness) return;
    ++times_ready_[name];
    const Estimate estimate = pair[0]->getEstimateAfterAction(context);
    ASSERT_EQ(estimate.value(), pair[1]->getEstimateAfterAction(context).value()) << name;
    ASSERT_TRUE(estimate.chance >= 0 && estimate.chance <= 1) << name;
    ASSERT_TRUE(std::isfinite(estimate.value() + estimate.target.length() + estimate.margin)) << name;
    ASSERT_TRUE(estimate.zone >= 0 && estimate.zone < Zones::kCount && !estimate.kind.empty()) << name;
    const Decision decision = pair[0]->getCurrentCommand(context);
    ASSERT_EQ(decision.body, pair[1]->getCurrentCommand(context).body) << name;
    ASSERT_TRUE(std::visit(WithinTheServersLimits{}, decision.body)) << name;
    ASSERT_TRUE(!std::holds_alternative<Kick>(decision.body) || context.world.ballKickable()) << name;
  }

  const Team& team_;
  Evaluator evaluator_;
  Pacer pacer_;
  std::map<std::string, int> times_ready_;
};

TEST(ActionContract, HoldsForEveryRegisteredAction) {
  const Team team = teamNamed(REGISTA_SOURCE_DIR "/examples/teams/all_models.yaml");
  ContractChecker checker(team);
  checker.follow(shortMatch(1, 300), 500);
  MatchSetup shoot_out = shortMatch(2, 1);
  shoot_out.server.penalty_shoot_outs = true;
  checker.follow(shoot_out, 250);
  MatchSetup shot_at_the_goalie = shortMatch(3, 300);
  shot_at_the_goalie.situation =
      Situation{.ball = {{-33, 0}, {-2.2, 0}}, .players = {{{Side::Left, 1}, {-50, 0}}, {{Side::Left, 2}, {-30, 9}}}};
  checker.follow(shot_at_the_goalie, 60);
  MatchSetup kick_in = shortMatch(4, 300);
  kick_in.situation = Situation{.mode = {Phase::KickIn, Side::Left},
                                .ball = {{0, 34}, {}},
                                .players = {{{Side::Left, 5}, {0, 34.6}, {}, -90}, {{Side::Left, 8}, {0, 20}}}};
  checker.follow(kick_in, 40);
  for (const std::string& name : team.actions.names())
    EXPECT_GT(checker.timesReady(name), 0) << name << " was never put to the test";
}

}  // namespace
}  // namespace regista
