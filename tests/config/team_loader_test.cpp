#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <regista/config/team_loader.hpp>

#include "support/temporary_folder.hpp"

namespace regista {
namespace {

using ::testing::HasSubstr;

std::string sampleAt(const std::string& ball) {
  return "{ball: " + ball +
         ", players: [[-50, 1], [-20, -6], [-21, 7], [0, 4], [0, 5], [0, 6], [0, 7], [0, 8], [0, 9], [0, 10], [0, "
         "11]]}";
}

class TeamFiles : public ::testing::Test {
 public:
  TeamFiles() {
    const SettingValues none;
    const Settings settings(none, &schema.settings);
    std::ignore = settings.section("zones").section("area_4").number("max_benefit", 0.5, {0, 1}, "");
    std::ignore = settings.section("zones").section("area_4").number("wing_bonus", 0, {-1, 1}, "");
    std::ignore = settings.section("sight").integer("memory", 5, {1, 30}, "");
    std::ignore = settings.section("sight").flag("gaussian", false, "");
    schema.actions = {"intercept", "pass", "shoot"};
    folder.write("base.yaml", fmt::format(R"(name: Base
zones: {{area_4: {{max_benefit: 0.6, wing_bonus: 0.1}}}}
lineup: [goalie, back, back, back, back, back, back, back, back, back, back]
roles:
  goalie: {{evaluable: [pass]}}
  back: {{priority: [intercept], evaluable: [pass, shoot]}}
formations:
  kick_off: &plain {{samples: [{}]}}
  attack: *plain
  defence: *plain
)",
                                          sampleAt("[0, 0]")));
  }

  TeamConfig loadBytes(const std::string& bytes) { return loadTeam(folder.write("team.yaml", bytes), schema); }
  /// `text` starts on line 2.
  TeamConfig load(const std::string& text) { return loadBytes("extends: base.yaml\n" + text); }

  std::string errorInBytes(const std::string& bytes) {
    try {
      loadBytes(bytes);
    } catch (const ConfigError& error) {
      return error.what();
    }
    return "no error";
  }
  std::string errorIn(const std::string& text) { return errorInBytes("extends: base.yaml\n" + text); }

  test::TemporaryFolder folder;
  TeamSchema schema;
};

TEST_F(TeamFiles, AFileChangesOnlyWhatItMentions) {
  const TeamConfig team = load(R"(name: Wingers
zones:
  area_4: {max_benefit: +.7}
sight.memory: 9
sight: {gaussian: Yes}
roles:
  back:
    evaluable: [shoot]
formations:  # nothing yet
)");
  EXPECT_EQ(team.name, "Wingers");
  EXPECT_EQ(team.values, (SettingValues{{"zones.area_4.max_benefit", 0.7},
                                        {"zones.area_4.wing_bonus", 0.1},
                                        {"sight.memory", 9},
                                        {"sight.gaussian", 1}}));
  EXPECT_EQ(team.roles.at("back"), (RoleConfig{{"intercept"}, {"shoot"}}));
  EXPECT_EQ(team.lineup[0], "goalie");
  EXPECT_EQ(team.formations.defence.at(0).players[2], (Vec2{-21, 7}));
}

TEST_F(TeamFiles, ExtendsStartsFromTheFileThatSaysIt) {
  folder.write("my teams/middle one.yaml", "extends: ../base.yaml\nname: Middle\n");
  EXPECT_EQ(loadBytes("extends: my teams/middle one.yaml\n").name, "Middle");
}

TEST_F(TeamFiles, MirrorAddsTheOtherWingWithPairsSwapped) {
  const FormationSamples samples = load(fmt::format("formations: {{attack: {{mirror: [[2, 3]], samples: [{}, {}]}}}}",
                                                    sampleAt("[5, 0]"), sampleAt("[10, -20]")))
                                       .formations.attack;
  ASSERT_EQ(samples.size(), 3);
  EXPECT_EQ(samples[2].ball, (Vec2{10, 20}));
  EXPECT_EQ(samples[2].players[0], (Vec2{-50, -1}));
  EXPECT_EQ(samples[2].players[1], (Vec2{-21, -7}));
  EXPECT_EQ(samples[2].players[2], (Vec2{-20, 6}));
}

TEST_F(TeamFiles, EachMistakeNamesItsLineItsTextAndTheWayOut) {
  const auto attack = [](const std::string& body) { return "formations:\n  attack: " + body; };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"zone: {}", R"(:2: unknown key "zone"; the nearest is "zones")"},
      {"Name: X", R"(:2: unknown key "Name"; the nearest is "name")"},
      {"zones:\n  area4: {}", R"(:3: unknown key "area4" under zones; the nearest is "area_4")"},
      {"zones.area_4.max_benfit: 1",
       R"(:2: unknown key "max_benfit" under zones.area_4; the nearest is "max_benefit")"},
      {"zones.: 1", R"(:2: unknown key "" under zones)"},
      {"'': 1", R"(:2: unknown key "")"},
      {"zones: 3", ":2: zones: expected `key: value` entries, found \"3\""},
      {"name: A\n\nname: B", R"(:4: duplicate key "name", first on line 2)"},
      {"sight.memory: 2\nsight: {memory: 3}", ":3: duplicate key: sight.memory is already set"},
      {"zones:\n  area_4:\n    max_benefit: 1.5", R"(:4: max_benefit: expected a number from 0 to 1, found "1.5")"},
      {"zones.area_4: {max_benefit: .nan}", R"(expected a number from 0 to 1, found ".nan")"},
      {"zones.area_4: {max_benefit: nan}", R"(expected a number from 0 to 1, found "nan")"},
      {"zones.area_4: {max_benefit: 70%}", R"(expected a number from 0 to 1, found "70%")"},
      {"zones.area_4:\n  max_benefit: 0,7", R"(:3: max_benefit: "0,7" has a comma; write a decimal point (0.7))"},
      {"zones.area_4: {max_benefit: 0,7}", R"(:2: max_benefit: "0,7" has a comma; write a decimal point)"},
      {"sight:\n  memory:\n\nname: A", ":3: memory: expected a number from 1 to 30, found nothing"},
      {"sight: {memory: 2.5}", R"(expected a whole number from 1 to 30, found "2.5")"},
      {"sight: {gaussian: maybe}", R"(expected true or false, found "maybe")"},
      {"name: My Team", R"(:2: name: "My Team" must be 1 to 15 of the characters)"},
      {"name: \"A\\e[2J\"", R"("A\x1b[2J" must be)"},
      {"name: !include other.yaml", R"(unknown tag "!include")"},
      {"roles:\n  back:\n    evaluable:\n      - pass\n      - shot",
       R"(:6: evaluable: unknown action "shot"; the nearest is "shoot")"},
      {"roles: {back: {evaluable: [pass, pass]}}", R"("pass" is listed twice)"},
      {"roles:\n  back:\n    evaluable: []", R"(:4: the role "back" needs at least one action)"},
      {"roles: {back: {priority: pass}}", "priority: expected a list"},
      {"roles: {back: {priorities: []}}", R"(unknown key "priorities"; the nearest is "priority")"},
      {"roles:\n  bak: {evaluable: [pass]}",
       R"(:3: the new role "bak" is not in the lineup; of the inherited roles, the nearest is "back")"},
      {"lineup: [goalie, back]", ":2: lineup: expected 11 role names, found 2"},
      {"lineup: [golie, back, back, back, back, back, back, back, back, back, back]",
       R"(unknown role "golie"; the nearest is "goalie")"},
      {"formations: {defense: {}}", R"(the nearest is "defence")"},
      {attack("{}"), R"(:3: attack: the key "samples" is missing)"},
      {attack("{samples: []}"), "expected 1 to 1000 samples, found 0"},
      {attack("{samples: [" + sampleAt("[0, 40]") + "]}"), R"(:3: ball: expected a number from -39 to 39, found "40")"},
      {attack("{samples: [" + sampleAt("[0,5, 3]") + "]}"), "found 3 values; write decimals with a point"},
      {attack("{samples: [{ball: [0, 0], players: [[0, 0]]}]}"), "players: expected 11 points, found 1"},
      {attack("{mirror: [[2, 3], [3, 4]], samples: []}"), "number 3 is paired twice"},
      {attack("{mirror: [[2, 12]], samples: []}"), "expected a number from 1 to 11"},
      {attack("{mirror: [], samples: [" + sampleAt("[0, 9]") + ", " + sampleAt("[0, -9]") + "]}"),
       "is within 0.5 m of the ball of another sample"},
      {"name: A\n---\nname: B", ":4: a second YAML document"},
      {"zones:\n  area_4: {max_benefit: 1]", R"(:3: not valid YAML: )"},
      {"name A\nsight: {}", "the key on the line above has a colon"},
      {"sight:\n  memory: 3\n\tgaussian: true", "indent with spaces, not tabs"},
      {"name: *nothing", ":2: not valid YAML"},
      {"zones: &self {area_4: *self}", "an alias may not stand inside its own anchor"},
  };
  for (const auto& [text, expected] : cases) {
    EXPECT_THAT(errorIn(text), ::testing::AllOf(HasSubstr("/team.yaml:"), HasSubstr(expected))) << text;
  }
}

TEST_F(TeamFiles, AMistakeInABaseNamesTheBase) {
  folder.write("base.yaml", "\nnmae: Base\n");
  EXPECT_THAT(errorIn(""), HasSubstr("base.yaml:2: unknown key \"nmae\""));
}

TEST_F(TeamFiles, ALoopOfExtendsIsShown) {
  folder.write("base.yaml", "# A comment\nextends: ./team.yaml\n");
  EXPECT_THAT(errorIn(""), HasSubstr("base.yaml:2: extends: \"./team.yaml\" makes a loop"));
}

TEST_F(TeamFiles, AMissingOrIncompleteTeamIsExplained) {
  EXPECT_THAT(errorInBytes("extends: defualt"),
              HasSubstr("neither a file nor a built-in team; of those, the nearest is \"default\""));
  EXPECT_THAT(errorInBytes("extends: ."), HasSubstr("cannot read the file: Is a directory"));
  EXPECT_THAT(errorInBytes(""),
              HasSubstr("team.yaml:1: the team has no `name`; give it, or start with `extends: default`"));
  EXPECT_THAT(errorInBytes("name: Alone"), HasSubstr("the team has no `lineup`"));
  EXPECT_THAT(
      errorInBytes("extends:\u00A0default  # From a web page\nname: A"),
      HasSubstr(R"(:1: expected `key: value`, with a plain space after the colon, found "extends:\xa0default")"));
  EXPECT_THAT(errorInBytes(", a"), HasSubstr("team.yaml:1: "));
  EXPECT_THAT(builtInTeamNames(), ::testing::IsSupersetOf({"default", "paper"}));
}

TEST_F(TeamFiles, EncodingAndLineEndsChangeNothing) {
  const std::u16string wide =
      u"\uFEFF# \u5B88\u5099 \u0645\u0647\u0627\u062C\u0645\r\nextends: base.yaml\r\nsight:\r\n  memory: 7\r\n";
  std::string little_endian;
  std::string big_endian;
  for (const char16_t unit : wide) {
    little_endian += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    big_endian += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xFF)};
  }
  const TeamConfig plain = load("sight: {memory: 7}");
  EXPECT_EQ(loadBytes(little_endian), plain);
  EXPECT_EQ(loadBytes(big_endian), plain);
  EXPECT_EQ(loadBytes("# Old\rextends: base.yaml\rsight:\r  memory: 7\r"), plain);
  EXPECT_EQ(loadBytes("\uFEFFextends: base.yaml\r\n# \u5B88\u5099\r\nsight:\r\n  memory: 7  # \u00E9\r\n"), plain);
  EXPECT_EQ(loadBytes("---\n# Latin-1: \xE9\nextends: 'base.yaml'\nsight: {memory: \"7\"}\n...\n"), plain);
}

TEST_F(TeamFiles, TheLocaleChangesNothing) {
  struct DecimalComma : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
  };
  const std::locale before = std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
  const double value = load("zones.area_4.max_benefit: 0.75").values.at("zones.area_4.max_benefit");
  std::locale::global(before);
  EXPECT_EQ(value, 0.75);
}

TEST_F(TeamFiles, InputPastALimitIsRefused) {
  EXPECT_THAT(errorIn("#" + std::string(1 << 20, 'x')), HasSubstr("larger than the limit of 1048576 bytes"));
  EXPECT_THAT(errorIn("zones: " + std::string(5000, '[')), HasSubstr("deeper than the limit of 32 levels"));
  EXPECT_THAT(errorIn(std::string(101, 'k') + ": 1"), HasSubstr("a key of at most 100 characters"));
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 12; ++level) {
    bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", level, level - 1);
  }
  EXPECT_THAT(errorIn(bomb), HasSubstr("more than the limit of 200000 values"));
  for (int file = 0; file < 40; ++file)
    folder.write(fmt::format("{}.yaml", file), fmt::format("extends: {}.yaml", file + 1));
  EXPECT_THAT(errorInBytes("extends: 0.yaml"), HasSubstr("more than the limit of 32 files"));
}

RC_GTEST_FIXTURE_PROP(TeamFiles, AnyTextLoadsOrIsRefusedWithItsFileAndLine, ()) {
  const auto pieces = *rc::gen::container<std::vector<std::string>>(
      rc::gen::element<std::string>("\n", "\n  ", ": ", ", ", "[", "]", "{", "}", "- ", "&a ", "*a", "? ", "\"", "#",
                                    "\t", "---", "zones", "area_4", "roles", "name", "0.5", ".", "|", "%"));
  const std::string error = errorIn(fmt::format("{}", fmt::join(pieces, "")));
  RC_ASSERT(error == "no error" || error.find("team.yaml:") != std::string::npos);
}

}  // namespace
}  // namespace regista
