#include "referee/laws.hpp"

namespace regista::sim::referee {
namespace {

constexpr int kSetupCycles = 70;
constexpr int kCyclesBetweenKicks = 10;
constexpr int kRegularKicks = 5;
constexpr int kMostKicks = 10;
constexpr double kRunUp = 2;

/// +1 if the shoot-out uses the right goal.
double goalward(const World& world) { return -attackSign(world.notes.shoot_out->end); }

int kicksTaken(const TeamScore& score) { return score.penalties_scored + score.penalties_missed; }

void setUpNextKick(World& world) {
  ShootOut& shoot_out = *world.notes.shoot_out;
  shoot_out.kicking = opposite(shoot_out.kicking);
  shoot_out.taker.reset();
  award(world, {Phase::PenaltySetup, shoot_out.kicking},
        {goalward(world) * (pitch::kHalfLength - world.rules.server.pen_dist_x), 0});
}

std::optional<RefereeCall> verdict(const BySide<TeamScore>& score) {
  // The server calls a draw after one kick too many, whatever comes of that kick.
  if (kicksTaken(score.left) + kicksTaken(score.right) > 2 * kMostKicks) {
    return RefereeCall{.kind = RefereeCall::Kind::PenaltyDraw};
  }
  const int round = std::max({kRegularKicks, kicksTaken(score.left), kicksTaken(score.right)});
  for (const Side side : kSides) {
    if (score[side].penalties_scored > round - score[opposite(side)].penalties_missed) {
      return RefereeCall{.kind = RefereeCall::Kind::PenaltyWinner, .side = side};
    }
  }
  return std::nullopt;
}

void settleKick(World& world, bool scored) {
  ShootOut& shoot_out = *world.notes.shoot_out;
  TeamScore& score = world.state.score[shoot_out.kicking];
  ++(scored ? score.penalties_scored : score.penalties_missed);
  award(world, {scored ? Phase::PenaltyScore : Phase::PenaltyMiss, shoot_out.kicking}, world.state.ball.position);
  if (const auto call = verdict(world.state.score)) {
    announce(world, *call);
    shoot_out.decided = true;
  }
}

void callPenaltyFoul(World& world, Side offenders) {
  announce(world, {.kind = RefereeCall::Kind::PenaltyFoul, .side = offenders});
  settleKick(world, offenders != world.notes.shoot_out->kicking);
}

bool kickIsSettled(const World& world) {
  return world.phase() == Phase::PenaltyMiss || world.phase() == Phase::PenaltyScore;
}

/// Of those who have not kicked yet, the nearest to the ball; the goalie comes last.
std::optional<PlayerId> nextTaker(World& world) {
  const ShootOut& shoot_out = *world.notes.shoot_out;
  const auto rank = [&](const PlayerState& player) {
    return std::pair(player.goalie, distance(player.position, world.state.ball.position));
  };
  const PlayerState* best = nullptr;
  world.forTeam(shoot_out.kicking, [&](const PlayerState& player) {
    if (shoot_out.have_kicked[shoot_out.kicking][player.id.number - 1]) return;
    if (best == nullptr || rank(player) < rank(*best)) best = &player;
  });
  return best == nullptr ? std::nullopt : std::optional(best->id);
}

void keepWithin(PlayerState& player, Vec2 centre, double radius) {
  if (distance(player.position, centre) > radius) player.position = onCircle(centre, radius, player.position);
}

void lineUp(World& world) {
  const ShootOut& shoot_out = *world.notes.shoot_out;
  const auto taker = shoot_out.taker ? shoot_out.taker : nextTaker(world);
  const bool under_way = world.phase() == Phase::PenaltyTaken;
  const double goalie_limit = pitch::kHalfLength - world.rules.server.pen_max_goalie_dist_x;
  for (PlayerState& player : world.state.players) {
    if (!player.present) continue;
    const auto [x, y] = player.position;
    if (player.id == taker) {
      if (!under_way) keepWithin(player, world.state.ball.position, kRunUp);
    } else if (!player.goalie) {
      keepWithin(player, {}, pitch::kCentreCircleRadius - world.radiusOf(player));
    } else if (player.id.side != shoot_out.kicking) {
      if (!under_way && x * goalward(world) < goalie_limit)
        player.position = {goalward(world) * (goalie_limit + 1.5), 0};
    } else if (std::abs(x) < pitch::kHalfLength - 1.5 || std::abs(y) < pitch::kPenaltyAreaHalfWidth - 1.5) {
      keepWithin(player, {goalward(world) * (pitch::kHalfLength + 2), y > 0 ? 25.0 : -25.0}, 2);
    }
  }
}

bool mayPlay(const World& world, const PlayerState& player) {
  const ShootOut& shoot_out = *world.notes.shoot_out;
  if (world.phase() == Phase::PenaltySetup) return false;
  if (player.id.side != shoot_out.kicking) return player.goalie;
  if (world.phase() == Phase::PenaltyReady) return !shoot_out.have_kicked[player.id.side][player.id.number - 1];
  return world.rules.server.pen_allow_mult_kicks && (!shoot_out.taker || shoot_out.taker == player.id);
}

}  // namespace

void startShootOut(World& world) {
  const auto toss = [&] { return world.luck.chance(0.5) ? Side::Left : Side::Right; };
  const Side end = toss();
  world.notes.shoot_out = {.end = end, .kicking = toss()};
  announce(world, {.kind = RefereeCall::Kind::PenaltyOnField, .side = end});
  world.forTeam(opposite(end), [&](PlayerState& player) {
    if (player.goalie) player.position = {goalward(world) * (pitch::kHalfLength - 10), 10};
  });
  setUpNextKick(world);
  world.notes.mode_age = 1;
}

void judgePenaltyTouch(World& world, const PlayerState& player, Touch touch) {
  ShootOut& shoot_out = *world.notes.shoot_out;
  const Side side = player.id.side;
  if (kickIsSettled(world)) {
    if (touch.kind == Touch::Kind::Kick) stopBall(world, world.state.ball.position);
    return;
  }
  const bool fouled = touch.kind == Touch::Kind::Tackle && judgeTackle(world, player, touch.foul) != Offence::None;
  if (fouled || !mayPlay(world, player)) return callPenaltyFoul(world, side);
  if (side != shoot_out.kicking) {
    // The server ends the kick as the taker's foul once the goalie has played the ball.
    if (shoot_out.taker) callPenaltyFoul(world, shoot_out.kicking);
    return;
  }
  shoot_out.taker = player.id;
  if (world.phase() != Phase::PenaltyReady) return;
  auto& have_kicked = shoot_out.have_kicked[side];
  if (have_kicked.set(player.id.number - 1).all()) have_kicked.reset();
  callMode(world, {Phase::PenaltyTaken, side});
}

void judgePenaltyCatch(World& world, const PlayerState& goalie) {
  const ShootOut& shoot_out = *world.notes.shoot_out;
  const bool taken = world.phase() == Phase::PenaltyTaken;
  if (taken && goalie.id.side != shoot_out.kicking && ballInPenaltyArea(world, shoot_out.end)) {
    settleKick(world, false);
  } else if (taken || world.phase() == Phase::PenaltyReady) {
    callPenaltyFoul(world, goalie.id.side);
  }
  stopBall(world, world.state.ball.position);
}

void superviseShootOut(World& world) {
  const ServerParams& server = world.rules.server;
  const ShootOut& shoot_out = *world.notes.shoot_out;
  const int age = world.notes.mode_age;
  if (shoot_out.decided) return callMode(world, {Phase::TimeOver});
  if (kickIsSettled(world)) {
    stopBall(world, world.state.ball.position);
    if (age > kCyclesBetweenKicks) setUpNextKick(world);
  } else if (world.phase() == Phase::PenaltySetup) {
    if (age <= kSetupCycles) return;
    lineUp(world);
    callMode(world, {Phase::PenaltyReady, shoot_out.kicking});
  } else {
    lineUp(world);
    if (age > (world.phase() == Phase::PenaltyReady ? server.pen_ready_wait : server.pen_taken_wait)) {
      settleKick(world, false);
    } else if (ballIsOut(world)) {
      settleKick(world, ballEnteredGoal(world, shoot_out.end));
    }
  }
}

}  // namespace regista::sim::referee
