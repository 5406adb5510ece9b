#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <regista/agent/player.hpp>
#include <regista/lab/kick_log.hpp>
#include <regista/roles/role.hpp>

namespace regista {
namespace {

constexpr std::string_view kKickLogFormat = "regista-kicks";
constexpr int kKickLogVersion = 1;

void readTerms(const nlohmann::json& object, std::span<const EvidenceTerm> terms, std::span<float> values) {
  for (std::size_t term = 0; term < terms.size(); ++term) values[term] = object.value(terms[term].name, 0.0F);
}

void writeTerms(fmt::memory_buffer& line, std::string_view key, std::span<const EvidenceTerm> terms,
                std::span<const float> values) {
  fmt::format_to(std::back_inserter(line), R"(,"{}":)", key);
  for (std::size_t term = 0; term < terms.size(); ++term) {
    fmt::format_to(std::back_inserter(line), R"({}"{}":{})", term == 0 ? '{' : ',', terms[term].name, values[term]);
  }
  line.push_back('}');
}

KickRecord kickFromJson(const nlohmann::json& line) {
  KickRecord kick{line.at("time"),
                  {line.at("side") == "l" ? Side::Left : Side::Right, line.at("number")},
                  line.at("action"),
                  line.at("chance")};
  if (kick.player.number < 1 || kick.player.number > kTeamSize) throw std::runtime_error("no such shirt number");
  if (kick.chance < 0 || kick.chance > 1) throw std::runtime_error("the chance is not within 0 to 1");
  readTerms(line.at("evidence"), evidence::kTerms, kick.evidence);
  readTerms(line.value("prospects", nlohmann::json::object()), prospect::kTerms, kick.prospects);
  return kick;
}

}  // namespace

std::optional<KickRecord> decisiveKick(const Player& player) {
  const Choice& choice = player.choice();
  if (!choice.decision.decisive || choice.estimate.evidence == Evidence{}) return std::nullopt;
  const GameState& game = player.world().game();
  return KickRecord{game.time,
                    {game.side, player.world().self().number},
                    std::string(choice.action),
                    choice.estimate.chance,
                    choice.estimate.evidence,
                    choice.estimate.prospects};
}

KickLogWriter::KickLogWriter(const std::filesystem::path& folder, PlayerId player) {
  std::filesystem::create_directories(folder);
  const auto path =
      folder / fmt::format("{}{}{}", player.side == Side::Left ? 'l' : 'r', player.number, kKickLogExtension);
  // A player who reconnects carries on in his file.
  file_.open(path, std::ios::app);
  file_ << nlohmann::json{{"format", kKickLogFormat}, {"version", kKickLogVersion}} << '\n' << std::flush;
  if (!file_) throw std::runtime_error("cannot write " + path.string());
}

void KickLogWriter::write(const KickRecord& kick) {
  fmt::memory_buffer line;
  fmt::format_to(std::back_inserter(line), R"({{"time":{},"side":"{}","number":{},"action":{},"chance":{})", kick.time,
                 kick.player.side == Side::Left ? 'l' : 'r', kick.player.number, nlohmann::json(kick.action).dump(),
                 kick.chance);
  writeTerms(line, "evidence", evidence::kTerms, kick.evidence);
  writeTerms(line, "prospects", prospect::kTerms, kick.prospects);
  // Players are often killed rather than asked to stop.
  file_ << std::string_view(line.data(), line.size()) << "}\n" << std::flush;
}

std::vector<KickRecord> readKickLog(const std::filesystem::path& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::vector<KickRecord> kicks;
  std::string text;
  for (int number = 1; std::getline(file, text) && !file.eof(); ++number) {
    try {
      const auto line = nlohmann::json::parse(text);
      if (number > 1 && !line.contains("format")) {
        kicks.push_back(kickFromJson(line));
      } else if (line.at("format") != kKickLogFormat || line.at("version") != kKickLogVersion) {
        throw std::runtime_error(fmt::format("this is not a kick log of version {}", kKickLogVersion));
      }
    } catch (const std::exception& error) {
      throw std::runtime_error(fmt::format("{}:{}: {}", path.string(), number, error.what()));
    }
  }
  return kicks;
}

}  // namespace regista
