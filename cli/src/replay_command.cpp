#include <fmt/format.h>

#include "commands.hpp"
#include "recording_options.hpp"

namespace regista::cli {

int runReplay(CommandLine& line, const ActionRegistry& actions) {
  std::string folder;
  line.argument("DIR", folder, kRecordingHelp);
  line.example("results/match-default-paper", "See whether a change to the code has changed any decision");
  if (!line.parse()) return EXIT_SUCCESS;

  const Recording recording = Recording::open(folder, actions, printWarning);
  std::vector<Replayer> replayers = replayersFor(recording);
  recording.play({}, [&](const RecordedCycle& cycle) { replayers[cycle.stint].decide(cycle); });

  int cycles = 0;
  int differences = 0;
  for (std::size_t stint = 0; const Replayer& replayer : replayers) {
    const std::string who = recording.stints()[stint++].who();
    cycles += replayer.cycles();
    differences += replayer.differences();
    if (replayer.differences() == 0) continue;
    fmt::print("{}: {} of {} differ, the first in cycle {}\n", who, replayer.differences(), replayer.cycles(),
               replayer.firstDifference().text());
  }
  fmt::print("{} of {} commands differ, over {} recorded player{}.\n", differences, cycles, replayers.size(),
             replayers.size() == 1 ? "" : "s");
  printWarning(replayCaveat(recording, replayers));
  return differences == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace regista::cli
