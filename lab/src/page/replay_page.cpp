#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <numeric>
#include <regista/config/spelling.hpp>
#include <regista/evaluation/zones.hpp>
#include <regista/lab/replay_page.hpp>
#include <regista/protocol/log_readers.hpp>

#include "match_film.hpp"
#include "mind_film.hpp"
#include "page_parts.hpp"

namespace regista {
namespace {

using MindFilms = std::map<int, MindFilm>;  // By PlayerId::index().

/// With every `<` escaped, no text from a log can end the element.
std::string dataElement(std::string_view id, const OrderedJson& json) {
  return fmt::format("<script type=\"application/json\" id=\"{}\">{}</script>\n", id,
                     boost::algorithm::replace_all_copy(jsonText(json), "<", "\\u003c"));
}

MatchFilm filmLog(GameLogReader& log, const Warn& warn) {
  if (!log.next()) log.lines().fail("the log ends before the first cycle");
  MatchFilm film(log.rules().server);
  try {
    do {
      film.add(log.state());
    } while (log.next());
    if (log.state().mode.phase != Phase::TimeOver) warn(log.lines().describe("the log ends before the final whistle"));
  } catch (const std::runtime_error& error) {
    warn(fmt::format("{}; the page shows the match up to there", error.what()));
  }
  return film;
}

MindFilms filmMinds(const Recording& recording, const MatchFilm& film, const TeamNames& names, const Warn& warn) {
  const std::vector<Stint>& stints = recording.stints();
  const auto refuse = [](const Stint& stint, std::string_view reason) {
    throw std::runtime_error(fmt::format("{} is not a recording of this match: {}", stint.file.string(), reason));
  };
  for (const Stint& stint : stints) {
    const std::string& name = names[stint.enrolment.side];
    if (name != stint.team_name) refuse(stint, fmt::format("the log has {} on his side", inQuotes(name)));
  }

  std::vector<Replayer> replayers = replayersFor(recording);
  std::vector<int> astray(stints.size());  // Cycles far from where the log has him, less those near it.
  MindFilms minds;
  DecisionNotes notes;
  recording.play({}, [&](const RecordedCycle& cycle) {
    const std::optional<std::size_t> frame = film.frameAt(cycle.moment);
    replayers[cycle.stint].decide(cycle, frame ? &notes : nullptr);
    if (!frame) return;
    const PlayerId id = stints[cycle.stint].id();
    const WorldModel& world = replayers[cycle.stint].player().world();
    minds[id.index()].add(*frame, world, notes, cycle.sent.body);
    const double error = distance(world.self().position * world.game().frameSign(), film.position(*frame, id));
    astray[cycle.stint] += error > 2 ? 1 : -1;
  });
  if (std::accumulate(astray.begin(), astray.end(), 0) > 0) refuse(stints.front(), "its players are elsewhere");
  if (const std::string caveat = replayCaveat(recording, replayers); !caveat.empty()) warn(caveat);
  return minds;
}

/// A lane for each metre across the pitch, in the world frame.
OrderedJson zoneMap(const Team& team, Side side) {
  const Zones zones(Settings(team.config.values).section("zones"));
  Column benefit(1000);
  for (int row = 0; row < 2 * pitch::kHalfWidth; ++row) {
    for (int metre = 0; metre < 2 * pitch::kHalfLength; ++metre) {
      const Vec2 centre{metre + 0.5 - pitch::kHalfLength, row + 0.5 - pitch::kHalfWidth};
      benefit.add(row, zones.benefit(centre * attackSign(side)));
    }
  }
  return benefit.json();
}

}  // namespace

std::string replayPage(const std::filesystem::path& game_log, const Recording* recording, const Warn& warn) {
  std::vector<std::string> notices;
  const Warn notice = [&](const std::string& text) {
    // The page may be passed on, so it does not tell where the log lay.
    const std::string folder = game_log.has_parent_path() ? game_log.parent_path().string() + '/' : "";
    notices.push_back(text.starts_with(folder) ? text.substr(folder.size()) : text);
    warn(text);
  };
  GameLogReader log(game_log);
  const MatchFilm film = filmLog(log, notice);
  const MindFilms minds = recording != nullptr ? filmMinds(*recording, film, log.names(), notice) : MindFilms();

  OrderedJson match = film.json();
  match["names"] = {log.names().left, log.names().right};
  match["notices"] = notices;
  match["zones"] = {nullptr, nullptr};
  match["roles"] = OrderedJson::object();
  std::string data;
  for (const auto& [index, mind] : minds) {
    const auto [side, number] = PlayerId::at(index);
    const Team& team = recording->teamOn(side);
    if (OrderedJson& zones = match["zones"][static_cast<int>(side)]; zones.is_null()) zones = zoneMap(team, side);
    const std::string& role = team.config.lineup[number - 1];
    match["roles"][std::to_string(index)] = role;
    data += dataElement(fmt::format("mind-{}", index), mind.json(team.config.roles.at(role).tree.model.get()));
  }
  return fmt::format(fmt::runtime(kPageMarkup), fmt::arg("style", kPageStyle), fmt::arg("script", kPageScript),
                     fmt::arg("data", dataElement("match", match) + data));
}

}  // namespace regista
