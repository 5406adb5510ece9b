#pragma once

namespace regista {

class ActionRegistry;

/// The whole `regista` program, for teams that play with `actions`. Returns the exit status.
int runCli(int argc, char** argv, const ActionRegistry& actions);

}  // namespace regista
