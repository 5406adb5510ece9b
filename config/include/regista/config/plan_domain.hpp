// The operators, rules and goals of a STRIPS planner as data. models/planner.hpp plans with them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <regista/config/config_error.hpp>
#include <string>
#include <vector>

namespace regista {

/// A set of fluents: bit i stands for PlanDomain::fluents[i].
using Fluents = std::uint64_t;
inline constexpr std::size_t kMaxFluents = 64;
inline constexpr std::size_t kMaxOperators = 32;

constexpr Fluents fluentBit(std::size_t index) { return Fluents{1} << index; }

struct Literal {
  Fluents fluent = 0;
  bool negated = false;

  [[nodiscard]] bool holdsIn(Fluents state) const { return ((state & fluent) == 0) == negated; }
};

/// A rule has the same form, with its conclusion as its only effect and as its name.
struct PlanOperator {
  std::string name;
  std::vector<Literal> needs;
  Fluents deletes = 0;
  Fluents adds = 0;
};

struct PlanDomain {
  std::vector<std::string> fluents;
  std::vector<PlanOperator> operators;
  std::vector<PlanOperator> rules;
  std::vector<Literal> attacking_goal;
  std::vector<Literal> safe_goal;
  std::vector<Literal> events;  ///< When one of these comes true, the plan is out of date.
  int timeout = 1;              ///< It is also out of date once beliefs have come in this many times.
};

/// What the agent can sense and do. A file may also use any fluent that one of its rules concludes.
struct PlanVocabulary {
  std::vector<std::string> fluents;
  std::vector<std::string> operators;
};

// Both throw ConfigError.
PlanDomain loadPlanDomain(const std::filesystem::path& file, const PlanVocabulary& vocabulary);
PlanDomain parsePlanDomain(const std::string& yaml, const PlanVocabulary& vocabulary);

}  // namespace regista
