#include "match_film.hpp"

#include <regista/lab/game.hpp>
#include <regista/protocol/names.hpp>

namespace regista {
namespace {

/// The bits are those of `Flag` in lab/page/data.js.
int shownFlags(const PlayerState& player) {
  const PlayerEvents& events = player.events;
  int flags = 0;
  for (int bit = 1; const bool is_set : {player.present, player.goalie, events.kicked && !events.kick_failed,
                                         events.tackled, player.card == Card::Yellow}) {
    flags |= is_set ? bit : 0;
    bit *= 2;
  }
  return flags;
}

}  // namespace

void MatchFilm::add(const MatchState& state) {
  noteEvents(state);
  frames_.emplace(Moment{state.time, state.stoppage}, positions_.size());
  std::ranges::transform(state.players, positions_.emplace_back().begin(), &PlayerState::position);
  time_.add(state.time);
  stoppage_.add(state.stoppage);
  mode_.add(modes_.idOf(playModeName(state.mode)));
  for (const Side side : kSides) {
    goals_.add(static_cast<std::size_t>(side), state.score[side].goals);
    penalties_.add(static_cast<std::size_t>(side), state.score[side].penalties_scored);
  }
  ball_.add(0, state.ball.position.x);
  ball_.add(1, state.ball.position.y);
  for (const PlayerState& player : state.players) {
    const int lane = player.id.index();
    x_.add(lane, player.position.x);
    y_.add(lane, player.position.y);
    body_.add(lane, player.body);
    neck_.add(lane, player.neck);
    view_.add(lane, 2 * viewHalfAngle(player.view));
    stamina_.add(lane, player.stamina.level);
    flags_.add(lane, shownFlags(player));
  }
}

/// Events follow the statistics, so that the timeline and the table agree.
void MatchFilm::noteEvents(const MatchState& state) {
  const std::size_t frame = positions_.size();
  for (const PlayerState& player : state.players) {
    const PlayerEvents& events = player.events;
    const bool tried_tackle = std::exchange(tackles_[player.id.index()], player.counts.tackle) < player.counts.tackle;
    if ((events.kicked && !events.kick_failed) || (tried_tackle && !events.tackle_failed)) {
      last_touch_[player.id.side] = {frame == 0 ? 0 : frame - 1, player.id.number};
    }
  }
  const MatchStatistics before = gatherer_.statistics();
  gatherer_.watch(state);
  if (state.mode.phase != Phase::PlayOn) owner_.reset();
  for (const Side side : kSides) {
    const auto rose = [&](int TeamStatistics::*count) {
      return gatherer_.statistics().teams[side].*count > before.teams[side].*count;
    };
    if (rose(&TeamStatistics::shots)) addEvent("shot", side, last_touch_[side]);
    if (rose(&TeamStatistics::goals) && frame > 0) addEvent("goal", side, {frame});
    if (!rose(&TeamStatistics::possession_cycles)) continue;
    if (owner_ == opposite(side)) addEvent("loss", *owner_, last_touch_[*owner_]);
    owner_ = side;
  }
}

void MatchFilm::addEvent(const char* kind, Side side, LastTouch at) {
  events_.push_back({{"kind", kind}, {"side", static_cast<int>(side)}, {"frame", at.frame}, {"number", at.number}});
}

std::optional<std::size_t> MatchFilm::frameAt(Moment moment) const {
  const auto found = frames_.find(moment);
  return found == frames_.end() ? std::nullopt : std::optional(found->second);
}

OrderedJson MatchFilm::json() const {
  OrderedJson statistics;
  const auto& [left, right] = gatherer_.statistics().teams;
  for (const StatisticField& field : statisticFields())
    statistics[field.name] = {left.*field.member, right.*field.member};
  return {{"modes", modes_.texts()},
          {"events", events_},
          {"statistics", statistics},
          {"columns",
           {{"time", time_.json()},
            {"stoppage", stoppage_.json()},
            {"mode", mode_.json()},
            {"goals", goals_.json()},
            {"penalties", penalties_.json()},
            {"ball", ball_.json()},
            {"x", x_.json()},
            {"y", y_.json()},
            {"body", body_.json()},
            {"neck", neck_.json()},
            {"view", view_.json()},
            {"stamina", stamina_.json()},
            {"flags", flags_.json()}}}};
}

}  // namespace regista
