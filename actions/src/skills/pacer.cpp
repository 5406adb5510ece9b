#include <regista/actions/skills/pacer.hpp>

namespace regista {

Pacer::Pacer(const Settings& settings)
    : reserve_(settings.number("reserve", 1, {0.3, 1}, "Share of full stamina that only urgent runs dip below")),
      upkeep_(
          settings.number("upkeep", 41, {0, 60}, "Stamina capacity kept back for each cycle that is left to play")) {}

double Pacer::power(const WorldModel& world, double urgency) const {
  const ServerParams& server = world.server();
  const Stamina& stamina = world.self().stamina;
  const double regained = world.self().type.stamina_inc_max;
  // Below this, effort and recovery suffer for the rest of the half.
  const double exhaustion = server.recover_dec_thr * server.stamina_max + 2 * server.max_dash_power;
  const int cycles_left = world.game().cyclesUntilRest(server);
  const double reserve = std::min(reserve_ * server.stamina_max, exhaustion + upkeep_ * cycles_left);
  const double overdraft =
      server.stamina_capacity < 0 ? 0 : std::max(0.0, upkeep_ * cycles_left - 4000 - stamina.capacity);
  const double spare = stamina.level - std::lerp(reserve + overdraft, exhaustion, urgency);
  return spare > 0 ? server.max_dash_power : 0.95 * regained;
}

}  // namespace regista
