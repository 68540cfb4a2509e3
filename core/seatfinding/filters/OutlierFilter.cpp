#include "core/seatfinding/filters/OutlierFilter.h"

#include <array>

namespace grandstand {
namespace {

bool isWithin(float distance, const Flight& flight, const PointGrid& others) {
    return std::ranges::any_of(flight.rows, [&](const Row& row) {
        return std::ranges::any_of(std::array{row.front(), row[row.size() / 2], row.back()},
                                   [&](const RowSpot& spot) { return others.hasNear(spot.position, distance, 40); });
    });
}

/// A little slope that tapers, as the facet of a rock does.
bool isFacet(const Flight& flight) {
    float longest = 0;
    for (const Row& row : flight.rows) {
        longest = std::max(longest, lengthOf(row));
    }
    return flight.length < 100 && flight.length < 0.7F * longest * static_cast<float>(flight.rows.size());
}

} // namespace

void dropOutliers(std::vector<Flight>& flights, const FieldView& field) {
    const float total = lengthOf(flights);
    float ramps = 0;
    for (const Flight& flight : flights) {
        ramps += flight.isRamp() ? flight.length : 0;
    }
    // Where the stands have steps or chairs, a little slope is a cover or a rail.
    std::erase_if(flights, [&](const Flight& flight) {
        return flight.isRamp() && ramps < total / 3 && flight.length < 0.015F * total;
    });
    std::vector<Flight> stands;
    PointGrid seated(12);
    const auto belongs = [&](const Flight& flight) {
        const bool isHigh = flight.bounds.low.y > field.center().y + 4.5F && flight.length < 0.3F * total;
        const bool isSmall = flight.isRamp() && (flight.length < 0.03F * total || isFacet(flight));
        return flight.isChairs() || (!isSmall && !isHigh) || isWithin(isSmall ? 8 : 25, flight, seated);
    };
    for (auto next = std::ranges::find_if(flights, belongs); next != flights.end();
         next = std::ranges::find_if(flights, belongs)) {
        for (const RowSpot& spot : next->samples) {
            seated.add(spot.position, 0);
        }
        stands.push_back(std::move(*next));
        flights.erase(next);
    }
    flights = std::move(stands);
}

} // namespace grandstand
