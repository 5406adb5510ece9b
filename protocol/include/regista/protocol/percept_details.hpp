// What the sensors also tell, which other teams use and Percepts leaves out.
#pragma once

#include <regista/protocol/match_state.hpp>

namespace regista {

struct ArmSense {
  int locked_for = 0;
  int expires_in = 0;
  double distance = 0;
  double direction = 0;  ///< From the face.
};

/// Behind the back, a landmark shows only whether it is a goal.
struct FeltLandmark {
  bool goal = false;
  Sighting at;
};

struct SightDetails {
  std::array<Sighting, pitch::kLandmarkCount> landmarks;  ///< In the order of Sight::landmarks, with their changes.
  boost::container::static_vector<FeltLandmark, pitch::kLandmarkCount> felt_landmarks;
  bool ball_felt = false;
  std::array<std::optional<double>, kPlayerCount> pointing;  ///< In the order of Sight::players.
};

struct TimedCall {
  int time = 0;
  int stoppage = 0;
  RefereeCall call;

  bool operator==(const TimedCall&) const = default;
};

}  // namespace regista
