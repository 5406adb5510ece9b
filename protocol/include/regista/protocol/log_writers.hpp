// The server's two logs: the game log (.rcg) shows every state, the text log (.rcl) lists every command and call.
#pragma once

#include <filesystem>
#include <memory>
#include <regista/protocol/other_parameters.hpp>
#include <regista/protocol/percept_details.hpp>
#include <string>

struct gzFile_s;

namespace regista {

/// A file that did not exist before, gzipped if its name ends in `.gz`. A failure throws std::system_error.
class NewFile {
 public:
  explicit NewFile(std::filesystem::path path);

  void write(std::string_view text);
  void flush();
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
};

class GameLogWriter {
 public:
  /// Throws std::invalid_argument unless `version` is 4, 5 or 6.
  GameLogWriter(const std::filesystem::path& path, int version, const Rules& rules, const OtherParameters& others = {});

  /// Call it after each step. Like the server, it leaves out the waits before kick-offs and after the end.
  void record(const MatchState& state, const TeamNames& names);
  void message(int time, std::string_view text);
  [[nodiscard]] NewFile& file() { return file_; }

 private:
  int version_;
  NewFile file_;
  PlayMode mode_;
  std::string score_;
  std::string line_;
};

class TextLogWriter {
 public:
  explicit TextLogWriter(const std::filesystem::path& path) : file_(path) {}

  /// `number` is 0 for the coach.
  void received(const MatchState& state, std::string_view team, int number, std::string_view text);
  void called(const TimedCall& call);
  [[nodiscard]] NewFile& file() { return file_; }

 private:
  NewFile file_;
  std::string line_;
};

}  // namespace regista
