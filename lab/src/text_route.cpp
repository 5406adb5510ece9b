#include "text_route.hpp"

#include <regista/lab/protocol_text.hpp>
#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/player_requests.hpp>
#include <regista/protocol/sensor_text.hpp>
#include <stdexcept>

namespace regista {
namespace {

[[noreturn]] void refuseText(std::string_view text) {
  throw std::logic_error("unreadable protocol text: " + std::string(text));
}

template <typename Reader>
void deliverTexts(Reader& reader, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) {
    if (reader.read(text) == ServerMessage::Skipped) refuseText(text);
  }
}

std::vector<std::string> announcementTexts(const Simulator& simulator, const Announcements& announcements) {
  std::vector<std::string> texts;
  for (const TypeChange& change : announcements.type_changes) writeTypeChange(texts.emplace_back(), change);
  for (const TimedCall& timed : simulator.calls()) writeRefereeCall(texts.emplace_back(), timed.time, timed.call);
  return texts;
}

struct CommandCollector {
  Commands& commands;

  void operator()(const BodyCommand& body) { commands.body = body; }
  void operator()(const request::TurnNeck& turn) { commands.turn_neck = turn.moment; }
  void operator()(const request::ChangeView& view) { commands.change_view = view.width; }
  void operator()(const request::ChangeFocus& focus) { commands.change_focus = focus.change; }
  void operator()(const request::AttendTo& target) { commands.attention_to = target.number; }
  void operator()(const request::Say& speech) {
    commands.say.assign(speech.text.data(), std::min(speech.text.size(), commands.say.max_size()));
  }
  void operator()(const auto& /*not_in_commands*/) {}
};

}  // namespace

std::vector<std::string> datagramsOf(const Simulator& simulator, const TeamNames& names, Side side,
                                     const Percepts& percepts) {
  const BodySense& body = percepts.body;
  const auto attention = body.attention_to == 0 ? std::nullopt : std::optional(PlayerId{side, body.attention_to});
  std::vector<std::string> texts = announcementTexts(simulator, percepts.announcements);
  writeBodySense(texts.emplace_back(), body, attention);
  if (percepts.speech) writeSpeech(texts.emplace_back(), body.time, 0, *percepts.speech);
  if (percepts.has_sight) writeSight(texts.emplace_back(), body.time, percepts.sight, side, names);
  return texts;
}

bool readCommands(std::string_view text, Commands& commands) {
  for (SexpReader reader(text); !reader.atEnd();) {
    const auto request = readPlayerRequest(reader);
    if (!request) return false;
    std::visit(CommandCollector{commands}, *request);
  }
  return true;
}

bool readCommands(std::string_view text, CoachCommands& commands) {
  SexpReader reader(text);
  const auto wish = reader.open("change_player_type") ? readSubstitution(reader) : std::nullopt;
  if (!wish || commands.substitutions.size() == commands.substitutions.capacity()) return false;
  commands.substitutions.push_back(*wish);
  return true;
}

Enrolment throughText(const Enrolment& enrolment) {
  EnrolmentReader reader(enrolment.goalie);
  std::string welcome;
  writeWelcome(welcome, enrolment);
  deliverTexts(reader, {welcome});
  deliverTexts(reader, parameterMessages(enrolment.rules));
  return reader.enrolment();
}

Commands throughText(const Commands& commands) {
  const CommandText text = writeCommands(commands);
  Commands read;
  if (!readCommands(text.c_str(), read)) refuseText(text.c_str());
  return read;
}

CoachCommands throughText(const CoachCommands& commands) {
  CoachCommands read;
  for (const Substitution& substitution : commands.substitutions) {
    const CommandText text = writeSubstitution(substitution);
    if (!readCommands(text.c_str(), read)) refuseText(text.c_str());
  }
  return read;
}

void throughText(const Simulator& simulator, const TeamNames& names, Side side, PerceptReader& reader,
                 Percepts& percepts) {
  reader.clear();
  deliverTexts(reader, datagramsOf(simulator, names, side, percepts));
  percepts = reader.percepts();
}

void throughText(const Simulator& simulator, const TeamNames& names, CoachPerceptReader& reader,
                 CoachPercepts& percepts) {
  std::vector<std::string> texts = announcementTexts(simulator, percepts.announcements);
  writeOverview(texts.emplace_back(), "see_global", simulator.state(), names);
  reader.clear();
  deliverTexts(reader, texts);
  percepts = reader.percepts();
}

}  // namespace regista
