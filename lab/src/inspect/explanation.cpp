#include <fmt/format.h>

#include <regista/lab/explanation.hpp>
#include <regista/worldmodel/world_model.hpp>

namespace regista {
namespace {

Reasoning reasoningOf(std::string label, const Team& team, Replayer& replayer, const RecordedCycle& cycle, int number) {
  const std::string& role = team.config.lineup[number - 1];
  Reasoning reasoning{std::move(label), role, team.config.roles.at(role)};
  reasoning.commands = replayer.decide(cycle, &reasoning.notes);
  return reasoning;
}

}  // namespace

Explanation explain(const Recording& recording, const Question& question) {
  const std::vector<Stint>& stints = recording.stints();
  const auto is_him = [&question](const Stint& stint) { return stint.id() == question.player; };
  const auto his_stint = std::ranges::find_if(stints, is_him);
  if (his_stint == stints.end()) {
    throw std::runtime_error(fmt::format("number {} is not recorded", question.player.number));
  }
  std::vector<Replayer> replayers = replayersFor(recording);
  std::optional<Team> other_team;
  std::vector<Replayer> others;
  if (question.other_team) {
    other_team = standInFor(*his_stint->team, *question.other_team);
    for (const Stint& stint : stints) others.emplace_back(*other_team, stint.enrolment);
  }

  std::optional<Explanation> answer;
  std::optional<Moment> last;
  recording.play({.wanted = is_him, .until = question.moment}, [&](const RecordedCycle& cycle) {
    Replayer& replayer = replayers[cycle.stint];
    if (cycle.moment != question.moment) {
      last = std::max(last.value_or(Moment{}), cycle.moment);
      replayer.decide(cycle);
      if (other_team) others[cycle.stint].decide(cycle);
      return;
    }
    const Stint& stint = stints[cycle.stint];
    const int number = question.player.number;
    std::vector reasonings{reasoningOf("recorded", *stint.team, replayer, cycle, number)};
    if (other_team) {
      reasonings.push_back(reasoningOf(question.other_label, *other_team, others[cycle.stint], cycle, number));
    }
    const WorldModel& world = replayer.player().world();
    answer = {stint, cycle.moment, world.game().mode, world.self(), world.ball(), cycle.sent, std::move(reasonings)};
  });
  if (!answer) {
    throw std::runtime_error(fmt::format("{} did not act in cycle {}; {}", his_stint->who(), question.moment.text(),
                                         last ? "his last cycle before that is " + last->text() : "he joined later"));
  }
  answer->caveat = replayCaveat(recording, replayers);
  return *answer;
}

}  // namespace regista
