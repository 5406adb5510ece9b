#include <fmt/format.h>

#include <cstring>
#include <fstream>
#include <regista/lab/latency_report.hpp>

#include "json_text.hpp"

namespace regista {
namespace {

constexpr int kLatencyFormat = 1;

struct LatencyGroup {
  const char* key;
  const char* heading;
  std::vector<LatencyRow> LatencyReport::*rows;
};

constexpr std::array kLatencyGroups{LatencyGroup{"stages", "By stage", &LatencyReport::stages},
                                    LatencyGroup{"roles", "By role", &LatencyReport::roles},
                                    LatencyGroup{"actions", "By action, when asked", &LatencyReport::actions}};

constexpr auto kLatencyFigures = std::to_array<std::pair<const char*, double LatencyRow::*>>({
    {"share", &LatencyRow::share},
    {"mean", &LatencyRow::mean},
    {"p50", &LatencyRow::p50},
    {"p99", &LatencyRow::p99},
    {"p99.9", &LatencyRow::p99_9},
    {"max", &LatencyRow::max},
});

const LatencyRow* earlierRow(const LatencyReport* earlier, const LatencyGroup& group, const std::string& name) {
  if (earlier == nullptr) return nullptr;
  const std::vector<LatencyRow>& rows = earlier->*group.rows;
  const auto found = std::ranges::find(rows, name, &LatencyRow::name);
  return found == rows.end() ? nullptr : &*found;
}

std::string changeText(double now, double before) {
  return before > 0 ? fmt::format("{:+.0f}%", 100 * (now / before - 1)) : "-";
}

std::string latencyLine(const LatencyRow& row, const LatencyRow* before, bool compares) {
  std::string line = fmt::format("  {:<21}{:>9}{:>7.1f}%{:>9.2f}{:>9.2f}{:>9.2f}{:>9.1f}{:>10.1f}", row.name,
                                 row.cycles, 100 * row.share, row.mean, row.p50, row.p99, row.p99_9, row.max);
  if (before != nullptr) {
    line += fmt::format("{:>13}{:>12}", changeText(row.mean, before->mean), changeText(row.p99, before->p99));
  } else if (compares) {
    line += fmt::format("{:>13}", "new");
  }
  return line + '\n';
}

OrderedJson latencyRowJson(const LatencyRow& row, const LatencyRow* before) {
  OrderedJson json{{"cycles", row.cycles}};
  for (const auto& [key, figure] : kLatencyFigures) json[key] = std::round(row.*figure * 1e4) / 1e4;
  if (before != nullptr) json["earlier"] = latencyRowJson(*before, nullptr);
  return json;
}

LatencyRow latencyRowFrom(const std::string& name, const OrderedJson& json) {
  LatencyRow row{name, json.at("cycles")};
  for (const auto& [key, figure] : kLatencyFigures) row.*figure = json.at(key);
  return row;
}

}  // namespace

std::string latencyTable(const LatencyReport& report, const LatencyReport* earlier) {
  const bool compares = earlier != nullptr;
  std::string table =
      fmt::format("{:<23}{:>9}{:>8}{:>9}{:>9}{:>9}{:>9}{:>10}{}\n", "Microseconds a cycle", "cycles", "share", "mean",
                  "p50", "p99", "p99.9", "max", compares ? "  mean change  p99 change" : "");
  table += latencyLine(report.whole, compares ? &earlier->whole : nullptr, compares);
  for (const LatencyGroup& group : kLatencyGroups) {
    table += fmt::format("{}\n", group.heading);
    for (const LatencyRow& row : report.*group.rows) {
      table += latencyLine(row, earlierRow(earlier, group, row.name), compares);
    }
  }
  return table + fmt::format("Decisions too slow for real time: {}\n", report.late_cycles);
}

std::string latencyJson(const LatencyReport& report, const LatencyReport* earlier) {
  OrderedJson json{{"regista_latency", kLatencyFormat},
                   {"unit", "microseconds"},
                   {"late_cycles", report.late_cycles},
                   {"whole", latencyRowJson(report.whole, earlier != nullptr ? &earlier->whole : nullptr)}};
  for (const LatencyGroup& group : kLatencyGroups) {
    OrderedJson& rows = json[group.key] = OrderedJson::object();
    for (const LatencyRow& row : report.*group.rows) {
      rows[row.name] = latencyRowJson(row, earlierRow(earlier, group, row.name));
    }
  }
  return jsonText(json) + '\n';
}

LatencyReport readLatencyReport(const std::filesystem::path& file) {
  std::ifstream input(file);
  if (!input || is_directory(file)) {
    throw std::runtime_error(fmt::format("cannot read {}: {}", file.string(), std::strerror(input ? EISDIR : errno)));
  }
  try {
    const OrderedJson json = OrderedJson::parse(input);
    if (const int format = json.at("regista_latency"); format != kLatencyFormat) {
      throw std::runtime_error(
          fmt::format("{} has format {}, and this program reads format {}", file.string(), format, kLatencyFormat));
    }
    LatencyReport report{.whole = latencyRowFrom("whole", json.at("whole")), .late_cycles = json.at("late_cycles")};
    for (const LatencyGroup& group : kLatencyGroups) {
      for (const auto& [name, row] : json.at(group.key).items()) {
        (report.*group.rows).push_back(latencyRowFrom(name, row));
      }
    }
    return report;
  } catch (const OrderedJson::exception& error) {
    throw std::runtime_error(
        fmt::format("{} is not the output of `regista bench --json`: {}", file.string(), jsonProblem(error)));
  }
}

}  // namespace regista
