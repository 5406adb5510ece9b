#include "server_match.hpp"

#include <fmt/format.h>

#include <deque>
#include <fstream>
#include <list>
#include <regista/lab/process_tree.hpp>
#include <regista/protocol/log_readers.hpp>
#include <thread>

#include "ports.hpp"
#include "server_watch.hpp"
#include "versions.hpp"

namespace regista {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kOutputLinesShown = 12;
constexpr std::size_t kOutputLineWidth = 200;
constexpr int kServerAttempts = 3;
constexpr std::chrono::seconds kServerStart{30};
constexpr std::chrono::milliseconds kPollPeriod{20};

std::map<std::string, std::string> reservedOptions(int port, int trainer_port, int coach_port) {
  return {{"server::port", std::to_string(port)},
          {"server::coach_port", std::to_string(trainer_port)},
          {"server::olcoach_port", std::to_string(coach_port)},
          {"server::auto_mode", "true"},
          {"server::connect_wait", "1000000"},
          {"server::game_logging", "true"},
          {"server::text_logging", "true"},
          {"server::game_log_dir", "."},
          {"server::text_log_dir", "."},
          {"server::game_log_compression", "0"},
          {"server::text_log_compression", "0"}};
}

std::map<std::string, std::string> usualOptions() {
  return {{"server::synch_mode", "true"},  {"server::synch_micro_sleep", "200"}, {"server::kick_off_wait", "30"},
          {"server::game_over_wait", "2"}, {"server::game_log_dated", "false"},  {"server::text_log_dated", "false"}};
}

std::string quoteOutput(const fs::path& file) {
  std::deque<std::string> lines;
  std::ifstream input(file);
  for (std::string line; std::getline(input, line);) {
    if (line.empty()) continue;
    line.resize(std::min(line.size(), kOutputLineWidth));
    std::erase_if(line, [](unsigned char c) { return c < ' ' && c != '\t'; });
    lines.push_back("\n  | " + line);
    if (lines.size() > kOutputLinesShown) lines.pop_front();
  }
  if (lines.empty()) return "It printed nothing.";
  return fmt::format("The end of its output, from {}:{}", file.string(), fmt::join(lines, ""));
}

class ServerMatch {
 public:
  ServerMatch(const ServerMatchSetup& setup, std::stop_token stop) : setup_(setup), stop_(std::move(stop)) {}

  ServerMatchRecord play() {
    startServer();
    for (const Side side : kSides) admit(side);
    supervise();
    for (const Side side : kSides) teams_[side].clear();
    return readRecord();
  }

 private:
  void startServer() {
    // Another program may take a port between our look and the server's start.
    for (int attempt = 1; attempt <= kServerAttempts; ++attempt) {
      ports_.reset();
      ports_ = setup_.standard_ports ? Ports::standard() : Ports::anyFree();
      auto options = reservedOptions(ports_->players(), ports_->trainer(), ports_->coaches());
      options.insert(setup_.options.begin(), setup_.options.end());
      options.merge(usualOptions());
      // A server.conf in the user's home must not change the rules unseen.
      std::vector<std::string> words{"env", "RCSS_CONF_DIR=."};
      words.insert(words.end(), setup_.server.begin(), setup_.server.end());
      for (const auto& [name, value] : options) words.push_back(fmt::format("{}={}", name, value));
      server_.emplace(words, setup_.folder, setup_.folder / "server.out");
      for (const auto deadline = Clock::now() + kServerStart; !server_->exitStatus(); pause()) {
        if (findLog(".rcl")) return;  // It opens its logs once it has its ports.
        if (Clock::now() > deadline) blameServer(fmt::format("did not start within {} s", kServerStart.count()));
      }
    }
    blameServer(fmt::format("did not start (exit status {})", server_->exitStatus().value_or(0)));
  }

  // The first team to join takes the left side.
  void admit(Side side) {
    const Guest& guest = setup_.guests[side];
    Invitation invitation{ports_->players(), ports_->coaches(), guest.name};
    if (side == Side::Right && invitation.name == look().left_name) {
      invitation.name = guest.name.substr(0, 13) + (guest.name.ends_with("_2") ? "_3" : "_2");
    }
    std::string problem = launch(side, invitation);
    const bool may_share_a_name = side == Side::Right && look().players_joined.right == 0 && hasEnded(side);
    if (!problem.empty() && may_share_a_name && guest.can_be_renamed) {
      invitation.rename = true;
      if (launch(side, invitation).empty()) return;
    }
    if (!problem.empty()) blame(side, problem);
  }

  /// What went wrong, if anything.
  std::string launch(Side side, const Invitation& invitation) {
    for (const LaunchStep& step : setup_.guests[side].launch(invitation)) {
      ProcessTree& started = teams_[side].emplace_back(step.words, step.folder, outputOf(side));
      for (const auto deadline = Clock::now() + setup_.timeout;; pause()) {
        // Asked before the look, since a very short match may be over by now.
        const std::optional<int> status = started.exitStatus();
        const bool server_ended = server_->exitStatus().has_value();
        const int joined = look().players_joined[side];
        if (joined >= step.players) break;
        if (server_ended) blameServer("ended before the kick-off");
        if (status) {
          return fmt::format("failed to start: its processes ended (exit status {}) with {} of {} players joined",
                             *status, joined, kTeamSize);
        }
        if (Clock::now() > deadline) {
          return fmt::format("failed to start: {} of {} players had joined after {} s", joined, kTeamSize,
                             setup_.timeout.count());
        }
      }
    }
    return "";
  }

  void supervise() {
    int cycle = 0;
    for (auto next_look = Clock::now() + setup_.timeout; !server_->exitStatus(); pause()) {
      if (Clock::now() < next_look) continue;
      // A server waits over a second a cycle for a silent client, which even a match in real time far outruns.
      const int cycle_before = std::exchange(cycle, look().cycle);
      if (cycle - cycle_before < setup_.timeout.count() && !server_->exitStatus()) {
        blameSilence();
        blameServer(fmt::format("stalled at cycle {}", cycle));
      }
      next_look = Clock::now() + setup_.timeout;
    }
    if (server_->exitStatus() != 0) blameServer(fmt::format("failed (exit status {})", *server_->exitStatus()));
  }

  ServerMatchRecord readRecord() {
    const auto game_log = findLog(".rcg");
    const auto command_log = findLog(".rcl");
    if (!game_log || !command_log) blameServer("ended without writing its logs");
    GameLogReader log(*game_log);
    std::optional<StatisticsGatherer> gatherer;
    while (log.next()) {
      if (!gatherer) gatherer.emplace(log.rules().server);
      gatherer->watch(log.state());
      requireAllPlayers(log.state());
    }
    if (!gatherer || log.state().mode.phase != Phase::TimeOver) {
      blameSilence();
      blameServer(fmt::format("ended at cycle {}, before the final whistle", log.state().time));
    }
    return {{log.names(), log.state(), gatherer->statistics()}, *game_log, hashOfFile(*command_log)};
  }

  void requireAllPlayers(const MatchState& state) const {
    if (state.mode.phase == Phase::TimeOver) return;
    for (const PlayerState& player : state.players) {
      if (player.present || player.card == Card::Red) continue;
      blame(player.id.side, fmt::format("lost player {} by cycle {}", player.id.number, state.time));
    }
  }

  /// Returns if no client fell silent before the others.
  void blameSilence() const {
    const auto silent = look().silent;
    if (!silent) return;
    const std::string who = silent->number == 0 ? "its coach" : fmt::format("player {}", silent->number);
    blame(silent->side, fmt::format("hung: {} sent nothing after cycle {}", who, silent->cycle));
  }

  [[noreturn]] void blame(Side side, const std::string& problem) const {
    throw std::runtime_error(
        fmt::format("the team {} {}. {}", setup_.guests[side].source, problem, quoteOutput(outputOf(side))));
  }

  [[noreturn]] void blameServer(const std::string& problem) const {
    throw std::runtime_error(fmt::format("the server {}. {}", problem, quoteOutput(setup_.folder / "server.out")));
  }

  [[nodiscard]] ServerView look() const {
    for (;;) {
      const auto log = findLog(".rcl");
      ServerView view = log ? viewServer(*log) : ServerView{};
      if (findLog(".rcl") == log) return view;  // The server renames it at the end.
    }
  }

  void pause() const {
    if (stop_.stop_requested()) throw std::runtime_error("abandoned");
    std::this_thread::sleep_for(kPollPeriod);
  }

  bool hasEnded(Side side) { return teams_[side].back().exitStatus().has_value(); }

  [[nodiscard]] fs::path outputOf(Side side) const {
    return setup_.folder / (side == Side::Left ? "left.out" : "right.out");
  }

  [[nodiscard]] std::optional<fs::path> findLog(std::string_view ending) const {
    for (const fs::directory_entry& entry : fs::directory_iterator(setup_.folder)) {
      if (entry.path().extension() == ending) return entry.path();
    }
    return std::nullopt;
  }

  const ServerMatchSetup& setup_;
  std::stop_token stop_;
  std::optional<Ports> ports_;
  std::optional<ProcessTree> server_;
  BySide<std::list<ProcessTree>> teams_;
};

}  // namespace

ServerMatchRecord playOnServer(const ServerMatchSetup& setup, const std::stop_token& stop) {
  return ServerMatch(setup, stop).play();
}

bool isReservedServerOption(std::string_view name) { return reservedOptions(0, 0, 0).contains(std::string(name)); }

}  // namespace regista
