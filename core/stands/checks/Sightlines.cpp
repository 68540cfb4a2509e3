#include "core/stands/checks/Sightlines.h"

#include "core/stands/seats/BlockShape.h"

#include <limits>

namespace grandstand {
namespace {

/// A neighbour this far to one side, or a row this far ahead, is in nobody's way.
constexpr float widestOffset = 1.1F;
constexpr float deepestRow = 5.5F;
constexpr double riseStepsPerMetre = 200;

/// Moves `nearest` along `row` for as long as that brings it closer to `seat`.
void approach(std::span<const Seat> row, const Seat& seat, std::size_t& nearest) {
    const auto gap = [&](std::size_t index) {
        return glm::distance(inPlan(row[index].position), inPlan(seat.position));
    };
    // Looking two ahead steps over a seat that is staggered forward.
    for (std::size_t next = nearest + 1; next < row.size() && next <= nearest + 2; ++next) {
        nearest = gap(next) <= gap(nearest) ? next : nearest;
    }
}

float sightlineOver(const Seat& front, const Seat& seat, const Field& field) {
    constexpr float leastRowDepth = 0.05F;
    const glm::vec3 step = front.position - seat.position;
    const float rowDepth = glm::dot(step, facing(seat.yaw));
    if (rowDepth < leastRowDepth || rowDepth > deepestRow ||
        std::abs(glm::dot(step, across(seat.yaw))) > widestOffset) {
        return std::numeric_limits<float>::quiet_NaN();
    }
    const glm::vec2 place = inPlan(front.position);
    const EyeInFront eye{.distance = glm::distance(place, nearestOnPitch(place, field)),
                         .height = front.position.y + eyeHeight - field.level};
    return static_cast<float>(cValueOf(eye, -step.y, rowDepth));
}

} // namespace

double cValueOf(EyeInFront eye, double riser, double rowDepth) {
    return eye.distance * (riser + eye.height) / (eye.distance + rowDepth) - eye.height;
}

double riserFor(EyeInFront eye, double cValue, double rowDepth) {
    return (cValue + eye.height) * (eye.distance + rowDepth) / eye.distance - eye.height;
}

double riseFor(const Block& block, const Field& field, double cValue) {
    constexpr int samplesAcross = 8;
    const BlockShape shape(block);
    const double firstEye = block.position.y + eyeHeight - field.level;
    double rise = 0;
    for (int sample = 0; sample <= samplesAcross; ++sample) {
        for (int row = 0; row + 1 < block.rows; ++row) {
            const glm::vec2 place =
                inPlan(shape.point(static_cast<double>(sample) / samplesAcross - 0.5, shape.seatDepth(row)));
            const double distance = glm::distance(place, nearestOnPitch(place, field));
            // The eye in front itself climbs with the rise, which uses up this share of it.
            const double spent = row * block.rowDepth / distance;
            if (distance == 0 || spent >= 1) {
                return std::numeric_limits<double>::infinity();
            }
            rise = std::max(rise, riserFor({distance, firstEye}, cValue, block.rowDepth) / (1 - spent));
        }
    }
    return std::ceil(rise * riseStepsPerMetre) / riseStepsPerMetre;
}

glm::vec2 nearestOnPitch(glm::vec2 point, const Field& field) {
    const glm::vec2 half = glm::vec2(field.length, field.width) / 2.0F;
    const glm::vec2 place = field.frame().toField(point);
    const glm::vec2 nearest = glm::clamp(place, -half, half);
    return nearest == place ? point : field.frame().toWorld(nearest);
}

std::vector<float> sightlinesOf(const Seating& seating, const Field& field) {
    std::vector<float> values(seating.seats.size(), std::numeric_limits<float>::quiet_NaN());
    for (int row = 1; row < seating.rowCount(); ++row) {
        const std::span<const Seat> front = seating.row(row - 1);
        std::size_t nearest = 0;
        for (std::size_t index = seating.rowStarts[row]; index < seating.rowStarts[row + 1] && !front.empty();
             ++index) {
            approach(front, seating.seats[index], nearest);
            values[index] = sightlineOver(front[nearest], seating.seats[index], field);
        }
    }
    return values;
}

} // namespace grandstand
