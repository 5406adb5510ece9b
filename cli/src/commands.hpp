// One file a command. Each returns the exit status, or throws an exception whose message is for the user.
#pragma once

#include <regista/cli/cli.hpp>

#include "command_line.hpp"

namespace regista::cli {

using CommandFunction = int(CommandLine& line, const ActionRegistry& actions);

CommandFunction runMatch;
CommandFunction runCompare;
CommandFunction runTune;
CommandFunction runTeam;
CommandFunction runPlayer;
CommandFunction runCoach;
CommandFunction runBundle;
CommandFunction runTrainChances;
CommandFunction runTrainValue;
CommandFunction runTrainDuel;
CommandFunction runDribbles;
CommandFunction runCheck;
CommandFunction runSettings;
CommandFunction runView;
CommandFunction runReplay;
CommandFunction runExplain;
CommandFunction runBench;
CommandFunction runServe;
CommandFunction runAudit;

}  // namespace regista::cli
