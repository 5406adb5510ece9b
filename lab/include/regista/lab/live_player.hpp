#pragma once

#include <filesystem>
#include <optional>
#include <regista/agent/player.hpp>
#include <regista/lab/latency.hpp>
#include <regista/protocol/client.hpp>
#include <regista/protocol/log_writers.hpp>

namespace regista {

/// A player on a server, who is always timed and may be recorded.
class LivePlayer : private TrafficObserver {
 public:
  /// The client must have joined with `options`. All the arguments must outlive the player.
  LivePlayer(PlayerClient& client, const ClientOptions& options, const Team& team, const LatencyLedger& ledger);

  /// Records into a new file in `folder`, or throws. A later failure to write only ends the recording, with a
  /// complaint.
  void recordInto(const std::filesystem::path& folder);
  /// `on_decided` is called after each decision.
  ClientReport play(const std::function<void(const Player&)>& on_decided = {});

 private:
  void received(std::string_view datagram) override;
  void parsed() override { timer_.pause(); }
  void sending() override { timer_.pause(); }
  void acted(const Commands& decided) override;

  void noteLine(std::string_view mark, std::string_view text);
  void saveLines();

  PlayerClient* client_;
  const ClientOptions* options_;
  const Team* team_;
  Player player_;
  DecisionTimer timer_;
  std::optional<NewFile> recording_;
  std::string unsaved_;
};

/// Makes `folder`, and throws if it holds a recording of that team already.
void prepareRecordingFolder(const std::filesystem::path& folder, const std::string& team_name);

}  // namespace regista
