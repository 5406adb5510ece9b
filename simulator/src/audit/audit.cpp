// Walks through a game log and its text log side by side.
#include <regista/protocol/log_readers.hpp>

#include "audit/step_check.hpp"
#include "referee/referee.hpp"

namespace regista {
namespace sim {
namespace {

/// The game log has a gap from this call until the kick-off.
constexpr RefereeCall kBeforeKickOff{.phase = Phase::BeforeKickOff};

std::pair<int, int> moment(const auto& timed) { return {timed.time, timed.stoppage}; }

class StepReader {
 public:
  StepReader(const std::filesystem::path& rcl, TeamNames names)
      : log_(rcl), names_(std::move(names)), entry_(log_.next()) {}

  /// The messages sent at `from` or before, and the calls up to the first message sent at a later moment.
  LoggedStep read(std::pair<int, int> from, std::pair<int, int> to) {
    LoggedStep step;
    for (; entry_ && moment(*entry_) <= (entry_->call ? to : from); entry_ = log_.next()) {
      if (entry_->call) {
        step.calls.push_back({entry_->time, entry_->stoppage, *entry_->call});
      } else if (entry_->number > 0) {
        step.messages.emplace_back(PlayerId{entry_->team == names_.left ? Side::Left : Side::Right, entry_->number},
                                   entry_->text);
      }
    }
    return step;
  }

 private:
  TextLogReader log_;
  TeamNames names_;
  std::optional<TextLogEntry> entry_;
};

/// Takes the logged state, but keeps what the log only rounds: whether a ball lies on a line can hang on it.
void adopt(World& world, const MatchState& logged) {
  const Vec2 ball = world.state.ball.position;
  const bool same_mode = world.state.mode == logged.mode;
  world.state = logged;
  if (logged.ball.velocity == Vec2{} && distance(ball, logged.ball.position) < 1e-4) world.state.ball.position = ball;
  for (const PlayerState& player : logged.players) {
    PlayerControl& control = world.control(player);
    control.joined |= player.present;
    control.next_body = player.body;
    control.next_neck = player.neck;
  }
  if (!same_mode) {
    referee::takeOver(world, logged.mode);
    world.state.players = logged.players;
    world.notes.mode_age = 1;
  }
  openCycle(world);
}

void adoptSubstitutions(World& world, const MatchState& next) {
  for (PlayerState& player : world.state.players) {
    if (std::exchange(player.type, next.player(player.id).type) == player.type) continue;
    player.stamina = physics::freshStamina(world.rules.server, world.typeOf(player));
    player.card = Card::None;
  }
}

}  // namespace
}  // namespace sim

void Audit::replay(const std::filesystem::path& rcg, const std::filesystem::path& rcl) {
  GameLogReader game(rcg);
  if (!game.next()) throw std::runtime_error(rcg.string() + " shows no play");
  sim::StepReader steps(rcl, game.names());
  sim::World world(game.rules(), static_cast<std::uint64_t>(calls.total) + 1);
  bool after_gap = true;
  for (MatchState state = game.state(); game.next(); state = game.state()) {
    if (after_gap) {
      steps.read({state.time, state.stoppage - 1}, sim::moment(state));
      world.controls = {};
    }
    sim::adopt(world, state);
    sim::LoggedStep step = steps.read(sim::moment(state), sim::moment(game.state()));
    after_gap =
        std::ranges::any_of(step.calls, [](const TimedCall& timed) { return timed.call == sim::kBeforeKickOff; });
    if (!after_gap) {
      step.outcome = &game.state();
      sim::adoptSubstitutions(world, game.state());
    }
    sim::checkStep(world, step, game.names(), *this);
  }
}

}  // namespace regista
