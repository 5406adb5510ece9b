#include <fmt/core.h>
#include <zlib.h>

#include <cstring>
#include <regista/protocol/log_readers.hpp>
#include <regista/protocol/names.hpp>
#include <regista/protocol/show_text.hpp>

namespace regista {
namespace {

constexpr int kLongestLine = 65536;

/// Consumes a leading whole number and the `separator` after it.
bool takeNumber(std::string_view& text, int& number, char separator) {
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end == text.end() || *end != separator) return false;
  text = {end + 1, text.end()};
  return true;
}

}  // namespace

LineReader::LineReader(std::filesystem::path path)
    : path_(std::move(path)), file_(gzopen(path_.c_str(), "rbe"), gzclose), buffer_(kLongestLine, '\0') {
  if (!file_) throw std::runtime_error(fmt::format("cannot read {}: {}", path_.string(), std::strerror(errno)));
}

std::optional<std::string_view> LineReader::next() {
  ++line_number_;
  if (gzgets(file_.get(), buffer_.data(), kLongestLine) == nullptr) {
    int status = Z_OK;
    const char* problem = gzerror(file_.get(), &status);
    if (status != Z_OK) fail(problem);
    return std::nullopt;
  }
  const std::string_view line(buffer_.c_str());
  if (line.size() + 1 == kLongestLine) fail("the line is too long");
  return line.substr(0, line.find_last_not_of("\r\n") + 1);
}

void LineReader::fail(std::string_view problem) const {
  throw std::runtime_error(fmt::format("{}:{}: {}", path_.string(), line_number_, problem));
}

GameLogReader::GameLogReader(const std::filesystem::path& path) : lines_(path) {
  const std::string_view header = lines_.next().value_or("");
  if (header != "ULG4" && header != "ULG5" && header != "ULG6") lines_.fail("not a text game log of version 4, 5 or 6");
}

bool GameLogReader::next() {
  while (const auto line = lines_.next()) {
    if (readLine(*line)) return true;
  }
  return false;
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
    if (!time || !readShownObjects(reader, state_)) lines_.fail("the state is cut short or malformed");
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
    good = parameters_.read(line) == Message::Handshake;
  }
  if (!good) lines_.fail(fmt::format("malformed or unknown {}", kind));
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
