#include "targets.hpp"

#include <gtest/gtest.h>

namespace regista::fuzz {
namespace {

// A seed that is refused at the door would leave the fuzzer nothing to explore.
TEST(FuzzTargets, MakeUseOfTheirSeedsAndOutliveThemCutShort) {
  for (const Target& target : allTargets()) {
    for (const std::string& seed : target.seeds()) {
      EXPECT_TRUE(target.run(seed)) << target.name << ": " << seed.substr(0, 100);
      for (std::size_t tenths = 0; tenths < 10; ++tenths) {
        EXPECT_NO_THROW(target.run(seed.substr(0, seed.size() * tenths / 10))) << target.name;
      }
    }
  }
}

}  // namespace
}  // namespace regista::fuzz
