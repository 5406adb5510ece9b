#pragma once

#include <bit>
#include <cstdint>
#include <regista/core/commands.hpp>

namespace regista {

/// A running hash of commands. Boost's and the standard's hashes change between versions, so it has its own mix.
class CommandSignature {
 public:
  void add(const Commands& commands) {
    mix(commands.body.index());
    std::visit([this](const auto& command) { this->addBody(command); }, commands.body);
    mixNumbers(commands.turn_neck.value_or(kAbsent), commands.change_view ? viewPeriod(*commands.change_view) : kAbsent,
               commands.attention_to ? *commands.attention_to : kAbsent);
    if (commands.change_focus) mixNumbers(commands.change_focus->distance, commands.change_focus->direction);
    for (const char letter : commands.say) mix(static_cast<unsigned char>(letter));
  }

  void add(const CoachCommands& commands) {
    for (const auto& [number, type] : commands.substitutions) mixNumbers(number, type);
  }

  [[nodiscard]] std::uint64_t value() const { return hash_; }

 private:
  static constexpr double kAbsent = 1e9;

  void mix(std::uint64_t word) { hash_ = std::rotl((hash_ ^ word) * 0x9e3779b97f4a7c15, 29); }

  template <typename... Numbers>
  void mixNumbers(Numbers... numbers) {
    (mix(std::bit_cast<std::uint64_t>(static_cast<double>(numbers))), ...);
  }

  void addBody(std::monostate /*none*/) {}
  void addBody(const Dash& dash) {
    mixNumbers(dash.left.power, dash.left.direction, dash.right.power, dash.right.direction);
  }
  void addBody(const Turn& turn) { mixNumbers(turn.moment); }
  void addBody(const Kick& kick) { mixNumbers(kick.power, kick.direction); }
  void addBody(const Tackle& tackle) { mixNumbers(tackle.direction, tackle.foul); }
  void addBody(const Catch& grab) { mixNumbers(grab.direction); }
  void addBody(const Move& move) { mixNumbers(move.position.x, move.position.y); }

  std::uint64_t hash_ = 1;
};

}  // namespace regista
