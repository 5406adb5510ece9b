#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <fstream>
#include <regista/lab/results_file.hpp>

#include "game_json.hpp"

namespace regista {
namespace {

constexpr std::string_view kFinishedLine = R"({"finished":true})";

std::string describeDifferences(RunSettings recorded, RunSettings wanted) {
  RunSettings either = recorded;
  either.insert(wanted.begin(), wanted.end());
  std::string text;
  for (const auto& setting : either) {
    const std::string& name = setting.first;
    if (recorded[name] == wanted[name]) continue;
    text += fmt::format("\n  {}: '{}' then, '{}' now", name, recorded[name], wanted[name]);
  }
  return text;
}

}  // namespace

std::string fingerprint(const RunSettings& settings) {
  return fmt::format("{:08x}", static_cast<std::uint32_t>(std::hash<std::string>()(toJson(settings))));
}

ResultsFile::ResultsFile(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::filesystem::create_directories(folder_);
  file_ = {::open(path().c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666), "cannot write " + path().string()};
}

ResultsFile::ResultsFile(const std::filesystem::path& folder, const RunSettings& settings) : ResultsFile(folder) {
  if (!lock()) throw std::runtime_error(fmt::format("another run is writing {}", path().string()));
  load(settings);
}

ResultsFile ResultsFile::resumeOrStart(const std::filesystem::path& stem, const RunSettings& settings) {
  const std::string first = fmt::format("{}-{}", stem.string(), fingerprint(settings));
  for (int attempt = 1;; ++attempt) {
    ResultsFile file(attempt == 1 ? first : fmt::format("{}-{}", first, attempt));
    if (!file.lock()) continue;
    file.load(settings);
    if (!file.finished_) return file;
  }
}

// Some cluster file systems have no locks, which is no reason to refuse.
bool ResultsFile::lock() { return ::flock(file_.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

void ResultsFile::load(const RunSettings& settings) {
  const std::string header = toJson(settings);
  std::ifstream input(path());
  if (!input) throwSystemError("cannot read " + path().string());
  std::uintmax_t whole_lines_size = 0;
  std::string line;
  for (std::size_t number = 1; std::getline(input, line); ++number) {
    const bool cut_off_by_a_kill = input.eof() && (number > 1 || header.starts_with(line));
    if (cut_off_by_a_kill) {
      std::filesystem::resize_file(path(), whole_lines_size);
      break;
    }
    whole_lines_size += line.size() + 1;
    finished_ = line.starts_with(kFinishedLine);
    std::string differences;
    try {
      if (number == 1) {
        differences = describeDifferences(settingsFromJson(line), settingsFromJson(header));
      } else if (!finished_) {
        const GameResult result = resultFromJson(line);
        earlier_[result.number] = result;
        if (!result.failed()) reach_ = std::max(reach_, result.number + 1);
      }
    } catch (const std::exception& error) {
      throw std::runtime_error(
          fmt::format("{}:{}: this is not a line of results: {}", path().string(), number, error.what()));
    }
    if (!differences.empty()) {
      throw std::runtime_error(fmt::format("{} holds results under other settings; choose another --out folder.{}",
                                           path().string(), differences));
    }
  }
  if (whole_lines_size == 0) writeLine(header);
}

std::optional<GameResult> ResultsFile::takeEarlier(std::size_t number) {
  auto found = earlier_.extract(number);
  if (found.empty()) return std::nullopt;
  return std::move(found.mapped());
}

std::size_t ResultsFile::earlierGames() const {
  return static_cast<std::size_t>(std::ranges::count_if(earlier_, [](auto& game) { return !game.second.failed(); }));
}

void ResultsFile::append(const GameResult& result) {
  writeLine(toJson(result));
  finished_ = false;
}

void ResultsFile::markFinished() {
  if (!std::exchange(finished_, true)) writeLine(std::string(kFinishedLine));
}

void ResultsFile::writeLine(std::string line) {
  line += '\n';
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t written = ::write(file_.get(), rest.data(), rest.size());
    if (written < 0) throwSystemError("cannot write " + path().string());
    rest.remove_prefix(static_cast<std::size_t>(written));
  }
}

}  // namespace regista
