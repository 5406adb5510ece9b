// A team that a command fields on a mock server.
#pragma once

#include <regista/core/pitch.hpp>

#include "lab_shell.hpp"
#include "support/mock_server.hpp"

namespace regista::test {

class MockFielding : public LabShell {
 public:
  void field(const std::string& command) {
    program = start(fmt::format("echo $$ >pid; exec {} -h 127.0.0.1 -p {} -P {} -t Blue", command, entrance.port(),
                                coach_entrance.port()));
  }

  /// Only once it has sent something.
  pid_t processId() { return std::stoi(folder.read("pid")); }

  void admitTeam() {
    for (std::size_t player = 0; player < players.size(); ++player) {
      ASSERT_EQ(entrance.receive(), player == 0 ? "(init Blue (version 19) (goalie))" : "(init Blue (version 19))");
      if (player == 0) {
        ASSERT_EQ(entrance.receive(50), MockSocket::kNothing) << "the others wait for the goalie";
      }
      players[player].welcome(entrance, fmt::format("(init l {} before_kick_off)", player + 1), "(synch_mode 1)");
    }
    ASSERT_EQ(coach_entrance.receive(), "(init Blue (version 19))");
    coach.welcome(coach_entrance, "(init l ok)", "(synch_mode 1)");
    ASSERT_EQ(coach.receive(), "(eye on)");
    for (MockSocket& player : players) ASSERT_THAT(player.receive(), testing::HasSubstr("(ear "));
  }

  void expectGoodbyes() {
    for (MockSocket& player : players) EXPECT_EQ(player.receive(), "(bye)");
    std::string last = coach.receive();
    while (last == "(eye on)") last = coach.receive();
    EXPECT_EQ(last, "(bye)");
  }

  /// Waits until no process is left.
  Outcome finish() {
    EXPECT_TRUE(eventually([this] { return program->exitStatus().has_value(); }));
    return {program->exitStatus().value_or(-1), folder.read("out"), folder.read("err")};
  }

  MockSocket entrance;
  MockSocket coach_entrance;
  std::array<MockSocket, kTeamSize> players;
  MockSocket coach;
  std::unique_ptr<ProcessTree> program;
};

}  // namespace regista::test
