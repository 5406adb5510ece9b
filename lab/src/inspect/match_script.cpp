#include "match_script.hpp"

#include <fmt/format.h>

#include <regista/lab/protocol_text.hpp>
#include <regista/lab/recording.hpp>

namespace regista {
namespace {

std::filesystem::path logBeside(const std::filesystem::path& recording, const char* extension) {
  const std::filesystem::path log = withoutGz(recording).replace_extension(extension);
  const std::filesystem::path zipped = log.string() + ".gz";
  return !exists(log) && exists(zipped) ? zipped : log;
}

bool standAlike(const MatchState& one, const MatchState& other) {
  const auto is_near = [](Vec2 a, Vec2 b) { return distance(a, b) < 1e-3; };  // A log has four decimals.
  return is_near(one.ball.position, other.ball.position) &&
         std::ranges::equal(one.players, other.players, is_near, &PlayerState::position, &PlayerState::position);
}

}  // namespace

MatchScript::MatchScript(const std::filesystem::path& recording, TeamNames names, bool doubts_simulator)
    : commands_(logBeside(recording, ".rcl")), names_(std::move(names)), next_(nextWhole(commands_, lines())) {
  const std::filesystem::path game_log = logBeside(recording, ".rcg");
  if (doubts_simulator && exists(game_log) && !is_empty(game_log)) states_.emplace(game_log);
}

std::optional<StepCommands> MatchScript::commandsAt(const MatchState& state) {
  checkAgainstGameLog(state);
  StepCommands step;
  auto missing = std::ranges::count(state.players, true, &PlayerState::present);
  for (; next_; next_ = nextWhole(commands_, lines())) {
    if (next_->call) continue;
    if (next_->time != state.time || next_->stoppage != state.stoppage) {
      if (missing == 0) break;
      lines().fail("the commands do not fit the match; the log is damaged, or the simulator has changed since");
    }
    missing -= next_->number != 0 ? 1 : 0;
    if (!add(*next_, step)) lines().fail("these are not commands of this match");
  }
  return missing == 0 ? std::optional(step) : std::nullopt;
}

bool MatchScript::add(const TextLogEntry& entry, StepCommands& step) const {
  const Side side = entry.team == names_.left ? Side::Left : Side::Right;
  if (entry.team != names_[side]) return false;
  if (entry.number == 0) return readCommands(entry.text, step.coaches[side]);
  return readCommands(entry.text, step.players[PlayerId{side, entry.number}.index()]);
}

/// Another simulator would give the players what they never sensed, and nothing else need show it.
void MatchScript::checkAgainstGameLog(const MatchState& state) {
  if (state.mode.phase != Phase::PlayOn || state.stoppage > 0) return;
  while (states_ && states_->state().time < state.time) {
    if (!nextWhole(*states_, states_->lines())) states_.reset();
  }
  if (!states_ || states_->state().time != state.time || standAlike(states_->state(), state)) return;
  states_->lines().fail(fmt::format(
      "the simulator has changed since the recording, and plays cycle {} otherwise; play the match again", state.time));
}

}  // namespace regista
