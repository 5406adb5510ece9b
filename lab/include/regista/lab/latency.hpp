// How long players take to decide, by stage, role and action. Cheap enough to be always on.
#pragma once

#include <array>
#include <chrono>
#include <memory>
#include <optional>
#include <regista/actions/observer.hpp>
#include <regista/lab/latency_histogram.hpp>
#include <regista/lab/latency_report.hpp>
#include <span>
#include <vector>

namespace regista {

struct Team;

enum class LatencyStage : std::uint8_t { Parse, WorldModel, PriorityScan, Evaluation, Command };
inline constexpr std::size_t kLatencyStages = 5;

/// The times of one team's players. Processes forked after its construction write into the same ledger.
class LatencyLedger {
 public:
  /// `team` must outlive the ledger.
  explicit LatencyLedger(const Team& team);

  [[nodiscard]] LatencyReport report() const;

 private:
  friend class DecisionTimer;

  struct Page;

  const Team* team_;
  std::vector<std::string> actions_;
  std::shared_ptr<Page> pages_;                     ///< One a shirt.
  std::shared_ptr<LatencyHistogram> action_times_;  ///< For each shirt, one an action.
};

/// Times one player. Each reading of the clock ends one stage and begins the next, so the stages add up to the whole.
class DecisionTimer : public DecisionObserver {
 public:
  /// A cycle that takes longer than `deadline` counts as late.
  DecisionTimer(const LatencyLedger& ledger, int number, std::chrono::nanoseconds deadline);

  void resume(LatencyStage stage) { switchTo(stage); }
  void pause() { switchTo(std::nullopt); }
  /// For a cycle in which another process took the core: takes what exceeds `on_core` off the longest stage.
  void discountPreemption(std::chrono::nanoseconds on_core);
  /// Enters the time since the last call in the ledger.
  void endCycle();

  void stageBegins(DecisionStage stage) override;
  void actionBegins(std::string_view name) override;
  void chosen(std::string_view name, const Estimate& estimate, const Decision& decision) override;

 private:
  struct TimedAction {
    const char* name = nullptr;  ///< A role keeps its names, so the address identifies one.
    LatencyHistogram* times = nullptr;
    std::chrono::nanoseconds spent{};
    bool asked = false;
  };

  void switchTo(std::optional<LatencyStage> stage);
  TimedAction& timedAction(std::string_view name);

  LatencyLedger::Page* page_;
  std::span<const std::string> action_names_;
  LatencyHistogram* action_times_;
  std::chrono::nanoseconds deadline_;
  std::chrono::steady_clock::time_point since_;
  std::optional<LatencyStage> stage_;
  std::array<std::chrono::nanoseconds, kLatencyStages> spent_{};
  std::vector<TimedAction> actions_;
  TimedAction* action_ = nullptr;
};

}  // namespace regista
