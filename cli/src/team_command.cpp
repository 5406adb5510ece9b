#include <fmt/format.h>

#include <algorithm>
#include <regista/lab/live_player.hpp>
#include <set>

#include "agent_process.hpp"
#include "commands.hpp"
#include "fielding.hpp"

namespace regista::cli {
namespace {

/// Starts a team's processes, replaces those that crash, and ends them all together.
class Squad {
 public:
  explicit Squad(const Fielding& fielding) : fielding_(fielding) {}

  int play(bool with_coach) {
    // The server numbers players as they arrive, and a coach can only assign types to those who are there.
    if (join(0, 1) && join(1, kTeamSize) && (!with_coach || join(kCoachSlot, kCoachSlot + 1))) {
      fielding_.announceJoining(fielding_.teamName(), agents_.front().status().side);
      supervise();
    }
    dismiss();
    if (heardFinalWhistle()) fielding_.printLatency();
    return conclude();
  }

 private:
  static constexpr std::size_t kCoachSlot = kTeamSize;
  static constexpr int kMaxRestarts = 5;

  /// `numbers_[slot]` is 0 until he has joined once.
  void start(std::size_t slot) {
    agents_[slot].start([this, slot](const Fielding::OnJoined& on_joined) {
      return slot == kCoachSlot ? fielding_.runCoach(on_joined)
                                : fielding_.runPlayer(slot == 0, numbers_[slot], on_joined);
    });
  }

  bool join(std::size_t first, std::size_t end) {
    for (std::size_t slot = first; slot < end; ++slot) start(slot);
    const std::span newcomers = std::span(agents_).subspan(first, end - first);
    const auto has_joined = [](const AgentProcess& agent) { return agent.status().joined; };
    const auto has_failed = [](const AgentProcess& agent) { return !agent.isRunning() && !agent.status().joined; };
    while (!std::ranges::all_of(newcomers, has_joined)) {
      if (stopSignal() != 0 || std::ranges::any_of(newcomers, has_failed)) return false;
      AgentProcess::awaitNews(agents_);
    }
    for (std::size_t slot = first; slot < end; ++slot) numbers_[slot] = agents_[slot].status().number;
    return true;
  }

  void supervise() {
    while (stopSignal() == 0 && !heardFinalWhistle() && isAnyRunning()) {
      AgentProcess::awaitNews(agents_);
      for (std::size_t slot = 0; slot < kTeamSize; ++slot) {
        if (agents_[slot].crash().empty() || restarts_[slot] == kMaxRestarts) continue;
        ++restarts_[slot];
        fmt::print(stderr, "{} died ({}); he will reconnect at the next stoppage\n",
                   fielding_.agentName(numbers_[slot]), agents_[slot].crash());
        start(slot);
      }
    }
  }

  /// One that does not end in time is killed with the squad.
  void dismiss() {
    for (const AgentProcess& agent : agents_) agent.interrupt();
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    while (isAnyRunning() && std::chrono::steady_clock::now() < deadline) AgentProcess::awaitNews(agents_);
  }

  [[nodiscard]] int conclude() const {
    ClientReport total;
    std::set<std::string> failures;  // When the server is to blame, they all say the same.
    for (std::size_t slot = 0; slot < agents_.size(); ++slot) {
      const AgentProcess& agent = agents_[slot];
      if (const auto& report = agent.status().report) addTo(total, *report);
      // The coach's port differs, but he only adds news if the players have none.
      if (!agent.failure().empty() && (slot != kCoachSlot || failures.empty())) failures.insert(agent.failure());
      if (!agent.crash().empty()) {
        const bool has_name = slot == kCoachSlot || numbers_[slot] != 0;
        failures.insert(
            fmt::format("{} died ({})", has_name ? fielding_.agentName(numbers_[slot]) : "a player", agent.crash()));
      }
    }
    if (heardFinalWhistle()) total.ending = ClientReport::Ending::FinalWhistle;
    if (failures.empty()) return finishMatch(fielding_.teamName(), total);
    if (heardFinalWhistle()) finishMatch(fielding_.teamName(), total);
    throw std::runtime_error(fmt::format("{}", fmt::join(failures, "\n")));
  }

  static void addTo(ClientReport& total, const ClientReport& report) {
    // One who left early or came back late knows only part of the score.
    for (const auto score : {&ClientReport::our_goals, &ClientReport::their_goals, &ClientReport::our_penalties,
                             &ClientReport::their_penalties}) {
      total.*score = std::max(total.*score, report.*score);
    }
    for (const auto count :
         {&ClientReport::missed_cycles, &ClientReport::commands, &ClientReport::lost_commands,
          &ClientReport::skipped_messages, &ClientReport::server_errors, &ClientReport::failed_decisions}) {
      total.*count += report.*count;
    }
  }

  [[nodiscard]] bool isAnyRunning() const {
    return std::ranges::any_of(agents_, [](const AgentProcess& agent) { return agent.isRunning(); });
  }

  [[nodiscard]] bool heardFinalWhistle() const {
    return std::ranges::any_of(agents_, [](const AgentProcess& agent) {
      return agent.status().report && agent.status().report->ending == ClientReport::Ending::FinalWhistle;
    });
  }

  const Fielding& fielding_;
  std::array<AgentProcess, kTeamSize + 1> agents_;
  std::array<int, kTeamSize + 1> numbers_{};
  std::array<int, kTeamSize> restarts_{};
};

}  // namespace

int runTeam(CommandLine& line, const ActionRegistry& actions) {
  FieldingOptions options;
  bool without_coach = false;
  options.addTo(line);
  options.addRecordingTo(line);
  line.flag("no-coach,C", without_coach, "Field only the players");
  line.example("", "Field the default team on the server of this machine");
  line.example("--team wingers.yaml -h 10.0.0.5 -p 7000", "Field a team of your own on another server");
  line.example("--team paper -t Sparring", "Field a second team beside the first");
  if (!line.parse()) return EXIT_SUCCESS;

  const Fielding fielding(options, actions);
  if (!options.record.empty()) prepareRecordingFolder(options.record, fielding.teamName());
  return Squad(fielding).play(!without_coach);
}

}  // namespace regista::cli
