#include <fmt/format.h>

#include "commands.hpp"
#include "recording_options.hpp"
#include "run_reports.hpp"

namespace regista::cli {

int runMatch(CommandLine& line, const ActionRegistry& actions) {
  RunOptions options;
  options.venue.teams.resize(2);
  std::uint64_t games = 1;
  bool page = false;
  line.argument("HOME", options.venue.teams[0],
                "A built-in team, a team file, a folder of another team's binaries, or a command with {port}");
  line.argument("AWAY", options.venue.teams[1], "Likewise");
  line.option("games,n", "N", games, kGameRange, "How many games; sides alternate");
  options.declare(line);
  line.flag("record", options.venue.record, "Keep the logs, and record our players on a server too");
  line.flag("page", page, "Record, and write the replay page of the last game");
  line.example("default paper", "One match, with its logs");
  line.example("mine.yaml default --games 100", "A batch on all cores");
  line.example("default ~/helios-base/build/bin --server rcssserver", "An outside team, on the official server");
  line.example("default default --scenario scenarios/corner.yaml --games 10000", "How often a corner works");
  if (!line.parse()) return EXIT_SUCCESS;

  options.venue.record = options.venue.record || page;
  options.venue.keep_logs = options.venue.keep_logs || options.venue.record || games == 1;
  options.venue.keep_server_logs = true;
  const Venue venue(options.venue, actions);
  const auto session = RunSession::start("match", options, venue, {});
  if (!session) return EXIT_SUCCESS;
  const BatchSummary summary = playBatch(session->runner(), games, options.seed);
  session->stopPlaying();
  reportBatch({options, venue, *session}, summary);
  if (const std::string& log = summary.lastGame().log; page && !log.empty()) {
    const std::filesystem::path written = writeReplayPage({(session->file().folder() / log).string()}, actions);
    fmt::print(options.json ? stderr : stdout, "Replay page: {}\n", written.string());
  }
  return session->finish();
}

}  // namespace regista::cli
