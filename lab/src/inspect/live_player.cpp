#include <fmt/format.h>

#include <regista/lab/live_player.hpp>
#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/names.hpp>

#include "recording_format.hpp"

namespace regista {
namespace {

/// A player who reconnects starts afresh, so each of his stints has a file of its own.
std::filesystem::path stintFile(const std::filesystem::path& folder, const std::string& team, int number, int stint) {
  return folder /
         fmt::format("{}-{:02}{}{}", team, number, stint > 1 ? fmt::format(".{}", stint) : "", kRecordingExtension);
}

}  // namespace

LivePlayer::LivePlayer(PlayerClient& client, const ClientOptions& options, const Team& team,
                       const LatencyLedger& ledger)
    : client_(&client),
      options_(&options),
      team_(&team),
      player_(team, client.enrolment()),
      timer_(ledger, client.enrolment().number,
             std::chrono::milliseconds(client.enrolment().rules.server.simulator_step)) {}

void LivePlayer::recordInto(const std::filesystem::path& folder) {
  create_directories(folder);
  const auto file = [&](int stint) {
    return stintFile(folder, options_->team_name, client_->enrolment().number, stint);
  };
  int stint = 1;
  while (options_->reconnect_as != 0 && exists(file(stint))) ++stint;
  recording_.emplace(file(stint));
  recording_->write(playerHeader(*team_, options_->team_name, client_->enrolment()));
  recording_->flush();
  unsaved_.reserve(4 * kMaxDatagramSize);
}

ClientReport LivePlayer::play(const std::function<void(const Player&)>& on_decided) {
  const auto decide = [&](const Percepts& percepts) {
    Commands commands = player_.act(percepts, &timer_);
    if (on_decided) on_decided(player_);
    return commands;
  };
  const ClientReport report = client_->play(decide, player_.wantsGaussianSight(), this);
  noteLine(kEndMark, "");
  saveLines();
  return report;
}

void LivePlayer::received(std::string_view datagram) {
  noteLine(kReceivedMark, datagram.substr(0, datagram.find('\0')));
  timer_.resume(LatencyStage::Parse);
}

void LivePlayer::acted(const Commands& decided) {
  timer_.endCycle();
  if (!recording_) return;
  noteLine(kSentMark, writeCommands(decided).c_str());
  saveLines();
}

void LivePlayer::noteLine(std::string_view mark, std::string_view text) {
  if (!recording_) return;
  if (unsaved_.size() + mark.size() + text.size() >= unsaved_.capacity()) saveLines();
  const std::size_t start = unsaved_.size();
  unsaved_.append(mark).append(text);
  for (auto at = unsaved_.find('\n', start); at != std::string::npos; at = unsaved_.find('\n', at)) unsaved_[at] = ' ';
  unsaved_ += '\n';
}

void LivePlayer::saveLines() {
  if (!recording_) return;
  try {
    recording_->write(unsaved_);
    recording_->flush();
  } catch (const std::system_error& error) {
    if (options_->complain) options_->complain(fmt::format("the recording ends here: {}", error.what()));
    recording_.reset();
  }
  unsaved_.clear();
}

void prepareRecordingFolder(const std::filesystem::path& folder, const std::string& team_name) {
  std::error_code error;
  if (create_directories(folder, error); error) throw std::system_error(error, "cannot record into " + folder.string());
  for (int number = 1; number <= kTeamSize; ++number) {
    if (!exists(stintFile(folder, team_name, number, 1))) continue;
    throw std::runtime_error(
        fmt::format("{} holds a recording of {} already; record into another folder", folder.string(), team_name));
  }
}

}  // namespace regista
