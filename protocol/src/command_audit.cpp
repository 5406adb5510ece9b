#include "command_audit.hpp"

#include <regista/protocol/command_writer.hpp>

namespace regista {

void CommandAudit::sent(const Commands& commands, const BodySense& body) {
  unchecked_ = commands;
  before_ = body;
}

void CommandAudit::check(const BodySense& body, ClientReport& report) {
  const auto expect = [&](bool was_sent, int CommandCounts::*counter) {
    if (!was_sent) return;
    ++report.commands;
    if (body.counts.*counter <= before_.counts.*counter) ++report.lost_commands;
  };
  // A foul freezes its victim at once, even before his command of that cycle is read.
  const bool could_move = before_.tackle_freeze == 0 && before_.foul_freeze == 0 && body.foul_freeze == 0;
  expect(could_move && std::holds_alternative<Dash>(unchecked_.body), &CommandCounts::dash);
  expect(could_move && std::holds_alternative<Turn>(unchecked_.body), &CommandCounts::turn);
  expect(could_move && std::holds_alternative<Tackle>(unchecked_.body), &CommandCounts::tackle);
  expect(unchecked_.turn_neck.has_value(), &CommandCounts::turn_neck);
  expect(unchecked_.change_view.has_value(), &CommandCounts::change_view);
  expect(unchecked_.change_focus.has_value(), &CommandCounts::change_focus);
  expect(isSayable(unchecked_.say), &CommandCounts::say);
  unchecked_ = {};
}

}  // namespace regista
