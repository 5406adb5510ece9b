#include "commands.hpp"
#include "fielding.hpp"

namespace regista::cli {

int runPlayer(CommandLine& line, const ActionRegistry& actions) {
  FieldingOptions options;
  bool goalie = false;
  int reconnect_as = 0;
  options.addTo(line);
  options.addRecordingTo(line);
  line.flag("goalie", goalie, "Keep goal; start him first, so that he is number 1");
  line.option("reconnect", "NUMBER", reconnect_as, {1, kTeamSize}, "Take back this shirt number at the next stoppage");
  line.example("--goalie -h 10.0.0.5", "Join as the goalie of the default team");
  line.example("--reconnect 7", "Replace a number 7 whose process has ended");
  if (!line.parse()) return EXIT_SUCCESS;

  const Fielding fielding(options, actions);
  std::string who = fielding.teamName();
  const ClientReport report =
      fielding.runPlayer(goalie || reconnect_as == 1, reconnect_as, [&](const Enrolment& enrolment) {
        who = fielding.agentName(enrolment.number);
        fielding.announceJoining(who, enrolment.side);
      });
  if (report.ending != ClientReport::Ending::Stopped) fielding.printLatency();
  return finishMatch(who, report);
}

}  // namespace regista::cli
