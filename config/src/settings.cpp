#include <regista/config/settings.hpp>

namespace regista {

Settings Settings::section(std::string_view name) const {
  Settings inner = *this;
  inner.prefix_.append(name).push_back('.');
  return inner;
}

double Settings::number(std::string_view name, double default_value, Range range, std::string_view help) const {
  return value(name, SettingDeclaration::Kind::Number, default_value, range, help);
}

int Settings::integer(std::string_view name, int default_value, Range range, std::string_view help) const {
  return static_cast<int>(value(name, SettingDeclaration::Kind::Integer, default_value, range, help));
}

bool Settings::flag(std::string_view name, bool default_value, std::string_view help) const {
  return value(name, SettingDeclaration::Kind::Flag, default_value ? 1 : 0, {0, 1}, help) != 0;
}

double Settings::value(std::string_view name, SettingDeclaration::Kind kind, double default_value, Range range,
                       std::string_view help) const {
  const std::string key = prefix_ + std::string(name);
  if (declarations_ != nullptr) (*declarations_)[key] = {kind, default_value, range, std::string(help)};
  const auto given = values_->find(key);
  return given == values_->end() ? default_value : given->second;
}

}  // namespace regista
