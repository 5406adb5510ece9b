#include "serve/served_logs.hpp"

#include <fmt/core.h>

namespace regista::sim {
namespace {

std::string teamResult(const MatchState& state, Side side, const std::string& label) {
  if (label.empty()) return "null";
  const auto kicked = [](const TeamScore& score) { return score.penalties_scored + score.penalties_missed > 0; };
  std::string result = fmt::format("{}_{}", label, state.score[side].goals);
  if (kicked(state.score.left) && kicked(state.score.right))
    result += fmt::format("_{}", state.score[side].penalties_scored);
  return result;
}

}  // namespace

ServedLogs::ServedLogs(const ServeSettings& settings, const Rules& rules) : settings_(settings) {
  if (settings.flag("game_logging")) {
    game.emplace(firstPath("game"), settings.number("game_log_version"), rules, settings.others());
  }
  if (settings.flag("text_logging")) text.emplace(firstPath("text"));
}

std::vector<std::filesystem::path> ServedLogs::close(const MatchState& state, const TeamNames& labels) {
  const std::string result =
      teamResult(state, Side::Left, labels.left) + "-vs-" + teamResult(state, Side::Right, labels.right);
  std::vector<std::filesystem::path> paths;
  if (game) {
    game->message(state.time, fmt::format("(result {} {})", startTime("%Y%m%d%H%M"), result));
    paths.push_back(finish("game", game->file(), result));
  }
  if (text) paths.push_back(finish("text", text->file(), result));
  game.reset();
  text.reset();
  return paths;
}

std::filesystem::path ServedLogs::firstPath(const std::string& kind) const {
  const std::filesystem::path folder = settings_.text(kind + "_log_dir");
  if (!folder.empty()) std::filesystem::create_directories(folder);
  if (!settings_.flag(kind + "_log_fixed")) return freePath(kind, "incomplete");
  return folder / (settings_.text(kind + "_log_fixed_name") + extension(kind));
}

std::filesystem::path ServedLogs::freePath(const std::string& kind, const std::string& stem) const {
  const std::filesystem::path folder = settings_.text(kind + "_log_dir");
  std::filesystem::path path = folder / (stem + extension(kind));
  for (int copy = 2; exists(path); ++copy) path = folder / fmt::format("{}.{}{}", stem, copy, extension(kind));
  return path;
}

std::string ServedLogs::extension(const std::string& kind) const {
  return fmt::format("{}{}", kind == "game" ? ".rcg" : ".rcl", settings_.flag(kind + "_log_compression") ? ".gz" : "");
}

std::string ServedLogs::startTime(const std::string& format) const {
  std::tm local{};
  std::array<char, 64> buffer{};
  return {buffer.data(), std::strftime(buffer.data(), buffer.size(), format.c_str(), localtime_r(&started_, &local))};
}

std::filesystem::path ServedLogs::finish(const std::string& kind, NewFile& file, const std::string& result) const {
  file.flush();
  if (settings_.flag(kind + "_log_fixed")) return file.path();
  const std::string date = settings_.flag(kind + "_log_dated") ? startTime(settings_.text("log_date_format")) : "";
  std::filesystem::path path = freePath(kind, date + result);
  std::filesystem::rename(file.path(), path);
  return path;
}

}  // namespace regista::sim
