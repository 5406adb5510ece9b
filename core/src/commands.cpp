#include <regista/core/commands.hpp>

namespace regista {
namespace {

double finiteOrZero(double number) { return std::isfinite(number) ? number : 0; }
// Adding 0 turns -0 into 0.
double roundedForSending(double number) { return std::rint(finiteOrZero(number) * 1000) / 1000 + 0.0; }

template <double (*Change)(double)>
struct ChangeNumbers {
  static void all(auto&... numbers) { ((numbers = Change(numbers)), ...); }

  void operator()(std::monostate /*none*/) const {}
  void operator()(Dash& dash) const {
    all(dash.left.power, dash.left.direction, dash.right.power, dash.right.direction);
  }
  void operator()(Turn& turn) const { all(turn.moment); }
  void operator()(Kick& kick) const { all(kick.power, kick.direction); }
  void operator()(Tackle& tackle) const { all(tackle.direction); }
  void operator()(Catch& grab) const { all(grab.direction); }
  void operator()(Move& move) const { all(move.position.x, move.position.y); }
};

}  // namespace

void makeFinite(BodyCommand& body) { std::visit(ChangeNumbers<finiteOrZero>{}, body); }

void roundForSending(Commands& commands) {
  using Round = ChangeNumbers<roundedForSending>;
  std::visit(Round{}, commands.body);
  if (commands.turn_neck) Round::all(*commands.turn_neck);
  if (commands.change_focus) Round::all(commands.change_focus->distance, commands.change_focus->direction);
}

}  // namespace regista
