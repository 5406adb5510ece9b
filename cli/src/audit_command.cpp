#include <fmt/core.h>

#include <map>
#include <regista/simulator/audit.hpp>
#include <regista/simulator/statistics.hpp>
#include <utility>

#include "commands.hpp"

namespace regista::cli {
namespace {

constexpr auto kAuditedCounts = std::to_array<std::pair<const char*, int TeamStatistics::*>>({
    {"goals", &TeamStatistics::goals},
    {"shots", &TeamStatistics::shots},
    {"kicks", &TeamStatistics::kicks},
    {"passes", &TeamStatistics::passes},
    {"tackles tried", &TeamStatistics::tackles_tried},
    {"tackles", &TeamStatistics::tackles},
    {"catches", &TeamStatistics::catches},
    {"fouls", &TeamStatistics::fouls},
    {"yellow cards", &TeamStatistics::yellow_cards},
    {"offsides", &TeamStatistics::offsides},
    {"kick-ins", &TeamStatistics::kick_ins},
    {"free kicks", &TeamStatistics::free_kicks},
    {"corner kicks", &TeamStatistics::corner_kicks},
    {"goal kicks", &TeamStatistics::goal_kicks},
});

struct TeamRecord {
  std::array<Moments, kAuditedCounts.size()> counts;
  Moments possession;
  Moments cycles_in_play;
};

std::filesystem::path textLogOf(std::string rcg) {
  const std::size_t at = rcg.rfind(".rcg");
  if (at == std::string::npos) throw UsageError(fmt::format("{} is not named like a game log (.rcg)", rcg));
  return rcg.replace(at, 4, ".rcl");
}

void printAudit(const Audit& audit) {
  for (const auto& [name, agreement] : {std::pair{"ball steps", audit.ball_steps},
                                        {"player steps", audit.player_steps},
                                        {"referee calls", audit.calls}}) {
    fmt::print("{:<16}{:>9.4f}% agree ({} of {})\n", name, 100 * agreement.share(), agreement.agreed, agreement.total);
  }
  fmt::print("\n{:<16}{:>16}{:>16}{:>10}\n", "mean (s.d.)", "logged", "simulated", "draws");
  for (const auto& [name, spread] : {std::pair{"ball noise", audit.ball_noise},
                                     {"kick noise", audit.kick_noise},
                                     {"player noise", audit.player_noise},
                                     {"turn noise", audit.turn_noise},
                                     {"tackle success", audit.tackle_success}}) {
    fmt::print("{:<16}{:>8.3f} ({:.3f}){:>8.3f} ({:.3f}){:>10}\n", name, spread.logged.mean(),
               spread.logged.deviation(), spread.simulated.mean(), spread.simulated.deviation(), spread.logged.count);
  }
}

void printTeamRecord(const std::string& team, const TeamRecord& record) {
  const auto print = [](const char* name, const Moments& moments) {
    fmt::print("  {:<16}{:>8.2f} ({:.2f})\n", name, moments.mean(), moments.deviation());
  };
  fmt::print("\n{}, mean (s.d.) of {}\n", team, record.possession.count);
  for (std::size_t index = 0; index < kAuditedCounts.size(); ++index)
    print(kAuditedCounts[index].first, record.counts[index]);
  print("possession, %", record.possession);
  print("cycles in play", record.cycles_in_play);
}

}  // namespace

int runAudit(CommandLine& line, const ActionRegistry& /*actions*/) {
  std::vector<std::string> logs;
  bool list = false;
  line.remaining("LOG", logs, "A game log (.rcg or .rcg.gz), with its text log (.rcl) beside it");
  line.flag("list", list, "List the steps and calls that disagree");
  line.example("logs/*.rcg", "check the simulator against the server that wrote these logs");
  if (!line.parse()) return EXIT_SUCCESS;
  if (logs.empty()) throw UsageError("give at least one LOG");

  Audit audit;
  std::map<std::string, TeamRecord> records;
  for (const std::string& log : logs) {
    audit.replay(log, textLogOf(log));
    for (const std::string& disagreement : std::exchange(audit.disagreements, {})) {
      if (list) fmt::print("{}: {}\n", log, disagreement);
    }
    const LoggedMatch match = summarizeGameLog(log);
    for (const Side side : kSides) {
      TeamRecord& record = records[match.names[side]];
      for (std::size_t index = 0; index < kAuditedCounts.size(); ++index) {
        record.counts[index].add(match.statistics.teams[side].*kAuditedCounts[index].second);
      }
      record.possession.add(100 * match.statistics.possession(side));
      record.cycles_in_play.add(match.statistics.cycles_in_play);
    }
  }
  printAudit(audit);
  for (const auto& [team, record] : records) printTeamRecord(team, record);
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
