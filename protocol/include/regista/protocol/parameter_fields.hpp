// The fields of ServerParams and PlayerType by the names that the server gives them.
#pragma once

#include <regista/core/parameters.hpp>
#include <span>
#include <string_view>
#include <variant>

namespace regista {

/// A flag reads and writes as 0 or 1, as in the protocol.
template <typename Owner>
struct ParameterField {
  std::string_view name;
  std::variant<double Owner::*, int Owner::*, bool Owner::*> member;
  // The values that the physics and the agents can work with.
  double low = 0;
  double high = 1;

  [[nodiscard]] double get(const Owner& owner) const {
    return std::visit([&](auto field) { return static_cast<double>(owner.*field); }, member);
  }

  /// False, with no change, for a value that is out of range or that the field's type cannot hold.
  bool set(Owner& owner, double value) const {
    if (!(value >= low && value <= high)) return false;
    return std::visit(
        [&]<typename Value>(Value Owner::*field) {
          if (static_cast<double>(static_cast<Value>(value)) != value) return false;
          owner.*field = static_cast<Value>(value);
          return true;
        },
        member);
  }
};

std::span<const ParameterField<ServerParams>> serverParamFields();
std::span<const ParameterField<PlayerType>> playerTypeFields();

/// Null for an unknown name.
template <typename Owner>
const ParameterField<Owner>* findField(std::span<const ParameterField<Owner>> fields, std::string_view name) {
  for (const auto& field : fields) {
    if (field.name == name) return &field;
  }
  return nullptr;
}

}  // namespace regista
