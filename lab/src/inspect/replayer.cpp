#include <fmt/format.h>

#include <regista/lab/recording.hpp>
#include <regista/protocol/command_writer.hpp>

namespace regista {

Commands Replayer::decide(const RecordedCycle& cycle, DecisionObserver* observer) {
  Commands commands;
  try {
    commands = player_.act(cycle.percepts, observer);
  } catch (const std::exception&) {
    // As on a server, he sends nothing and plays on.
  }
  ++cycles_;
  if (commands != cycle.sent && writeCommands(commands) != writeCommands(cycle.sent)) {
    if (differences_++ == 0) first_difference_ = cycle.moment;
    player_.assumeSent(cycle.sent);
  }
  return commands;
}

Team standInFor(const Team& recorded, TeamConfig other) {
  const std::string key = "senses.gaussian_sight";
  other.values[key] = recorded.config.values.at(key);
  return {std::move(other), recorded.actions};
}

std::vector<Replayer> replayersFor(const Recording& recording) {
  std::vector<Replayer> replayers;
  for (const Stint& stint : recording.stints()) replayers.emplace_back(*stint.team, stint.enrolment);
  return replayers;
}

std::string replayCaveat(const Recording& recording, std::span<const Replayer> replayers) {
  int cycles = 0;
  int differences = 0;
  Moment first{std::numeric_limits<int>::max()};
  for (const Replayer& replayer : replayers) {
    cycles += replayer.cycles();
    differences += replayer.differences();
    if (replayer.differences() > 0) first = std::min(first, replayer.firstDifference());
  }
  const bool same_program = recording.isByThisProgram();
  if (differences == 0) {
    return same_program ? "" : "The program has changed since the recording, but it gives the same commands.";
  }
  return fmt::format("{} {} of {} replayed commands differ from those sent, the first in cycle {}.",
                     same_program ? "The program is the same, so the recording was edited or an action depends on "
                                    "more than its input:"
                                  : "The program has changed since the recording:",
                     differences, cycles, first.text());
}

}  // namespace regista
