#include <algorithm>
#include <numeric>
#include <regista/core/random.hpp>
#include <regista/models/club.hpp>

namespace regista {
namespace {

constexpr int kMembers = ClubPlan::kMembers;
constexpr double kMutationChance = 0.05;

using Members = std::vector<Memory>;

class Club {
 public:
  Club(const ClubPlan& plan, const MemoryRules& rules, const Bout& bout)
      : plan_(plan), rules_(rules), bout_(bout), random_(plan.seed) {}

  void spar() {
    for (int bout = 0; bout < plan_.bouts; ++bout) {
      const auto [first, second] = drawPair(kMembers);
      play(members_[first], members_[second], Sparrer::Mode::Training);
    }
    bouts_ += plan_.bouts;
  }

  /// Children of the better half replace the worse half.
  void breed() {
    rank();
    for (int child = kMembers / 2; child < kMembers; ++child) {
      const auto [mother, father] = drawPair(kMembers / 2);
      members_[child] = offspring(members_[mother], members_[father], rules_, random_);
    }
  }

  ClubSnapshot takeSnapshot(bool bred) {
    ClubSnapshot snapshot{.bouts = bouts_, .bred = bred, .against_previous = meet(previous_)};
    for (const Memory& member : members_) {
      snapshot.proven_rows += static_cast<double>(provenPart(member).rows.size()) / kMembers;
    }
    if (first_.empty()) first_ = members_;
    snapshot.against_first = meet(first_);
    previous_ = members_;
    return snapshot;
  }

  Memory champion() {
    rank();
    Memory best = provenPart(members_.front());
    for (MemoryRow& row : best.rows) row.plays = row.successes = 0;
    for (int bout = 0; bout < kMembers * plan_.test_bouts; ++bout) {
      play(best, members_[bout % kMembers], Sparrer::Mode::Real);
    }
    return best;
  }

 private:
  std::pair<int, int> drawPair(int among) {
    const int first = random_.below(among);
    return {first, (first + 1 + random_.below(among - 1)) % among};
  }

  int play(Memory& first, Memory& second, Sparrer::Mode mode) {
    Sparrer one(first, rules_, mode, random_);
    Sparrer other(second, rules_, mode, random_);
    const int result = bout_(one, other, random_);
    one.endBout();
    other.endBout();
    return result;
  }

  BoutTally meet(Members& rivals) {
    BoutTally tally;
    for (int bout = 0; bout < plan_.test_bouts; ++bout) {
      const int result = play(members_[bout % kMembers], rivals[bout / kMembers % kMembers], Sparrer::Mode::Real);
      ++(result > 0 ? tally.wins : result < 0 ? tally.losses : tally.draws);
    }
    return tally;
  }

  /// Puts the best first.
  void rank() {
    std::array<int, kMembers> points{};
    for (int bout = 0; bout < kMembers / 2 * plan_.test_bouts; ++bout) {
      const auto [first, second] = drawPair(kMembers);
      const int result = play(members_[first], members_[second], Sparrer::Mode::Real);
      points[first] += result;
      points[second] -= result;
    }
    std::array<int, kMembers> order{};
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&points](int member) { return points[member]; });
    Members ranked;
    for (const int member : order) ranked.push_back(members_[member]);
    members_ = std::move(ranked);
  }

  [[nodiscard]] Memory provenPart(const Memory& memory) const {
    Memory proven;
    std::ranges::copy_if(memory.rows, std::back_inserter(proven.rows),
                         [this](const MemoryRow& row) { return row.rating > rules_.proven_rating; });
    return proven;
  }

  const ClubPlan& plan_;
  const MemoryRules& rules_;
  const Bout& bout_;
  Random random_;
  Members members_ = Members(kMembers);
  Members previous_ = members_;
  Members first_;
  std::int64_t bouts_ = 0;
};

}  // namespace

ClubHistory trainClub(const ClubPlan& plan, const MemoryRules& rules, const Bout& bout,
                      const std::function<void(const ClubSnapshot&)>& taken) {
  Club club(plan, rules, bout);
  ClubHistory history;
  for (int stage = 0; stage < plan.snapshots + plan.generations; ++stage) {
    const bool bred = stage >= plan.snapshots;
    if (bred) club.breed();
    club.spar();
    history.snapshots.push_back(club.takeSnapshot(bred));
    if (taken) taken(history.snapshots.back());
  }
  history.champion = club.champion();
  return history;
}

Memory offspring(const Memory& mother, const Memory& father, const MemoryRules& rules, Random& random) {
  std::vector<MemoryRow> inherited;
  for (const Memory* parent : {&mother, &father}) {
    for (const MemoryRow& row : parent->rows) {
      if (random.chance(0.5)) inherited.push_back(row);
    }
  }
  std::ranges::stable_sort(inherited, std::greater(), &MemoryRow::rating);
  Memory child;
  for (MemoryRow& row : inherited) {
    // Related parents share rows, and a second copy would never be played.
    const bool is_twin = std::ranges::count(child.rows, row.situation, &MemoryRow::situation) > 0;
    if (is_twin || child.rows.size() == child.rows.capacity()) continue;
    if (random.chance(kMutationChance)) {
      row.sequence[random.below(static_cast<int>(row.sequence.size()))] = randomStep(random);
      row = {row.situation, row.sequence, rules.first_rating};
    }
    child.rows.push_back(row);
  }
  return child;
}

}  // namespace regista
