#include "fighters.hpp"

namespace boxing {
namespace {

using regista::normalizeAngle;

constexpr int kBoutTicks = 600;
constexpr double kEdgeWeight = 20;

double bearing(const Boxer& self, Vec2 point) { return normalizeAngle((point - self.position).angle() - self.facing); }

/// Plays one row after another. A sequence runs to its end unless he is hit.
class Remembering : public Fighter {
 public:
  Remembering(regista::Sparrer& sparrer, const Boxer& self) : sparrer_(&sparrer), radius_(self.position.length()) {}

  Order act(const Boxer& self, const Boxer& other) override {
    if (--wait_ <= 0 && step_ == sequence_.size()) decide(self, other);
    if (step_ == sequence_.size()) return {};
    const auto& [direction, move_ticks, turn_ticks, punch] = sequence_[step_];
    Order order;
    if (tick_ < move_ticks) order.move = Vec2::polar(1, 45 * direction);
    if (tick_ < std::abs(turn_ticks)) order.turn = turn_ticks < 0 ? -1 : 1;
    const bool punches = punch != regista::Punch::None;
    if (punches) order.punch = static_cast<Lane>(static_cast<int>(punch) - 1);
    // Between punches his arms cover his body.
    if (self.fist_age == 0 && !punches) order.guard = Lane::Centre;
    if (++tick_ >= std::max({move_ticks, std::abs(turn_ticks), punches ? kPunchTicks : 0})) {
      ++step_;
      tick_ = 0;
    }
    return order;
  }

  void hitDealt(double force, double /*distance*/) override {
    sparrer_->hitDealt(force);
    sparrer_->sequenceEnded(true);
  }
  void hitTaken(double force) override {
    sparrer_->hitTaken(force);
    step_ = sequence_.size();
  }
  void parried() override { sparrer_->parried(); }

 private:
  void decide(const Boxer& self, const Boxer& other) {
    const double radius = self.position.length();
    sparrer_->moved(kEdgeWeight * (radius_ - radius) * regista::square(std::max(radius, radius_) / kRingRadius));
    sparrer_->sequenceEnded(false);
    radius_ = radius;
    const Vec2 offset = other.position - self.position;
    const auto found =
        sparrer_->respond({bearing(self, {}) / 360, radius / kRingRadius / 2, bearing(self, other.position) / 90,
                           offset.length() / 1.5, bearing(other, self.position) / 360, self.spin / 20, other.spin / 20,
                           5 * offset.unit().dot(self.velocity - other.velocity)});
    sequence_ = found ? found->sequence : regista::Response{};
    step_ = 0;
    tick_ = 0;
    wait_ = self.ticksBetweenDecisions();
  }

  regista::Sparrer* sparrer_;
  double radius_;
  regista::Response sequence_;
  std::size_t step_ = 0;
  int tick_ = 0;
  int wait_ = 0;
};

}  // namespace

Order squareUp(const Boxer& self, const Boxer& other, std::optional<double> distance) {
  Order order{.turn = std::clamp((bearing(self, other.position) - 4 * self.spin) / 10, -1.0, 1.0)};
  if (distance)
    order.move.x = std::clamp(8 * (regista::distance(self.position, other.position) - *distance), -1.0, 1.0);
  // Near the edge he sidles towards the middle.
  if (self.position.length() > kRingRadius - 1) {
    order.move = (order.move + Vec2::polar(1, bearing(self, {}))).capped(1);
  }
  return order;
}

Order Predicting::act(const Boxer& self, const Boxer& other) {
  // He takes a punch in only once it is over.
  if (other.fist_age == kPunchTicks + 1) predictor_.observe(other.fist_lane);
  Order order = squareUp(self, other, std::nullopt);
  order.guard = predictor_.predict().value_or(Lane::Centre);
  return order;
}

regista::PlanDomain loadBoxer(const std::filesystem::path& file) {
  return regista::loadPlanDomain(
      file, {.fluents = {"aiming", "striking", "blocking", "approaching", "evading", "in_range", "too_far", "too_near",
                         "opponent_aiming", "opponent_striking", "opponent_blocking", "struck_self", "hit"},
             .operators = {"aim", "strike", "block", "approach", "evade"}});
}

regista::Fluents Planning::sense(const Boxer& self, const Boxer& other) const {
  const double gap = regista::distance(self.position, other.position);
  const bool threatened = (other.order.aims || other.fist_active) && gap < other.reach() && !blocking_;
  const std::initializer_list<std::pair<std::string_view, bool>> facts{
      {"aiming", aiming_},
      {"striking", self.fist_age > 0},
      {"blocking", blocking_},
      {"approaching", footwork_ == Footwork::Approach},
      {"evading", footwork_ == Footwork::Evade},
      {"in_range", distance_->inRange(gap)},
      {"too_far", gap > distance_->range().high},
      {"too_near", gap < distance_->range().low},
      {"opponent_aiming", other.order.aims},
      {"opponent_striking", other.order.aims || other.fist_active},
      {"opponent_blocking", other.order.guard.has_value()},
      {"struck_self", threatened},
      {"hit", hit_}};
  regista::Fluents beliefs = 0;
  for (const auto& [name, holds] : facts) {
    const auto found = holds ? std::ranges::find(domain_->fluents, name) : domain_->fluents.end();
    if (found != domain_->fluents.end()) beliefs |= regista::fluentBit(found - domain_->fluents.begin());
  }
  return beliefs;
}

bool Planning::think(const Boxer& self, const Boxer& other) {
  run_.update(sense(self, other));
  hit_ = false;
  if (run_.isOutOfDate()) {
    footwork_ = Footwork::Stand;
    blocking_ = false;
    goal_ = regista::drawGoal(temperament_, *random_);
    const regista::Fluents beliefs = sense(self, other);
    run_ = {*domain_, findPlan(*domain_, beliefs, literalsOf(*domain_, goal_)).value_or(regista::Plan{}), beliefs};
  }
  bool strikes = false;
  for (const int step : run_.due()) {
    const std::string& name = domain_->operators[step].name;
    if (name == "aim" || name == "strike" || name == "block") aiming_ = name == "aim";
    if (name == "approach" || name == "evade") footwork_ = name == "approach" ? Footwork::Approach : Footwork::Evade;
    blocking_ |= name == "block";
    strikes |= name == "strike";
  }
  return strikes;
}

Order Planning::act(const Boxer& self, const Boxer& other) {
  bool strikes = false;
  if (--wait_ <= 0) {
    strikes = think(self, other);
    // A little unevenness keeps two planners from thinking in step.
    wait_ = self.ticksBetweenDecisions() + random_->below(3) - 1;
  }
  const auto [low, high] = distance_->range();
  const double wanted = goal_ == regista::PlanGoal::Attacking ? (low + high) / 2 : other.reach() + 0.1;
  Order order = squareUp(self, other, footwork_ == Footwork::Stand ? std::nullopt : std::optional(wanted));
  const std::optional<Lane> expected = guard_.act(self, other).guard;
  if (blocking_) order.guard = expected;
  if (strikes) order.punch = static_cast<Lane>(random_->below(regista::kLaneCount));
  order.aims = aiming_;
  return order;
}

void Planning::hitTaken(double force) {
  distance_->hitTaken(force);
  hit_ = true;
}

int memoryBout(regista::Sparrer& first, regista::Sparrer& second, Random& random) {
  Boxers boxers;
  placeAtRandom(boxers, random);
  Remembering one(first, boxers[0]);
  Remembering other(second, boxers[1]);
  const int result = fight(boxers, one, other, kBoutTicks);
  const std::array sparrers{&first, &second};
  for (const std::size_t corner : {0, 1}) {
    if (!boxers[corner].isOut()) continue;
    sparrers[corner]->leftRing();
    sparrers[1 - corner]->pushedOut();
  }
  return result;
}

}  // namespace boxing
