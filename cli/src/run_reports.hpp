// What `match`, `compare` and `tune` print at the end, as text or as JSON.
#pragma once

#include <regista/lab/batch.hpp>
#include <regista/lab/comparison.hpp>
#include <regista/lab/tuning.hpp>

#include "run_session.hpp"

namespace regista::cli {

struct Reporting {
  const RunOptions& options;
  const Venue& venue;
  RunSession& session;
};

void reportBatch(const Reporting& to, const BatchSummary& summary);
void reportComparison(const Reporting& to, const Comparison& comparison);

struct TuningFiles {
  std::filesystem::path team;
  std::filesystem::path plot;
};

void reportTuning(const Reporting& to, const TuningPlan& plan, const Tuning& tuning, const Comparison& check,
                  const TuningFiles& files);

}  // namespace regista::cli
