// What the person at a monitor may do.
#include <regista/protocol/names.hpp>

#include "collisions.hpp"
#include "referee/laws.hpp"
#include "serve/venue.hpp"
#include "squad.hpp"

namespace regista::sim {
namespace {

std::optional<Vec2> readMonitorSpot(SexpReader& reader) {
  constexpr double kUnitsPerMetre = 16;
  const auto x = reader.integer();
  const auto y = reader.integer();
  return x && y ? std::optional(Vec2{*x / kUnitsPerMetre, *y / kUnitsPerMetre}) : std::nullopt;
}

Side monitorSide(int sign) { return sign > 0 ? Side::Left : Side::Right; }

PlayerState* readMonitorPlayer(World& world, SexpReader& reader) {
  const int sign = reader.integer().value_or(0);
  const int number = reader.integer().value_or(0);
  if (sign == 0 || number < 1 || number > kTeamSize) return nullptr;
  PlayerState& player = world.state.player({monitorSide(sign), number});
  return player.present ? &player : nullptr;
}

bool giveBall(World& world, SexpReader& reader) {
  const auto spot = readMonitorSpot(reader);
  const auto sign = reader.integer();
  if (!spot || !sign) return false;
  if (world.state.mode.isShootOut() || world.phase() == Phase::TimeOver) return true;
  referee::award(world, *sign == 0 ? PlayMode{Phase::DropBall} : PlayMode{Phase::FreeKick, monitorSide(*sign)},
                 pitch::nearestInside(*spot));
  return true;
}

bool movePlayer(World& world, PlayerState& player, SexpReader& reader) {
  const auto spot = readMonitorSpot(reader);
  const auto body = reader.integer();
  if (!spot || !body) return false;
  player.position = pitch::nearestInside(*spot, pitch::kMargin);
  player.velocity = {};
  player.body = world.control(player).next_body = normalizeAngle(*body);
  resolveCollisions(world);
  return true;
}

bool obeyMonitor(World& world, Client& client, SexpReader& reader) {
  const std::string_view name = reader.open() ? reader.word() : "";
  if (name == "dispbye") return client.leaving = true;
  if (name == "dispfoul") return giveBall(world, reader);
  if (name == "dispstart") {
    if (world.phase() == Phase::BeforeKickOff) referee::kickOff(world);
    return true;
  }
  PlayerState* player = readMonitorPlayer(world, reader);
  if (player == nullptr) return false;
  if (name == "dispplayer") return movePlayer(world, *player, reader);
  if (name == "dispdiscard") {
    takeOff(world, *player);
    return true;
  }
  const Card card = parseCard(reader.word()).value_or(Card::None);
  if (name != "dispcard" || card == Card::None) return false;
  referee::showCard(world, *player, card);
  return true;
}

}  // namespace

void hearMonitor(Venue& venue, Client& client, std::string_view message) {
  SexpReader reader(message);
  if (!obeyMonitor(venue.world, client, reader)) venue.send(client, "(error illegal_command_form)");
}

}  // namespace regista::sim
