#include <regista/protocol/log_readers.hpp>
#include <regista/simulator/statistics.hpp>
#include <utility>

namespace regista {
namespace {

bool headsForGoal(const Motion& ball, double decay, Side attackers) {
  const Vec2 from = ball.position * attackSign(attackers);
  const Vec2 roll = ball.velocity * (attackSign(attackers) / (1 - decay));
  const double to_line = pitch::kHalfLength - from.x;
  return to_line > 0 && roll.x > to_line && std::abs(from.y + roll.y * to_line / roll.x) <= pitch::kGoalHalfWidth;
}

}  // namespace

double MatchStatistics::possession(Side side) const {
  const int total = teams.left.possession_cycles + teams.right.possession_cycles;
  return total == 0 ? 0.5 : static_cast<double>(teams[side].possession_cycles) / total;
}

void StatisticsGatherer::watch(const MatchState& state) {
  for (const Side side : kSides) statistics_.teams[side].goals = state.score[side].goals;
  // A game log shows nothing before a kick-off, not even the step that starts it.
  const bool starts_half = state.mode.phase == Phase::KickOff && state.stoppage > 0;
  if (state.mode.isShootOut() || state.mode.phase == Phase::BeforeKickOff || starts_half) return;
  // A pause's tackles are void, but the step in which the whistle goes still counts.
  const bool live = !mode_.stopsClock() || !state.mode.stopsClock();
  std::optional<Touch> touch;
  bool contested = false;
  for (const PlayerState& player : state.players) {
    TeamStatistics& team = statistics_.teams[player.id.side];
    const PlayerEvents& events = player.events;
    const Seen before = std::exchange(seen_[player.id.index()], {player.counts.tackle, player.card});
    const bool tried = player.counts.tackle > before.tackles;
    const bool tackled = tried && live && !events.tackle_failed;
    const bool kicked = events.kicked && !events.kick_failed;
    const bool caught = events.caught && !events.catch_failed;
    team.tackles_tried += tried ? 1 : 0;
    team.tackles += tackled ? 1 : 0;
    team.kicks += kicked ? 1 : 0;
    team.catches += caught ? 1 : 0;
    team.yellow_cards += player.card > before.card ? 1 : 0;
    team.red_cards += player.card > before.card && player.card == Card::Red ? 1 : 0;
    if (!kicked && !tackled && !caught) continue;
    contested |= touch && touch->player.side != player.id.side;
    touch = {player.id, kicked};
  }
  if (contested) {
    last_touch_.reset();
  } else if (touch) {
    countTouch(state, *touch);
  }
  countMode(state);
}

void StatisticsGatherer::countTouch(const MatchState& state, Touch touch) {
  const Side side = touch.player.side;
  TeamStatistics& team = statistics_.teams[side];
  if (last_touch_ && last_touch_->kick && last_touch_->player.side == side && last_touch_->player != touch.player) {
    ++team.passes;
  }
  if (state.mode == PlayMode{Phase::AfterGoal, side} || headsForGoal(state.ball, ball_decay_, side)) ++team.shots;
  last_touch_ = touch;
}

void StatisticsGatherer::countMode(const MatchState& state) {
  if (state.mode.phase == Phase::PlayOn) {
    ++statistics_.cycles_in_play;
    if (last_touch_) ++statistics_.teams[last_touch_->player.side].possession_cycles;
  }
  if (std::exchange(mode_, state.mode) == state.mode) return;
  if (mode_.phase != Phase::PlayOn) last_touch_.reset();
  TeamStatistics& team = statistics_.teams[mode_.side];
  team.fouls += mode_.phase == Phase::FoulCharge ? 1 : 0;
  team.offsides += mode_.phase == Phase::Offside ? 1 : 0;
  team.kick_ins += mode_.phase == Phase::KickIn ? 1 : 0;
  team.free_kicks += mode_.phase == Phase::FreeKick ? 1 : 0;
  team.corner_kicks += mode_.phase == Phase::CornerKick ? 1 : 0;
  team.goal_kicks += mode_.phase == Phase::GoalKick ? 1 : 0;
}

LoggedMatch summarizeGameLog(const std::filesystem::path& rcg) {
  GameLogReader log(rcg);
  bool more = log.next();
  StatisticsGatherer gatherer(log.rules().server);
  for (; more; more = log.next()) gatherer.watch(log.state());
  return {log.names(), log.state(), gatherer.statistics()};
}

}  // namespace regista
