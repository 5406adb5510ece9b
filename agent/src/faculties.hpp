#pragma once

#include <regista/actions/skills/gaze.hpp>
#include <regista/actions/skills/pacer.hpp>
#include <regista/evaluation/evaluator.hpp>
#include <regista/roles/shape.hpp>

namespace regista {

/// The parts of a player that read settings, apart from his actions.
struct Faculties {
  Faculties(const Enrolment& enrolment, const Settings& settings)
      : world(enrolment, settings),
        evaluator(settings),
        shape(settings.section("shape")),
        pacer(settings.section("stamina")),
        gaze(settings.section("senses")) {}

  WorldModel world;
  Evaluator evaluator;
  Shape shape;
  Pacer pacer;
  Gaze gaze;
};

}  // namespace regista
