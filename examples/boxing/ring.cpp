#include "ring.hpp"

namespace boxing {
namespace {

constexpr double kAcceleration = 0.006;
constexpr double kSpinUp = 1.2;
constexpr double kInertia = 0.82;  // The share of speed and spin that a tick leaves.
constexpr double kForcePerSpeed = 200;
constexpr double kPushPerForce = 0.002;
constexpr double kHarmPerForce = 0.001;
constexpr double kPunchEnergy = 0.06;
constexpr double kRecovery = 0.002;

/// The fist speeds up to half way and then slows, so there is a best distance to hit from.
Vec2 fistAt(const Boxer& boxer, int age) {
  const double extension = boxer.arm * (1 - std::cos(std::numbers::pi * age / kPunchTicks)) / 2;
  const double aside = 0.15 * (static_cast<int>(boxer.fist_lane) - 1);
  return boxer.position + Vec2{kBodyRadius + extension, aside}.rotated(boxer.facing);
}

void obey(Boxer& boxer, const Order& given) {
  const Order& order = boxer.order = boxer.stun > 0 ? Order{} : given;
  boxer.stun = std::max(0, boxer.stun - 1);
  const double vigour = 0.4 + 0.6 * std::max(boxer.energy, 0.0);
  boxer.velocity *= kInertia;
  if (order.move != Vec2{}) boxer.velocity += order.move.rotated(boxer.facing) * (kAcceleration * vigour);
  boxer.spin = boxer.spin * kInertia + order.turn * kSpinUp * vigour;
  boxer.position += boxer.velocity;
  boxer.facing = regista::normalizeAngle(boxer.facing + boxer.spin);

  if (boxer.fist_age > 0) boxer.fist_age = (boxer.fist_age + 1) % (2 * kPunchTicks + 1);
  if (boxer.fist_age > kPunchTicks) boxer.fist_active = false;
  if (boxer.fist_age == 0 && order.punch && boxer.energy > kPunchEnergy) {
    boxer.fist_lane = *order.punch;
    boxer.fist_age = 1;
    boxer.fist_active = true;
    boxer.energy -= kPunchEnergy;
  }
  if (boxer.fist_age > 0) return;
  boxer.energy = std::min(boxer.energy + kRecovery, boxer.condition);
  boxer.clarity = std::min(boxer.clarity + kRecovery, boxer.lasting_clarity);
}

void keepApart(Boxer& one, Boxer& other) {
  const Vec2 offset = other.position - one.position;
  if (offset.squaredLength() >= regista::square(2 * kBodyRadius)) return;
  const Vec2 shove = (offset.withLength(2 * kBodyRadius) - offset) / 2;
  one.position -= shove;
  other.position += shove;
}

void suffer(Boxer& target, Lane lane, Vec2 direction, double force) {
  const bool to_head = lane != Lane::Centre;
  target.velocity += direction * (kPushPerForce * force);
  target.spin += 0.1 * force * (static_cast<int>(lane) - 1);
  target.stun = std::max(target.stun, static_cast<int>(force / (to_head ? 4 : 12)));
  target.damage_taken += force;
  if (to_head) {
    target.clarity -= 6 * kHarmPerForce * force;
    target.lasting_clarity -= kHarmPerForce * force;
  } else {
    target.condition -= 3 * kHarmPerForce * force;
  }
}

void land(Boxer& puncher, Fighter& his_mind, Boxer& target, Fighter& target_mind) {
  if (!puncher.fist_active) return;
  const Vec2 fist = fistAt(puncher, puncher.fist_age);
  if (regista::distance(fist, target.position) > kBodyRadius + kFistRadius) return;
  puncher.fist_active = false;
  const Vec2 direction = (target.position - fist).unit();
  if (target.order.guard == puncher.fist_lane && Vec2::polar(1, target.facing).dot(direction) < 0) {
    target_mind.parried();
    return;
  }
  const Vec2 closing = fist - fistAt(puncher, puncher.fist_age - 1) + puncher.velocity - target.velocity;
  const double force = kForcePerSpeed * puncher.power * std::max(closing.dot(direction), 0.0);
  suffer(target, puncher.fist_lane, direction, force);
  his_mind.hitDealt(force, regista::distance(puncher.position, target.position));
  target_mind.hitTaken(force);
}

}  // namespace

void placeAtRandom(Boxers& boxers, Random& random) {
  boxers[0].position = random.noise(kRingRadius - 1);
  do {
    boxers[1].position = random.noise(kRingRadius - 1);
  } while (regista::distance(boxers[0].position, boxers[1].position) < 1);
  const double line = (boxers[1].position - boxers[0].position).angle();
  boxers[0].facing = line + random.uniform(-45, 45);
  boxers[1].facing = line + 180 + random.uniform(-45, 45);
}

int fight(Boxers& boxers, Fighter& first, Fighter& second, int ticks) {
  auto& [one, other] = boxers;
  for (int tick = 0; tick < ticks && !one.isBeaten() && !other.isBeaten(); ++tick) {
    const std::array orders{first.act(one, other), second.act(other, one)};
    obey(one, orders[0]);
    obey(other, orders[1]);
    keepApart(one, other);
    if (one.fist_active && other.fist_active &&
        regista::distance(fistAt(one, one.fist_age), fistAt(other, other.fist_age)) < 2 * kFistRadius) {
      one.fist_active = other.fist_active = false;
    }
    // Whose punch lands first alternates, so that neither corner has the edge.
    if (tick % 2 == 0) land(one, first, other, second);
    land(other, second, one, first);
    if (tick % 2 == 1) land(one, first, other, second);
  }
  return static_cast<int>(other.isBeaten()) - static_cast<int>(one.isBeaten());
}

}  // namespace boxing
