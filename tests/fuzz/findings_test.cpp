// What the fuzzer has found, each with the rest of its kind.
#include <gtest/gtest.h>

#include <algorithm>

#include "targets.hpp"

namespace regista::fuzz {
namespace {

Target targetNamed(std::string_view name) {
  const std::vector<Target> targets = allTargets();
  return *std::ranges::find(targets, name, &Target::name);
}

/// `text` with another number in place of the first after `lead`.
std::string withNumber(std::string text, std::string_view lead, std::string_view number) {
  const std::size_t start = text.find_first_of("-0123456789", text.rfind(lead) + lead.size());
  return text.replace(start, text.find_first_not_of("-.0123456789", start) - start, number);
}

TEST(FuzzFindings, ARecordingWithANumberThatFitsNoFieldIsRefused) {
  const Target target = targetNamed("recordings");
  const std::vector<std::string> seeds = target.seeds();
  for (const std::string_view number : {"-1e30", "1e300"}) {
    for (const std::string_view key : {"regista_recording", "seed", "types_seed", "attack", "time", "ball", "goals",
                                       "number", "position", "velocity", "body", "type", "neck", "focus"}) {
      EXPECT_FALSE(target.run(withNumber(seeds[0], '"' + std::string(key) + "\":", number))) << key;
    }
    for (const std::string_view lead : {"\"number\":", "\"subs_max\":", "\"ball_decay\":", "\"player_decay\":"}) {
      EXPECT_FALSE(target.run(withNumber(seeds[1], lead, number))) << lead;
    }
  }
}

TEST(FuzzFindings, SoIsAJsonLog) {
  const Target target = targetNamed("logs");
  for (const std::string_view lead : {"\"id\":", "\"time\":", "\"unum\":", "\"type\":", "\"state\":"}) {
    EXPECT_FALSE(target.run(withNumber(target.seeds()[2], lead, "1e30"))) << lead;
  }
}

TEST(FuzzFindings, APlanCalledWithAGapInItIsNotUnderstood) { EXPECT_FALSE(targetNamed("speech").run("j1e2e1e300")); }

}  // namespace
}  // namespace regista::fuzz
