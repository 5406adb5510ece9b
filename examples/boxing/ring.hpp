// A round ring, in metres, degrees and ticks of about a sixtieth of a second.
#pragma once

#include <regista/core/random.hpp>
#include <regista/models/move_predictor.hpp>

namespace boxing {

using regista::Lane;
using regista::Random;
using regista::Vec2;

inline constexpr double kRingRadius = 3;
inline constexpr double kBodyRadius = 0.3;
inline constexpr double kFistRadius = 0.08;
inline constexpr int kPunchTicks = 8;

/// What a boxer does in one tick. Left and right punches go to the head, and one in the centre to the body.
struct Order {
  Vec2 move;        ///< In his own frame, where +x is ahead; of length 1 at most.
  double turn = 0;  ///< From -1 to 1.
  std::optional<Lane> punch;
  std::optional<Lane> guard;
  bool aims = false;
};

struct Boxer {
  double power = 1;
  double arm = 0.8;

  Vec2 position;
  Vec2 velocity;
  double facing = 0;
  double spin = 0;
  Order order;  ///< The last, which the other can see.
  Lane fist_lane = Lane::Centre;
  int fist_age = 0;  ///< 0 at rest. The fist goes out for kPunchTicks, and comes back as long.
  bool fist_active = false;

  // Each of these starts at 1. Rest brings clarity back to the lasting one, and energy to the condition.
  double clarity = 1;
  double lasting_clarity = 1;
  double energy = 1;
  double condition = 1;
  int stun = 0;
  double damage_taken = 0;

  [[nodiscard]] double reach() const { return 2 * kBodyRadius + kFistRadius + arm; }
  [[nodiscard]] int ticksBetweenDecisions() const { return std::max(4, static_cast<int>(14 * (2 - clarity))); }
  [[nodiscard]] bool isOut() const { return position.squaredLength() > regista::square(kRingRadius); }
  [[nodiscard]] bool isBeaten() const { return isOut() || clarity < 0 || condition < 0; }
};

/// A boxer's mind.
class Fighter {
 public:
  virtual ~Fighter() = default;

  virtual Order act(const Boxer& self, const Boxer& other) = 0;
  virtual void hitDealt(double /*force*/, double /*distance*/) {}
  virtual void hitTaken(double /*force*/) {}
  virtual void parried() {}
};

using Boxers = std::array<Boxer, 2>;

/// Puts both somewhere in the ring, facing roughly towards each other.
void placeAtRandom(Boxers& boxers, Random& random);

/// Plays until one is pushed out or knocked out: 1 if the first wins, -1 if the second does, and 0 when time is up.
int fight(Boxers& boxers, Fighter& first, Fighter& second, int ticks);

}  // namespace boxing
