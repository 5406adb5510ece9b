#include "run_reports.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace regista::cli {
namespace {

using Json = nlohmann::ordered_json;

Json intervalJson(const std::optional<Interval>& interval) {
  return interval ? Json{interval->low, interval->high} : Json();
}

void printJson(const Reporting& to, Json json) {
  json["failed_games"] = to.session.runner().failedGames();
  json["resumed_games"] = to.session.runner().resumedGames();
  json["seed"] = to.options.seed;
  json["wall_seconds"] = to.session.wallSeconds();
  json["results"] = to.session.file().path().string();
  fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void printFooter(const Reporting& to) {
  fmt::print("Results: {} ({})\n", to.session.file().path().string(), describeDuration(to.session.wallSeconds()));
}

std::string countOf(std::size_t games, bool scenario) {
  return fmt::format("{} {}{}", games, scenario ? "trial" : "game", games == 1 ? "" : "s");
}

/// The team's short label, unless the other of the first two has the same.
std::string titleOf(const Venue& venue, std::size_t team) {
  const bool ambiguous = venue.entrant(0).label == venue.entrant(1).label;
  return ambiguous ? venue.entrant(team).source : venue.entrant(team).label;
}

Json totalsJson(const std::vector<std::int64_t>& totals) {
  Json json;
  for (std::size_t index = 0; const StatisticField& field : statisticFields()) json[field.name] = totals[index++];
  return json;
}

Json batchJson(const Reporting& to, const BatchSummary& summary) {
  const BatchSummary::Totals& totals = summary.totals();
  const Json home = totalsJson(totals.home);
  const Json away = totalsJson(totals.away);
  Json json{{"home", to.venue.entrant(0).source},
            {"away", to.venue.entrant(1).source},
            {"games", summary.games()},
            {"wins", totals.wins},
            {"draws", totals.draws},
            {"losses", totals.losses},
            {"goals_for", home["goals"]},
            {"goals_against", away["goals"]}};
  if (to.venue.hasScenario()) json["successes"] = totals.successes;
  json[to.venue.hasScenario() ? "success_rate" : "margin"] = summary.meanScore();
  json["interval"] = intervalJson(summary.scoreInterval());
  json["cycles"] = totals.cycles;
  json["home_totals"] = home;
  json["away_totals"] = away;
  json["signature"] = fmt::format("{:016x}", totals.signature);
  if (summary.games() == 1 && !summary.lastGame().log.empty()) {
    json["log"] = (to.session.file().folder() / summary.lastGame().log).string();
  }
  return json;
}

void printStatistics(const Reporting& to, const BatchSummary& summary) {
  const std::array<Json, 2> totals{totalsJson(summary.totals().home), totalsJson(summary.totals().away)};
  const std::array<std::string, 2> titles{titleOf(to.venue, 0), titleOf(to.venue, 1)};
  const auto row = [&](std::string_view name, const auto& cell) {
    fmt::print("  {:<12}{:>{}}{:>{}}\n", name, cell(0), std::max<std::size_t>(titles[0].size(), 6) + 2, cell(1),
               std::max<std::size_t>(titles[1].size(), 6) + 2);
  };
  const auto games = static_cast<double>(summary.games());
  fmt::print("\n");
  row(games > 1 ? "On average" : "", [&](std::size_t team) { return titles[team]; });
  for (const char* name : {"goals", "shots", "passes", "tackles", "fouls", "offsides"}) {
    row(name, [&](std::size_t team) {
      return fmt::format("{:.{}f}", totals[team][name].get<double>() / games, games > 1 ? 2 : 0);
    });
  }
  const auto possession = [&](std::size_t team) { return totals[team]["possession_cycles"].get<double>(); };
  if (const double cycles = possession(0) + possession(1); cycles > 0) {
    row("possession", [&](std::size_t team) { return fmt::format("{:.0f}%", 100 * possession(team) / cycles); });
  }
  fmt::print("\n");
}

void printOutcome(const Reporting& to, const BatchSummary& summary) {
  const BatchSummary::Totals& totals = summary.totals();
  const GameResult& last = summary.lastGame();
  const std::string home = titleOf(to.venue, 0);
  const std::string away = titleOf(to.venue, 1);
  const auto interval = summary.scoreInterval();
  if (to.venue.hasScenario() && interval) {
    fmt::print("{} against {}: success in {} of {}, {:.1f}% ({:.0f}% interval {:.1f} to {:.1f})\n", home, away,
               totals.successes, countOf(summary.games(), true), 100 * summary.meanScore(), 100 * (1 - kErrorRate),
               100 * interval->low, 100 * interval->high);
  } else if (summary.games() == 1) {
    fmt::print("{} {} : {} {}", home, last.home.statistics.goals, last.away.statistics.goals, away);
    if (last.home.shoot_out_goals + last.away.shoot_out_goals > 0) {
      fmt::print(", shoot-out {} : {}", last.home.shoot_out_goals, last.away.shoot_out_goals);
    }
    fmt::print("  (seed {})\n", last.seed);
  } else {
    fmt::print("{} against {}, {} games: won {}, drawn {}, lost {}\nMargin: {}\n", home, away, summary.games(),
               totals.wins, totals.draws, totals.losses, describeMargin(summary.meanScore(), interval, false));
  }
}

Json comparisonJson(const Comparison& comparison) {
  return {{"verdict", verdictName(comparison.verdict)},
          {"margin", comparison.margin},
          {"interval", intervalJson(comparison.interval)},
          {"confidence", 1 - kErrorRate},
          {"games", comparison.games},
          {"played_alike", comparison.alike}};
}

void printComparison(const Comparison& comparison, const std::string& a, const std::string& b, bool scenario) {
  const std::string games = countOf(comparison.games, scenario);
  fmt::print("Margin: {} over {}\n", describeMargin(comparison.margin, comparison.interval, scenario), games);
  if (comparison.verdict != Verdict::Unclear) {
    fmt::print("Verdict: {} is {} than {}.\n", a, verdictName(comparison.verdict), b);
  } else if (comparison.alike) {
    fmt::print("Verdict: unclear. {} and {} sent exactly the same commands in all {}.\n", a, b, games);
  } else {
    fmt::print("Verdict: unclear. {} cannot tell {} from {}.\n", games, a, b);
  }
}

}  // namespace

void reportBatch(const Reporting& to, const BatchSummary& summary) {
  if (to.options.json) return printJson(to, batchJson(to, summary));
  if (summary.games() > 0) {
    printOutcome(to, summary);
    printStatistics(to, summary);
  }
  if (const std::filesystem::path log = summary.lastGame().log; !log.empty()) {
    const std::filesystem::path& folder = to.session.file().folder();
    fmt::print("Logs: {}\n",
               summary.games() == 1 ? (folder / log).string() + " and .rcl" : (folder / "game-*").string());
  }
  printFooter(to);
}

void reportComparison(const Reporting& to, const Comparison& comparison) {
  if (to.options.json) {
    Json json{{"a", to.venue.entrant(0).source}, {"b", to.venue.entrant(1).source}};
    json.update(comparisonJson(comparison));
    return printJson(to, json);
  }
  printComparison(comparison, titleOf(to.venue, 0), titleOf(to.venue, 1), to.venue.hasScenario());
  printFooter(to);
}

void reportTuning(const Reporting& to, const TuningPlan& plan, const Tuning& tuning, const Comparison& check,
                  const TuningFiles& files) {
  if (to.options.json) {
    Json json = comparisonJson(check);
    json["search_games"] = tuning.stages.back().games;
    json["values"] = tuning.values;
    json["output"] = files.team.string();
    json["plot"] = files.plot.string();
    return printJson(to, json);
  }
  fmt::print("After {}:\n", countOf(tuning.stages.back().games, to.venue.hasScenario()));
  std::size_t width = 0;
  for (const TunedSetting& setting : plan.settings) width = std::max(width, setting.key.size());
  for (const TunedSetting& setting : plan.settings) {
    fmt::print("  {:<{}}  {:>7} -> {}\n", setting.key, width, setting.start, tuning.values.at(setting.key));
  }
  fmt::print("\nThe check, on fresh seeds:\n");
  printComparison(check, files.team.string(), to.venue.entrant(0).source, to.venue.hasScenario());
  fmt::print("Wrote {} and {}\n", files.team.string(), files.plot.string());
  printFooter(to);
}

}  // namespace regista::cli
