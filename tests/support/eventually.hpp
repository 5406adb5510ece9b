#pragma once

#include <chrono>
#include <thread>

namespace regista::test {

/// Waits for what another process will do. The limit only keeps a broken test from hanging.
template <typename Condition>
bool eventually(const Condition& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

}  // namespace regista::test
