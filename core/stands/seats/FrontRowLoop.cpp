#include "core/stands/seats/FrontRowLoop.h"

namespace grandstand {
namespace {

constexpr std::size_t seatsApart = 3;
/// A seat that faces a point this squarely watches it.
constexpr float leastWatchingCosine = 0.25F;
constexpr float leastWatchingShare = 0.75F;
/// A segment with this share of the whole line is the way back along a lone stand.
constexpr double leastWayBackShare = 0.4;

float bearingOf(glm::vec2 point) {
    return std::atan2(point.y, point.x);
}

/// Points along the first row of a block that has seats.
std::vector<glm::vec2> frontRowOf(const Seating& seating, const FieldFrame& frame) {
    std::vector<glm::vec2> points;
    if (!seating.seats.empty()) {
        const auto row = seating.row(seating.seats.front().row);
        for (std::size_t seat = 0; seat + 1 < row.size(); seat += seatsApart) {
            points.push_back(frame.toField(inPlan(row[seat].position)));
        }
        points.push_back(frame.toField(inPlan(row.back().position)));
    }
    return points;
}

/// Whether `row`, lengthened by an aisle at each end, lies well in front of `point` as seen from the origin.
bool hides(std::span<const glm::vec2> row, glm::vec2 point) {
    constexpr float aisle = 2.5F;
    constexpr float wellInFront = 2;
    for (std::size_t index = 0; index + 1 < row.size(); ++index) {
        const glm::vec2 along = row[index + 1] - row[index];
        const float slant = crossOf(point, along);
        const float margin = aisle / glm::length(along);
        const float onRow = crossOf(row[index], point) / slant;
        const float outwards = crossOf(row[index], along) / slant;
        if (onRow >= (index == 0 ? -margin : 0) && onRow <= (index + 2 == row.size() ? 1 + margin : 1) &&
            outwards > 0 && (1 - outwards) * glm::length(point) > wellInFront) {
            return true;
        }
    }
    return false;
}

/// `field`, moved to the middle of what the blocks look at unless its own centre is there to be seen.
FieldFrame watchedFrame(std::span<const Seating* const> blocks, const FieldFrame& field) {
    Bounds fronts;
    glm::vec3 ahead(0);
    float count = 0;
    float watching = 0;
    for (const Seating* seating : blocks) {
        for (const Seat& seat :
             seating->seats.empty() ? std::span<const Seat>() : seating->row(seating->seats[0].row)) {
            const glm::vec3 place = atHeight(field.toField(inPlan(seat.position)), 0);
            const glm::vec3 front = facing(seat.yaw - field.radians());
            fronts.add(place);
            ahead += front;
            watching += glm::dot(front, unitOr(-place, front)) > leastWatchingCosine ? 1.0F : 0.0F;
            ++count;
        }
    }
    if (count == 0) {
        return field;
    }
    // From 0 for a ring to 1 for a straight stand.
    const float oneSided = glm::length(ahead) / count;
    if (oneSided > 0.5F ? watching >= leastWatchingShare * count : fronts.distanceTo({}) == 0) {
        return field;
    }
    const glm::vec3 watched = fronts.center() + ahead / count * (std::pow(oneSided, 4.0F) * 2 * (fronts.radius() + 1));
    return {field.toWorld(glm::dvec2(inPlan(watched))), field.yaw};
}

} // namespace

FrontRowLoop::FrontRowLoop(std::span<const Seating* const> blocks, const FieldFrame& field)
    : m_frame(watchedFrame(blocks, field)) {
    std::vector<std::vector<glm::vec2>> rows;
    for (const Seating* seating : blocks) {
        rows.push_back(frontRowOf(*seating, m_frame));
    }
    for (const auto& row : rows) {
        const auto hidesRow = [&](const auto& other) { return &other != &row && hides(other, row[row.size() / 2]); };
        if (!row.empty() && std::none_of(rows.begin(), rows.end(), hidesRow)) {
            m_points.insert(m_points.end(), row.begin(), row.end());
        }
    }
    std::sort(m_points.begin(), m_points.end(), [](glm::vec2 first, glm::vec2 second) {
        return std::tuple(bearingOf(first), first.x, first.y) < std::tuple(bearingOf(second), second.x, second.y);
    });
    for (std::size_t index = 0; index < m_points.size(); ++index) {
        m_distances.push_back(m_distances.back() +
                              glm::distance(m_points[index], m_points[(index + 1) % m_points.size()]));
    }
}

std::pair<float, double> FrontRowLoop::project(glm::vec2 point, std::size_t segment) const {
    constexpr float leastSquaredLength = 1e-9F;
    const glm::vec2 from = m_points[segment];
    const glm::vec2 along = m_points[(segment + 1) % m_points.size()] - from;
    const float part =
        std::clamp(glm::dot(point - from, along) / std::max(glm::dot(along, along), leastSquaredLength), 0.0F, 1.0F);
    const glm::vec2 gap = point - from - along * part;
    return {glm::dot(gap, gap), glm::mix(m_distances[segment], m_distances[segment + 1], static_cast<double>(part))};
}

std::vector<float> FrontRowLoop::turnsOf(const Seating& seating) const {
    std::vector<float> turns;
    // A ground of one stand has a line that returns over itself. Its longest segment is the way back, and seats
    // beside that belong to the way out.
    std::size_t wayBack = 0;
    for (std::size_t segment = 0; segment < m_points.size(); ++segment) {
        if (m_distances[segment + 1] - m_distances[segment] > m_distances[wayBack + 1] - m_distances[wayBack]) {
            wayBack = segment;
        }
    }
    const std::size_t count = m_points.size();
    const bool returns = count > 2 && m_distances[wayBack + 1] - m_distances[wayBack] > leastWayBackShare * length();
    const auto gap = [&](glm::vec2 point, std::size_t segment) {
        return returns && segment == wayBack ? std::numeric_limits<float>::max() : project(point, segment).first;
    };
    std::size_t nearest = 0;
    for (const Seat& seat : seating.seats) {
        if (count == 0) {
            turns.push_back(0);
            continue;
        }
        // A block's first seat searches the whole line. Every other starts from the seat before it.
        const glm::vec2 point = m_frame.toField(inPlan(seat.position));
        for (std::size_t segment = 0; turns.empty() && segment < count; ++segment) {
            nearest = gap(point, segment) < gap(point, nearest) ? segment : nearest;
        }
        for (std::size_t before = count; before != nearest;) {
            before = nearest;
            for (const std::size_t step : {std::size_t{1}, std::size_t{2}, 2 * count - 1, 2 * count - 2}) {
                const std::size_t segment = (before + step) % count;
                nearest = gap(point, segment) < gap(point, nearest) ? segment : nearest;
            }
        }
        turns.push_back(static_cast<float>(project(point, nearest).second / length()));
    }
    return turns;
}

} // namespace grandstand
