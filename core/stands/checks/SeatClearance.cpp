#include "core/stands/checks/SeatClearance.h"

#include "core/spatial/RayCaster.h"
#include "core/stands/mesh/StandMesh.h"
#include "core/stands/seats/BlockShape.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr float headroom = 1.8F;
/// How far a seat may be from the surface that carries it.
constexpr float slack = 0.2F;
constexpr float seatedHeadroom = 1.4F;
/// A surface further over a seat than this is a roof, and not the one that it belongs on.
constexpr float deepestBurial = 2.2F;
/// In metres. Seats further apart never share a place.
constexpr float furthestDouble = 0.6F;

enum class SeatState { Seated, Floating, Buried };

struct Contact {
    SeatState state = SeatState::Seated;
    /// Up to the surface that the seat belongs on.
    float lift = 0;
};

float distanceAlong(const RayCaster& models, glm::vec3 from, glm::vec3 direction) {
    const auto hit = models.cast({from, direction});
    return hit ? hit->distance : std::numeric_limits<float>::infinity();
}

Contact contactOf(glm::vec3 seat, bool carried, const RayCaster& models, double groundLevel) {
    const glm::vec3 start = seat + worldUp * slack;
    const float drop =
        std::min(distanceAlong(models, start, -worldUp) - slack, std::abs(seat.y - static_cast<float>(groundLevel)));
    if (carried || drop <= slack) {
        // The model's own chair may stand over a seat, so only what crosses the head counts.
        const float from = carried ? slack : 1;
        const float above = from + distanceAlong(models, seat + worldUp * from, worldUp);
        return above < seatedHeadroom ? Contact{SeatState::Buried, above} : Contact{};
    }
    const float above = slack + distanceAlong(models, start, worldUp);
    return above < std::min(drop, deepestBurial) || above < headroom ? Contact{SeatState::Buried, above}
                                                                     : Contact{SeatState::Floating, -drop};
}

} // namespace

Bounds roomOf(const Block& block, const Seating& seating) {
    Bounds room;
    for (const Seat& seat : seating.seats) {
        room.add(seat.position - glm::vec3(0.5F, 0, 0.5F));
        room.add(seat.position + glm::vec3(0.5F, headroom, 0.5F));
    }
    if (buildsSteps(block)) {
        for (const glm::vec3 corner : rimOf(block)) {
            room.add(corner);
        }
        room.low.y = block.structure == Structure::Solid ? std::numeric_limits<float>::lowest()
                                                         : room.low.y - static_cast<float>(tierThickness);
    }
    return room;
}

std::vector<Seat> seatsWithin(const Seating& seating, const Block& other) {
    std::vector<Seat> within;
    if (!buildsSteps(other)) {
        return within;
    }
    const BlockShape shape(other);
    for (const Seat& seat : seating.seats) {
        const glm::dvec2 place = shape.locate(inPlan(seat.position));
        if (std::abs(place.x) >= 0.5 || place.y <= 0 || place.y >= shape.depth()) {
            continue;
        }
        const double under =
            other.position.y + shape.treadHeight(static_cast<int>(place.y / other.rowDepth)) - seat.position.y;
        if (under > slack && (other.structure == Structure::Solid || under < tierThickness + headroom)) {
            within.push_back(seat);
        }
    }
    return within;
}

std::vector<Seat> seatsAmong(const Seating& seating, const Seating& others, double rowDepth) {
    constexpr float reachAcross = 0.28F;
    constexpr double mostReachAlong = 0.42;
    constexpr double mostShareOfRow = 0.55;
    const glm::vec3 reach(reachAcross, 1, std::min(mostReachAlong, mostShareOfRow * rowDepth));
    // Sorted along a slant, so that no row that follows an axis falls all in one place.
    const auto order = [](glm::vec3 point) { return 0.8F * point.x + 0.6F * point.z; };
    std::vector<glm::vec3> points;
    for (const Seat& other : others.seats) {
        points.push_back(other.position);
    }
    std::ranges::sort(points, {}, order);
    std::vector<Seat> among;
    for (const Seat& seat : seating.seats) {
        const auto coincides = [&](glm::vec3 point) {
            const glm::vec3 gap = point - seat.position;
            return std::abs(gap.y) < reach.y && glm::length(inPlan(gap)) < furthestDouble &&
                   std::abs(glm::dot(gap, across(seat.yaw))) < reach.x &&
                   std::abs(glm::dot(gap, facing(seat.yaw))) < reach.z;
        };
        if (std::any_of(std::ranges::lower_bound(points, order(seat.position) - furthestDouble, {}, order),
                        std::ranges::upper_bound(points, order(seat.position) + furthestDouble, {}, order),
                        coincides)) {
            among.push_back(seat);
        }
    }
    return among;
}

SeatSupport supportOf(const Block& block, const Seating& seating, const RayCaster& models, double groundLevel) {
    const auto contactAt = [&](const Seat& seat, float lift) {
        return contactOf(seat.position + worldUp * lift, buildsSteps(block), models, groundLevel);
    };
    SeatSupport support;
    std::vector<float> lifts;
    for (const Seat& seat : seating.seats) {
        if (const Contact contact = contactAt(seat, 0); contact.state != SeatState::Seated) {
            (contact.state == SeatState::Floating ? support.floating : support.buried).push_back(seat);
            lifts.push_back(contact.lift);
        }
    }
    if (!lifts.empty()) {
        std::ranges::sort(lifts);
        const float lift = std::round(lifts[lifts.size() / 2] * 1000) / 1000;
        if (std::ranges::all_of(seating.seats,
                                [&](const Seat& seat) { return contactAt(seat, lift).state == SeatState::Seated; })) {
            support.lift = lift;
        }
    }
    return support;
}

} // namespace grandstand
