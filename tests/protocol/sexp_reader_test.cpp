#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <regista/protocol/sexp_reader.hpp>

namespace regista {
namespace {

TEST(SexpReader, ReadsWordsNumbersAndQuotes) {
  SexpReader in("(hear 12 -3.5e1 our \"a) (b\")");
  EXPECT_FALSE(in.open("he"));
  EXPECT_TRUE(in.open("hear"));
  EXPECT_EQ(in.integer(), 12);
  EXPECT_EQ(in.integer(), std::nullopt);
  EXPECT_EQ(in.number(), -35);
  EXPECT_EQ(in.word(), "our");
  EXPECT_EQ(in.quoted(), "a) (b");
  EXPECT_TRUE(in.close());
  EXPECT_TRUE(in.atEnd());
}

TEST(SexpReader, RefusesWhatIsNotAFiniteNumber) {
  for (const char* text :
       {"nan", "-nan", "inf", "-inf", "infinity", "1e999", "1x", "1,5", "1.2.3", "-", ".", "", "0x10"}) {
    SexpReader in(text);
    EXPECT_EQ(in.number(), std::nullopt) << text;
    EXPECT_EQ(in.rest(), text);
  }
  EXPECT_EQ(SexpReader("99999999999").integer(), std::nullopt);
}

TEST(SexpReader, SkipsNestedListsAndParenthesesInQuotes) {
  SexpReader in("a (b \")))\" (c)) d) next");
  EXPECT_TRUE(in.skipRest());
  EXPECT_EQ(in.word(), "next");
  EXPECT_FALSE(SexpReader("a (b)").skipRest());
  EXPECT_FALSE(SexpReader("\"open)").skipRest());
}

TEST(SexpReader, EndsAtTheFirstNul) {
  SexpReader in(std::string_view("12\0 34", 6));
  EXPECT_EQ(in.integer(), 12);
  EXPECT_TRUE(in.atEnd());
}

RC_GTEST_PROP(SexpReader, ReadsBackEveryFiniteNumberExactly, (double wide, int digits)) {
  for (const double value : {wide, digits / 1000.0, digits / 1e7}) {
    const std::string text = fmt::format("{})", value);
    RC_ASSERT(SexpReader(text).number().value() == value);
  }
}

}  // namespace
}  // namespace regista
