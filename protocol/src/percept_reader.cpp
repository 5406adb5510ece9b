#include <algorithm>
#include <regista/protocol/names.hpp>
#include <utility>

#include "message_parts.hpp"

namespace regista {
namespace {

/// A time that is further back than this is believed, so that one wild time cannot shut out all that follow.
constexpr int kMaxReordering = 10;
constexpr int kMaxElapsed = 100;

template <typename List>
void appendDroppingOldest(List& list, const typename List::value_type& item) {
  if (list.size() == List::static_capacity) list.erase(list.begin());
  list.push_back(item);
}

/// Much quicker than assigning an empty one.
void forget(Sight& sight) {
  sight.landmarks.clear();
  sight.lines.clear();
  sight.ball.reset();
  sight.players.clear();
}

}  // namespace

ServerMessage plainMessage(std::string_view name) {
  if (name == "think") return ServerMessage::Think;
  if (name == "ok") return ServerMessage::Ok;
  if (name == "warning") return ServerMessage::Warning;
  if (name == "error") return ServerMessage::Error;
  if (name == "fullstate" || name == "clang" || name == "include") return ServerMessage::Unused;
  return ServerMessage::Skipped;
}

ServerMessage AnnouncementReader::readCall(SexpReader& in, int time, Announcements& announcements) {
  const auto call = parseRefereeCall(in.word());
  if (!call || !in.close() || (*call == last_call_ && time == last_call_time_)) return ServerMessage::Skipped;
  // An overtaken mode would undo the one that followed it.
  const bool is_mode = call->kind == RefereeCall::Kind::Mode;
  if (is_mode && time < last_call_time_ && last_call_time_ - time <= kMaxReordering) return ServerMessage::Skipped;
  last_call_ = *call;
  last_call_time_ = time;
  if (is_mode) mode_ = call->mode();
  clock_has_stopped_ |= mode_.stopsClock();
  appendDroppingOldest(announcements.calls, *call);
  return ServerMessage::Call;
}

ServerMessage AnnouncementReader::readTypeChange(SexpReader& in, Announcements& announcements) {
  TypeChange change;
  if (!readShirtNumber(in, change.number)) return ServerMessage::Skipped;
  change.ours = in.peek() != ')';
  if ((change.ours && !readWithin(in, change.type, 0, kPlayerTypeCount - 1)) || !in.close())
    return ServerMessage::Skipped;
  appendDroppingOldest(announcements.type_changes, change);
  return ServerMessage::TypeChange;
}

int AnnouncementReader::advanceClock(int time, bool is_like_last) {
  if (time < time_ && time_ - time <= kMaxReordering) return 0;
  if (is_like_last && !clock_has_stopped_) return 0;
  const int elapsed = time_ < 0 ? 1 : std::clamp(time - time_, 1, kMaxElapsed);
  time_ = time;
  clock_has_stopped_ = mode_.stopsClock();
  return elapsed;
}

PerceptReader::PerceptReader(std::string team_name, const Enrolment& enrolment)
    : team_name_(std::move(team_name)), side_(enrolment.side), announcements_(enrolment.mode) {
  clear();
}

ServerMessage PerceptReader::read(std::string_view text) {
  SexpReader in(text);
  const std::string_view name = openList(in);
  if (name == "sense_body") return readBody(in);
  if (name == "see") return readSight(in);
  if (name == "hear") return readHearing(in);
  if (name == "score") return readScore(in);
  if (name == "change_player_type") return AnnouncementReader::readTypeChange(in, percepts_.announcements);
  return plainMessage(name);
}

void PerceptReader::clear() {
  percepts_.elapsed = 0;
  percepts_.announcements.calls.clear();
  percepts_.announcements.type_changes.clear();
  percepts_.announcements.score.reset();
  percepts_.speech.reset();
  percepts_.has_sight = false;
  forget(percepts_.sight);
}

ServerMessage PerceptReader::readBody(SexpReader& in) {
  BodySense body;
  if (!readCount(in, body.time) || !parseBodySense(in, side_, body)) return ServerMessage::Skipped;
  const int elapsed = announcements_.advanceClock(body.time, body == percepts_.body);
  if (elapsed == 0) return ServerMessage::Skipped;

  percepts_.elapsed = std::min(percepts_.elapsed + elapsed, kMaxElapsed);
  percepts_.body = body;
  percepts_.speech.reset();
  percepts_.has_sight = std::exchange(early_sight_time_, -1) == body.time;
  forget(percepts_.sight);
  if (percepts_.has_sight) percepts_.sight = early_sight_;
  return ServerMessage::Body;
}

ServerMessage PerceptReader::readSight(SexpReader& in) {
  int time = 0;
  if (!readCount(in, time) || time < percepts_.body.time) return ServerMessage::Skipped;
  const bool is_early = time > percepts_.body.time;
  if (!is_early && !hasNewCycle()) return ServerMessage::Sight;
  if (!is_early && percepts_.has_sight) return ServerMessage::Skipped;

  Sight& sight = is_early ? early_sight_ : percepts_.sight;
  forget(sight);
  const bool is_sound = parseSight(in, team_name_, sight);
  if (!is_sound) forget(sight);
  if (is_early) {
    early_sight_time_ = is_sound ? time : -1;
  } else {
    percepts_.has_sight = is_sound;
  }
  return is_sound ? ServerMessage::Sight : ServerMessage::Skipped;
}

ServerMessage PerceptReader::readHearing(SexpReader& in) {
  int time = 0;
  if (!readCount(in, time)) return ServerMessage::Skipped;
  if (in.accept("referee")) return announcements_.readCall(in, time, percepts_.announcements);
  // The server writes "our", and lets nobody say a quote, so no opponent can pass for a teammate.
  if (!in.number() || !in.accept("our")) return ServerMessage::Unused;

  int number = 0;
  if (!readShirtNumber(in, number)) return ServerMessage::Skipped;
  const auto text = in.quoted();
  if (!text || text->size() > SpeechText::static_capacity || !in.close()) return ServerMessage::Skipped;
  if (!hasNewCycle() || time != percepts_.body.time) return ServerMessage::Skipped;
  percepts_.speech = Speech{number, SpeechText(text->data(), text->size())};
  return ServerMessage::Speech;
}

ServerMessage PerceptReader::readScore(SexpReader& in) {
  int time = 0;
  Goals score;
  if (!readCount(in, time) || !readCount(in, score.ours) || !readCount(in, score.theirs) || !in.close()) {
    return ServerMessage::Skipped;
  }
  percepts_.announcements.score = score;
  return ServerMessage::Score;
}

CoachPerceptReader::CoachPerceptReader(std::string team_name) : team_name_(std::move(team_name)) {}

ServerMessage CoachPerceptReader::read(std::string_view text) {
  SexpReader in(text);
  const std::string_view name = openList(in);
  if (name == "see_global") return readSight(in);
  if (name == "change_player_type") return AnnouncementReader::readTypeChange(in, percepts_.announcements);
  if (name != "hear") return plainMessage(name);
  int time = 0;
  if (!readCount(in, time)) return ServerMessage::Skipped;
  return in.accept("referee") ? announcements_.readCall(in, time, percepts_.announcements) : ServerMessage::Unused;
}

ServerMessage CoachPerceptReader::readSight(SexpReader& in) {
  CoachPercepts seen{.announcements = percepts_.announcements};
  if (!readCount(in, seen.time) || !parseGlobalSight(in, team_name_, seen)) return ServerMessage::Skipped;
  if (announcements_.advanceClock(seen.time, seen == percepts_) == 0) return ServerMessage::Skipped;
  percepts_ = seen;
  return ServerMessage::Sight;
}

}  // namespace regista
