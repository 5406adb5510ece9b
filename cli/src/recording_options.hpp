// What the commands that read recordings share.
#pragma once

#include <regista/lab/recording.hpp>

#include "command_line.hpp"

namespace regista::cli {

inline constexpr const char* kRecordingHelp = "A match's folder, the folder given to --record, or one .rec file";

class SideOption {
 public:
  void addTo(CommandLine& line);
  /// Throws UsageError for an unknown word.
  [[nodiscard]] Side in(const Recording& recording) const;

 private:
  std::string word_;
};

struct PageOrder {
  std::string match;
  std::string output;     ///< Empty for beside the log.
  std::string recording;  ///< Empty for those beside the log.
  bool log_only = false;
};

/// Returns where the page lies.
std::filesystem::path writeReplayPage(const PageOrder& order, const ActionRegistry& actions);

/// Does nothing if `text` is empty.
void printWarning(const std::string& text);

}  // namespace regista::cli
