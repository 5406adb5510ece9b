#include <fmt/format.h>

#include <regista/config/tree.hpp>
#include <regista/lab/explanation.hpp>
#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/names.hpp>

#include "json_text.hpp"

namespace regista {
namespace {

std::string pointText(Vec2 point) { return fmt::format("({:.1f}, {:.1f})", point.x, point.y); }
std::string shirtText(int number) { return number == 0 ? "-" : std::to_string(number); }

std::string ballText(const Ball& ball) {
  if (!ball.known) return "has lost the ball";
  const std::string when = ball.age == 0   ? "this cycle"
                           : ball.age == 1 ? "last cycle"
                                           : fmt::format("{} cycles ago", ball.age);
  return fmt::format("the ball at {}, as of {}", pointText(ball.position), when);
}

std::string commandsText(const Commands& commands) {
  const CommandText text = writeCommands(commands);
  return text.empty() ? "nothing" : text.c_str();
}

std::string variantText(const Estimate& estimate) {
  return fmt::format("{}{}", estimate.kind, estimate.receiver == 0 ? "" : fmt::format(" to {}", estimate.receiver));
}

std::span<const Estimate> bestCandidates(const ActionNotes& action, std::size_t count) {
  return std::span(action.candidates).first(std::min(count, action.candidates.size()));
}

const ActionNotes* notesOn(const Reasoning& reasoning, const std::string& name) {
  const std::vector<ActionNotes>& actions = reasoning.notes.actions();
  const auto found = std::ranges::find(actions, name, &ActionNotes::name);
  return found == actions.end() ? nullptr : &*found;
}

std::string candidateTable(const ActionNotes& action, std::size_t count) {
  constexpr std::string_view kStart = "      {:<16}{:<16}{:>4}{:>8}";
  const auto width = [](const EstimateTerm& term) { return std::max<std::size_t>(term.name.size(), 6) + 2; };
  std::string table = fmt::format(kStart, "candidate", "target", "zone", "threat");
  for (const EstimateTerm& term : kEstimateTerms) table += fmt::format("{:>{}}", term.name, width(term));
  for (const Estimate& candidate : bestCandidates(action, count)) {
    table += '\n' + fmt::format(kStart, variantText(candidate), pointText(candidate.target), candidate.zone,
                                shirtText(candidate.threat));
    for (const EstimateTerm& term : kEstimateTerms) table += fmt::format("{:>{}.3f}", term.of(candidate), width(term));
  }
  return table + '\n';
}

char winnerMark(const Reasoning& reasoning, const std::string& name) {
  return name == reasoning.notes.winner() ? '*' : ' ';
}

std::string remarksText(const ActionNotes& action) {
  std::string text;
  for (const std::string& remark : action.remarks) text += fmt::format("      {}\n", remark);
  return text;
}

std::string listText(const Reasoning& reasoning, const std::vector<std::string>& names, std::size_t count) {
  std::string text;
  std::vector<std::string> not_asked;
  for (const std::string& name : names) {
    const ActionNotes* action = notesOn(reasoning, name);
    if (action == nullptr) {
      not_asked.push_back(name);
    } else if (action->candidates.empty()) {
      text += fmt::format("  {:<19} not ready: {}\n{}", name, action->obstacle, remarksText(*action));
    } else {
      const std::size_t scored = action->candidates.size();
      text += fmt::format("{} {:<19} {:.3f}{}\n{}", winnerMark(reasoning, name), name, action->candidates[0].value(),
                          scored > 1 ? fmt::format(", the best of {}", scored) : "",
                          remarksText(*action) + candidateTable(*action, count));
    }
  }
  return not_asked.empty() ? text : text + fmt::format("  not asked: {}\n", fmt::join(not_asked, ", "));
}

std::string treeText(const Reasoning& reasoning, const Tree& tree, std::size_t count) {
  const std::optional<int> leaf = reasoning.notes.leaf();
  if (!leaf) return "Decision tree: not followed\n";
  std::string text = "Decision tree: the first ready action of the leaf wins\n";
  for (const auto& [node, value, branch] : reasoning.notes.path()) {
    text += fmt::format("  {:<23}{:>6.4g}  {}\n", tree.nodes[node].test, quantize(value, 0.01),
                        tree.nodes[node].branches[branch].label);
  }
  return text + '\n' + listText(reasoning, tree.nodes[*leaf].actions, count);
}

std::string reasoningText(const Reasoning& reasoning, std::size_t count) {
  const std::string& winner = reasoning.notes.winner();
  const Tree* tree = reasoning.lists.tree.model.get();
  const std::string rest =
      tree != nullptr ? treeText(reasoning, *tree, count)
                      : "Evaluation: the best estimate wins\n" + listText(reasoning, reasoning.lists.evaluable, count);
  return fmt::format("Priority scan: the first that is ready wins\n{}\n{}\n",
                     listText(reasoning, reasoning.lists.priority, count), rest) +
         fmt::format("Chose {}: {}\n", winner.empty() ? "no action" : winner, commandsText(reasoning.commands));
}

std::string summaryCell(const Reasoning& reasoning, const std::string& name) {
  const ActionNotes* action = notesOn(reasoning, name);
  if (action == nullptr) return "  -";
  if (action->candidates.empty()) return fmt::format("  not ready: {}", action->obstacle);
  const Estimate& best = action->candidates[0];
  return fmt::format("{} {:.3f}  {} {}", winnerMark(reasoning, name), best.value(), variantText(best),
                     pointText(best.target));
}

std::string sideBySide(const Reasoning& recorded, const Reasoning& other) {
  std::vector<std::array<std::string, 3>> rows{{"", "  " + recorded.label, "  " + other.label}};
  for (const Reasoning* reasoning : {&recorded, &other}) {
    for (const ActionNotes& action : reasoning->notes.actions()) {
      if (std::ranges::any_of(rows, [&action](const auto& row) { return row[0] == action.name; })) continue;
      rows.push_back({action.name, summaryCell(recorded, action.name), summaryCell(other, action.name)});
    }
  }
  rows.push_back(
      {"body command", "  " + commandsText({recorded.commands.body}), "  " + commandsText({other.commands.body})});
  std::size_t width = 0;
  for (const auto& row : rows) width = std::max(width, row[1].size());
  std::string table;
  for (const auto& [name, left, right] : rows) table += fmt::format("{:<19} {:<{}}  {}\n", name, left, width, right);
  return table;
}

OrderedJson shirtJson(int number) { return number == 0 ? OrderedJson() : OrderedJson(number); }

OrderedJson candidateJson(const Estimate& candidate) {
  OrderedJson json{{"kind", candidate.kind},
                   {"target", {candidate.target.x, candidate.target.y}},
                   {"receiver", shirtJson(candidate.receiver)},
                   {"zone", candidate.zone},
                   {"threat", shirtJson(candidate.threat)},
                   {"margin", candidate.margin},
                   {"benefit", candidate.benefit()}};
  for (const EstimateTerm& term : kEstimateTerms) json[std::string(term.name)] = term.of(candidate);
  return json;
}

OrderedJson reasoningJson(const Reasoning& reasoning, std::size_t count) {
  const std::string& winner = reasoning.notes.winner();
  OrderedJson json{{"settings", reasoning.label},
                   {"role", reasoning.role},
                   {"chosen", winner.empty() ? OrderedJson() : OrderedJson(winner)},
                   {"commands", writeCommands(reasoning.commands).c_str()},
                   {"actions", OrderedJson::array()}};
  const Tree* tree = reasoning.lists.tree.model.get();
  for (const auto& [node, value, branch] : reasoning.notes.path()) {
    json["path"].push_back(
        {{"test", tree->nodes[node].test}, {"value", value}, {"branch", tree->nodes[node].branches[branch].label}});
  }
  for (const ActionNotes& action : reasoning.notes.actions()) {
    OrderedJson& entry = json["actions"].emplace_back(OrderedJson{{"name", action.name},
                                                                  {"list", action.has_priority ? "priority"
                                                                           : tree != nullptr   ? "leaf"
                                                                                               : "evaluable"},
                                                                  {"ready", action.obstacle.empty()}});
    if (!action.obstacle.empty()) entry["obstacle"] = action.obstacle;
    if (!action.remarks.empty()) entry["remarks"] = action.remarks;
    entry["scored"] = action.candidates.size();
    entry["candidates"] = OrderedJson::array();
    for (const Estimate& candidate : bestCandidates(action, count))
      entry["candidates"].push_back(candidateJson(candidate));
  }
  return json;
}

}  // namespace

std::string explanationText(const Explanation& explanation, std::size_t candidates) {
  const auto& [stint, moment, mode, self, ball, sent, reasonings, caveat] = explanation;
  std::string text = fmt::format("{}, {}, in cycle {} ({}). His team attacks +x.\n", stint.who(), reasonings[0].role,
                                 moment.text(), playModeName(mode));
  text += fmt::format("He believes he is at {}, with stamina {:.0f}, and {}.\n\n", pointText(self.position),
                      self.stamina.level, ballText(ball));
  if (reasonings.size() > 1) text += sideBySide(reasonings[0], reasonings[1]);
  for (const Reasoning& reasoning : reasonings) {
    if (reasonings.size() > 1) text += fmt::format("\n== {}\n", reasoning.label);
    text += reasoningText(reasoning, candidates);
  }
  const bool as_sent = commandsText(sent) == commandsText(reasonings[0].commands);
  if (reasonings.size() == 1 && as_sent) return text + "That is what he sent.\n";
  return text + fmt::format("\nIn the match he sent: {}\n", commandsText(sent));
}

std::string explanationJson(const Explanation& explanation, std::size_t candidates) {
  const auto& [stint, moment, mode, self, ball, sent, reasonings, caveat] = explanation;
  OrderedJson json{
      {"team", stint.team_name},
      {"side", stint.enrolment.side == Side::Left ? "left" : "right"},
      {"player", stint.enrolment.number},
      {"cycle", moment.time},
      {"stoppage", moment.stoppage},
      {"mode", playModeName(mode)},
      {"self",
       {{"position", {self.position.x, self.position.y}}, {"body", self.body}, {"stamina", self.stamina.level}}},
      {"ball", {{"known", ball.known}, {"position", {ball.position.x, ball.position.y}}, {"age", ball.age}}},
      {"sent", writeCommands(sent).c_str()},
      {"decision", reasoningJson(reasonings[0], candidates)}};
  if (reasonings.size() > 1) json["alternative"] = reasoningJson(reasonings[1], candidates);
  if (!caveat.empty()) json["caveat"] = caveat;
  return jsonText(json) + '\n';
}

}  // namespace regista
