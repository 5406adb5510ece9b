// A club of memories that spar with each other, and may then be bred.
#pragma once

#include <functional>
#include <regista/models/memory.hpp>

namespace regista {

/// Plays one bout from a random start: 1 if the first wins, -1 if the second does, and 0 for a draw.
using Bout = std::function<int(Sparrer& first, Sparrer& second, Random& random)>;

struct BoutTally {
  std::size_t wins = 0;
  std::size_t draws = 0;
  std::size_t losses = 0;

  bool operator==(const BoutTally&) const = default;
};

struct ClubPlan {
  static constexpr int kMembers = 8;

  int snapshots = 21;
  int bouts = 70'000;    ///< Of sparring before each snapshot.
  int generations = 0;   ///< Of breeding after the last of those. Each spars as long, and ends in a snapshot too.
  int test_bouts = 500;  ///< For each comparison of two snapshots, and for each ranking of the members.
  std::uint64_t seed = 1;
};

/// How the club did in real bouts against its earlier selves. The first snapshot meets the untrained club.
struct ClubSnapshot {
  std::int64_t bouts = 0;  ///< Of sparring so far.
  bool bred = false;
  double proven_rows = 0;  ///< The mean over the members.
  BoutTally against_previous;
  BoutTally against_first;

  bool operator==(const ClubSnapshot&) const = default;
};

struct ClubHistory {
  std::vector<ClubSnapshot> snapshots;
  /// The proven rows of the best member at the end, with their success as measured afresh in real bouts.
  Memory champion;
};

/// `taken` hears of each snapshot at once.
ClubHistory trainClub(const ClubPlan& plan, const MemoryRules& rules, const Bout& bout,
                      const std::function<void(const ClubSnapshot&)>& taken = {});

/// A child has each row of either parent with even chance, as far as there is room, the best rated first. A few rows
/// mutate in one step, and must prove themselves again.
Memory offspring(const Memory& mother, const Memory& father, const MemoryRules& rules, Random& random);

}  // namespace regista
