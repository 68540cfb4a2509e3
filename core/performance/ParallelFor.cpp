#include "core/performance/ParallelFor.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace grandstand {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    // A waiting thread would otherwise take up an outer loop's work, which may need a lock that it holds.
    tbb::this_task_arena::isolate([&] {
        // Indices differ greatly in cost, so each is a task of its own.
        tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner());
    });
}

} // namespace grandstand
