// The three models as boxers.
#pragma once

#include <regista/models/best_distance.hpp>
#include <regista/models/memory.hpp>
#include <regista/models/planner.hpp>

#include "ring.hpp"

namespace boxing {

/// Turns to the other, and steps to `distance` from him if one is given.
Order squareUp(const Boxer& self, const Boxer& other, std::optional<double> distance);

/// Guards the lane in which he expects the next punch.
class Predicting : public Fighter {
 public:
  Order act(const Boxer& self, const Boxer& other) override;
  void hitTaken(double /*force*/) override { ++hits_; }
  void parried() override { ++parries_; }

  [[nodiscard]] int hits() const { return hits_; }
  [[nodiscard]] int parries() const { return parries_; }

 private:
  regista::MovePredictor predictor_;
  int hits_ = 0;
  int parries_ = 0;
};

regista::PlanDomain loadBoxer(const std::filesystem::path& file);

/// Plans for one round, within the range of `distance`, which he tells of every hit.
class Planning : public Fighter {
 public:
  Planning(const regista::PlanDomain& domain, double temperament, regista::BestDistance& distance, Random& random)
      : domain_(&domain), temperament_(temperament), distance_(&distance), random_(&random) {}

  Order act(const Boxer& self, const Boxer& other) override;
  void hitDealt(double force, double distance) override { distance_->hitDealt(distance, force); }
  void hitTaken(double force) override;

 private:
  enum class Footwork : std::uint8_t { Stand, Approach, Evade };

  [[nodiscard]] regista::Fluents sense(const Boxer& self, const Boxer& other) const;
  /// Returns whether he strikes.
  bool think(const Boxer& self, const Boxer& other);

  const regista::PlanDomain* domain_;
  double temperament_;
  regista::BestDistance* distance_;
  Random* random_;
  Predicting guard_;
  regista::PlanRun run_;
  regista::PlanGoal goal_ = regista::PlanGoal::Safe;
  Footwork footwork_ = Footwork::Stand;
  bool aiming_ = false;
  bool blocking_ = false;
  bool hit_ = false;
  int wait_ = 0;
};

/// One bout between two memories, as a regista::Bout.
int memoryBout(regista::Sparrer& first, regista::Sparrer& second, Random& random);

}  // namespace boxing
