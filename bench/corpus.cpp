#include "corpus.hpp"

#include <regista/lab/decision_notes.hpp>
#include <regista/lab/protocol_text.hpp>

namespace regista::bench {
namespace {

constexpr int kHalfSeconds = 60;
constexpr int kCyclesBetweenSamples = 25;

void gather(Corpus& corpus, const MatchSetup& setup, PlayerId traced) {
  EmbeddedMatch match(corpus.team, corpus.team, setup);
  Trace& trace = corpus.traces.emplace_back(Trace{
      setup, {}, match.names()[traced.side], match.enrolment(traced), match.player(traced)->wantsGaussianSight()});
  std::array<DecisionNotes, kPlayerCount> notes;
  for (int index = 0; index < kPlayerCount; ++index) match.observe(PlayerId::at(index), &notes[index]);
  std::map<std::string, int> next_sample;
  for (int step = 0; !match.over(); match.advance(), ++step) {
    match.decide();
    trace.steps.push_back(match.commands());
    for (int turn = 0; turn < kPlayerCount; ++turn) {
      const PlayerId id = PlayerId::at((turn + step) % kPlayerCount);  // Else the same few would give every sample.
      if (!match.state().player(id).present) continue;
      const WorldModel& world = match.player(id)->world();
      for (const ActionNotes& action : notes[id.index()].actions()) {
        if (!action.obstacle.empty() || step < next_sample[action.name]) continue;
        corpus.ready[action.name].push_back(world);
        next_sample[action.name] = step + kCyclesBetweenSamples;
      }
      if (id != traced) continue;
      trace.cycles.push_back({datagramsOf(match.simulator(), match.names(), id.side, match.percepts(id)),
                              match.percepts(id), world.self(), world.game().frameSign(), match.commands(id)});
    }
  }
}

}  // namespace

const Corpus& corpus() {
  static const Corpus gathered = [] {
    Corpus all;
    for (int number = 1; number <= kTeamSize; ++number) {
      gather(all, shortMatch(number, kHalfSeconds), {kSides[number % 2], number});
    }
    MatchSetup shoot_out = shortMatch(kTeamSize + 1, 1);  // Too short for a goal.
    shoot_out.server.penalty_shoot_outs = true;
    gather(all, shoot_out, {Side::Left, 1});
    return all;
  }();
  return gathered;
}

}  // namespace regista::bench
