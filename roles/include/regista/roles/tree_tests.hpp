// The ready-made tests that the nodes of a role's tree may name.
#pragma once

#include <regista/config/settings.hpp>
#include <string_view>

namespace regista {

class WorldModel;

/// A flag gives 0 or 1.
using TreeTest = double (*)(const WorldModel& world);

/// The kind, range and meaning of every test.
SettingDeclarations treeTestDeclarations();
/// Throws std::out_of_range for an unknown name.
TreeTest treeTestNamed(std::string_view name);

}  // namespace regista
