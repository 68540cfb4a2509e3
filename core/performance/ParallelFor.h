#pragma once

#include <cstddef>
#include <functional>

namespace grandstand {

/// Calls `work(index)` for every index below `count`, on all cores and in no fixed order. Calls may nest.
/// An exception cancels the calls that have not begun, and is thrown again here.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace grandstand
