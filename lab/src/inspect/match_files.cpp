#include <fmt/format.h>

#include <algorithm>
#include <regista/lab/recording.hpp>

#include "recording_format.hpp"

namespace regista {
namespace {

bool hasExtension(const std::filesystem::path& file, std::string_view extension) {
  return withoutGz(file).extension() == extension;
}

std::vector<std::filesystem::path> sortedEntries(const std::filesystem::path& folder) {
  std::error_code unreadable;  // Then it holds nothing for us.
  std::vector<std::filesystem::path> entries(std::filesystem::directory_iterator(folder, unreadable), {});
  std::ranges::sort(entries);
  return entries;
}

MatchFiles matchFilesIn(const std::filesystem::path& folder) {
  MatchFiles files;
  for (const std::filesystem::path& file : sortedEntries(folder)) {
    if (file.filename().string().starts_with('.')) continue;
    if (hasExtension(file, ".rcg")) files.game_logs.push_back(file);
    if (hasExtension(file, kRecordingExtension)) files.recordings.push_back(file);
  }
  return files;
}

bool holdsAMatch(const std::filesystem::path& folder) {
  const MatchFiles files = matchFilesIn(folder);
  return !files.game_logs.empty() || !files.recordings.empty();
}

}  // namespace

std::filesystem::path withoutGz(const std::filesystem::path& file) {
  return file.extension() == ".gz" ? file.parent_path() / file.stem() : file;
}

MatchFiles MatchFiles::find(const std::filesystem::path& path) {
  if (!exists(path)) throw std::runtime_error(fmt::format("{} does not exist", path.string()));
  if (!is_directory(path)) {
    MatchFiles beside = matchFilesIn(path.has_parent_path() ? path.parent_path() : ".");
    if (hasExtension(path, kRecordingExtension)) return {beside.game_logs, {path}};
    // Among several logs, there is no telling whose the recordings are.
    if (beside.game_logs.size() != 1 || !hasExtension(path, ".rcg")) beside.recordings.clear();
    return {{path}, beside.recordings};
  }
  if (holdsAMatch(path)) return matchFilesIn(path);
  std::vector<std::filesystem::path> games = sortedEntries(path);
  std::erase_if(games, [](const std::filesystem::path& folder) { return !holdsAMatch(folder); });
  if (games.size() == 1) return matchFilesIn(games.front());
  if (games.empty()) {
    throw std::runtime_error(fmt::format(
        "{} holds no game log (.rcg) and no recording (.rec); a batch keeps them only with --logs", path.string()));
  }
  throw std::runtime_error(
      fmt::format("{} holds {} matches; name one, such as {}", path.string(), games.size(), games.front().string()));
}

}  // namespace regista
