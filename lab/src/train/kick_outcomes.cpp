#include <algorithm>
#include <atomic>
#include <future>
#include <regista/agent/team.hpp>
#include <regista/lab/embedded_match.hpp>
#include <regista/lab/kick_outcomes.hpp>
#include <regista/protocol/log_readers.hpp>
#include <set>
#include <utility>

namespace regista {
namespace {

namespace fs = std::filesystem;

constexpr int kShotCycles = 25;

/// Nothing while it is still open.
std::optional<bool> kickVerdict(const KickRecord& kick, const MatchState& state, const BySide<bool>& played) {
  const Side side = kick.player.side;
  const PlayMode mode = state.mode;
  if (mode.phase == Phase::AfterGoal || mode.phase == Phase::PenaltyScore) return mode.side == side;
  const bool running = mode.phase == Phase::PlayOn || mode.phase == Phase::PenaltyTaken ||
                       (mode == PlayMode{Phase::GoalKick, side} && std::abs(state.ball.velocity.x) > 0);
  if (kick.isShot()) {
    return !running || played[side] || state.time > kick.time + kShotCycles ? std::optional(false) : std::nullopt;
  }
  if (mode == PlayMode{Phase::FoulCharge, opposite(side)}) return true;
  if (!running || played[opposite(side)]) return false;
  return played[side] ? std::optional(true) : std::nullopt;
}

std::vector<KickOutcome> judgePractice(const Team& team, const Team& opponent, const ServerParams& rules,
                                       std::uint64_t seed) {
  EmbeddedMatch match(team, opponent, {.seed = seed, .types_seed = seed, .server = rules});
  KickJudgement judgement;
  while (!match.over()) {
    match.decide();
    for (const PlayerState& player : match.state().players) {
      if (!player.present || (player.id.side == Side::Right && &opponent != &team)) continue;
      if (auto kick = decisiveKick(*match.player(player.id))) judgement.expect(std::move(*kick));
    }
    match.advance();
    judgement.watch(match.state());
  }
  return judgement.outcomes();
}

template <typename Wanted>
std::set<fs::path> filesUnder(const fs::path& folder, Wanted wanted) {
  std::set<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && wanted(entry.path().filename().string())) files.insert(entry.path());
  }
  return files;
}

std::vector<KickOutcome> judgeGameLog(const fs::path& game_log, std::vector<KickRecord> kicks) {
  std::ranges::stable_sort(kicks, {}, &KickRecord::time);
  KickJudgement judgement;
  auto next = kicks.begin();
  for (GameLogReader reader(game_log); reader.next();) {
    for (; next != kicks.end() && next->time < reader.state().time; ++next) judgement.expect(*next);
    judgement.watch(reader.state());
  }
  return judgement.outcomes();
}

}  // namespace

void KickJudgement::watch(const MatchState& state) {
  BySide<bool> played;
  for (const PlayerState& player : state.players) {
    const PlayerEvents& events = player.events;
    // The mark of a tackle stays while he is frozen.
    const bool new_tackle = std::exchange(tackles_[player.id.index()], player.counts.tackle) != player.counts.tackle;
    played[player.id.side] |= (events.kicked && !events.kick_failed) || (events.caught && !events.catch_failed) ||
                              (new_tackle && !events.tackle_failed);
  }
  // A game log skips from the half-time whistle straight to the kick-off.
  const Phase phase = state.mode.phase;
  if (phase == Phase::BeforeKickOff || phase == Phase::KickOff || phase == Phase::TimeOver) {
    rolling_.clear();
    waiting_.clear();
  }
  const auto settle = [&](const KickRecord& kick, const BySide<bool>& by) {
    const std::optional<bool> success = kickVerdict(kick, state, by);
    if (success) outcomes_.push_back({kick, *success});
    return success.has_value();
  };
  std::erase_if(rolling_, [&](const KickRecord& kick) { return settle(kick, played); });
  for (KickRecord& kick : waiting_) {
    const PlayerEvents& events = state.player(kick.player).events;
    if (state.time != kick.time + 1 || !events.kicked || events.kick_failed) continue;
    // An opponent's touch in the same cycle bends the kick; what follows shows whether that spoilt it.
    if (!settle(kick, {})) rolling_.push_back(std::move(kick));
  }
  waiting_.clear();
}

MatchOutcomes outcomesOfPractice(const Team& team, std::span<const Team> pool, const ServerParams& rules, int games,
                                 std::uint64_t seed) {
  MatchOutcomes matches(games);
  std::atomic<int> next = 0;
  std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (auto& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (int game = next++; game < games; game = next++) {
        const Team& opponent = pool.empty() || game % 2 == 0 ? team : pool[game / 2 % pool.size()];
        matches[game] = judgePractice(team, opponent, rules, seed + game);
      }
    });
  }
  for (auto& worker : workers) worker.get();
  return matches;
}

MatchOutcomes outcomesFromLogs(const fs::path& folder) {
  MatchOutcomes matches;
  std::set<fs::path> claimed;
  const auto isGameLog = [](const std::string& name) { return name.ends_with(".rcg") || name.ends_with(".rcg.gz"); };
  const auto isKickLog = [](const std::string& name) { return name.ends_with(kKickLogExtension); };
  for (const fs::path& game_log : filesUnder(folder, isGameLog)) {
    std::vector<KickRecord> kicks;
    for (const fs::path& kick_log : filesUnder(game_log.parent_path(), isKickLog)) {
      if (!claimed.insert(kick_log).second) {
        throw std::runtime_error(kick_log.string() +
                                 " could belong to more than one game log; give each match a folder");
      }
      std::ranges::move(readKickLog(kick_log), std::back_inserter(kicks));
    }
    if (!kicks.empty()) matches.push_back(judgeGameLog(game_log, std::move(kicks)));
  }
  if (matches.empty()) throw std::runtime_error("no game log with kick logs beside it lies under " + folder.string());
  return matches;
}

}  // namespace regista
