// Starting a team that is not ours, by the conventions of the RoboCup tools or by the user's own command.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace regista {

/// Where and as what a team is to join, on this machine.
struct Invitation {
  int port = 0;
  int coach_port = 0;
  std::string name;
  bool rename = false;  ///< Otherwise a folder's team keeps its own name.
};

struct LaunchStep {
  std::vector<std::string> words;
  std::filesystem::path folder;
  int players = 0;  ///< How many of the team have joined once this step has worked.
};

class OutsideTeam {
 public:
  /// Takes a folder, or a shell command that holds `{port}`; gives none for anything else.
  /// Throws for a folder without a start script.
  static std::optional<OutsideTeam> recognise(const std::string& source);

  [[nodiscard]] std::vector<LaunchStep> launch(const Invitation& invitation) const;

  /// The tournament launcher passes no port.
  [[nodiscard]] bool needsDefaultPort() const { return convention_ == Convention::OneAgentACall; }
  [[nodiscard]] bool canBeRenamed() const { return convention_ == Convention::Flags; }
  /// For tables and folder names.
  [[nodiscard]] std::string label() const;
  /// Changes when the command or a file in the folder does.
  [[nodiscard]] std::string version() const;

 private:
  enum class Convention : std::uint8_t { Template, Flags, TwoPorts, OneAgentACall };

  OutsideTeam(Convention convention, std::filesystem::path folder, std::string command)
      : convention_(convention), folder_(std::move(folder)), command_(std::move(command)) {}

  Convention convention_;
  std::filesystem::path folder_;
  std::string command_;
};

}  // namespace regista
