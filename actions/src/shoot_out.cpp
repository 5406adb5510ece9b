// Puts every player where the shoot-out wants him. Once the ball is live, taker and goalie use their usual actions.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class ShootOutAction : public Action {
 public:
  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    const GameState& game = world.game();
    if (!game.mode.isShootOut()) return notReady("this is no shoot-out");
    const bool our_kick = game.mode.side == game.side;
    const bool live = game.mode.phase == Phase::PenaltyTaken;
    if (!our_kick) {
      taking_ = false;
      return live && world.self().goalie ? notReady("he keeps goal") : kReady;
    }
    if (game.mode.phase == Phase::PenaltySetup) taking_ = isHisTurn(context);
    // The referee may have put somebody else at the ball.
    if (game.mode.phase == Phase::PenaltyReady && game.mode_age < 3) taking_ = isNearestToBall(world);
    has_taken_ |= taking_ && live;
    const bool may_kick = live || (game.mode.phase == Phase::PenaltyReady && world.ballKickable());
    return taking_ && may_kick ? notReady("he takes the kick") : kReady;
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    Estimate estimate = context.evaluator.atPoint(taking_ ? "approach" : "wait", spot(context.world));
    estimate.chance = 1;
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    const Vec2 position = world.self().position;
    const Vec2 ball = world.ball().position;
    const Vec2 target = spot(world);
    const double power = world.server().max_dash_power;
    if (!taking_) return {goToSpot(world, target, 1, 0.6 * power, ball - position)};
    // From the goal's side he must walk round the ball.
    const bool in_the_way = position.x > ball.x - 0.3 && std::abs(position.y) < 1.5;
    return {
        goToSpot(world, in_the_way ? Vec2{ball.x - 1, std::copysign(2.5, position.y)} : target, 0.15, power, {1, 0}),
        kTheirGoal};
  }

 private:
  [[nodiscard]] Vec2 spot(const WorldModel& world) const {
    const GameState& game = world.game();
    const Self& self = world.self();
    const bool over = game.mode.phase == Phase::PenaltyMiss || game.mode.phase == Phase::PenaltyScore;
    if (taking_ && !over) return world.ball().position - Vec2{0.65, 0};
    if (self.goalie && over) return self.position;
    if (self.goalie && game.mode.side != game.side) return kOurGoal + Vec2{4, 0};
    if (self.goalie) return {pitch::kHalfLength + 2, std::copysign(25, self.position.y)};
    // The same spot on the pitch whichever way the frame is turned, and apart from the other team's.
    return Vec2{-2, self.number - 6.5} * (game.frameSign() * attackSign(game.side));
  }

  /// From the highest shirt number down. If the one whose turn it is does not show up, the next steps in.
  [[nodiscard]] bool isHisTurn(const Context& context) const {
    const WorldModel& world = context.world;
    const GameState& game = world.game();
    if (has_taken_ && game.our_penalties < kTeamSize) return false;
    const Shirts takers = context.peers & ~game.our_red_cards;
    const auto count = static_cast<int>(takers.count());
    const auto rank = static_cast<int>((takers >> (world.self().number + 1)).count());
    const int turns_to_wait = (rank - game.our_penalties % count + count) % count;
    if (turns_to_wait == 0) return true;
    const bool somebody_came = std::ranges::any_of(world.teammates(), [&](const Track& teammate) {
      return teammate.known && !teammate.goalie && teammate.position.x > 3 &&
             distance(teammate.position, world.ball().position) < 6;
    });
    return turns_to_wait == 1 && game.mode_age > 50 && !somebody_came;
  }

  static bool isNearestToBall(const WorldModel& world) {
    const double gap = distance(world.self().position, world.ball().position);
    return gap < 2.5 && std::ranges::none_of(world.teammates(), [&](const Track& teammate) {
             return teammate.known && teammate.age < 3 && distance(teammate.position, world.ball().position) < gap;
           });
  }

  bool taking_ = false;
  bool has_taken_ = false;
};

}  // namespace

std::unique_ptr<Action> makeShootOut(const Settings& /*settings*/) { return std::make_unique<ShootOutAction>(); }

}  // namespace regista
