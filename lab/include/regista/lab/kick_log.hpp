// A player's kicks, each with the chance he gave it and the evidence for that.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <regista/evaluation/prospects.hpp>
#include <regista/protocol/match_state.hpp>
#include <vector>

namespace regista {

class Player;

struct KickRecord {
  int time = 0;
  PlayerId player;
  std::string action;
  double chance = 0;
  Evidence evidence{};
  Prospects prospects{};

  [[nodiscard]] bool isShot() const { return action == "shoot"; }
  bool operator==(const KickRecord&) const = default;
};

/// The kick that the player has just decided on, if its chance is a fitted one.
std::optional<KickRecord> decisiveKick(const Player& player);

inline constexpr std::string_view kKickLogExtension = ".kicks";

/// One line of JSON a kick, after a line with the format's version.
class KickLogWriter {
 public:
  /// Adds to the player's file in `folder`. Throws std::runtime_error if it cannot.
  KickLogWriter(const std::filesystem::path& folder, PlayerId player);

  void write(const KickRecord& kick);

 private:
  std::ofstream file_;
};

/// A last line that was cut short is left out. Throws std::runtime_error, naming the file and the line.
std::vector<KickRecord> readKickLog(const std::filesystem::path& path);

}  // namespace regista
