#include "core/stands/finding/Lookalikes.h"

#include <map>

namespace grandstand {
namespace {

/// Removes the flights that `isWrong(flight, grid)` is true of, judging each among all the others.
template <class IsWrong>
void dropWhere(std::vector<Flight>& flights, IsWrong isWrong) {
    const FlightGrid grid(flights);
    std::vector<bool> wrong;
    wrong.reserve(flights.size());
    for (const Flight& flight : flights) {
        wrong.push_back(!flight.isChairs() && isWrong(flight, grid));
    }
    std::erase_if(flights, [&, first = flights.data()](const Flight& flight) { return wrong[&flight - first]; });
}

std::optional<Surface> ceilingOver(const RowSpot& spot, const Terrain& terrain) {
    return terrain.cast(spot.position + worldUp, worldUp, 200);
}

bool facesUp(const RowSpot& spot, const Terrain& terrain) {
    const auto floor = terrain.floorAt(spot.position, 0.05F, 0.05F);
    return floor && floor->facesUp;
}

/// Whether `spot` looks out over the front row of its flight, and past one that is `otherRun` ahead.
bool isOpenAhead(const RowSpot& spot, const Flight& flight, float otherRun, const Terrain& terrain) {
    const float toFront = std::max(flight.runTo(spot.position.y), otherRun);
    const float beyondFront = 1.15F * toFront + 2;
    return std::ranges::any_of(std::array{0.0F, flight.rake / 2, flight.rake}, [&](float fall) {
        const glm::vec3 gaze = spot.front - worldUp * fall;
        const auto hit =
            terrain.cast(spot.position + toStandingEye, glm::normalize(gaze), beyondFront * glm::length(gaze));
        return !hit || (isLevel(hit->normal) && hit->point.y < flight.bounds.low.y &&
                        glm::dot(hit->point - spot.position, spot.front) > toFront);
    });
}

/// Seating is its ceiling nearly everywhere, and closes it off at the front. Where a slit is left there, the two are
/// wound opposite ways.
bool isUnderside(const Flight& flight, const FlightGrid& grid, const Terrain& terrain) {
    const std::size_t every = flight.samples.size() / 300 + 1;
    std::vector<float> gaps;
    double count = 0;
    double closed = 0;
    for (std::size_t index = 0; index < flight.samples.size(); index += every) {
        const RowSpot& spot = flight.samples[index];
        const auto ceiling = ceilingOver(spot, terrain);
        const RowSpot* above = nullptr;
        bool couldBeItsTier = false;
        float upperRun = 0;
        if (ceiling) {
            grid.visitNear(ceiling->point, 2, [&](const Flight& upper, const RowSpot& other, glm::vec3 offset) {
                if (&upper != &flight && std::abs(offset.y) < other.reachUp()) {
                    above = &other;
                    upperRun = upper.isRamp() ? 0 : upper.runTo(other.position.y);
                    couldBeItsTier = upper.rake > flight.rake - 0.05F && (flight.isRamp() || !upper.isRamp());
                }
            });
        }
        ++count;
        closed += above != nullptr && !isOpenAhead(spot, flight, upperRun, terrain) ? 1 : 0;
        if (couldBeItsTier && facesUp(*above, terrain) != facesUp(spot, terrain)) {
            gaps.push_back(ceiling->point.y - spot.position.y);
        }
    }
    return closed > 0.6 * count || (static_cast<double>(gaps.size()) > 0.7 * count && quantileOf(gaps, 0.02F) < 2.8F);
}

/// How steeply `spot` looks down on the field. The height of a front wall is left out.
float dipTo(const FieldView& field, const RowSpot& spot) {
    constexpr float nearestAction = 45;
    constexpr float frontWall = 3;
    const glm::vec3 offset = spot.position - field.center();
    return (offset.y - frontWall) / std::max(glm::length(inPlan(offset)), nearestAction);
}

/// A tier is raked to see the field, is as steep as the one below, and reaches further back than that. A roof covers
/// seats and is none of these.
bool isRoofOverSeats(const Flight& flight, const FlightGrid& grid, const FieldView& field, const Terrain& terrain) {
    std::map<const Flight*, double> covered;
    const auto shareOver = [&](auto isOfKind) {
        return flight.shareWhere([&](const RowSpot& spot) {
            const Flight* lower = grid.below(spot);
            return lower != nullptr && isOfKind(*lower);
        });
    };
    const double over = shareOver([&](const Flight& lower) { return ++covered[&lower] > 0; });
    const bool isSheltered =
        flight.shareWhere([&](const RowSpot& spot) { return ceilingOver(spot, terrain).has_value(); }) > 0.3;
    const bool facesSky =
        flight.shareWhere([&](const RowSpot& spot) { return flight.rake < 0.75F * dipTo(field, spot); }) > 0.5;
    if (!flight.isRamp()) {
        return facesSky && over > 0.6 && !isSheltered;
    }
    const double overSteeper = shareOver([&](const Flight& lower) { return lower.rake > flight.rake + 0.05F; });
    if ((facesSky && (over > 0.15 || !isSheltered)) || overSteeper > (isSheltered ? 0.6 : 0.35)) {
        return true;
    }
    // A stand that has steps or chairs would have them upstairs too.
    const auto couldBeTierOver = [&](const Flight& lower) {
        return lower.isRamp() && flight.rake > std::max(lower.rake + 0.08F, 0.55F);
    };
    const bool coversWholeTier = std::ranges::any_of(covered, [&](const auto& entry) {
        const auto& [lower, count] = entry;
        return !couldBeTierOver(*lower) && count > 0.15 * static_cast<double>(flight.samples.size()) &&
               lower->shareWhere([&](const RowSpot& spot) {
                   bool isUnder = false;
                   grid.visitNear(spot.position, 1.2F, [&](const Flight& other, const RowSpot&, glm::vec3) {
                       isUnder = isUnder || &other == &flight;
                   });
                   return isUnder;
               }) > 0.75;
    });
    return !isSheltered && (coversWholeTier || shareOver(std::not_fn(couldBeTierOver)) > 0.65);
}

/// A short slope from eaves above head height up to a ridge, with its mirror image beyond.
bool isPitchedRoof(const Flight& flight, const FieldView& field, const Terrain& terrain) {
    const float run = flight.runTo(flight.bounds.high.y);
    const auto isMirrored = [&](const RowSpot& spot) {
        const glm::vec3 ridge =
            spot.position - (spot.front / spot.slope - worldUp) * (flight.bounds.high.y - spot.position.y);
        const auto farSideAt = [&](float distance) {
            return terrain.floorAt(ridge - spot.front * distance, 1.5F, 2 * distance).value_or(Surface()).normal;
        };
        // The outer bank of a stand goes on down below its front row.
        const glm::vec3 farSide = farSideAt(1.5F);
        return isRaked(farSide) && glm::dot(farSide, glm::normalize(worldUp - spot.front * spot.slope)) > 0.98F &&
               glm::dot(farSideAt(run + 3), spot.front) > -0.1F;
    };
    return flight.isRamp() && run < 15 && flight.bounds.low.y > field.center().y + 2.2F &&
           flight.shareWhere(isMirrored) > 0.5;
}

/// A narrow slope that steepens sideways into a wall.
bool isLeaningWall(const Flight& flight, const Terrain& terrain) {
    const auto steepens = [&](const RowSpot& end, float side) {
        const glm::vec3 beyond = end.position + end.right() * (0.6F * side);
        const auto next = terrain.floorAt(beyond, 1, 1);
        return next && !isRaked(next->normal) && !isLevel(next->normal) &&
               glm::dot(next->normal, glm::normalize(worldUp + end.front * end.slope)) > 0.8F;
    };
    const auto walled = std::ranges::count_if(
        flight.rows, [&](const Row& row) { return steepens(row.front(), -1) || steepens(row.back(), 1); });
    return flight.isRamp() && flight.length < 30 * static_cast<float>(flight.rows.size()) &&
           2 * walled > std::ssize(flight.rows);
}

/// A concourse or a bank: a slope that goes on from the head of steps, or of a ramp more than twice as steep.
bool isBehindLastRow(const Flight& flight, const FlightGrid& grid) {
    const float foot = flight.bounds.low.y;
    double atFoot = 0;
    double behindSeats = 0;
    for (const RowSpot& spot : flight.samples) {
        bool found = false;
        if (spot.position.y < foot + 3 * spot.slope) {
            grid.visitNear(
                spot.position + spot.front * 3.0F, 3, [&](const Flight& lower, const RowSpot& other, glm::vec3) {
                    const float rise = foot - other.position.y;
                    found = found || (&lower != &flight && rise > -0.5F &&
                                      (lower.rake > 2 * spot.slope ? rise < 2 : !lower.isRamp() && rise < 0.8F));
                });
            ++atFoot;
        }
        behindSeats += found ? 1 : 0;
    }
    return flight.isRamp() && behindSeats > 0.4 * atFoot;
}

bool isWithin(float distance, const Flight& flight, const PointGrid& others) {
    return std::ranges::any_of(flight.rows, [&](const Row& row) {
        return std::ranges::any_of(std::array{row.front(), row[row.size() / 2], row.back()},
                                   [&](const RowSpot& spot) { return others.hasNear(spot.position, distance, 40); });
    });
}

/// Its contours break into many short rows, and its slope varies widely.
bool isRugged(const Flight& ramp) {
    std::vector<float> slopes;
    std::ranges::transform(ramp.samples, std::back_inserter(slopes), &RowSpot::slope);
    const auto rows = static_cast<float>(ramp.rows.size());
    const float levels = ramp.runTo(ramp.bounds.high.y) / ramp.samples.front().depth + 1;
    return ramp.length < 20 * rows && rows > 3 * levels && quantileOf(slopes, 0.9F) > 3 * quantileOf(slopes, 0.1F);
}

bool isLandscape(const Flight& flight) {
    constexpr float highestTier = 80;
    if (flight.isRamp() && (flight.bounds.high.y - flight.bounds.low.y > highestTier || isRugged(flight))) {
        return true;
    }
    constexpr float reach = 12;
    const std::size_t every = flight.samples.size() / 4000 + 1;
    PointGrid grid(reach);
    std::vector<float> bulges;
    for (std::size_t index = 0; flight.isRamp() && index < flight.samples.size(); index += every) {
        const RowSpot& spot = flight.samples[index];
        grid.visitNear(spot.position, reach, [&](std::size_t entry, glm::vec3 offset) {
            const RowSpot& other = flight.samples[entry];
            const float aside = glm::dot(offset, spot.right());
            if (std::abs(aside) > reach / 2 && std::abs(glm::dot(offset, spot.front)) < reach / 3) {
                // Stands curve round the field, and hardly ever away from it.
                const float bulge = std::max(0.0F, glm::dot(other.front, spot.right()) * glm::sign(aside));
                bulges.push_back(bulge);
            }
        });
        grid.add(spot.position, index);
    }
    return bulges.size() > 20 && quantileOf(bulges, 0.75F) > 0.25F && quantileOf(bulges, 0.9F) > 0.5F;
}

/// A little slope that tapers, as the facet of a rock does.
bool isFacet(const Flight& flight) {
    float longest = 0;
    for (const Row& row : flight.rows) {
        longest = std::max(longest, lengthOf(row));
    }
    return flight.length < 100 && flight.length < 0.7F * longest * static_cast<float>(flight.rows.size());
}

/// What is small or high up belongs to some other building, unless it leads on from the stands.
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

} // namespace

bool isTooSmall(const Flight& flight) {
    if (flight.isChairs()) {
        return false;
    }
    if (flight.isRamp()) {
        // Much that is no stand has a slope, so a ramp must be larger.
        const float rows = std::round(flight.runTo(flight.bounds.high.y) / flight.samples.front().depth) + 1;
        return rows < 4 || flight.length / rows < 4;
    }
    std::vector<float> heights;
    for (const Row& row : flight.rows) {
        heights.push_back(row.front().position.y);
    }
    std::ranges::sort(heights);
    const auto repeats = std::ranges::unique(heights, [](float low, float high) { return high - low < 0.06F; });
    const auto levels = static_cast<float>(heights.size() - repeats.size());
    return levels < 3 || flight.length / std::min(levels, 12.0F) < 2.5F;
}

void dropLandscape(std::vector<Flight>& flights, const Terrain& terrain) {
    const float total = lengthOf(flights);
    std::erase_if(flights, isLandscape);
    if (lengthOf(flights) < total / 2) {
        std::erase_if(flights, [&](const Flight& flight) { return flight.isRamp() && !hasFrontWall(flight, terrain); });
    }
}

void dropUndersides(std::vector<Flight>& flights, const Terrain& terrain) {
    dropWhere(flights,
              [&](const Flight& flight, const FlightGrid& grid) { return isUnderside(flight, grid, terrain); });
}

void dropLookalikes(std::vector<Flight>& flights, const FieldView& field, const Terrain& terrain) {
    dropWhere(flights, [&](const Flight& flight, const FlightGrid& grid) {
        return isRoofOverSeats(flight, grid, field, terrain) || isBehindLastRow(flight, grid);
    });
    // A concourse may also be of one piece with a ramp, and slopes far too little to see the field from.
    std::vector<Row> raked;
    for (const Flight& flight : flights) {
        for (const Row& row : flight.rows) {
            std::ranges::move(stretchesOf(row,
                                          [&](const RowSpot& spot) {
                                              return !flight.isRamp() || spot.slope > 0.6F * dipTo(field, spot);
                                          }),
                              std::back_inserter(raked));
        }
    }
    flights = flightsOf(std::move(raked), terrain);
    dropWhere(flights, [&](const Flight& flight, const FlightGrid&) {
        return isTooSmall(flight) || isPitchedRoof(flight, field, terrain) || isLeaningWall(flight, terrain);
    });
    dropOutliers(flights, field);
}

} // namespace grandstand
