#include "server_watch.hpp"

#include <algorithm>
#include <map>
#include <regista/protocol/log_readers.hpp>
#include <regista/protocol/names.hpp>
#include <regista/protocol/show_text.hpp>
#include <regista/protocol/udp_link.hpp>
#include <utility>

namespace regista {
namespace {

constexpr std::chrono::milliseconds kAnswerWait{100};
// A server in synch mode waits 1.25 s a cycle for a silent client.
constexpr std::chrono::milliseconds kFrameWait{3000};

std::optional<ServerView> readFrame(std::string_view text) {
  SexpReader reader(text);
  ServerView view;
  const auto time = reader.open("show") ? reader.integer() : std::nullopt;
  const auto mode = reader.open("pm") ? playModeFromId(reader.integer().value_or(0)) : std::nullopt;
  if (!time || !mode || !reader.close() || !reader.open("tm") || !readShownScore(reader, view.state, view.names) ||
      !readShownObjects(reader, view.state)) {
    return std::nullopt;
  }
  view.state.time = *time;
  view.state.mode = *mode;
  return view;
}

}  // namespace

std::optional<ServerView> lookAtServer(int port) {
  UdpLink link("127.0.0.1", port);
  link.send("(dispinit version 4)");
  if (!link.receive(UdpLink::Clock::now() + kAnswerWait)) return std::nullopt;
  link.followSender();
  std::optional<ServerView> view;
  for (const auto deadline = UdpLink::Clock::now() + kFrameWait; !view && UdpLink::Clock::now() < deadline;) {
    if (const auto text = link.receive(deadline)) view = readFrame(*text);
  }
  link.send("(dispbye)");
  return view;
}

std::optional<SilentClient> firstToFallSilent(const std::filesystem::path& rcl, const ServerView& view) {
  struct Heard {
    int step = 0;
    int cycle = 0;
    bool says_done = false;
  };
  std::map<std::pair<Side, int>, Heard> last_heard;
  int step = 0;
  std::pair<int, int> clock;
  TextLogReader log(rcl);
  while (const auto entry = log.next()) {
    if (std::exchange(clock, {entry->time, entry->stoppage}) != clock) ++step;
    if (entry->call || entry->number < 0 || entry->number > kTeamSize) continue;
    Heard& heard = last_heard[{entry->team == view.names.left ? Side::Left : Side::Right, entry->number}];
    heard = {step, entry->time, heard.says_done || entry->text.find("(done)") != std::string::npos};
  }

  std::optional<SilentClient> silent;
  int earliest = step - 1;  // The log may end in the middle of a step.
  for (const auto& [client, heard] : last_heard) {
    const auto [side, number] = client;
    const bool awaited = number == 0 ? heard.says_done : view.state.player({side, number}).present;
    if (!awaited || heard.step >= earliest) continue;
    earliest = heard.step;
    silent = {side, number, heard.cycle};
  }
  return silent;
}

}  // namespace regista
