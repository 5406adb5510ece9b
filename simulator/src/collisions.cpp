#include "collisions.hpp"

#include "referee/referee.hpp"

namespace regista::sim {
namespace {

constexpr Vec2 kPost{pitch::kHalfLength - pitch::kPostRadius, pitch::kGoalHalfWidth + pitch::kPostRadius};
constexpr double kClearance = 1e-9;
constexpr int kMaxPasses = 10;
constexpr int kBall = kPlayerCount;

Vec2 nearestPost(Vec2 point) { return {std::copysign(kPost.x, point.x), std::copysign(kPost.y, point.y)}; }

Vec2 reflected(Vec2 vector, Vec2 normal) { return vector - normal * (2 * vector.dot(normal)); }

/// The share of `path` after which a point that starts at `from` enters the circle of `radius` about the origin.
std::optional<double> entryShare(Vec2 from, Vec2 path, double radius) {
  const double approach = -from.dot(path);
  const double discriminant = square(approach) - path.squaredLength() * (from.squaredLength() - square(radius));
  if (approach <= 0 || discriminant <= 0) return std::nullopt;
  const double share = (approach - std::sqrt(discriminant)) / path.squaredLength();
  return share <= 1 ? std::optional(share) : std::nullopt;
}

/// Where each overlap would put an object. It goes to their mean.
class Proposals {
 public:
  void add(int object, Vec2 position) {
    sums_[object] += position;
    ++counts_[object];
    any_ = true;
  }

  /// Sets the two touching, the same distance either side of their midpoint.
  void part(int first, Vec2 at_first, int second, Vec2 at_second, double apart, Random& luck) {
    const Vec2 middle = (at_first + at_second) / 2;
    const Vec2 half = away(at_second, at_first, apart / 2, luck);
    add(first, middle + half);
    add(second, middle - half);
  }

  static Vec2 away(Vec2 from, Vec2 towards, double length, Random& luck) {
    if (from == towards) return Vec2::polar(length + kClearance, luck.uniform(-180, 180));
    return (towards - from).withLength(length + kClearance);
  }

  [[nodiscard]] bool any() const { return any_; }

  bool moveTo(int object, Vec2& position) const {
    if (counts_[object] > 0) position = sums_[object] / counts_[object];
    return counts_[object] > 0;
  }

 private:
  std::array<Vec2, kPlayerCount + 1> sums_{};
  std::array<int, kPlayerCount + 1> counts_{};
  bool any_ = false;
};

void partFromBall(World& world, PlayerState& player, Proposals& proposals) {
  const Vec2& ball = world.state.ball.position;
  const double apart = world.radiusOf(player) + world.rules.server.ball_size;
  if (squaredDistance(ball, player.position) >= square(apart) || world.ball_holder == player.id) return;
  player.events.hit_ball = true;
  referee::onTouch(world, player, {});
  if (world.phase() == Phase::PlayOn) {
    proposals.part(kBall, ball, player.id.index(), player.position, apart, world.luck);
  } else {
    proposals.add(kBall, ball);
    proposals.add(player.id.index(), ball + Proposals::away(ball, player.position, apart, world.luck));
  }
}

void partFromLaterPlayers(World& world, PlayerState& player, Proposals& proposals) {
  const double radius = world.radiusOf(player);
  for (PlayerState& other : std::span(world.state.players).subspan(player.id.index() + 1)) {
    const double apart = radius + world.radiusOf(other);
    if (squaredDistance(player.position, other.position) >= square(apart) || !other.present) continue;
    player.events.hit_player = other.events.hit_player = true;
    proposals.part(player.id.index(), player.position, other.id.index(), other.position, apart, world.luck);
  }
}

}  // namespace

Travel travel(Motion motion, double radius, double decay) {
  auto& [position, velocity] = motion;
  const double reach = radius + pitch::kPostRadius;
  bool hit = false;
  if (std::abs(position.x) + std::abs(velocity.x) + reach >= kPost.x) {
    if (const Vec2 post = nearestPost(position); distance(position, post) < reach) {
      const Vec2 normal = (position - post).unit();
      position = post + normal * (reach + kClearance);
      velocity = reflected(velocity, normal);
      hit = true;
    }
    const Vec2 post = nearestPost(position + velocity);
    if (const auto share = entryShare(position - post, velocity, reach)) {
      const Vec2 contact = position + velocity * *share;
      velocity = reflected(velocity, (contact - post).unit());
      position = contact - velocity * *share;  // Where the mirrored path would have begun.
      hit = true;
    }
  }
  return {physics::advanced(position, velocity, decay), hit};
}

void resolveCollisions(World& world) {
  MatchState& state = world.state;
  std::bitset<kPlayerCount + 1> collided;
  for (int pass = 0; pass < kMaxPasses; ++pass) {
    Proposals proposals;
    for (PlayerState& player : state.players) {
      if (player.present) partFromBall(world, player, proposals);
    }
    for (PlayerState& player : state.players) {
      if (player.present) partFromLaterPlayers(world, player, proposals);
    }
    if (!proposals.any()) break;
    if (proposals.moveTo(kBall, state.ball.position)) collided.set(kBall);
    for (PlayerState& player : state.players) {
      if (proposals.moveTo(player.id.index(), player.position)) collided.set(player.id.index());
    }
  }
  if (collided.none()) return;
  if (collided[kBall]) state.ball.velocity *= kRebound;
  for (PlayerState& player : state.players) {
    if (collided[player.id.index()]) player.velocity *= kRebound;
  }
}

}  // namespace regista::sim
