#include <fmt/core.h>
#include <zlib.h>

#include <cstring>
#include <regista/protocol/log_readers.hpp>
#include <regista/protocol/names.hpp>
#include <regista/protocol/show_text.hpp>

#include "json_log.hpp"

namespace regista {
namespace {

constexpr std::size_t kUsualLine = 1 << 14;
constexpr std::size_t kLongestLine = 1 << 24;

/// Consumes a leading whole number and the `separator` after it.
bool takeNumber(std::string_view& text, int& number, char separator) {
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end == text.end() || *end != separator) return false;
  text = {end + 1, text.end()};
  return true;
}

}  // namespace

LineReader::LineReader(std::filesystem::path path)
    : path_(std::move(path)), file_(gzopen(path_.c_str(), "rbe"), gzclose), buffer_(kUsualLine, '\0') {
  if (!file_) throw std::runtime_error(fmt::format("cannot read {}: {}", path_.string(), std::strerror(errno)));
}

std::optional<std::string_view> LineReader::next() {
  ++line_number_;
  std::size_t size = 0;
  bool at_end = true;
  while (gzgets(file_.get(), &buffer_[size], static_cast<int>(buffer_.size() - size)) != nullptr) {
    at_end = false;
    size += std::strlen(&buffer_[size]);
    if (size + 1 < buffer_.size() || buffer_[size - 1] == '\n') break;
    if (buffer_.size() >= kLongestLine) fail("the line is too long");
    buffer_.resize(2 * buffer_.size());
  }
  const std::string_view line(buffer_.data(), size);
  int status = Z_OK;
  const char* problem = gzerror(file_.get(), &status);
  // A cut gzip stream reports its error early, while whole lines are still to come.
  const bool is_cut_stream = status == Z_BUF_ERROR;
  if (status != Z_OK && !is_cut_stream) fail(problem);
  if (at_end) {
    cut_off_ = cut_off_ || is_cut_stream;
    if (is_cut_stream) fail("the compressed file is cut off: unexpected end of file");
    return std::nullopt;
  }
  cut_off_ = !line.ends_with('\n');
  return line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
}

std::string LineReader::describe(std::string_view problem) const {
  return fmt::format("{}:{}: {}", path_.string(), line_number_, problem);
}

void LineReader::fail(std::string_view problem) const { throw std::runtime_error(describe(problem)); }

GameLogReader::GameLogReader(const std::filesystem::path& path) : lines_(path) {
  const auto header = lines_.next();
  if (!header) lines_.fail("not a game log: the file is empty");
  is_json_ = header == "[";
  if (!is_json_ && header != "ULG4" && header != "ULG5" && header != "ULG6") {
    lines_.fail("not a text game log of version 4, 5 or 6, nor a JSON one");
  }
}

bool GameLogReader::next() {
  while (const auto line = lines_.next()) {
    const std::optional<std::string> translated = is_json_ ? textOfJsonLogLine(*line) : std::nullopt;
    if (is_json_ && !translated) refuseLine("expected one of the server's JSON records on a line of its own");
    if (readLine(translated ? std::string_view(*translated) : *line)) return true;
  }
  return false;
}

void GameLogReader::refuseLine(std::string_view problem) const {
  lines_.fail(fmt::format("{}{}", problem, lines_.isCutOff() ? "; the file is cut off in this line" : ""));
}

/// True if the line shows a state.
bool GameLogReader::readLine(std::string_view line) {
  SexpReader reader(line);
  if (reader.atEnd()) return false;
  if (!reader.open()) lines_.fail("expected an opening parenthesis");
  const std::string_view kind = reader.word();
  bool good = true;
  if (kind == "show") {
    const auto time = reader.integer();
    if (!time || !readShownObjects(reader, state_)) refuseLine("the state is cut short or malformed");
    state_.stoppage = shown_ && *time == state_.time ? state_.stoppage + 1 : 0;
    state_.time = *time;
    return shown_ = true;
  }
  if (kind == "playmode") {
    const auto mode = reader.integer() ? parsePlayMode(reader.word()) : std::nullopt;
    good = mode.has_value();
    if (mode) state_.mode = *mode;
  } else if (kind == "team") {
    good = reader.integer() && readShownScore(reader, state_, names_);
  } else if (kind == "server_param" || kind == "player_param" || kind == "player_type") {
    good = parameters_.read(line) == ServerMessage::Handshake;
  }
  if (!good) refuseLine(fmt::format("malformed or unknown {}", kind));
  return false;
}

std::optional<TextLogEntry> TextLogReader::next() {
  while (auto line = lines_.next()) {
    TextLogEntry entry;
    if (line->empty()) continue;
    if (!takeNumber(*line, entry.time, ',') || !takeNumber(*line, entry.stoppage, '\t')) {
      lines_.fail("expected TIME,STOPPAGE and a tab");
    }
    SexpReader reader(*line);
    if (reader.open("referee")) {
      entry.call = parseRefereeCall(reader.word());
      if (entry.call) return entry;
    } else if (reader.accept("Recv")) {
      const std::string_view sender = reader.word();
      const std::size_t split = sender.rfind('_');
      if (split == std::string_view::npos) continue;  // The trainer.
      std::string_view role = sender.substr(split + 1);
      if (role != "Coach:" && (!takeNumber(role, entry.number, ':') || entry.number < 1 || entry.number > kTeamSize)) {
        lines_.fail("expected a shirt number or Coach after the team's name");
      }
      entry.team = sender.substr(0, split);
      if (!reader.atEnd()) entry.text = reader.rest();
      return entry;
    }
  }
  return std::nullopt;
}

}  // namespace regista
