// The `sh` blocks of the manual, with games cut short.
#include <fstream>

#include "lab_shell.hpp"

namespace regista::test {
namespace {

constexpr const char* kShorteningRun = R"(#!/bin/bash
[[ $1 == check ]] && exec regista "$@"
words=()
for word; do
  [[ $word == server::* || $word == --games || $previous == --games ]] || words+=("$word")
  previous=$word
done
[[ $* == *--scenario* ]] || words+=(server::half_time=1)
[[ $1 == match && $* != *--games* ]] || words+=(--games 8)
exec regista "${words[@]}"
)";

class LabDocs : public LabShell {
 protected:
  std::string runPage(const std::string& page) {
    std::filesystem::permissions(folder.write("run", kShorteningRun), std::filesystem::perms::owner_all);
    std::filesystem::create_directory_symlink(REGISTA_SOURCE_DIR "/scenarios", folder.path() / "scenarios");
    std::ifstream text(REGISTA_SOURCE_DIR "/docs/" + page);
    std::string script;
    bool in_block = false;
    for (std::string line; std::getline(text, line);) {
      if (line.starts_with("```")) {
        in_block = line == "```sh";
      } else if (in_block) {
        script += line + "\n";
      }
    }
    const Outcome outcome = run(script);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }
};

TEST_F(LabDocs, TheMatchesPageRuns) {
  EXPECT_THAT(runPage("matches.md"), AllOf(testing::HasSubstr("Logs: "), testing::HasSubstr("success in")));
}

TEST_F(LabDocs, TheTuningGuideReachesAVerdictAndATunedTeam) {
  EXPECT_THAT(runPage("tuning.md"), testing::ContainsRegex("Verdict: [^\n]*wingers"));
  EXPECT_THAT(folder.read("tuned.yaml"), testing::HasSubstr("extends: ./wingers.yaml"));
  EXPECT_THAT(folder.read("tuned.svg"), testing::StartsWith("<svg"));
}

}  // namespace
}  // namespace regista::test
