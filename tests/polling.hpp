#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace vl::test {

/// Polls `polled`, as a window does in each frame, until the condition holds. Returns false if it never does.
bool pollUntil(auto& polled, const std::function<bool()>& condition) {
    const auto giveUp = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > giveUp)
            return false;
        if (!polled.poll())
            std::this_thread::sleep_for(std::chrono::microseconds(100));
    }
    return true;
}

} // namespace vl::test
