#include "core/seatfinding/rows/SeatSpacing.h"

#include <algorithm>
#include <cmath>

namespace grandstand {

Row seatsAlong(const Row& line, float seatWidth) {
    // A tread of exactly so many seats is measured a little short.
    constexpr float shortfall = 0.03F;
    constexpr float widestSpacingInSeats = 1.1F;
    const std::vector<float> distances = distancesAlong(line);
    const float count = std::floor((distances.back() + shortfall) / seatWidth);
    Row seats;
    for (int index = 0; index < static_cast<int>(count); ++index) {
        const float spacing = std::min(distances.back() / count, widestSpacingInSeats * seatWidth);
        const float fromMiddle = (static_cast<float>(index) - (count - 1) / 2) * spacing;
        seats.push_back(spotAlong(line, distances, distances.back() / 2 + fromMiddle));
    }
    return seats;
}

} // namespace grandstand
