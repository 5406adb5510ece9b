#pragma once

#include <regista/config/team_config.hpp>
#include <vector>

namespace regista {

/// Every player's spot as a function of the ball's position: linear within the Delaunay triangles of the samples
/// (an idea of Hidehisa Akiyama's), and that of the nearest sample outside them.
class Formation {
 public:
  explicit Formation(FormationSamples samples);

  [[nodiscard]] Spots spotsFor(Vec2 ball) const;

 private:
  struct Triangle {
    std::array<std::size_t, 3> samples{};
    Vec2 origin;
    std::array<Vec2, 2> gradients;  ///< Of the weights of the second and third sample.
  };

  FormationSamples samples_;
  std::vector<Triangle> triangles_;
};

struct Formations {
  explicit Formations(const FormationsConfig& config)
      : kick_off(config.kick_off), attack(config.attack), defence(config.defence) {}

  Formation kick_off;
  Formation attack;
  Formation defence;
};

}  // namespace regista
