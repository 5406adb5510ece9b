#include <zlib.h>

#include <regista/protocol/log_writers.hpp>
#include <regista/protocol/names.hpp>
#include <regista/protocol/sensor_text.hpp>
#include <regista/protocol/show_text.hpp>
#include <system_error>

#include "append.hpp"

namespace regista {
namespace {

constexpr unsigned kWriteBufferSize = 65536;

int checkedLogVersion(int version) {
  if (version >= 4 && version <= 6) return version;
  throw std::invalid_argument(fmt::format("game log version {} is not supported: use 4, 5 or 6", version));
}

}  // namespace

NewFile::NewFile(std::filesystem::path path)
    : path_(std::move(path)), file_(gzopen(path_.c_str(), path_.extension() == ".gz" ? "wxe" : "wxeT"), gzclose) {
  if (!file_) fail();
  gzbuffer(file_.get(), kWriteBufferSize);
}

void NewFile::write(std::string_view text) {
  if (gzfwrite(text.data(), 1, text.size(), file_.get()) != text.size()) fail();
}

void NewFile::flush() {
  if (gzflush(file_.get(), Z_SYNC_FLUSH) != Z_OK) fail();
}

void NewFile::fail() const {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot write " + path_.string());
}

GameLogWriter::GameLogWriter(const std::filesystem::path& path, int version, const Rules& rules,
                             const OtherParameters& others)
    : version_(checkedLogVersion(version)), file_(path) {
  file_.write(fmt::format("ULG{}\n", version));
  for (const std::string& message : parameterMessages(rules, others)) file_.write(message + '\n');
}

void GameLogWriter::record(const MatchState& state, const TeamNames& names) {
  const bool waiting =
      state.mode.phase == Phase::BeforeKickOff || (state.mode.phase == Phase::KickOff && state.stoppage > 0);
  if (waiting || mode_.phase == Phase::TimeOver) return;
  line_.clear();
  writeShownScore(line_, state, names);
  const bool new_score = line_ != score_;
  score_ = line_;
  line_.clear();
  if (state.mode != mode_) append(line_, "(playmode {} {})\n", state.time, playModeName(state.mode));
  mode_ = state.mode;
  if (new_score) append(line_, "(team {}{})\n", state.time, score_);
  append(line_, "(show {}", state.time);
  writeShownObjects(line_, state, version_);
  file_.write(line_ += ")\n");
}

void GameLogWriter::message(int time, std::string_view text) {
  file_.write(fmt::format("(msg {} 1 \"{}\")\n", time, text));
}

void TextLogWriter::received(const MatchState& state, std::string_view team, int number, std::string_view text) {
  line_.clear();
  append(line_, "{},{}\tRecv {}_{}: {}", state.time, state.stoppage, team,
         number == 0 ? "Coach" : std::to_string(number), text);
  // A client must not be able to forge lines of its own.
  std::ranges::replace_if(
      line_, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  file_.write(line_ += '\n');
}

void TextLogWriter::called(const TimedCall& call) {
  file_.write(fmt::format("{},{}\t(referee {})\n", call.time, call.stoppage, refereeCallName(call.call).c_str()));
}

}  // namespace regista
