// Plans our corners, free kicks and kick-ins. The taker plans and calls the plan out; each player then does his steps.
#include <fmt/format.h>

#include <bit>
#include <regista/actions/registry.hpp>
#include <regista/actions/skills/defending.hpp>
#include <regista/actions/skills/kicker.hpp>
#include <regista/actions/skills/pacer.hpp>
#include <regista/actions/skills/running.hpp>
#include <regista/core/random.hpp>

#include "set_play_board.hpp"

namespace regista {
namespace {

bool isPlannable(const GameState& game) {
  const bool is_kind = game.isOurs(Phase::CornerKick) || game.isOurs(Phase::KickIn) || game.isOurs(Phase::FreeKick) ||
                       game.isOurs(Phase::IndirectFreeKick);
  return is_kind && !game.ball_caught;
}

/// The distance that goals are best shot from. A round lasts from one goal of ours to the next.
class ShootingRange {
 public:
  explicit ShootingRange(const Settings& settings)
      : learner_({settings.number("nearest_shot", 3, {0, 15}, "Least shooting range, until goals teach him better"),
                  settings.number("farthest_shot", 20, {15, 40}, "Greatest shooting range, likewise")},
                 settings.number("range_step", 2, {0, 5}, "Metres by which a goal may widen the range")) {}

  void watch(const WorldModel& world) {
    const GameState& game = world.game();
    const bool ours_to_kick = world.ballKickable() || world.outlook().teammate.cycle == 0;
    if (game.mode.phase == Phase::PlayOn && ours_to_kick) last_range_ = distance(world.ball().position, kTheirGoal);
    if (std::exchange(their_score_, game.their_score) < game.their_score) learner_.hitTaken(1);
    if (std::exchange(our_score_, game.our_score) >= game.our_score || !last_range_) return;
    learner_.hitDealt(*std::exchange(last_range_, std::nullopt), 1);
    learner_.endRound();
  }

  [[nodiscard]] const BestDistance& learner() const { return learner_; }

 private:
  BestDistance learner_;
  std::optional<double> last_range_;
  int our_score_ = 0;
  int their_score_ = 0;
};

class SetPlayAction : public Action {
 public:
  explicit SetPlayAction(const Settings& settings)
      : temperament_(
            settings.number("temperament", 0.8, {0, 1}, "Chance that he plans for a shot, not to keep the ball")),
        arrival_(settings.number("arrival", 6, {0.5, 10}, "Metres from his spot at which a runner mans it")),
        least_share_(settings.number("least_share", 0.85, {0, 1},
                                     "Share of the best free choice's estimate that the planned kick must have")),
        least_worth_(settings.number("least_worth", 0.2, {0, 1},
                                     "Estimate below which he plans again rather than take a free choice")),
        shooting_range_(settings),
        pass_(builtInActions().make("pass", settings.root())),
        shoot_(builtInActions().make("shoot", settings.root())) {}

  Readiness IsPreconditionReady(const Context& context) override {
    shooting_range_.watch(context.world);
    if (context.models == nullptr || !context.models->set_plays.model) return notReady("the team has no set plays");
    followPlay(context);
    if (!board_) return notReady("no plan is under way");
    run_.update(board_->beliefs(context, shooting_range_.learner()));
    const bool takes = !context.world.ballInPlay() && board_->playerAt(SetPlays::kStart) == context.world.self().number;
    if (takes && run_.isOutOfDate()) replan(context);
    context.remark([this] { return describePlan(); });
    if (run_.plan().empty()) return notReady("there is no plan");
    return findPart(context, takes);
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    if (kick_ != nullptr) return kick_estimate_;
    Estimate estimate = context.evaluator.atPoint(running_ ? "run" : "call", target_);
    estimate.chance = 1;
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    if (kick_ != nullptr) return kick_->getCurrentCommand(context);
    if (!running_) return {.look_at = target_, .call = &call_};
    const Vec2 ball = world.ball().position;
    return {goToSpot(world, target_, 0.7, context.pacer.power(world, 0.9), ball - world.self().position), ball};
  }

 private:
  static constexpr int kLongestPlay = 40;  // Cycles from the first kick.
  static constexpr int kTimeToSpare = 20;  // Cycles before the referee would drop the ball.

  /// Begins a play as its taker or on hearing of it, and ends it once it is over.
  void followPlay(const Context& context) {
    const WorldModel& world = context.world;
    const GameState& game = world.game();
    if (game.mode.phase == Phase::PlayOn) {
      if (game.mode_age > kLongestPlay || world.touches().lastTeam() == Allegiance::Theirs) board_.reset();
      return;
    }
    const int began = game.cycle - game.mode_age;
    const bool has_time = isPlannable(game) && game.mode_age < world.server().drop_ball_time - kTimeToSpare;
    if (!has_time || std::exchange(restart_began_, began) != began) board_.reset();
    if (!has_time) return;
    const SetPlays& plays = *context.models->set_plays.model;
    if (ownsBall(world)) {
      if (board_ && board_->playerAt(SetPlays::kStart) == world.self().number) return;
      board_.emplace(plays, world, world.self().number, arrival_);
      run_ = {};
    } else if (const auto& heard = world.heardPlan(); heard && (!board_ || heard->call != call_)) {
      board_.emplace(plays, world, heard->speaker, arrival_);
      goal_.reset();
      adopt(context, heard->call);
    }
  }

  void adopt(const Context& context, const PlanCall& call) {
    call_ = call;
    const Plan plan = board_->adopt(call).value_or(Plan{});
    run_ = {board_->plays().domain, plan, board_->beliefs(context, shooting_range_.learner())};
  }

  /// If the goal that he draws is out of reach, he tries the other.
  void replan(const Context& context) {
    const PlanDomain& domain = board_->plays().domain;
    // A player has no dice, but the noise in his own position serves as a seed.
    Random random(std::bit_cast<std::uint64_t>(context.world.self().position.x) + context.world.game().cycle);
    const PlanGoal drawn = drawGoal(temperament_, random);
    board_->adopt({});
    const Fluents beliefs = board_->beliefs(context, shooting_range_.learner());
    for (const PlanGoal goal : {drawn, drawn == PlanGoal::Safe ? PlanGoal::Attacking : PlanGoal::Safe}) {
      const std::optional<Plan> plan = findPlan(domain, beliefs, literalsOf(domain, goal));
      if (const std::optional<PlanCall> call = plan ? board_->propose(context, *plan) : std::nullopt) {
        goal_ = goal;
        return adopt(context, *call);
      }
    }
    adopt(context, {});
  }

  Readiness findPart(const Context& context, bool takes) {
    const WorldModel& world = context.world;
    const int number = world.self().number;
    kick_ = nullptr;
    running_ = false;
    for (const int step : run_.due()) {
      const SetPlays::Phrase phrase = board_->plays().operators[step];
      if (phrase.word == SetPlays::Word::Run || board_->playerAt(phrase.spot) != number || !ownsBall(world)) continue;
      const double free_choice = weighKicks(context, phrase);
      if (kick_estimate_.value() > std::max(0.0, least_share_ * free_choice)) {
        kick_ = phrase.word == SetPlays::Word::Pass ? pass_.get() : shoot_.get();
        return kReady;
      }
      if (free_choice > least_worth_) return notReady("the runs have opened a better kick than the planned one");
      board_->refuse(phrase.word == SetPlays::Word::Pass ? phrase.second_spot : phrase.spot);
    }
    if (!takes && ownsBall(world)) {
      board_.reset();
      return notReady("the plan has no kick for him that is good enough");
    }
    // The taker watches the runner who is to get the ball. A runner stays at his spot once he is there.
    target_ = world.ball().position;
    for (const int step : run_.plan()) {
      const auto [word, spot, second_spot] = board_->plays().operators[step];
      if (board_->playerAt(spot) != number) continue;
      if (takes && word == SetPlays::Word::Pass) target_ = board_->point(second_spot);
      if (takes || word != SetPlays::Word::Run) continue;
      running_ = true;
      target_ = board_->point(spot);
      target_ = legalSpot(world, {std::min(target_.x, world.outlook().offside_x - 0.5), target_.y});
    }
    return takes || running_ ? kReady : notReady("the plan has no step for him");
  }

  /// The planned kick is the best that `pass` finds to that receiver, or `shoot`'s. Returns the estimate of the best
  /// kick of all.
  double weighKicks(const Context& context, SetPlays::Phrase phrase) {
    Context asking = context;
    asking.observer = nullptr;
    const auto estimate = [&asking](Action& action) {
      return action.IsPreconditionReady(asking) ? action.getEstimateAfterAction(asking) : hopeless(asking);
    };
    kick_estimate_ = estimate(*shoot_);
    const double free_choice = std::max(estimate(*pass_).value(), kick_estimate_.value());
    if (phrase.word == SetPlays::Word::Pass) {
      asking.receiver = board_->playerAt(phrase.second_spot);
      kick_estimate_ = asking.receiver != 0 ? estimate(*pass_) : hopeless(asking);
    }
    return free_choice;
  }

  [[nodiscard]] std::string describePlan() const {
    const SetPlays& plays = board_->plays();
    const Range range = shooting_range_.learner().range();
    if (run_.plan().empty())
      return fmt::format("no goal can be reached; shooting range {:.1f} to {:.1f} m", range.low, range.high);
    std::string text = !goal_ ? fmt::format("as called by {}:", board_->playerAt(SetPlays::kStart))
                              : fmt::format("{} goal, shooting range {:.1f} to {:.1f} m:",
                                            goal_ == PlanGoal::Safe ? "safe" : "attacking", range.low, range.high);
    const Plan due = run_.due();
    for (std::size_t place = 0; const int step : run_.plan()) {
      const char* state = run_.isFinished(place) ? "done" : std::ranges::count(due, step) > 0 ? "now" : "waits";
      text += fmt::format("{} {} by {} ({})", place++ == 0 ? "" : ",", plays.domain.operators[step].name,
                          board_->playerAt(plays.operators[step].spot), state);
    }
    return text;
  }

  double temperament_;
  double arrival_;
  double least_share_;
  double least_worth_;
  ShootingRange shooting_range_;
  std::unique_ptr<Action> pass_;
  std::unique_ptr<Action> shoot_;

  std::optional<SetPlayBoard> board_;
  int restart_began_ = -1;
  std::optional<PlanGoal> goal_;  ///< Only the taker knows it.
  PlanCall call_;
  PlanRun run_;

  // His part in this cycle: a kick, a run, or else calling the plan.
  Action* kick_ = nullptr;
  Estimate kick_estimate_;
  bool running_ = false;
  Vec2 target_;
};

}  // namespace

std::unique_ptr<Action> makeSetPlay(const Settings& settings) { return std::make_unique<SetPlayAction>(settings); }

}  // namespace regista
