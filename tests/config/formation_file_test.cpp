#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>
#include <regista/agent/team.hpp>
#include <regista/config/team_loader.hpp>

#include "support/formation_files.hpp"
#include "support/temporary_folder.hpp"

namespace regista {
namespace {

using boost::replace_all_copy;
using boost::replace_first_copy;
using ::testing::HasSubstr;

class FormationFiles : public ::testing::Test {
 public:
  FormationSamples load(const std::string& bytes) {
    static const TeamSchema schema = teamSchema(builtInActions());
    folder.write("dt/a.conf", bytes);
    return loadTeam(folder.write("team.yaml", "extends: default\nformations: {attack: dt/a.conf}"), schema)
        .formations.attack;
  }

  void expectRefusal(const std::string& bytes, const std::string& cause) {
    EXPECT_THAT([&] { load(bytes); }, testing::ThrowsMessage<ConfigError>(HasSubstr(cause)));
  }

  test::TemporaryFolder folder;
  const FormationSamples samples = test::fourSamples();
  const std::string json = test::jsonFormation(samples);
  const std::string text = test::textFormation(samples, 2);
  const std::string fixed = test::staticFormation(samples[0].players);
};

TEST_F(FormationFiles, EachFormatGivesItsSamplesHoweverItWasSaved) {
  const FormationSamples only_first{{{}, samples[0].players}};
  for (const auto& [file, expected] :
       {std::pair(json, samples), std::pair(text, samples), std::pair(test::textFormation(samples, 3), samples),
        std::pair(fixed, only_first), std::pair(test::jsonFormation(only_first, "Static"), only_first)}) {
    for (const std::string& saved :
         {file, "\xEF\xBB\xBF" + file, "\n# 4-3-3\n" + file + "\n\n", replace_all_copy(file, "\n", " \r\n"),
          replace_all_copy(file, "\n", "\r"), replace_all_copy(file, " ", " \t"), file.substr(0, file.size() - 1)}) {
      EXPECT_EQ(load(saved), expected) << saved;
    }
  }
  EXPECT_EQ(load(replace_all_copy(text, "\nBall", "\n// wide\n\nBall")), samples);
  EXPECT_EQ(load(replace_all_copy(replace_all_copy(json, " ", ""), "\n", "")), samples);
}

TEST_F(FormationFiles, SpotsAreRoundedAsTheirOwnTeamRoundsThem) {
  EXPECT_EQ(load(replace_first_copy(text, "1 7 -18", "1 7.126 -18"))[0].players[0].x, 7.13);
  EXPECT_EQ(load(replace_first_copy(json, "7.00", "7.126"))[0].players[0].x, 7.13);
  EXPECT_EQ(load(replace_first_copy(fixed, " 7 ", " 7.126 "))[0].players[0].x, 7.126);
}

TEST_F(FormationFiles, APointFarOffThePitchIsRefusedWithItsLine) {
  const std::string cause = "expected a number from -57.5 to 57.5, found \"700\"";
  expectRefusal(replace_first_copy(text, "1 7 -18", "1 700 -18"), "a.conf:18: " + cause);
  expectRefusal(replace_first_copy(json, "7.00", "700"), "a.conf:11: x: " + cause);
  expectRefusal(replace_first_copy(fixed, " 7 ", " 700 "), "a.conf:3: " + cause);
}

TEST_F(FormationFiles, OtherMistakesNameTheirCause) {
  for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "a.conf:1: expected JSON, `Formation Static`, or"},
           {"Formation BPN\n", "of version 2 or 3, found \"Formation BPN\""},
           {std::string("F\0o\0", 4), "not UTF-8 text"},
           {std::string((1 << 20) + 1, '\n'), "larger than the limit"},
           {replace_first_copy(text, "54.5", "54,5"), "a.conf:17: \"54,5\" has a comma"},
           {replace_first_copy(text, "54.5", "nan"), "a.conf:17: expected a number"},
           {replace_first_copy(text, "2 8 -16.5\n", ""), "a.conf:19: expected `2 X Y`, found \"3 9 -15\""},
           {replace_first_copy(text, "Samples 2 4", "Samples 2 3"), "after the 3 that `Begin Samples` announces"},
           {replace_first_copy(text, "Samples 2 4", "Samples 2 5"), "expected `----- 4 -----`, found \"End Samples\""},
           {replace_first_copy(text, "Ball 50 36", "Ball 54.5 -35.9"), "a.conf:30: [54.5, -35.9] is within 0.5 m"},
           {text.substr(0, text.find("Ball")), "expected `Ball X Y`, found the end of the file"},
           {fixed + "12 Player 0 0\n", "a.conf:14: expected nothing after player 11"},
           {replace_first_copy(json, "\"7\"", "\"77\""), "the key \"7\" is missing"},
           {test::jsonFormation(samples, "Static"), "expected 1 sample in a Static formation, found 4"},
           {test::jsonFormation(samples, "KNN"), "unknown method \"KNN\""}}) {
    expectRefusal(file, cause);
  }
}

TEST_F(FormationFiles, AMissingFileIsBlamedOnTheTeamFile) {
  const std::string team = folder.write("team.yaml", "extends: default\nformations:\n  attack: none.conf");
  EXPECT_THAT([&] { loadTeam(team, teamSchema(builtInActions())); },
              testing::ThrowsMessage<ConfigError>(HasSubstr("team.yaml:3: attack: there is no formation file")));
}

}  // namespace
}  // namespace regista
