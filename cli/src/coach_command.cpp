#include "commands.hpp"
#include "fielding.hpp"

namespace regista::cli {

int runCoach(CommandLine& line, const ActionRegistry& actions) {
  FieldingOptions options;
  options.addTo(line);
  line.example("-h 10.0.0.5", "Coach the default team, once its players have joined");
  if (!line.parse()) return EXIT_SUCCESS;

  const Fielding fielding(options, actions);
  const std::string who = fielding.agentName(0);
  return finishMatch(
      who, fielding.runCoach([&](const Enrolment& enrolment) { fielding.announceJoining(who, enrolment.side); }));
}

}  // namespace regista::cli
