#include <algorithm>
#include <limits>
#include <regista/core/random.hpp>
#include <regista/models/memory.hpp>
#include <utility>

namespace regista {
namespace {

double squaredGap(const Stimulus& a, const Stimulus& b) {
  double sum = 0;
  for (std::size_t number = 0; number < a.size(); ++number) sum += square(a[number] - b[number]);
  return sum;
}

}  // namespace

Stimulus mirrored(Stimulus situation) {
  for (const int angle : {0, 2, 4, 5, 6}) situation[angle] = -situation[angle];
  return situation;
}

Response mirrored(Response sequence) {
  for (ResponseStep& step : sequence) {
    if (step.direction != 4) step.direction = -step.direction;
    step.turn_ticks = -step.turn_ticks;
    if (step.punch == Punch::Left || step.punch == Punch::Right) {
      step.punch = step.punch == Punch::Left ? Punch::Right : Punch::Left;
    }
  }
  return sequence;
}

ResponseStep randomStep(Random& random) {
  const auto ticks = [&random] { return 1 + random.below(ResponseStep::kMaxTicks); };
  ResponseStep step;
  if (random.chance(0.8)) step = {random.below(8) - 3, ticks()};
  if (random.chance(0.5)) step.turn_ticks = ticks();
  if (random.chance(0.5)) step.turn_ticks = -step.turn_ticks;
  if (random.chance(0.35)) step.punch = static_cast<Punch>(1 + random.below(3));
  return step;
}

std::optional<Recall> recall(const Memory& memory, const Stimulus& situation, double least_rating) {
  const Stimulus reflection = mirrored(situation);
  std::optional<Recall> best;
  double least = std::numeric_limits<double>::infinity();
  for (int row = 0; row < std::ssize(memory.rows); ++row) {
    if (memory.rows[row].rating <= least_rating) continue;
    for (const bool flipped : {false, true}) {
      const double gap = squaredGap(memory.rows[row].situation, flipped ? reflection : situation);
      if (gap < least) best = {row, flipped};
      least = std::min(least, gap);
    }
  }
  if (!best) return best;
  const Response& sequence = memory.rows[best->row].sequence;
  best->distance = std::sqrt(least);
  best->sequence = best->mirrored ? mirrored(sequence) : sequence;
  return best;
}

MemoryRules::MemoryRules(const Settings& settings)
    : novelty{settings.number("least_novelty", 0.2, {0, 1}, "Least distance at which a situation may count as new"),
              settings.number("most_novelty", 1.2, {1, 5}, "Distance beyond which a situation is always new")},
      first_rating(settings.number("first_rating", 125, {0, 1000}, "Rating of a new row")),
      proven_rating(settings.number("proven_rating", 300, {0, 10000}, "Real bouts use only rows rated above this")),
      punch_cost(settings.number("punch_cost", 4, {0, 100}, "Rating lost for each punch in a sequence")),
      taken_share(settings.number("taken_share", 0.5, {0, 5}, "Share of the force of a hit taken that is lost")),
      parry_credit(settings.number("parry_credit", 5, {0, 100}, "Rating gained for taking a punch on the arm")),
      exit_cost(settings.number("exit_cost", 30, {0, 300}, "Rating lost for leaving the ring")),
      push_out_credit(settings.number("push_out_credit", 10, {0, 300}, "Rating gained when the other leaves it")),
      earlier_share(settings.number("earlier_share", 0.5, {0, 1}, "Share of a hit's credit for the row played before")),
      decay(settings.number("decay", 0.0001, {0, 0.1}, "Share of every rating that is lost after each bout")) {}

std::optional<Recall> Sparrer::respond(const Stimulus& situation) {
  const bool training = mode_ == Mode::Training;
  std::optional<Recall> found =
      recall(*memory_, situation, training ? std::numeric_limits<double>::lowest() : rules_->proven_rating);
  previous_ = current_;
  if (training && (!found || found->distance > random_->uniform(rules_->novelty.low, rules_->novelty.high))) {
    found = invent(situation);
  }
  if (!found) return found;
  current_ = found->row;
  under_way_ = true;
  for (const ResponseStep& step : found->sequence) {
    if (step.punch != Punch::None) credit(current_, -rules_->punch_cost);
  }
  return found;
}

Recall Sparrer::invent(const Stimulus& situation) {
  MemoryRow fresh{.situation = situation, .rating = rules_->first_rating};
  fresh.sequence.resize(1 + random_->below(Response::static_capacity));
  std::ranges::generate(fresh.sequence, [this] { return randomStep(*random_); });
  auto& rows = memory_->rows;
  const auto place =
      rows.size() < rows.capacity() ? rows.emplace(rows.end()) : std::ranges::min_element(rows, {}, &MemoryRow::rating);
  *place = fresh;
  const auto row = static_cast<int>(place - rows.begin());
  if (previous_ == row) previous_.reset();
  return {.row = row, .sequence = fresh.sequence};
}

void Sparrer::credit(std::optional<int> row, double amount) {
  if (row && mode_ == Mode::Training) memory_->rows[*row].rating += amount;
}

void Sparrer::creditHit(double amount) {
  credit(current_, amount);
  credit(previous_, rules_->earlier_share * amount);
}

void Sparrer::stopped(double force) {
  credit(current_, -rules_->taken_share * force);
  sequenceEnded(false);
  current_ = std::exchange(previous_, std::nullopt);
}

void Sparrer::sequenceEnded(bool success) {
  if (!std::exchange(under_way_, false) || !current_) return;
  ++memory_->rows[*current_].plays;
  if (success) ++memory_->rows[*current_].successes;
}

void Sparrer::endBout() {
  current_ = previous_ = std::nullopt;
  if (mode_ != Mode::Training) return;
  for (MemoryRow& row : memory_->rows) row.rating *= 1 - rules_->decay;
}

}  // namespace regista
