#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace grandstand {

/// Calls `work(index)` for every index below `count`, on all cores and in no fixed order.
template <class Work>
void parallelFor(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t core = 1; core < std::min<std::size_t>(count, std::thread::hardware_concurrency()); ++core) {
        helpers.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (auto& helper : helpers) {
        helper.get();
    }
}

} // namespace grandstand
