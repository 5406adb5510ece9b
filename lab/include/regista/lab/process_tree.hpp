#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <regista/lab/descriptor.hpp>
#include <vector>

namespace regista {

/// A command and every process that comes of it, those in the background or in sessions of their own included. All are
/// killed when this object ends or this program does, even by SIGKILL.
class ProcessTree {
 public:
  /// Runs `words` in `folder`, with their output added to the file `output`.
  ProcessTree(std::vector<std::string> words, const std::filesystem::path& folder, const std::filesystem::path& output);
  ProcessTree(const ProcessTree&) = delete;
  ProcessTree& operator=(const ProcessTree&) = delete;
  ~ProcessTree();

  /// The command's own status, as a shell gives it, once all of the processes have ended.
  std::optional<int> exitStatus();

 private:
  Descriptor lifeline_;
  pid_t guard_ = 0;
  std::optional<int> status_;
};

}  // namespace regista
