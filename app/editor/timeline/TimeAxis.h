#pragma once

#include <algorithm>
#include <array>

namespace grandstand {

/// Which part of a match lies between two places across a widget.
struct TimeAxis {
    double left = 0;
    double right = 1;
    double start = 0;
    double span = 120;

    double end() const { return start + span; }
    double secondsPerPixel() const { return span / std::max(1.0, right - left); }
    double xOf(double time) const { return left + (time - start) / secondsPerPixel(); }
    double timeAt(double x) const { return start + (x - left) * secondsPerPixel(); }

    /// Multiplies the span, and leaves `pivot` where it is.
    void zoom(double factor, double pivot, double duration) {
        constexpr double shortest = 4;
        const double wanted = std::clamp(span * factor, shortest, std::max(shortest, duration));
        start = pivot - (pivot - start) * wanted / span;
        span = wanted;
        start = std::clamp(start, 0.0, std::max(0.0, duration - span));
    }

    /// The least round number of seconds that takes up `pixels`.
    double stepOf(double pixels) const {
        constexpr std::array steps{1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0};
        return *std::lower_bound(steps.begin(), steps.end() - 1, pixels * secondsPerPixel());
    }
};

} // namespace grandstand
