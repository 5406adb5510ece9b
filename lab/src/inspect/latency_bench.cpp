#include <sys/resource.h>

#include <ctime>
#include <regista/lab/latency_bench.hpp>
#include <regista/lab/protocol_text.hpp>
#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/percept_reader.hpp>

namespace regista {
namespace {

struct ThreadUsage {
  std::chrono::nanoseconds on_core;
  long waits;
  long preemptions;
};

ThreadUsage threadUsage() {
  rusage usage{};
  getrusage(RUSAGE_THREAD, &usage);
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return {std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec), usage.ru_nvcsw, usage.ru_nivcsw};
}

/// A live player's work, less the socket.
class BenchedPlayer {
 public:
  BenchedPlayer(const Team& team, const std::string& team_name, const Enrolment& enrolment, const LatencyLedger& ledger)
      : reader_(team_name, enrolment),
        player_(team, enrolment),
        timer_(ledger, enrolment.number, std::chrono::milliseconds(enrolment.rules.server.simulator_step)) {}

  /// `sent` keeps his beliefs in step with the match.
  void act(std::span<const std::string> datagrams, const Commands& sent) {
    const ThreadUsage before = threadUsage();
    timer_.resume(LatencyStage::Parse);
    for (const std::string& datagram : datagrams) reader_.read(datagram);
    text_ = writeCommands(player_.act(reader_.percepts(), &timer_));
    reader_.clear();
    timer_.pause();
    // Other processes are not the team's doing, but a wait of its own is.
    if (const ThreadUsage after = threadUsage();
        after.preemptions > before.preemptions && after.waits == before.waits) {
      timer_.discountPreemption(after.on_core - before.on_core);
    }
    timer_.endCycle();
    player_.assumeSent(sent);
  }

 private:
  PerceptReader reader_;
  Player player_;
  DecisionTimer timer_;
  CommandText text_;
};

}  // namespace

void timeMatch(const Team& team, const Team& opponent, Side side, const MatchSetup& setup,
               const LatencyLedger& ledger) {
  EmbeddedMatch match(side == Side::Left ? team : opponent, side == Side::Left ? opponent : team, setup);
  // The match's own players get no text, so a twin of each decides again, from the text.
  std::vector<BenchedPlayer> twins;
  for (int number = 1; number <= kTeamSize; ++number) {
    twins.emplace_back(team, match.names()[side], match.enrolment({side, number}), ledger);
  }
  for (; !match.over(); match.advance()) {
    match.decide();
    for (int number = 1; number <= kTeamSize; ++number) {
      const PlayerId id{side, number};
      if (!match.state().player(id).present) continue;
      twins[number - 1].act(datagramsOf(match.simulator(), match.names(), side, match.percepts(id)),
                            match.commands(id));
    }
  }
}

void timeRecording(const Team& team, const Recording& recording, Side side, const LatencyLedger& ledger) {
  std::vector<BenchedPlayer> players;
  for (const Stint& stint : recording.stints()) players.emplace_back(team, stint.team_name, stint.enrolment, ledger);
  recording.play(
      {.wanted = [side](const Stint& stint) { return stint.enrolment.side == side; }, .with_datagrams = true},
      [&](const RecordedCycle& cycle) { players[cycle.stint].act(cycle.datagrams, cycle.sent); });
}

}  // namespace regista
