// What the planner may do at our restarts: named spots, and a domain whose fluents and operators speak of them.
#pragma once

#include <regista/config/plan_domain.hpp>
#include <regista/config/team_config.hpp>

namespace regista {

struct SetPlays {
  static constexpr std::size_t kMaxSpots = 16;
  /// The spot `start`, where the ball lies at the restart.
  static constexpr int kStart = 0;

  /// For a ball on the wing where y is positive; on the other wing, y is negated.
  struct Spot {
    std::string name;
    Vec2 point;
    bool from_ball = false;  ///< The point is an offset from the start.
  };

  enum class Word : std::uint8_t {
    // Fluents.
    Corner,
    KickIn,
    FreeKick,
    Blocked,
    Shot,
    Reachable,
    Refused,
    Manned,
    BallAt,
    InRange,
    Open,
    Concluded,  ///< Only rules speak of it.
    // Operators.
    Run,
    Pass,
    Shoot,
  };

  /// A name such as "pass start near_post", taken apart.
  struct Phrase {
    Word word = Word::Concluded;
    int spot = 0;
    int second_spot = 0;
  };

  std::vector<Spot> spots;
  PlanDomain domain;
  // In the domain's order.
  std::vector<Phrase> fluents;
  std::vector<Phrase> operators;
};

/// Throws ConfigError.
StoredModel<SetPlays> parseSetPlays(const std::string& yaml);

}  // namespace regista
