// One program for all targets, for tests/fuzz/run: FUZZ_TARGET names one, and its seeds go to the folder FUZZ_CORPUS.
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>

#include "fuzz/targets.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {
regista::fuzz::Target chosen{};
}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* name = std::getenv("FUZZ_TARGET");
  const char* corpus = std::getenv("FUZZ_CORPUS");
  for (const regista::fuzz::Target& target : regista::fuzz::allTargets()) {
    if (name == nullptr || corpus == nullptr || target.name != name) continue;
    chosen = target;
    std::filesystem::create_directories(corpus);
    for (int index = 0; const std::string& seed : target.seeds()) {
      std::ofstream(std::filesystem::path(corpus) / ("seed" + std::to_string(++index)), std::ios::binary) << seed;
    }
    return 0;
  }
  std::cerr << "Usage: tests/fuzz/run TARGET [LIBFUZZER OPTIONS]\nThe targets are:";
  for (const regista::fuzz::Target& target : regista::fuzz::allTargets()) std::cerr << ' ' << target.name;
  std::cerr << '\n';
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen.run({reinterpret_cast<const char*>(data), size});
  return 0;
}

/// Changing bytes at random seldom makes one number out of another, so half of all changes do just that.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  static const std::vector<std::string> numbers{
      "0",     "1",    "-1",    "2",          "11",          "12",         "17",    "18",  "0.01",
      "0.999", "1e-9", "52.5",  "-57.5",      "90",          "100",        "180",   "360", "-360",
      "1000",  "1e6",  "-1e30", "1000000000", "-2147483648", "2147483647", "1e300", "nan"};
  constexpr std::string_view kOfANumber = "0123456789.-";
  std::minstd_rand random(seed);
  std::string text(data, data + size);
  const std::size_t digit = text.find_first_of("0123456789", random() % (size + 1));
  if (digit == std::string::npos || random() % 2 == 0) return LLVMFuzzerMutate(data, size, room);
  const std::size_t start = text.find_last_not_of(kOfANumber, digit) + 1;
  text.replace(start, text.find_first_not_of(kOfANumber, digit) - start, numbers[random() % numbers.size()]);
  return text.copy(reinterpret_cast<char*>(data), room);
}
