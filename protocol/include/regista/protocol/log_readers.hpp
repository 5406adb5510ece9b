// Readers of the server's logs, plain or gzipped. They throw std::runtime_error, naming the file and the line.
#pragma once

#include <filesystem>
#include <memory>
#include <regista/protocol/match_state.hpp>
#include <regista/protocol/percept_reader.hpp>
#include <string>

struct gzFile_s;

namespace regista {

class LineReader {
 public:
  explicit LineReader(std::filesystem::path path);

  /// Without trailing blanks, and valid until the next call. Empty at the end of the file.
  std::optional<std::string_view> next();
  /// Whether the file ended within the last line, as it does when its writer has crashed.
  [[nodiscard]] bool isCutOff() const { return cut_off_; }
  /// "FILE:LINE: problem".
  [[nodiscard]] std::string describe(std::string_view problem) const;
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  std::filesystem::path path_;
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
  std::string buffer_;
  int line_number_ = 0;
  bool cut_off_ = false;
};

/// Reads an `.rcg`: text of version 4 to 6, or JSON.
class GameLogReader {
 public:
  explicit GameLogReader(const std::filesystem::path& path);

  /// Moves on to the next state. False at the end.
  bool next();

  [[nodiscard]] const MatchState& state() const { return state_; }
  /// These two are known from the first state on.
  [[nodiscard]] const Rules& rules() const { return parameters_.enrolment().rules; }
  [[nodiscard]] const TeamNames& names() const { return names_; }
  [[nodiscard]] const LineReader& lines() const { return lines_; }

 private:
  bool readLine(std::string_view line);
  [[noreturn]] void refuseLine(std::string_view problem) const;

  LineReader lines_;
  EnrolmentReader parameters_;
  TeamNames names_;
  MatchState state_;
  bool is_json_ = false;
  bool shown_ = false;
};

/// One line of an `.rcl`: something that a player or a coach sent, or a call.
struct TextLogEntry {
  int time = 0;
  int stoppage = 0;
  std::optional<RefereeCall> call;
  std::string team;
  int number = 0;  ///< 0 for the coach.
  std::string text;
};

class TextLogReader {
 public:
  explicit TextLogReader(const std::filesystem::path& path) : lines_(path) {}

  /// Skips the other kinds of line.
  std::optional<TextLogEntry> next();
  [[nodiscard]] const LineReader& lines() const { return lines_; }

 private:
  LineReader lines_;
};

}  // namespace regista
