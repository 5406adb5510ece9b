// The parts of a player's cycle, and the simulator's. Each time is for one cycle.
#include <regista/lab/latency.hpp>
#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/percept_reader.hpp>

#include "corpus.hpp"

namespace regista::bench {
namespace {

void parsing(benchmark::State& state) {
  forEachCycle(state, [](const Trace& trace) {
    return [reader = PerceptReader(trace.team_name, trace.enrolment)](const TracedCycle& cycle) mutable {
      for (const std::string& datagram : cycle.datagrams) reader.read(datagram);
      reader.clear();
    };
  });
}
BENCHMARK(parsing);

void localisation(benchmark::State& state) {
  forEachCycle(state, [](const Trace& trace) {
    return [&server = trace.enrolment.rules.server, self = SelfTracker(trace.enrolment, trace.gaussian_sight, true),
            sent = Commands()](const TracedCycle& cycle) mutable {
      self.changeType(cycle.self.type);
      self.update(server, cycle.percepts, std::exchange(sent, cycle.sent), cycle.frame_sign);
    };
  });
}
BENCHMARK(localisation);

void playerTracking(benchmark::State& state) {
  forEachCycle(state, [](const Trace& trace) {
    const ServerParams& server = trace.enrolment.rules.server;
    return [&, players = PlayerTracker(trace.enrolment.number, server)](const TracedCycle& cycle) mutable {
      players.predict();
      if (cycle.percepts.has_sight)
        players.observe(Eye(server, cycle.self, trace.gaussian_sight), cycle.percepts.sight);
    };
  });
}
BENCHMARK(playerTracking);

void ballTracking(benchmark::State& state) {
  forEachCycle(state, [](const Trace& trace) {
    return [&trace, ball = BallTracker()](const TracedCycle& cycle) mutable {
      const ServerParams& server = trace.enrolment.rules.server;
      const std::optional<Sighting>& seen = cycle.percepts.sight.ball;
      ball.predict(server, {}, 0);
      if (!seen) return;
      const Eye eye(server, cycle.self, trace.gaussian_sight);
      const Measurement where = eye.position(*seen);
      ball.observePosition(where);
      if (seen->has_change) ball.observeVelocity(eye.velocity(*seen, where));
    };
  });
}
BENCHMARK(ballTracking);

/// Everybody's race to the ball.
void interception(benchmark::State& state) {
  Outlook outlook{ServerParams()};
  forEachInput(state, corpus().ready.at("move_to_position"), [&](const WorldModel& world) { outlook.update(world); });
}
BENCHMARK(interception);

/// From percepts to commands.
void wholeDecision(benchmark::State& state) {
  forEachCycle(state, [](const Trace& trace) {
    return [player = Player(corpus().team, trace.enrolment)](const TracedCycle& cycle) mutable {
      player.act(cycle.percepts);
    };
  });
}
BENCHMARK(wholeDecision);

/// The same under the timer that a live player always has.
void timedDecision(benchmark::State& state) {
  const LatencyLedger ledger(corpus().team);
  forEachCycle(state, [&ledger](const Trace& trace) {
    return [player = Player(corpus().team, trace.enrolment),
            timer = DecisionTimer(ledger, trace.enrolment.number, {})](const TracedCycle& cycle) mutable {
      player.act(cycle.percepts, &timer);
      timer.pause();
      timer.endCycle();
    };
  });
}
BENCHMARK(timedDecision);

void commandWriting(benchmark::State& state) {
  forEachCycle(state, [](const Trace& /*trace*/) {
    return [](const TracedCycle& cycle) { benchmark::DoNotOptimize(writeCommands(cycle.sent)); };
  });
}
BENCHMARK(commandWriting);

/// Motion, referee, and the sensors of all 22 players.
void simulatorStep(benchmark::State& state) {
  forEachCycle(state, [](const Trace& trace) {
    return [match = EmbeddedMatch(corpus().team, corpus().team, trace.setup),
            next = trace.steps.begin()](const TracedCycle& /*cycle*/) mutable {
      match.dictate(*next++);
      match.advance();
    };
  });
}
BENCHMARK(simulatorStep);

}  // namespace
}  // namespace regista::bench
