#pragma once

#include <regista/actions/skills/gaze.hpp>
#include <regista/actions/skills/pacer.hpp>
#include <regista/evaluation/evaluator.hpp>

namespace regista {

/// The parts of a player that read settings, apart from his actions.
struct Faculties {
  Faculties(const Enrolment& enrolment, const Settings& settings)
      : world(enrolment, settings),
        evaluator(settings),
        pacer(settings.section("stamina")),
        gaze(settings.section("senses")) {}

  WorldModel world;
  Evaluator evaluator;
  Pacer pacer;
  Gaze gaze;
};

}  // namespace regista
