// The facts about a kick that its chance is worked out from, in play and in fitting alike.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace regista {

struct EvidenceTerm {
  std::string_view name;
  std::string_view help;
};

namespace evidence {

enum Term : std::size_t {
  kBias,
  kLead,
  kDeficit,
  kCloseThreat,
  kPressure,
  kFlight,
  kBlindness,
  kCrowd,
  kDoubt,
  kPace,
  kScatter,
  kEdge,
  kRun,
  kGoalie,
  kDominance,
  kPressedLead,
  kPressedDominance,
  kFirstLead,
  kFullPressure,
  kPressedDeficit,
  kPressedPace
};

inline constexpr std::array<EvidenceTerm, 21> kTerms{{
    {"bias", "Log-odds of success when all other terms are zero"},
    {"lead", "For each unit of margin by which the most dangerous opponent is late"},
    {"deficit", "For each unit of margin by which he is early"},
    {"close_threat", "For how near he comes within the first two cycles"},
    {"pressure", "For an opponent who can play the ball in the same cycle"},
    {"flight", "For each ten cycles that the ball rolls"},
    {"blindness", "For each ten cycles since the player looked that way"},
    {"crowd", "For an opponent who will be close to the target"},
    {"doubt", "For each metre of error in the position of the receiver, or of the goalie"},
    {"pace", "For the ball's speed on arrival"},
    {"scatter", "For the share of shots that noise sends wide"},
    {"edge", "For a ball that would go out soon after the receiver is due"},
    {"run", "For each ten metres that the receiver must run"},
    {"goalie", "For a goalie, rather than another opponent, who comes close"},
    {"dominance", "For each goal of lead per thousand cycles so far, a sign of opponents who are slow to the ball"},
    {"pressed_lead", "For lead times pressure, since a free lane is little use to a kick that is spoilt"},
    {"pressed_dominance", "For dominance times pressure"},
    {"first_lead", "For the first unit of lead, which counts for more than the rest"},
    {"full_pressure", "For pressure squared"},
    {"pressed_deficit", "For deficit times pressure, since both are often the same opponent"},
    {"pressed_pace", "For pace times pressure"},
}};

}  // namespace evidence

using Evidence = std::array<float, evidence::kTerms.size()>;

}  // namespace regista
