#include <fmt/format.h>

#include <regista/actions/skills/defending.hpp>
#include <regista/actions/skills/dribble_reader.hpp>

namespace regista {
namespace {

constexpr double kMoveLength = 1.5;
constexpr double kStraightDegrees = 20;

std::string_view laneName(std::optional<Lane> lane) {
  constexpr std::array<std::string_view, kLaneCount> kNames{"left", "straight", "right"};
  return lane ? kNames[static_cast<int>(*lane)] : "unknown";
}

}  // namespace

std::optional<Lane> DribbleReader::watch(int dribbler, Vec2 ball) {
  if (dribbler != dribbler_ || dribbler == 0) {
    predictor_.forgetMoves();
    dribbler_ = dribbler;
    move_start_ = ball;
  }
  const Vec2 move = ball - move_start_;
  if (move.squaredLength() < square(kMoveLength)) return std::nullopt;
  const double angle = normalizeAngle(move.angle() - attackDirection(move_start_).angle());
  const Lane lane = std::abs(angle) <= kStraightDegrees ? Lane::Centre : angle < 0 ? Lane::Left : Lane::Right;
  predictor_.observe(lane);
  move_start_ = ball;
  return lane;
}

Anticipation::Anticipation(const Settings& settings)
    : enabled_(settings.flag("enabled", false, "Learn the dribblers' moves, and lean to the predicted side")),
      lean_(settings.number("lean", 0.6, {0, 5}, "Metres that he shifts to the predicted side")),
      proof_(settings.number("proof", 0.5, {0, 5}, "Standard deviations by which it must beat chance first")) {}

void Anticipation::watch(const WorldModel& world) {
  if (!enabled_) return;
  const Outlook& outlook = world.outlook();
  const Ball& ball = world.ball();
  const int number = outlook.opponent.number;
  const bool dribbled = world.ballInPlay() && ball.known && !outlook.attacking && number != 0 &&
                        distance(world.opponents()[number - 1].position, ball.position) < DribbleReader::kReach;
  // A ball that he has not just seen is only where he supposes it to be.
  if (!dribbled || ball.age == 0) reader_.watch(dribbled ? number : 0, ball.position);
}

Vec2 Anticipation::lean(const Context& context) const {
  if (!enabled_) return {};
  const MovePredictor& predictor = reader_.predictor();
  const std::optional<Lane> next = predictor.predict();
  const bool trusted = predictor.beatsChance(proof_);
  context.remark([&] {
    return fmt::format("after {}, {} comes {}; right in {} of {} so far, {}", laneName(predictor.beforeLast()),
                       laneName(predictor.last()), laneName(next), predictor.successes(), predictor.predictions(),
                       trusted ? "which beats chance" : "so he does not lean");
  });
  if (!next || !trusted) return {};
  const Vec2 right = attackDirection(context.world.outlook().focal_point).perpendicular();
  return right * (lean_ * (static_cast<int>(*next) - static_cast<int>(Lane::Centre)));
}

}  // namespace regista
