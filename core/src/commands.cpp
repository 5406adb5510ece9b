#include <regista/core/commands.hpp>

namespace regista {
namespace {

template <typename... Numbers>
void roundAll(Numbers&... numbers) {
  // Adding 0 turns -0 into 0.
  ((numbers = std::isfinite(numbers) ? std::rint(numbers * 1000) / 1000 + 0.0 : 0.0), ...);
}

struct RoundBody {
  void operator()(std::monostate /*none*/) const {}
  void operator()(Dash& dash) const {
    roundAll(dash.left.power, dash.left.direction, dash.right.power, dash.right.direction);
  }
  void operator()(Turn& turn) const { roundAll(turn.moment); }
  void operator()(Kick& kick) const { roundAll(kick.power, kick.direction); }
  void operator()(Tackle& tackle) const { roundAll(tackle.direction); }
  void operator()(Catch& grab) const { roundAll(grab.direction); }
  void operator()(Move& move) const { roundAll(move.position.x, move.position.y); }
};

}  // namespace

void roundForSending(Commands& commands) {
  std::visit(RoundBody{}, commands.body);
  if (commands.turn_neck) roundAll(*commands.turn_neck);
  if (commands.change_focus) roundAll(commands.change_focus->distance, commands.change_focus->direction);
}

}  // namespace regista
