#include <fmt/format.h>

#include <fstream>
#include <regista/lab/replay_page.hpp>

#include "commands.hpp"
#include "recording_options.hpp"

namespace regista::cli {

std::filesystem::path writeReplayPage(const PageOrder& order, const ActionRegistry& actions) {
  std::filesystem::path output = order.output;
  if (!output.empty() && output.extension() != ".html" && output.extension() != ".htm") {
    throw UsageError("the output's name must end in .html");
  }
  const MatchFiles files = MatchFiles::find(order.match);
  if (files.game_logs.empty()) {
    throw std::runtime_error(fmt::format(
        "{0} has no game log (.rcg) with it; give the server's: regista view LOG.rcg --recording {0}", order.match));
  }
  const std::filesystem::path& log = files.game_logs.front();
  if (files.game_logs.size() > 1) {
    throw std::runtime_error(
        fmt::format("there are {} game logs; name one, such as {}", files.game_logs.size(), log.string()));
  }

  std::optional<Recording> recording;
  if (!order.recording.empty()) {
    recording = Recording::open(order.recording, actions, printWarning);
  } else if (!files.recordings.empty() && !order.log_only) {
    recording.emplace(files.recordings, actions, printWarning);
  }
  const std::string page = replayPage(log, recording ? &*recording : nullptr, printWarning);

  if (output.empty()) output = withoutGz(log).replace_extension(".html");
  if (!(std::ofstream(output, std::ios::binary) << page << std::flush)) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + output.string());
  }
  return output;
}

int runView(CommandLine& line, const ActionRegistry& actions) {
  PageOrder order;
  line.argument("MATCH", order.match, "A match's folder, or any team's .rcg (version 4 to 6 or JSON, gzipped or not)");
  line.option("output,o", "FILE.html", order.output, "Where to write the page (default: beside the log)");
  line.option("recording", "DIR", order.recording, "The players' recordings, if they do not lie beside the log");
  line.flag("log-only", order.log_only, "Leave out what the players believed and weighed");
  line.example("results/match-default-paper", "A match of ours, with each player's beliefs and candidates");
  line.example("final.rcg.gz -o final.html", "Any team's match");
  line.example("final.rcg --recording recorded", "A match that `regista team --record recorded` played");
  if (!line.parse()) return EXIT_SUCCESS;

  fmt::print("Replay page: {}\n", writeReplayPage(order, actions).string());
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
