// Races candidate kicks against the players as this player believes them to be.
#pragma once

#include <regista/actions/action.hpp>
#include <regista/evaluation/kick_race.hpp>

namespace regista {

/// Where a ball kicked now at `velocity` is after `cycles`.
Vec2 ballAfter(const WorldModel& world, Vec2 velocity, int cycles);

/// One action's view of the opponents: how far they reach, how soon they react, and the chance that follows.
class KickJudge {
 public:
  struct Defaults {
    double slope;
    double bias;
    double reach;
    double reaction;
  };

  KickJudge(const Settings& settings, const Defaults& defaults);

  /// Finds each kick's most dangerous opponent.
  void race(const WorldModel& world, KickBatch& kicks) const;
  /// Fills in the chance, the threat and the cost of failing from a kick that was raced. `penalty` is in log-odds.
  void judge(Estimate& estimate, const Context& context, const KickBatch& kicks, int kick, double penalty = 0) const;

 private:
  ChanceCurve curve_;
  double reach_;
  double reaction_;
  double spread_per_cycle_;
  double spread_per_error_;
};

/// Scores balls that are sent away to nobody in particular, by who would get to them first. Returns the best's index.
int offerLooseBalls(const Context& context, std::string_view kind, KickBatch& kicks, BestEstimate& best);

}  // namespace regista
