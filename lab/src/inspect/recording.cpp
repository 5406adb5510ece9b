#include <fmt/format.h>

#include <algorithm>
#include <regista/lab/protocol_text.hpp>
#include <regista/lab/recording.hpp>

#include "match_script.hpp"
#include "recording_format.hpp"

namespace regista {
namespace {

std::string cutOffWarning(const LineReader& lines, Moment last) {
  return lines.describe(fmt::format("the recording is cut off here; it replays up to cycle {}", last.text()));
}

}  // namespace

std::string Moment::text() const { return stoppage == 0 ? std::to_string(time) : fmt::format("{}+{}", time, stoppage); }

std::string Stint::who() const { return fmt::format("{} {}", team_name, enrolment.number); }

Recording::Recording(const std::vector<std::filesystem::path>& files, const ActionRegistry& actions, Warn warn)
    : warn_(std::move(warn)) {
  const TeamSchema schema = teamSchema(actions);
  for (const std::filesystem::path& file : files) {
    LineReader lines(file);
    const RecordingHeader header = readRecordingHeader(lines, schema);
    by_this_program_ = by_this_program_ && header.by_this_program;
    if (const auto* live = std::get_if<RecordedLivePlayer>(&header.subject)) {
      stints_.push_back({file, std::make_shared<Team>(live->team, actions), live->team_name, live->enrolment});
    } else if (files.size() == 1) {
      addMatch(file, header, actions);
    } else {
      throw std::runtime_error(fmt::format("{} is one of several recorded matches; name one .rec file", file.string()));
    }
  }
}

Recording Recording::open(const std::filesystem::path& path, const ActionRegistry& actions, Warn warn) {
  std::vector<std::filesystem::path> files = MatchFiles::find(path).recordings;
  if (files.empty() && is_directory(path)) {
    throw std::runtime_error(
        fmt::format("{} holds no recording (.rec); on a server, play with --record", path.string()));
  }
  if (files.empty()) files = {path};  // Reading it tells what is wrong with it.
  return {files, actions, std::move(warn)};
}

void Recording::addMatch(const std::filesystem::path& file, const RecordingHeader& header,
                         const ActionRegistry& actions) {
  match_ = std::make_shared<RecordingHeader>(header);
  const auto& [teams, setup] = std::get<RecordedMatch>(header.subject);
  for (const Side side : kSides) match_teams_[side] = std::make_shared<Team>(teams[side], actions);
  const EmbeddedMatch match(*match_teams_.left, *match_teams_.right, setup);
  for (const PlayerState& player : match.state().players) {
    if (match.player(player.id) == nullptr) continue;
    const Side side = player.id.side;
    stints_.push_back({file, match_teams_[side], match.names()[side], match.enrolment(player.id)});
  }
}

Side Recording::recordedSide(std::optional<Side> wish) const {
  for (const Side side : kSides) {
    const auto plays_there = [side](const Stint& stint) { return stint.enrolment.side == side; };
    if (wish.value_or(side) == side && std::ranges::any_of(stints_, plays_there)) return side;
  }
  throw std::runtime_error(fmt::format("the {} team is not recorded", wish == Side::Right ? "right" : "left"));
}

const Team& Recording::teamOn(Side side) const {
  return *std::ranges::find(stints_, side, [](const Stint& stint) { return stint.enrolment.side; })->team;
}

void Recording::play(const Playback& playback, const Visit& visit) const {
  if (match_) return playEmbedded(playback, visit);
  for (std::size_t stint = 0; stint < stints_.size(); ++stint) {
    if (playback.wanted(stints_[stint])) playLive(stint, playback, visit);
  }
}

void Recording::playLive(std::size_t stint, const Playback& playback, const Visit& visit) const {
  LineReader lines(stints_[stint].file);
  lines.next();
  PerceptReader reader(stints_[stint].team_name, stints_[stint].enrolment);
  std::vector<std::string> datagrams;
  Moment moment{.stoppage = -1};
  while (const auto line = nextWhole(lines, lines)) {
    if (*line == kEndMark) return;
    const std::string_view text = line->substr(std::min<std::size_t>(1, line->size()));
    if (line->starts_with(kReceivedMark)) {
      reader.read(text);
      if (playback.with_datagrams) datagrams.emplace_back(text);
      continue;
    }
    Commands sent;
    if (!line->starts_with(kSentMark) || !readCommands(text, sent) || !reader.hasNewCycle()) {
      lines.fail("the recording is damaged: expected < and a message, or > and the commands of a new cycle");
    }
    const Percepts& percepts = reader.percepts();
    moment = {percepts.body.time, percepts.body.time == moment.time ? moment.stoppage + percepts.elapsed : 0};
    if (playback.until && moment > *playback.until) return;
    visit({stint, moment, percepts, sent, datagrams});
    reader.clear();
    datagrams.clear();
  }
  warn_(cutOffWarning(lines, std::max(moment, {})));
}

void Recording::playEmbedded(const Playback& playback, const Visit& visit) const {
  const MatchSetup& setup = std::get<RecordedMatch>(match_->subject).setup;
  EmbeddedMatch match(*match_teams_.left, *match_teams_.right, setup);
  const bool ends_anywhere = setup.situation.has_value();
  MatchScript script(stints_.at(0).file, match.names(), !by_this_program_);
  std::vector<std::string> datagrams;
  for (Moment last; !match.over(); match.advance()) {
    const Moment moment{match.state().time, match.state().stoppage};
    if (playback.until && moment > *playback.until) return;
    const std::optional<StepCommands> step = script.commandsAt(match.state());
    if (!step) {
      if (!ends_anywhere || script.lines().isCutOff()) warn_(cutOffWarning(script.lines(), last));
      return;
    }
    match.dictate(*step);
    for (std::size_t stint = 0; stint < stints_.size(); ++stint) {
      const PlayerId id = stints_[stint].id();
      if (!match.state().player(id).present || !playback.wanted(stints_[stint])) continue;
      if (playback.with_datagrams)
        datagrams = datagramsOf(match.simulator(), match.names(), id.side, match.percepts(id));
      visit({stint, moment, match.percepts(id), match.commands(id), datagrams});
    }
    last = moment;
  }
}

}  // namespace regista
