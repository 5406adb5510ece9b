#include "run_session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

namespace regista::cli {
namespace {

constexpr std::size_t kMaxLabelInFolderName = 30;

// Nothing needs saving: each result is in the file, and each child has its guard.
extern "C" void reportInterruption(int signal) {
  constexpr std::string_view kMessage = "\nStopped. The same command goes on from here.\n";
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, kMessage.data(), kMessage.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

std::filesystem::path folderStem(const std::string& command, const RunOptions& options, const Venue& venue) {
  std::string name = command;
  for (std::size_t team = 0; team < std::min<std::size_t>(2, options.venue.teams.size()); ++team) {
    name += "-" + venue.entrant(team).label.substr(0, kMaxLabelInFolderName);
  }
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
  return std::filesystem::path("results") / name;
}

}  // namespace

void RunOptions::declare(CommandLine& line) {
  line.remaining("RULE", venue.server_options, "A server option, such as server::half_time=30");
  line.option("seed", "S", seed, {0, kMaxSeed}, "Fixes the games; a game's own seed replays it");
  line.option("jobs,j", "J", jobs, {1, 4096}, "Games at once (default: one a core, or one an MPI rank)");
  line.option("scenario", "FILE", venue.scenario, "Play this scenario in place of whole matches");
  line.option("server", "RCSSSERVER", venue.server, "Play on this server instead of the embedded simulator");
  line.option("timeout", "SECONDS", venue.timeout_seconds, {1, 3600}, "How long a team may take to join, or may hang");
  line.option("out", "DIR", out, "The folder for the results, or to go on from (default: a new one in results/)");
  line.flag("logs", venue.keep_logs, "Keep the .rcg and .rcl of every game");
  line.option("log-version", "V", venue.log_version, {5, 6}, "The version of the .rcg files");
  line.flag("json", json, "Print the outcome as one JSON object");
}

void RunOptions::takeServerOptionsFrom(std::vector<std::string>& values) {
  const auto rules = std::stable_partition(values.begin(), values.end(), [](const std::string& value) {
    return !value.starts_with("server::") && !value.starts_with("player::");
  });
  venue.server_options.insert(venue.server_options.end(), rules, values.end());
  values.erase(rules, values.end());
}

std::unique_ptr<RunSession> RunSession::start(const std::string& command, const RunOptions& options, const Venue& venue,
                                              RunSettings settings) {
  settings.merge(venue.settings());
  settings["command"] = command;
  settings["seed"] = std::to_string(options.seed);
  const PlayGame play = [&venue](const Game& game, const std::stop_token& stop) { return venue.play(game, stop); };

  std::unique_ptr<RankLink> link = joinRanks();
  int jobs = options.jobs > 0 ? options.jobs : usableCores();
  if ((link && options.jobs == 0) || !venue.allowsParallelGames()) jobs = 1;
  if (link && link->rank() > 0) {
    serveFirstRank(*link, jobs, play, fingerprint(settings));
    return nullptr;
  }
  std::unique_ptr<Workers> workers = threadWorkers(jobs, play);
  if (link) workers = rankWorkers(std::move(link), std::move(workers), fingerprint(settings));

  ResultsFile file = options.out.empty() ? ResultsFile::resumeOrStart(folderStem(command, options, venue), settings)
                                         : ResultsFile(options.out, settings);
  if (file.earlierGames() > 0) {
    fmt::print(stderr, "Going on from {} games in {}\n", file.earlierGames(), file.path().string());
  }
  if (std::signal(SIGINT, reportInterruption) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
  return std::make_unique<RunSession>(std::move(workers), std::move(file));
}

RunSession::RunSession(std::unique_ptr<Workers> workers, ResultsFile file)
    : workers_(std::move(workers)), file_(std::move(file)), runner_(*workers_, file_, progress_) {}

double RunSession::wallSeconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

void RunSession::stopPlaying() {
  workers_.reset();
  progress_.clear();
}

int RunSession::finish() {
  if (runner_.failedGames() == 0) {
    file_.markFinished();
    return EXIT_SUCCESS;
  }
  std::fflush(stdout);
  fmt::print(stderr, "Failed games, which are not counted: {}\n", runner_.failedGames());
  return EXIT_FAILURE;
}

}  // namespace regista::cli
