#include "text_route.hpp"

#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/player_requests.hpp>
#include <regista/protocol/sensor_text.hpp>
#include <stdexcept>

namespace regista {
namespace {

[[noreturn]] void refuseText(std::string_view text) { throw std::logic_error("unreadable protocol text: " + std::string(text)); }

template <typename Reader, typename Write>
void deliverText(Reader& reader, Write write) {
  std::string text;
  write(text);
  if (reader.read(text) == Message::Skipped) refuseText(text);
}

template <typename Reader>
void deliverAnnouncements(Reader& reader, const Simulator& simulator, const Announcements& announcements) {
  reader.clear();
  for (const TypeChange& change : announcements.type_changes) {
    deliverText(reader, [&](std::string& out) { writeTypeChange(out, change); });
  }
  for (const TimedCall& timed : simulator.calls()) {
    deliverText(reader, [&](std::string& out) { writeRefereeCall(out, timed.time, timed.call); });
  }
}

struct CommandCollector {
  Commands commands;

  void operator()(const BodyCommand& body) { commands.body = body; }
  void operator()(const request::TurnNeck& turn) { commands.turn_neck = turn.moment; }
  void operator()(const request::ChangeView& view) { commands.change_view = view.width; }
  void operator()(const request::ChangeFocus& focus) { commands.change_focus = focus.change; }
  void operator()(const request::AttendTo& target) { commands.attention_to = target.number; }
  void operator()(const request::Say& speech) { commands.say.assign(speech.text.data(), speech.text.size()); }
  void operator()(const auto& /*not_in_commands*/) {}
};

}  // namespace

Enrolment throughText(const Enrolment& enrolment) {
  EnrolmentReader reader(enrolment.goalie);
  deliverText(reader, [&](std::string& out) { writeWelcome(out, enrolment); });
  for (const std::string& message : parameterMessages(enrolment.rules)) {
    deliverText(reader, [&](std::string& out) { out = message; });
  }
  return reader.enrolment();
}

Commands throughText(const Commands& commands) {
  const CommandText text = writeCommands(commands);
  CommandCollector collector;
  for (SexpReader reader(text.c_str()); !reader.atEnd();) {
    const auto request = readPlayerRequest(reader);
    if (!request) refuseText(text.c_str());
    std::visit(collector, *request);
  }
  return collector.commands;
}

CoachCommands throughText(const CoachCommands& commands) {
  CoachCommands read;
  for (const Substitution& substitution : commands.substitutions) {
    const CommandText text = writeSubstitution(substitution);
    SexpReader reader(text.c_str());
    const auto wish = reader.open("change_player_type") ? readSubstitution(reader) : std::nullopt;
    if (!wish) refuseText(text.c_str());
    read.substitutions.push_back(*wish);
  }
  return read;
}

void throughText(const Simulator& simulator, const TeamNames& names, Side side, PerceptReader& reader, Percepts& percepts) {
  const BodySense& body = percepts.body;
  const auto attention = body.attention_to == 0 ? std::nullopt : std::optional(PlayerId{side, body.attention_to});
  deliverAnnouncements(reader, simulator, percepts.announcements);
  deliverText(reader, [&](std::string& out) { writeBodySense(out, body, attention); });
  if (percepts.speech) deliverText(reader, [&](std::string& out) { writeSpeech(out, body.time, 0, *percepts.speech); });
  if (percepts.has_sight) deliverText(reader, [&](std::string& out) { writeSight(out, body.time, percepts.sight, side, names); });
  percepts = reader.percepts();
}

void throughText(const Simulator& simulator, const TeamNames& names, CoachPerceptReader& reader, CoachPercepts& percepts) {
  deliverAnnouncements(reader, simulator, percepts.announcements);
  deliverText(reader, [&](std::string& out) { writeOverview(out, "see_global", simulator.state(), names); });
  percepts = reader.percepts();
}

}  // namespace regista
