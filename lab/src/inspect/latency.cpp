#include <sys/mman.h>

#include <numeric>
#include <regista/agent/team.hpp>
#include <regista/lab/latency.hpp>
#include <system_error>
#include <utility>

namespace regista {
namespace {

constexpr std::array<std::string_view, kLatencyStages> kStageNames{"parse", "world_model", "priority_scan",
                                                                   "evaluation", "command"};

/// All zeros, which is an empty item. A page takes up memory only once it is touched.
template <typename Item>
std::shared_ptr<Item> sharedWithForks(std::size_t count) {
  static_assert(std::is_trivially_copyable_v<Item>);
  const std::size_t size = std::max<std::size_t>(count, 1) * sizeof(Item);
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "cannot map memory");
  return {static_cast<Item*>(memory), [size](Item* items) { munmap(items, size); }};
}

LatencyRow latencyRow(std::string_view name, const LatencyHistogram& times, const LatencyHistogram& whole) {
  if (times.count() == 0) return {std::string(name)};
  return {.name = std::string(name),
          .cycles = times.count(),
          .share = whole.sum() > 0 ? times.sum() / whole.sum() : 0,
          .mean = times.sum() / static_cast<double>(times.count()),
          .p50 = times.quantile(0.5),
          .p99 = times.quantile(0.99),
          .p99_9 = times.quantile(0.999),
          .max = times.max()};
}

std::vector<LatencyRow> dearestFirst(const std::map<std::string, LatencyHistogram>& named,
                                     const LatencyHistogram& whole) {
  std::vector<LatencyRow> rows;
  for (const auto& [name, times] : named) {
    if (times.count() > 0) rows.push_back(latencyRow(name, times, whole));
  }
  std::ranges::stable_sort(rows, std::greater(), &LatencyRow::share);
  return rows;
}

}  // namespace

struct LatencyLedger::Page {
  std::uint64_t late_cycles;
  LatencyHistogram whole;
  std::array<LatencyHistogram, kLatencyStages> stages;
};

LatencyLedger::LatencyLedger(const Team& team)
    : team_(&team),
      actions_(team.actions.names()),
      pages_(sharedWithForks<Page>(kTeamSize)),
      action_times_(sharedWithForks<LatencyHistogram>(kTeamSize * actions_.size())) {}

LatencyReport LatencyLedger::report() const {
  Page team{};
  std::map<std::string, LatencyHistogram> roles;
  std::map<std::string, LatencyHistogram> actions;
  const LatencyHistogram* action_times = action_times_.get();
  for (int shirt = 0; shirt < kTeamSize; ++shirt) {
    const Page& page = pages_.get()[shirt];
    team.late_cycles += page.late_cycles;
    team.whole += page.whole;
    for (std::size_t stage = 0; stage < kLatencyStages; ++stage) team.stages[stage] += page.stages[stage];
    roles[team_->config.lineup[shirt]] += page.whole;
    for (const std::string& action : actions_) actions[action] += *action_times++;
  }
  LatencyReport report{.whole = latencyRow("whole", team.whole, team.whole),
                       .roles = dearestFirst(roles, team.whole),
                       .actions = dearestFirst(actions, team.whole),
                       .late_cycles = team.late_cycles};
  for (std::size_t stage = 0; stage < kLatencyStages; ++stage) {
    report.stages.push_back(latencyRow(kStageNames[stage], team.stages[stage], team.whole));
  }
  return report;
}

DecisionTimer::DecisionTimer(const LatencyLedger& ledger, int number, std::chrono::nanoseconds deadline)
    : page_(ledger.pages_.get() + number - 1),
      action_names_(ledger.actions_),
      action_times_(ledger.action_times_.get() + (number - 1) * action_names_.size()),
      deadline_(deadline) {
  actions_.reserve(2 * action_names_.size());  // Each may be in both of a role's lists.
}

void DecisionTimer::switchTo(std::optional<LatencyStage> stage) {
  const auto now = std::chrono::steady_clock::now();
  const auto spent = now - std::exchange(since_, now);
  if (stage_) spent_[static_cast<std::size_t>(*stage_)] += spent;
  if (action_ != nullptr) action_->spent += spent;
  action_ = nullptr;
  stage_ = stage;
}

DecisionTimer::TimedAction& DecisionTimer::timedAction(std::string_view name) {
  const auto known = std::ranges::find(actions_, name.data(), &TimedAction::name);
  if (known != actions_.end()) return *known;
  const auto index = std::ranges::find(action_names_, name) - action_names_.begin();
  return actions_.emplace_back(TimedAction{name.data(), action_times_ + index});
}

void DecisionTimer::stageBegins(DecisionStage stage) {
  if (stage == DecisionStage::WorldModel) switchTo(LatencyStage::WorldModel);
  if (stage == DecisionStage::PriorityScan) switchTo(LatencyStage::PriorityScan);
  if (stage == DecisionStage::Evaluation) switchTo(LatencyStage::Evaluation);
  // This stage runs on past DecisionStage::Done, until the commands are text.
  if (stage == DecisionStage::Command) switchTo(LatencyStage::Command);
}

void DecisionTimer::actionBegins(std::string_view name) {
  switchTo(stage_);
  action_ = &timedAction(name);
  action_->asked = true;
}

void DecisionTimer::chosen(std::string_view name, const Estimate& /*estimate*/, const Decision& /*decision*/) {
  action_ = &timedAction(name);  // The stage so far was the winner's getCurrentCommand.
  switchTo(stage_);
}

void DecisionTimer::discountPreemption(std::chrono::nanoseconds on_core) {
  std::chrono::nanoseconds& longest = *std::ranges::max_element(spent_);
  const auto lost = std::clamp(std::reduce(spent_.begin(), spent_.end()) - on_core, {}, longest);
  longest -= lost;
  const auto action = std::ranges::max_element(actions_, {}, &TimedAction::spent);
  if (action != actions_.end() && action->spent >= lost) action->spent -= lost;
}

void DecisionTimer::endCycle() {
  std::chrono::nanoseconds whole{};
  for (std::size_t stage = 0; stage < kLatencyStages; ++stage) {
    whole += spent_[stage];
    page_->stages[stage].add(std::exchange(spent_[stage], {}));
  }
  page_->whole.add(whole);
  if (whole > deadline_) ++page_->late_cycles;
  for (TimedAction& action : actions_) {
    if (std::exchange(action.asked, false)) action.times->add(std::exchange(action.spent, {}));
  }
}

}  // namespace regista
