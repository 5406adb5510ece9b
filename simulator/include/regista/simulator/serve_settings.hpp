#pragma once

#include <cstdint>
#include <regista/core/parameters.hpp>
#include <regista/protocol/other_parameters.hpp>
#include <string_view>

namespace regista {

/// The options of `regista serve`, under the names that rcssserver gives them.
class ServeSettings {
 public:
  /// `seed` holds until `server::random_seed` gives another.
  explicit ServeSettings(std::uint64_t seed) : seed_(seed) {}

  /// Takes `server::name=value` or `player::name=value`. Throws std::invalid_argument, naming the option, if it is
  /// unknown, out of range, or asks for something that the simulator does not do.
  void set(std::string_view option);

  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  [[nodiscard]] Rules rules() const;
  [[nodiscard]] const OtherParameters& others() const { return others_; }

  // The `server::` options for which ServerParams has no field.
  [[nodiscard]] const std::string& text(const std::string& name) const { return others_.server.at(name).value; }
  [[nodiscard]] int number(const std::string& name) const { return std::stoi(text(name)); }
  [[nodiscard]] bool flag(const std::string& name) const { return number(name) != 0; }

 private:
  void setServerOption(std::string_view name, std::string_view value);
  void setPlayerOption(std::string_view name, std::string_view value);

  std::uint64_t seed_;
  Rules rules_;
  OtherParameters others_;
};

}  // namespace regista
