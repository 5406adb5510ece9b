#include "server_watch.hpp"

#include <map>
#include <regista/protocol/log_readers.hpp>
#include <utility>

namespace regista {
namespace {

class ServerWatch {
 public:
  void read(const TextLogEntry& entry) {
    if (std::exchange(clock_, {entry.time, entry.stoppage}) != clock_) ++step_;
    view_.cycle = entry.time;
    if (entry.call) {
      if (entry.call->kind == RefereeCall::Kind::RedCard)
        heard_[{entry.call->side, entry.call->number}].sent_off = true;
      return;
    }
    if (view_.left_name.empty()) view_.left_name = entry.team;
    const Side side = entry.team == view_.left_name ? Side::Left : Side::Right;
    if (entry.number > 0 && !heard_.contains({side, entry.number})) ++view_.players_joined[side];
    Heard& heard = heard_[{side, entry.number}];
    heard.step = step_;
    heard.cycle = entry.time;
    heard.awaited = heard.awaited || entry.number > 0 || entry.text.find("(done)") != std::string::npos;
  }

  [[nodiscard]] ServerView view() const {
    ServerView view = view_;
    int earliest = step_ - 1;  // The log may end in the middle of a step.
    for (const auto& [client, heard] : heard_) {
      if (!heard.awaited || heard.sent_off || heard.step >= earliest) continue;
      earliest = heard.step;
      view.silent = {client.first, client.second, heard.cycle};
    }
    return view;
  }

 private:
  struct Heard {
    int step = 0;
    int cycle = 0;
    bool awaited = false;
    bool sent_off = false;
  };

  ServerView view_;
  std::map<std::pair<Side, int>, Heard> heard_;
  std::pair<int, int> clock_;
  int step_ = 0;
};

}  // namespace

ServerView viewServer(const std::filesystem::path& rcl) {
  ServerWatch watch;
  try {
    TextLogReader log(rcl);
    while (const auto entry = log.next()) watch.read(*entry);
  } catch (const std::runtime_error&) {
    // The last line may be half written, or the server may just have renamed the file.
  }
  return watch.view();
}

}  // namespace regista
