#pragma once

#include <bitset>
#include <regista/agent/team.hpp>
#include <regista/core/percepts.hpp>
#include <regista/worldmodel/game_state.hpp>

namespace regista {

/// Hands out the player types before the kick-off, and replaces the most tired players late in the match.
class Coach {
 public:
  struct Policy {
    explicit Policy(const Settings& settings);

    double substitute_after;
    double tired_at;
  };

  Coach(const Team& team, const Enrolment& enrolment);

  CoachCommands act(const CoachPercepts& percepts);

 private:
  struct Footballer {
    int type = 0;
    bool assigned = false;
    bool substituted = false;
    double stamina_spent = 0;  ///< In this half, judged from how he moves.
    Vec2 last_velocity;
  };

  void follow(const CoachPercepts& percepts);
  [[nodiscard]] CoachCommands assignTypes(const CoachPercepts& percepts) const;
  [[nodiscard]] CoachCommands substitute(const CoachPercepts& percepts) const;
  [[nodiscard]] bool isInUse(int type) const;

  Policy policy_;
  Rules rules_;
  GameState game_;
  std::array<int, kPlayerTypeCount> types_by_merit_{};
  std::array<int, kTeamSize> numbers_by_need_{};
  std::array<Footballer, kTeamSize> squad_;
  int substitutions_ = 0;
  int next_order_ = 0;
};

}  // namespace regista
