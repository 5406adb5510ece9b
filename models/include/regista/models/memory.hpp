// A stimulus-response memory: play the row whose situation is nearest, and rate it by what follows.
#pragma once

#include <optional>
#include <regista/config/memory_rows.hpp>

namespace regista {

class Random;

/// The same moment seen in a mirror, left for right.
Stimulus mirrored(Stimulus situation);
Response mirrored(Response sequence);

ResponseStep randomStep(Random& random);

struct Recall {
  int row = 0;
  bool mirrored = false;
  double distance = 0;
  Response sequence;  ///< As it is to be played: mirrored, if the row fits that way.
};

/// The nearest of the rows that are rated above `least_rating`, each taken both ways round.
std::optional<Recall> recall(const Memory& memory, const Stimulus& situation, double least_rating);

/// The numbers of the rating. They are the source's, but for the decay, of which it says only "a little".
struct MemoryRules {
  explicit MemoryRules(const Settings& settings);

  Range novelty;  ///< The threshold beyond which a situation is new is drawn from this.
  double first_rating;
  double proven_rating;
  double punch_cost;
  double taken_share;
  double parry_credit;
  double exit_cost;
  double push_out_credit;
  double earlier_share;
  double decay;
};

/// One memory in one bout.
class Sparrer {
 public:
  enum class Mode : std::uint8_t {
    Training,  ///< Tries new rows, and rates those that it plays.
    Real,      ///< Plays proven rows only, and leaves the ratings alone.
  };

  /// All three must outlive it.
  Sparrer(Memory& memory, const MemoryRules& rules, Mode mode, Random& random)
      : memory_(&memory), rules_(&rules), mode_(mode), random_(&random) {}

  /// Nothing if a real bout finds no proven row.
  std::optional<Recall> respond(const Stimulus& situation);

  // What came of the row that is being played. The row before it shares in the credit for hits.
  void hitDealt(double force) { creditHit(force); }
  void hitTaken(double force) { creditHit(-rules_->taken_share * force); }
  void parried() { credit(current_, rules_->parry_credit); }
  /// Positive for moving away from the edge.
  void moved(double worth) { credit(current_, worth); }
  void leftRing() { credit(current_, -rules_->exit_cost); }
  void pushedOut() { credit(current_, rules_->push_out_credit); }
  /// A hit that fails the sequence. The row has no share in what follows.
  void stopped(double force);
  /// Counts towards the row's measured success, in either mode. Only the first word on a sequence counts.
  void sequenceEnded(bool success);

  void endBout();

 private:
  Recall invent(const Stimulus& situation);
  void credit(std::optional<int> row, double amount);
  void creditHit(double amount);

  Memory* memory_;
  const MemoryRules* rules_;
  Mode mode_;
  Random* random_;
  std::optional<int> current_;
  std::optional<int> previous_;
  bool under_way_ = false;
};

}  // namespace regista
