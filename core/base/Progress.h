#pragma once

#include "core/base/Error.h"

#include <functional>

namespace grandstand {

/// Is told what share of some work is done, and answers whether to go on. May be empty.
using Progress = std::function<bool(double)>;

/// Fails where the work is to stop.
inline Result<> reportProgress(const Progress& progress, double share) {
    return !progress || progress(share) ? Result<>() : fail("It was cancelled.");
}

/// For one step of the work, which runs from `from` to `to`.
inline Progress stepOf(const Progress& progress, double from, double to) {
    return [=](double share) { return !progress || progress(from + share * (to - from)); };
}

} // namespace grandstand
