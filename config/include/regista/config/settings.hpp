// Tunable numbers. The code that uses a number declares it; the loader, the tuner and the docs read the declarations.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace regista {

struct Range {
  double low = 0;
  double high = 0;
};

struct SettingDeclaration {
  enum class Kind : std::uint8_t { Number, Integer, Flag };

  Kind kind = Kind::Number;
  double default_value = 0;
  Range range;
  std::string help;
};

// Both are keyed by the dotted path in a team file, such as "zones.area_4.max_benefit". A flag is 0 or 1.
using SettingDeclarations = std::map<std::string, SettingDeclaration, std::less<>>;
using SettingValues = std::map<std::string, double, std::less<>>;

/// One section of a team's settings, for use in constructors. Asking for a value also declares it.
class Settings {
 public:
  /// Adds each setting that is asked for to `declarations`, if given.
  explicit Settings(const SettingValues& values, SettingDeclarations* declarations = nullptr)
      : values_(&values), declarations_(declarations) {}

  [[nodiscard]] Settings section(std::string_view name) const;
  /// The whole team's, for a part that is built on another.
  [[nodiscard]] Settings root() const { return Settings(*values_, declarations_); }

  [[nodiscard]] double number(std::string_view name, double default_value, Range range, std::string_view help) const;
  [[nodiscard]] int integer(std::string_view name, int default_value, Range range, std::string_view help) const;
  [[nodiscard]] bool flag(std::string_view name, bool default_value, std::string_view help) const;

 private:
  [[nodiscard]] double value(std::string_view name, SettingDeclaration::Kind kind, double default_value, Range range,
                             std::string_view help) const;

  const SettingValues* values_;
  SettingDeclarations* declarations_;
  std::string prefix_;
};

}  // namespace regista
