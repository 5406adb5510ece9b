#include <regista/evaluation/kick_race.hpp>

// Highway compiles this file once for each instruction set and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kick_race.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace regista::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// One runner in one cycle of the flight.
struct Stance {
  float x, y;  // From the origin, after coasting.
  float inverse_spread;
  float interest;  // A ball farther off than this, with no delay, cannot get under the ceiling.
};

struct Legs {
  float number, heading_x, heading_y, radius, speed, inverse_speed, inverse_acceleration, start_lag, max_turn_cost,
      reaction, freeze;
};

struct Field {
  std::array<Legs, kTeamSize> legs;
  std::array<std::array<Stance, kTeamSize>, KickBatch::kMaxCycles + 1> stances;
  std::array<float, KickBatch::kMaxCycles + 1> rolled;  // For each unit of speed.
};

void prepareField(Field& field, std::span<const Runner> runners, const RaceRules& rules, int cycles) {
  const auto narrow = [](double value) { return static_cast<float>(value); };
  double rolled = 0;
  for (int cycle = 1; cycle <= cycles; ++cycle) field.rolled[cycle] = narrow(rolled = 1 + rolled * rules.ball_decay);
  for (std::size_t index = 0; index < runners.size(); ++index) {
    const Runner& runner = runners[index];
    field.legs[index] = {narrow(runner.number),           narrow(runner.heading.x),  narrow(runner.heading.y),
                         narrow(runner.radius),           narrow(runner.speed),      narrow(1 / runner.speed),
                         narrow(1 / runner.acceleration), narrow(runner.startLag()), narrow(runner.maxTurnCost()),
                         narrow(runner.reaction),         narrow(runner.freeze)};
    for (int cycle = 1; cycle <= cycles; ++cycle) {
      const Vec2 start = runner.coastedTo(cycle) - rules.origin;
      const double spread = 1 + rules.spread_per_cycle * cycle + rules.spread_per_error * runner.error;
      const double interest = runner.radius + (cycle + rules.ceiling * spread) * runner.speed + 0.01;
      field.stances[cycle][index] = {narrow(start.x), narrow(start.y), narrow(1 / spread), narrow(interest)};
    }
  }
}

/// Runner::lateness for a vector of balls at the offset (x, y), before the cycles are taken off.
template <typename Tag, typename Floats>
HWY_INLINE Floats timeNeeded(Tag tag, const Legs& legs, Floats x, Floats y, Floats squared_length) {
  const auto all = [&](double value) HWY_ATTR { return hn::Set(tag, static_cast<float>(value)); };
  const Floats length = hn::Sqrt(squared_length) + all(1e-6);
  const Floats gap = length - all(legs.radius);
  const Floats running =
      hn::Min(gap * all(legs.inverse_acceleration), gap * all(legs.inverse_speed) + all(legs.start_lag));
  const Floats alignment = (x * all(legs.heading_x) + y * all(legs.heading_y)) / length;
  const Floats turning = hn::Min(all(Runner::kTurnCost) * (all(1) - alignment), all(legs.max_turn_cost));
  const Floats onset = hn::Min(hn::Max(gap * all(1 / Runner::kStretch), all(0)), all(1));
  return running + (turning + all(legs.reaction)) * onset + all(legs.freeze);
}

// Only exact operations are used, with no fused multiply-add, and no lane affects another: hence the same results at
// every width.
void raceKicksOnTarget(KickBatch& kicks, std::span<const Runner> runners, const RaceRules& rules) {
  const hn::CappedTag<float, 16> tag;
  const int lanes = static_cast<int>(hn::Lanes(tag));
  const auto all = [&](double value) HWY_ATTR { return hn::Set(tag, static_cast<float>(value)); };
  const int size = kicks.size;
  while (kicks.size % lanes != 0) kicks.add({}, 0);
  kicks.size = size;

  Field field;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled as far as it is read.
  const auto longest = static_cast<int>(*std::max_element(kicks.horizon.begin(), kicks.horizon.begin() + size));
  prepareField(field, runners, rules, longest);

  for (int first = 0; first < size; first += lanes) {
    const auto velocity_x = hn::Load(tag, &kicks.velocity_x[first]);
    const auto velocity_y = hn::Load(tag, &kicks.velocity_y[first]);
    const auto horizon = hn::Load(tag, &kicks.horizon[first]);
    const auto delay = hn::Load(tag, &kicks.delay[first]);
    auto least = all(rules.ceiling);
    auto whose = all(0);
    auto when = all(0);
    auto racing = horizon > all(0);
    for (int cycle = 1; cycle <= longest; ++cycle) {
      const auto ball_x = velocity_x * all(field.rolled[cycle]);
      const auto ball_y = velocity_y * all(field.rolled[cycle]);
      const auto on_pitch = hn::And(hn::Abs(ball_x + all(rules.origin.x)) < all(pitch::kHalfLength + 0.1),
                                    hn::Abs(ball_y + all(rules.origin.y)) < all(pitch::kHalfWidth + 0.1));
      racing = hn::And(hn::And(racing, on_pitch), hn::And(horizon >= all(cycle), least > all(rules.floor)));
      if (hn::AllFalse(tag, racing)) break;
      for (std::size_t index = 0; index < runners.size(); ++index) {
        const Stance& stance = field.stances[cycle][index];
        const Legs& legs = field.legs[index];
        const auto x = ball_x - all(stance.x);
        const auto y = ball_y - all(stance.y);
        const auto squared_length = x * x + y * y;
        const auto interest = all(stance.interest) + delay * all(legs.speed);
        const auto near = hn::And(racing, squared_length < interest * interest);
        if (hn::AllFalse(tag, near)) continue;
        const auto margin =
            (timeNeeded(tag, legs, x, y, squared_length) - all(cycle) - delay) * all(stance.inverse_spread);
        const auto worse = hn::And(near, margin < least);
        least = hn::IfThenElse(worse, margin, least);
        whose = hn::IfThenElse(worse, all(legs.number), whose);
        when = hn::IfThenElse(worse, all(cycle), when);
      }
    }
    hn::Store(least, tag, &kicks.margin[first]);
    hn::Store(whose, tag, &kicks.runner[first]);
    hn::Store(when, tag, &kicks.cycle[first]);
  }
}

}  // namespace regista::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace regista {

HWY_EXPORT(raceKicksOnTarget);

void raceKicks(KickBatch& kicks, std::span<const Runner> runners, const RaceRules& rules) {
  if (kicks.size > 0) HWY_DYNAMIC_DISPATCH(raceKicksOnTarget)(kicks, runners, rules);
}

}  // namespace regista
#endif
