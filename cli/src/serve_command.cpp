#include <random>
#include <regista/simulator/serve.hpp>

#include "commands.hpp"

namespace regista::cli {

int runServe(CommandLine& line, const ActionRegistry& /*actions*/) {
  std::vector<std::string> options;
  std::string address = "127.0.0.1";
  line.remaining("OPTION", options, "An option of rcssserver: server::NAME=VALUE or player::NAME=VALUE");
  line.option("listen", "ADDRESS", address, "The local IP address to listen on; 0.0.0.0 lets other machines in");
  line.example("", "wait for two teams, and for a monitor to kick off");
  line.example("server::auto_mode=true server::synch_mode=true", "play as fast as the teams answer, then exit");
  if (!line.parse()) return EXIT_SUCCESS;

  ServeSettings settings(std::random_device{}() / 2);  // Halved, to fit server::random_seed.
  try {
    for (const std::string& option : options) settings.set(option);
  } catch (const std::invalid_argument& error) {
    throw UsageError(error.what());
  }
  serve(settings, address);
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
