// Runs commands as a user would: in a shell, in a folder of their own, with `regista` on the path.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regista/lab/process_tree.hpp>
#include <sstream>

#include "support/eventually.hpp"
#include "support/temporary_folder.hpp"

namespace regista::test {

class LabShell : public testing::Test {
 protected:
  struct Outcome {
    int status = -1;
    std::string out;
    std::string err;
  };

  /// Its output goes to the files `out` and `err`.
  std::unique_ptr<ProcessTree> start(const std::string& script) {
    const std::string prepared = fmt::format("PATH='{}':$PATH; exec >out 2>err; {}",
                                             std::filesystem::path(REGISTA_BINARY).parent_path().string(), script);
    return std::make_unique<ProcessTree>(std::vector<std::string>{"sh", "-ec", prepared}, folder.path(), "/dev/null");
  }

  /// Returns only once every process that came of the script has ended.
  Outcome run(const std::string& script) {
    const auto tree = start(script);
    EXPECT_TRUE(eventually([&] { return tree->exitStatus().has_value(); })) << script;
    return {tree->exitStatus().value_or(-1), folder.read("out"), folder.read("err")};
  }

  /// Without what differs from one run of a command to the next.
  nlohmann::json runJson(const std::string& command) {
    const Outcome outcome = run(command + " --json");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    nlohmann::json json = nlohmann::json::parse(outcome.out);
    for (const char* key : {"wall_seconds", "results", "resumed_games", "output", "plot"}) json.erase(key);
    return json;
  }

  /// In the order of their numbers.
  std::vector<nlohmann::json> gamesIn(const std::string& results_folder) {
    std::vector<nlohmann::json> games;
    std::istringstream lines(folder.read(results_folder + "/results.jsonl"));
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
      if (line.starts_with("{\"game\"")) games.push_back(nlohmann::json::parse(line));
    }
    std::ranges::stable_sort(games, {}, [](const nlohmann::json& game) { return game["game"].get<int>(); });
    return games;
  }

  void expectRefusal(const std::string& command, const std::string& cause) {
    const Outcome outcome = run(command);
    EXPECT_NE(outcome.status, 0) << command;
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause)) << command;
  }

  TemporaryFolder folder;
};

}  // namespace regista::test
