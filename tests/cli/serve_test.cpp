#include <gmock/gmock.h>

#include <regista/simulator/statistics.hpp>

#include "lab_shell.hpp"
#include "support/mock_server.hpp"

namespace regista::test {
namespace {

using testing::HasSubstr;

using Serve = LabShell;
using AuditCommand = LabShell;

std::pair<int, int> twoFreePorts() {
  const MockSocket first;
  const MockSocket second;
  return {first.port(), second.port()};
}

TEST_F(Serve, PlaysAWholeMatchOverUdpWithTheTeamsThatItStarts) {
  const auto [port, coach_port] = twoFreePorts();
  const Outcome outcome = run(fmt::format(
      "team='regista team -h 127.0.0.1 -p {0} -P {1} -t'; regista serve server::port={0} server::olcoach_port={1} "
      "server::coach_port=0 server::team_l_start=\"$team A\" server::team_r_start=\"$team B\" "
      "server::game_log_fixed=true server::auto_mode=true server::synch_mode=true server::kick_off_wait=5 "
      "server::game_over_wait=1 server::half_time=3 server::nr_extra_halfs=0 server::penalty_shoot_outs=false",
      port, coach_port));
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("Listening on 127.0.0.1"));
  const LoggedMatch match = summarizeGameLog(folder.path() / "rcssserver.rcg");
  EXPECT_EQ(match.names, (TeamNames{"A", "B"}));
  EXPECT_EQ(match.last_state.time, 60);
  EXPECT_TRUE(std::ranges::all_of(match.last_state.players, &PlayerState::present));
  EXPECT_GT(match.statistics.teams.left.kicks, 0);
}

TEST_F(Serve, NamesWhatItRefuses) {
  const MockSocket taken;
  const std::string port = fmt::format("server::port={}", taken.port());
  expectRefusal("regista serve " + port, port);
  expectRefusal("regista serve server::keepaway=true", "keepaway is not supported");
}

TEST_F(AuditCommand, ReportsAgreementWithARecordingOfTheOfficialServer) {
  EXPECT_THAT(run("regista audit '" REGISTA_SOURCE_DIR "/tests/simulator/recordings/official.rcg.gz'").out,
              HasSubstr("100.0000% agree (15 of 15)"));
  expectRefusal("regista audit missing.rcg", "missing.rcg");
}

}  // namespace
}  // namespace regista::test
