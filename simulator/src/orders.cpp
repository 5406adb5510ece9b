#include "orders.hpp"

#include "body_orders.hpp"

namespace regista::sim {
namespace {

constexpr double kHearingRange = 50;

void turnNeck(World& world, PlayerState& player, double moment) {
  PlayerControl& control = world.control(player);
  if (std::exchange(control.neck_used, true)) return;
  control.next_neck = within(player.neck + within(moment, 180), world.rules.server.maxneckang);
  ++player.counts.turn_neck;
}

void changeView(PlayerState& player, ViewWidth width) {
  player.view = width;
  player.focus.direction = within(player.focus.direction, viewHalfAngle(width));
  ++player.counts.change_view;
}

void changeFocus(PlayerState& player, Focus change) {
  Focus& focus = player.focus;
  focus.distance = std::clamp(focus.distance + change.distance, 0.0, kMaxFocusDistance);
  focus.direction =
      within(normalizeAngle(focus.direction + std::fmod(change.direction, 360)), viewHalfAngle(player.view));
  ++player.counts.change_focus;
}

void attendTo(World& world, PlayerState& player, std::optional<PlayerId> target) {
  if (target) {
    if (target->number < 1 || target->number > kTeamSize || target == player.id) return;
    if (!world.controls[target->index()].joined) return;
  }
  player.attention = target;
  ++player.counts.attention_to;
}

void say(World& world, PlayerState& player, std::string_view text) {
  if (std::ssize(text) > world.rules.server.say_msg_size || text.size() > SpeechText::static_capacity) return;
  ++player.counts.say;
  auto& said = world.speech[player.id.side];
  if (std::ranges::count(said, player.id.number, &Utterance::number) > 0) return;
  Utterance& utterance = said.emplace_back(Utterance{player.id.number, {text.data(), text.size()}});
  unsigned long audience = 0;
  for (int index = 0; index < kPlayerCount; ++index) {
    const bool near = squaredDistance(world.state.players[index].position, player.position) <= square(kHearingRange);
    audience |= static_cast<unsigned long>(near) << index;
  }
  utterance.audience = audience;
  utterance.audience.reset(player.id.index());
}

/// `spot` is relative to the face; without one he lowers his arm.
void pointTo(World& world, PlayerState& player, std::optional<Focus> spot) {
  PlayerControl& control = world.control(player);
  if (control.arm_age < kArmLockCycles) return;
  ++player.counts.point_to;
  control.arm_age = spot ? 0 : kPointingCycles;
  player.pointing_at.reset();
  if (spot) {
    player.pointing_at = player.position + Vec2::polar(within(spot->distance, kFarthest),
                                                       player.body + player.neck + std::fmod(spot->direction, 360));
  }
}

struct RequestOrder {
  World& world;
  PlayerState& player;
  const TeamNames& names;

  void operator()(const BodyCommand& command) const { moveBody(world, player, command); }
  void operator()(const request::TurnNeck& turn) const { turnNeck(world, player, turn.moment); }
  void operator()(const request::ChangeView& view) const {
    if (view.width) changeView(player, *view.width);
  }
  void operator()(const request::ChangeFocus& focus) const { changeFocus(player, focus.change); }
  void operator()(const request::AttendTo& target) const {
    if (target.team.empty()) return attendTo(world, player, std::nullopt);
    if (const auto side = resolveTeam(target.team, player.id.side, names))
      attendTo(world, player, {{*side, target.number}});
  }
  void operator()(const request::Say& speech) const { say(world, player, speech.text); }
  void operator()(const request::PointTo& arm) const { pointTo(world, player, arm.spot); }
  void operator()(const auto& /*about_the_connection*/) const {}
};

}  // namespace

void perform(World& world, PlayerState& player, const PlayerRequest& request, const TeamNames& names) {
  if (player.present) std::visit(RequestOrder{world, player, names}, request);
}

void perform(World& world, PlayerState& player, const Commands& commands) {
  moveBody(world, player, commands.body);
  if (commands.turn_neck) turnNeck(world, player, *commands.turn_neck);
  if (commands.change_view) changeView(player, *commands.change_view);
  if (commands.change_focus) changeFocus(player, *commands.change_focus);
  if (const auto number = commands.attention_to) {
    attendTo(world, player, *number == 0 ? std::nullopt : std::optional(PlayerId{player.id.side, *number}));
  }
  if (const std::string_view text(commands.say.data(), commands.say.size()); isSayable(text)) say(world, player, text);
}

}  // namespace regista::sim
