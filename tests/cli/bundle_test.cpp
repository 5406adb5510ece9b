#include <csignal>
#include <regista/config/team_loader.hpp>

#include "mock_fielding.hpp"
#include "support/formation_files.hpp"

namespace regista {
namespace {

using ::testing::HasSubstr;
using Bundle = test::MockFielding;

TEST_F(Bundle, PlaysAsItsTeamOnceThatTeamsFilesAreGone) {
  folder.write("source/dt/attack.conf", test::textFormation(test::fourSamples(), 2));
  folder.write("source/base.yaml", "extends: default\nformations: {attack: dt/attack.conf}\nsenses.focus: false\n");
  folder.write("source/team.yaml", "extends: base.yaml\nname: 'null'\nzones.area_4.max_benefit: 0.123456789\n");
  const std::string against = " paper server::half_time=20";
  const nlohmann::json expected = runJson("regista match source/team.yaml" + against)["signature"];
  ASSERT_EQ(run("regista bundle source/team.yaml -o entry; rm -r source").status, 0);
  EXPECT_EQ(runJson("entry/regista match entry/settings.yaml" + against)["signature"], expected);
  for (const std::string& team : builtInTeamNames()) {
    EXPECT_EQ(run(fmt::format("regista bundle {0} -o {0}", team)).err, "");
  }
}

TEST_F(Bundle, UsesNoLibraryOfTheSystemAndSuitsAnyUser) {
  ASSERT_EQ(run("umask 077; regista bundle default -o 'an entry: 1'").status, 0);
  EXPECT_EQ(run("find 'an entry: 1' ! -perm -o=r -o ! -name '*.y*ml' ! -perm -o=x").out, "");
  const std::string trace = run("cd 'an entry: 1'; PATH= LD_DEBUG=files ./regista --version").err;
  std::istringstream after_the_shell(trace.substr(trace.find("transferring control")));
  std::vector<std::string> libraries;
  for (std::string line; std::getline(after_the_shell, line);) {
    if (line.find("calling init") != std::string::npos) libraries.push_back(line);
  }
  EXPECT_THAT(libraries, testing::Contains(HasSubstr("libc.so")));
  EXPECT_THAT(libraries, testing::Each(testing::AnyOf(HasSubstr("an entry: 1/"), HasSubstr(": ./lib/"))));
}

TEST_F(Bundle, ScriptsTakeEachLaunchersArguments) {
  ASSERT_EQ(run("regista bundle default -o entry").status, 0);
  folder.write("entry/regista", "#!/bin/sh\nprintf %s \"$*\"\n");
  for (const auto& [call, expected] : std::vector<std::pair<std::string, std::string>>{
           {"start host /elsewhere 1 default", "player --goalie -h host"},
           {"start host . 2", "player -h host"},
           {"start host . 11", "player -h host"},
           {"start host . 12", "coach -h host"},
           {"start.sh", "team"},
           {"start.sh host 7000", "team -h host -p 7000"},
           {"start.sh host 7000 7001 7005", "team -h host -p 7000 -P 7005"},
           {"auto.sh -p 7000 -P 7005 -t Blue", "team -p 7000 -P 7005 -t Blue"}}) {
    EXPECT_EQ(run("PATH= entry/" + call).out, expected + " --team entry/settings.yaml");
  }
  expectRefusal("entry/start host . 13", "Usage: entry/start HOST DIR NUMBER");
}

TEST_F(Bundle, KillEndsItsOwnAgentsAndNoOthers) {
  ASSERT_EQ(run("regista bundle default -o entry; cp -r entry other").status, 0);
  field("entry/start.sh");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  EXPECT_EQ(run("PATH= other/kill").status, 0);
  players[0].send("(think)");
  EXPECT_EQ(players[0].receive(), "(done)");
  EXPECT_EQ(run("cd entry; PATH= ./kill").status, 0);
  expectGoodbyes();
  EXPECT_EQ(finish().status, 128 + SIGTERM);
}

TEST_F(Bundle, OverwritesNothing) {
  folder.write("entry/notes.txt", "mine");
  expectRefusal("regista bundle default -o entry", "\"entry\" is in the way");
  EXPECT_EQ(run("ls entry").out, "notes.txt\n");
  expectRefusal("regista bundle missing.yaml -o new", "is neither a file nor a built-in team");
  EXPECT_FALSE(exists(folder.path() / "new"));
}

}  // namespace
}  // namespace regista
