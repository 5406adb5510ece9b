// Who reaches the ball when.
#pragma once

#include <array>
#include <regista/worldmodel/beliefs.hpp>

namespace regista {

/// How one player covers ground. A two-legged dash turns while it pushes, so small turns cost a fraction of a cycle.
struct Runner {
  static constexpr double kTurnCost = 1.15;  ///< Cycles for each unit of 1 - cos(angle).
  static constexpr double kStretch = 0.4;    ///< Metres beyond `radius` over which turning and reacting set in.

  int number = 0;
  Vec2 position;
  Vec2 drift;  ///< From the position to where he would come to rest.
  Vec2 heading;
  double decay = 0.4;
  double acceleration = 0.6;
  double speed = 1;
  double radius = 1;    ///< He has the ball once it is this close.
  double reaction = 0;  ///< Cycles before he sets off.
  double freeze = 0;    ///< Cycles in which he cannot play the ball at all.
  double error = 0;     ///< Standard deviation of his times, in cycles.

  /// Where he is after `cycles` without a dash.
  [[nodiscard]] Vec2 coastedTo(int cycles) const {
    if (cycles > 4) return position + drift;
    double left = 1;
    for (int cycle = 0; cycle < cycles; ++cycle) left *= decay;
    return position + drift * (1 - left);
  }

  /// Cycles lost in getting up to speed.
  [[nodiscard]] double startLag() const { return 0.93 * decay / (1 - decay); }
  /// At rest one turn faces any way; at full speed, turning about takes two.
  [[nodiscard]] double maxTurnCost() const { return std::min(1.1 + 2.2 * drift.squaredLength(), 2.1); }
  [[nodiscard]] double turnCost(Vec2 unit_direction) const {
    return std::min(kTurnCost * (1 - heading.dot(unit_direction)), maxTurnCost());
  }
  /// Metres that `cycles` of dashing straight add.
  [[nodiscard]] double runDistance(double cycles) const {
    return std::max({0.0, cycles * acceleration, (cycles - startLag()) * speed});
  }

  /// He learns of a kick only after `cycles`, and runs on until then.
  void reactAfter(double cycles) {
    reaction = cycles;
    drift *= 1 + 0.8 * std::min(cycles, 1.0) * (1 - decay) / decay;
  }

  /// By how many cycles he is late for a ball that is at `point` after `cycles`. Zero or less: he gets it.
  [[nodiscard]] double lateness(Vec2 point, int cycles) const {
    const Vec2 offset = point - coastedTo(cycles);
    const double length = offset.length() + 1e-6;
    const double gap = length - radius;
    const double running = std::min(gap / acceleration, gap / speed + startLag());
    const double setting_off = (turnCost(offset / length) + reaction) * std::clamp(gap / kStretch, 0.0, 1.0);
    return running + setting_off + freeze - cycles;
  }
};

Runner runnerFor(const ServerParams& server, const Self& self);
Runner runnerFor(const ServerParams& server, const Track& track, const PlayerType& type);

/// Where the ball rolls if nobody touches it.
class BallPath {
 public:
  static constexpr int kCycles = 40;

  explicit BallPath(const ServerParams& server);

  void start(const Motion& ball);

  [[nodiscard]] Vec2 at(int cycle) const { return ball_.position + ball_.velocity * rolled(cycle); }
  /// How far any ball rolls in `cycles`, for each unit of its speed.
  [[nodiscard]] double rolled(int cycles) const { return rolled_[std::min(cycles, kCycles)]; }
  /// The last cycle with the ball on the pitch; kCycles if it stays there.
  [[nodiscard]] int lastCycleIn() const { return last_cycle_in_; }

 private:
  std::array<double, kCycles + 1> rolled_{};
  double ball_size_;
  Motion ball_;
  int last_cycle_in_ = kCycles;
};

struct Interception {
  static constexpr int kNever = 500;

  int number = 0;  ///< 0: nobody.
  int cycle = kNever;
  double time = kNever;  ///< `cycle`, less the fraction of one that he has to spare.
  double error = 0;      ///< Standard deviation of `time`.
  Vec2 point;
};

/// His first chance at the ball, were there no lines. Gives up, with `kNever`, past cycle `limit`.
Interception intercept(const Runner& runner, const BallPath& path, int limit = Interception::kNever);

}  // namespace regista
