#pragma once

#include <optional>
#include <regista/core/commands.hpp>
#include <string_view>

namespace regista {

struct PlanCall;

/// Whether an action can be taken, and if not, why.
struct Readiness {
  std::string_view obstacle;  ///< Empty when ready. Must be a literal.

  explicit operator bool() const { return obstacle.empty(); }
};

inline constexpr Readiness kReady{};
constexpr Readiness notReady(std::string_view obstacle) { return {obstacle}; }

/// What the winning action does this cycle. Neck, view, focus and speech are worked out from it.
struct Decision {
  BodyCommand body;
  std::optional<Vec2> look_at;
  int receiver = 0;                ///< The teammate to warn of a pass.
  bool decisive = false;           ///< This is the kick whose chance was estimated, not one that prepares it.
  const PlanCall* call = nullptr;  ///< A plan to say in place of the usual news. The action keeps it.
};

}  // namespace regista
