#include "core/edit/stands/SeatPainting.h"

#include "core/base/Hash.h"

namespace grandstand {
namespace {

float distanceTo(const Stroke& stroke, glm::vec3 point) {
    constexpr float leastSquaredLength = 1e-9F;
    const glm::vec2 heights = stroke.heights.value_or(glm::vec2(point.y));
    const glm::vec3 from = atHeight(stroke.from, heights.x);
    const glm::vec3 along = atHeight(stroke.to, heights.y) - from;
    const float part =
        std::clamp(glm::dot(point - from, along) / std::max(glm::dot(along, along), leastSquaredLength), 0.0F, 1.0F);
    return glm::distance(point, from + along * part);
}

Paint painted(const Block& block, const SeatChoice& choice, const Layer& layer, const std::string& value) {
    Paint paint = block.*layer.paint;
    const bool own = layer.kind == Layer::Kind::Region && value == block.region;
    const Seating seating = layOutSeats(block, SeatSet::All);
    for (const Seat& seat : seating.seats) {
        if (choice.takes(block, seat)) {
            paintOver(paint, {seat.row, seat.column, 1, own ? "" : value});
        }
    }
    return paint;
}

} // namespace

SeatChoice seatsUnder(const Stroke& stroke) {
    return {[stroke](const Stand&, const Block& block) {
                const Bounds bounds = boundsOf(block);
                return distanceTo(stroke, bounds.center()) <= stroke.radius + bounds.radius();
            },
            [stroke](const Block&, const Seat& seat) { return distanceTo(stroke, seat.position) <= stroke.radius; }};
}

SeatChoice seatsBeside(const Stand& stand, const Block& block, const Seat& seat, FillScope scope) {
    SeatChoice choice;
    choice.reaches = [scope, standId = stand.id, blockId = block.id](const Stand& owner, const Block& each) {
        return scope == FillScope::Block ? each.id == blockId : owner.id == standId;
    };
    if (scope == FillScope::Row) {
        choice.takes = [seat, blockId = block.id](const Block& each, const Seat& other) {
            constexpr float sameRowHeightTolerance = 0.05F;
            const bool level = std::abs(other.position.y - seat.position.y) < sameRowHeightTolerance;
            // Listed blocks count their rows each from its own front.
            return each.id == blockId ? other.row == seat.row
                                      : level && (other.row == seat.row || !each.listed.empty());
        };
    }
    return choice;
}

SeatChoice seatsBetween(const Seat& first, const Seat& second) {
    // Rows are told apart by their height, and on a floor that rises hardly more than this by their depth.
    constexpr float leastRise = 0.05F;
    constexpr float slack = 1;
    const glm::vec3 right = across(first.yaw) + across(second.yaw);
    const bool runsRight = glm::dot(second.position - first.position, right) >= 0;
    const Seat& from = runsRight ? first : second;
    const Seat& to = runsRight ? second : first;
    const glm::vec3 middle = (from.position + to.position) / 2.0F;
    const float reach = glm::distance(from.position, to.position) + slack;
    SeatChoice choice;
    choice.reaches = [=](const Stand&, const Block& block) { return boundsOf(block).distanceTo(middle) < reach; };
    choice.takes = [=](const Block& block, const Seat& seat) {
        const auto isBetweenAlong = [&](glm::vec3 axis, float margin) {
            const auto [low, high] = std::minmax(
                {glm::dot(seat.position - from.position, axis), glm::dot(seat.position - to.position, axis)});
            return low < margin && high > -margin;
        };
        const auto half = glm::vec2(block.seatWidth, block.rowDepth) / 2.0F;
        return glm::distance(seat.position, middle) < reach &&
               glm::dot(seat.position - from.position, across(from.yaw)) > -half.x &&
               glm::dot(seat.position - to.position, across(to.yaw)) < half.x &&
               glm::dot(across(seat.yaw), right) > 0 &&
               isBetweenAlong(worldUp, std::max(static_cast<float>(block.rise) / 2, leastRise)) &&
               (block.rise > 2 * leastRise || isBetweenAlong(facing(seat.yaw), half.y));
    };
    return choice;
}

SeatChoice scattered(SeatChoice choice, double share, std::uint32_t seed) {
    choice.takes = [takes = choice.takes, share, seed](const Block& block, const Seat& seat) {
        return chance(seed, block.number, seat.row, seat.column) >= share && takes(block, seat);
    };
    return choice;
}

void paintSeats(Project& project, const SeatChoice& choice, const Layer& layer, const std::string& value) {
    const List<Stand> stands = project.stands;
    for (std::size_t standIndex = 0; standIndex < stands.size(); ++standIndex) {
        const Stand& stand = stands[standIndex];
        for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
            const Block& block = stand.blocks[index];
            if (isOutOfReach(stand, block) || !choice.reaches(stand, block)) {
                continue;
            }
            if (Paint paint = painted(block, choice, layer, value); paint != block.*layer.paint) {
                project.stands.edit(standIndex).blocks.edit(index).*layer.paint = std::move(paint);
            }
        }
    }
}

void paintSeats(Project& project, const Stroke& stroke, const Id& region) {
    paintSeats(project, seatsUnder(stroke), regionLayer, region);
}

} // namespace grandstand
