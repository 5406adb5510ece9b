// The logs do not hold the server's random draws. An object's noise can mostly be worked out from its next velocity;
// it must lie within the bound, and must then carry the object to its logged place. What cannot be worked out, such as
// a tackle's luck or the noise on a ball that the referee then picks up, is drawn again until the outcome fits.
#include "audit/step_check.hpp"

#include <fmt/core.h>

#include <regista/protocol/names.hpp>

#include "collisions.hpp"
#include "orders.hpp"

namespace regista::sim {
namespace {

constexpr int kMostDraws = 400;
constexpr int kBallIndex = kPlayerCount;
constexpr std::size_t kMostDisagreements = 1000;
// What the rounding of a log can hide.
constexpr double kSlack = 0.0005;
constexpr double kCollisionSlack = 0.01;
constexpr double kAngleSlack = 0.03;
constexpr double kStaminaSlack = 0.02;

/// An object's step without noise, and how far noise may bend it.
struct Plan {
  Vec2 velocity;
  double bound = 0;
  double body = 0;
  double turn_bound = 0;
};

Motion motionOf(const MatchState& state, int index) {
  return index == kBallIndex ? state.ball : Motion{state.players[index].position, state.players[index].velocity};
}

Vec2& velocityOf(MatchState& state, int index) {
  return index == kBallIndex ? state.ball.velocity : state.players[index].velocity;
}

class StepCheck {
 public:
  StepCheck(const World& before, const LoggedStep& step, const TeamNames& names)
      : before_(before), step_(step), names_(names) {}

  World run(Audit& audit) {
    Random luck = before_.luck;
    std::optional<World> best;
    std::size_t most_fitting = 0;
    for (int draw = 0; draw < kMostDraws && (!best || !fits_.all()); ++draw) {
      World trial = launched(luck);
      if (draw == 0) countTackles(trial, audit);
      const MatchState drawn = trial.state;
      if (step_.outcome != nullptr) adoptLoggedNoise(trial.state, makePlans(luck));
      land(trial);
      luck = trial.luck;
      luck.below(2);  // A step may draw nothing at all.
      if (trial.calls != step_.calls || !sameLuck(trial.state)) {
        if (!best && draw == kMostDraws - 1) best = trial;
        continue;
      }
      if (!best && step_.outcome != nullptr) measureNoise(drawn, audit);
      std::bitset<kBallIndex + 1> fitting;
      for (int index = 0; index <= kBallIndex; ++index) fitting[index] = fits(trial.state, index);
      if (!best || fitting.count() > most_fitting) best = trial;
      most_fitting = std::max(most_fitting, fitting.count());
      fits_ |= fitting;
    }
    tally(*best, audit);
    return *best;
  }

 private:
  template <typename Watch>
  void performMessages(World& world, Watch before_each) const {
    for (const auto& [id, text] : step_.messages) {
      SexpReader reader(text);
      while (const auto request = readPlayerRequest(reader)) {
        before_each(world.state.player(id), *request);
        perform(world, world.state.player(id), *request, names_);
      }
    }
  }

  [[nodiscard]] World launched(const Random& luck) const {
    World world = before_;
    world.luck = luck;
    performMessages(world, [](const PlayerState& /*player*/, const PlayerRequest& /*request*/) {});
    launch(world);
    return world;
  }

  [[nodiscard]] double strikeNoise(const World& world, const PlayerState& player, const PlayerRequest& request) const {
    const auto* command = std::get_if<BodyCommand>(&request);
    const PlayerEvents& events = step_.outcome->player(player.id).events;
    if (command == nullptr || world.control(player).body_used) return 0;
    const ServerParams& server = before_.rules.server;
    const Vec2 ball = (world.state.ball.position - player.position).rotated(-player.body);
    const double speed = world.state.ball.velocity.length();
    if (const auto* kick = std::get_if<Kick>(command); kick != nullptr && !events.kick_failed) {
      return physics::kickNoise(server, before_.typeOf(player), ball, speed,
                                std::fmin(std::abs(kick->power), server.maxpower));
    }
    if (const auto* tackle = std::get_if<Tackle>(command); tackle != nullptr && !events.tackle_failed) {
      return physics::tackleNoise(server, before_.typeOf(player), speed,
                                  physics::tackleChance(server, ball, tackle->foul));
    }
    return 0;
  }

  const std::array<Plan, kBallIndex + 1>& makePlans(const Random& luck) {
    const ServerParams& server = before_.rules.server;
    World calm = before_;
    calm.luck = luck;
    calm.rules.server.ball_rand = calm.rules.server.player_rand = 0;
    for (PlayerType& type : calm.rules.types) type.kick_rand = 0;
    strike_noise_ = 0;
    performMessages(calm, [&](const PlayerState& player, const PlayerRequest& request) {
      strike_noise_ += strikeNoise(calm, player, request);
    });
    launch(calm);
    const Vec2 ball = calm.state.ball.velocity;
    plans_[kBallIndex] = {ball, strike_noise_ + server.ball_rand * (ball.length() + strike_noise_)};
    for (const PlayerState& player : calm.state.players) {
      const double turn = normalizeAngle(player.body - before_.state.player(player.id).body);
      plans_[player.id.index()] = {player.velocity, server.player_rand * player.velocity.length(), player.body,
                                   server.player_rand * std::abs(turn)};
    }
    return plans_;
  }

  [[nodiscard]] bool collided(int index) const {
    const auto& players = step_.outcome->players;
    if (index == kBallIndex)
      return std::ranges::any_of(players, [](const PlayerState& player) { return player.events.hit_ball; });
    return players[index].events.hit_ball || players[index].events.hit_player;
  }

  [[nodiscard]] double slack(int index) const { return collided(index) ? kCollisionSlack : kSlack; }

  /// The velocity at which the object moved in the logged step, unless the referee or a post has hidden it.
  [[nodiscard]] std::optional<Vec2> loggedVelocity(int index) const {
    const Vec2 after = motionOf(*step_.outcome, index).velocity;
    const double decay = index == kBallIndex ? before_.rules.server.ball_decay
                                             : before_.typeOf(before_.state.players[index]).player_decay;
    if (after == Vec2{}) return std::nullopt;
    for (const double kept : {decay, decay * kRebound}) {
      if (distance(after / kept, plans_[index].velocity) <= plans_[index].bound + slack(index)) return after / kept;
    }
    return std::nullopt;
  }

  void adoptLoggedNoise(MatchState& state, const std::array<Plan, kBallIndex + 1>& plans) const {
    for (int index = 0; index <= kBallIndex; ++index) {
      if (const auto velocity = loggedVelocity(index)) velocityOf(state, index) = *velocity;
    }
    for (PlayerState& player : state.players) {
      const Plan& plan = plans[player.id.index()];
      const double body = step_.outcome->player(player.id).body;
      if (std::abs(normalizeAngle(body - plan.body)) <= plan.turn_bound + kAngleSlack) player.body = body;
    }
  }

  [[nodiscard]] bool sameLuck(const MatchState& state) const {
    return step_.outcome == nullptr || std::ranges::all_of(state.players, [&](const PlayerState& player) {
             const PlayerState& logged = step_.outcome->player(player.id);
             return !logged.present || (player.events.tackle_failed == logged.events.tackle_failed &&
                                        player.events.catch_failed == logged.events.catch_failed);
           });
  }

  [[nodiscard]] bool takesPart(int index) const {
    if (step_.outcome == nullptr) return false;
    return index == kBallIndex || (before_.state.players[index].present && step_.outcome->players[index].present);
  }

  [[nodiscard]] bool fits(const MatchState& state, int index) const {
    if (!takesPart(index)) return true;
    const Motion simulated = motionOf(state, index);
    const Motion logged = motionOf(*step_.outcome, index);
    // Where the noise is hidden, the draws can only come near. The same goes for whoever is moved from such a ball.
    const bool hidden = !loggedVelocity(index);
    const bool placed = logged.velocity == Vec2{} || state.mode.phase != Phase::PlayOn;
    const double reach = slack(index) + (hidden ? plans_[index].bound / 4 : 0) + (placed ? kCollisionSlack : 0);
    if (distance(simulated.position, logged.position) > reach || distance(simulated.velocity, logged.velocity) > reach)
      return false;
    if (index == kBallIndex) return true;
    const PlayerState& player = state.players[index];
    const PlayerState& truth = step_.outcome->players[index];
    return player.body == truth.body && std::abs(player.neck - truth.neck) <= kAngleSlack &&
           player.view == truth.view && std::abs(player.stamina.level - truth.stamina.level) <= kStaminaSlack &&
           std::abs(player.stamina.effort - truth.stamina.effort) <= kSlack && player.counts.kick == truth.counts.kick;
  }

  void countTackles(const World& trial, Audit& audit) const {
    for (const PlayerState& player : trial.state.players) {
      if (!takesPart(player.id.index()) || player.counts.tackle == before_.state.player(player.id).counts.tackle)
        continue;
      audit.tackle_success.logged.add(step_.outcome->player(player.id).events.tackle_failed ? 0 : 1);
      audit.tackle_success.simulated.add(player.events.tackle_failed ? 0 : 1);
    }
  }

  void measureNoise(const MatchState& drawn, Audit& audit) const {
    for (int index = 0; index <= kBallIndex; ++index) {
      const Plan& plan = plans_[index];
      const auto logged = loggedVelocity(index);
      if (logged && !collided(index) && plan.bound > 20 * kSlack) {
        Spread& ball_spread = strike_noise_ > 0 ? audit.kick_noise : audit.ball_noise;
        Spread& spread = index == kBallIndex ? ball_spread : audit.player_noise;
        spread.logged.add(distance(*logged, plan.velocity) / plan.bound);
        spread.simulated.add(distance(motionOf(drawn, index).velocity, plan.velocity) / plan.bound);
      }
      if (plan.turn_bound > 20 * kAngleSlack && takesPart(index) && !drawn.players[index].events.caught) {
        audit.turn_noise.logged.add(std::abs(normalizeAngle(step_.outcome->players[index].body - plan.body)) /
                                    plan.turn_bound);
        audit.turn_noise.simulated.add(std::abs(normalizeAngle(drawn.players[index].body - plan.body)) /
                                       plan.turn_bound);
      }
    }
  }

  void note(Audit& audit, const std::string& what) const {
    if (audit.disagreements.size() >= kMostDisagreements) return;
    const MatchState& state = before_.state;
    audit.disagreements.push_back(
        fmt::format("{},{} {}: {}", state.time, state.stoppage, playModeName(state.mode), what));
  }

  void tally(const World& after, Audit& audit) const {
    for (int index = 0; index <= kBallIndex; ++index) {
      if (!takesPart(index)) continue;
      const bool agrees = fits_[index] || fits(after.state, index);
      (index == kBallIndex ? audit.ball_steps : audit.player_steps).add(agrees);
      if (agrees) continue;
      const PlayerId id = PlayerId::at(index);
      note(audit,
           fmt::format("{} is {:.4f} m off",
                       index == kBallIndex ? "the ball" : fmt::format("{} {}", sideName(id.side), id.number),
                       distance(motionOf(after.state, index).position, motionOf(*step_.outcome, index).position)));
    }
    const auto name = [](const std::vector<TimedCall>& calls, std::size_t index) {
      return index < calls.size() ? std::string(refereeCallName(calls[index].call).c_str()) : "nothing";
    };
    for (std::size_t index = 0; index < std::max(after.calls.size(), step_.calls.size()); ++index) {
      const bool agrees =
          index < std::min(after.calls.size(), step_.calls.size()) && after.calls[index] == step_.calls[index];
      audit.calls.add(agrees);
      if (!agrees)
        note(audit,
             fmt::format("the log calls {}, the simulator {}", name(step_.calls, index), name(after.calls, index)));
    }
  }

  const World& before_;
  const LoggedStep& step_;
  const TeamNames& names_;
  std::array<Plan, kBallIndex + 1> plans_;
  double strike_noise_ = 0;
  std::bitset<kBallIndex + 1> fits_;
};

}  // namespace

void checkStep(World& world, const LoggedStep& step, const TeamNames& names, Audit& audit) {
  world = StepCheck(world, step, names).run(audit);
}

}  // namespace regista::sim
