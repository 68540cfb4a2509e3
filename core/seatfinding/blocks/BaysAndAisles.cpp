#include "core/seatfinding/blocks/BaysAndAisles.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace grandstand {
namespace {

/// A place among the bays of one back row.
struct Mark {
    double place = 0;
    double first = 0;
    double end = 0;
    double baysAMetre = 0;

    Mark movedBy(float metres) const {
        return {.place = place + metres * baysAMetre, .first = first, .end = end, .baysAMetre = baysAMetre};
    }

    /// Rows in front may be longer. They widen the end bays a little, and then begin others.
    double value() const {
        constexpr double slack = 0.3;
        constexpr double justInside = 1e-4;
        const double beyond = place - std::clamp(place, first + justInside, end - justInside);
        return place - std::clamp(beyond, -slack, slack);
    }
};

/// Is given rows from the back to the front, and hands the marks of each down to the next.
class BayMarker {
public:
    explicit BayMarker(float width) : m_width(width) {}

    std::vector<double> mark(const Row& row) {
        const std::vector<float> distances = distancesAlong(row);
        std::vector<std::optional<Mark>> marks;
        for (const RowSpot& spot : row) {
            marks.push_back(markBehind(spot));
        }
        // A short row that only touches the corner of another does not belong with it.
        if (distances.back() < m_width &&
            4 * std::ranges::count_if(marks, [](const auto& mark) { return mark.has_value(); }) < std::ssize(marks)) {
            std::ranges::fill(marks, std::nullopt);
        }
        for (std::size_t first = 0; first < row.size(); ++first) {
            std::size_t end = first;
            while (end < row.size() && !marks[end]) {
                ++end;
            }
            if (end > first) {
                fill(marks, distances, first, end);
            }
        }
        // A row that aisles already keep within the width is left whole.
        if (distances.back() < m_width) {
            const double bay = std::floor(marks[row.size() / 2]->value());
            for (std::optional<Mark>& mark : marks) {
                mark = Mark{.place = std::clamp(mark->value(), bay, bay + 1),
                            .first = bay,
                            .end = bay + 1,
                            .baysAMetre = mark->baysAMetre};
            }
        }
        std::vector<double> values;
        for (std::size_t index = 0; index < row.size(); ++index) {
            m_grid.add(row[index].position, m_marked.size());
            m_marked.emplace_back(row[index].front, *marks[index]);
            values.push_back(marks[index]->value());
        }
        return values;
    }

private:
    std::optional<Mark> markBehind(const RowSpot& spot) const {
        constexpr float nearestRowBehind = 0.3F;
        constexpr float farthestAside = 0.6F;
        constexpr float deepestDip = -0.05F;
        constexpr float sameFacingCosine = 0.8F;
        constexpr float radiusInReaches = 0.6F;
        std::optional<Mark> found;
        const float reach = spot.reachBack();
        float least = 2 * reach;
        const glm::vec3 back = -spot.front * (reach / 2);
        m_grid.visitNear(spot.position + back, radiusInReaches * reach, [&](std::size_t entry, glm::vec3 offset) {
            offset += back;
            const auto& [front, mark] = m_marked[entry];
            const float aside = glm::dot(offset, spot.right());
            const float behind = -glm::dot(offset, spot.front);
            if (behind > nearestRowBehind && std::abs(aside) < farthestAside && offset.y > deepestDip &&
                offset.y <= spot.reachUp() && glm::dot(front, spot.front) > sameFacingCosine &&
                behind + 2 * std::abs(aside) < least) {
                least = behind + 2 * std::abs(aside);
                found = mark.movedBy(-aside);
            }
        });
        return found;
    }

    /// A short stretch with nothing behind it, as below an entrance, goes with its sides. A long one is a back row.
    void fill(std::vector<std::optional<Mark>>& marks, const std::vector<float>& distances, std::size_t first,
              std::size_t end) {
        constexpr float backRowShare = 0.6F;
        constexpr float leastLength = 0.1F;
        const float length = std::max(distances[end - 1] - distances[first], leastLength);
        if (length > backRowShare * m_width || end - first == marks.size()) {
            constexpr double roomToGrow = 200;
            const double count = std::ceil(length / m_width);
            const Mark middle{.place = m_bays + roomToGrow + count / 2,
                              .first = m_bays + roomToGrow,
                              .end = m_bays + roomToGrow + count,
                              .baysAMetre = count / std::max(length, m_width / 2)};
            for (std::size_t index = first; index < end; ++index) {
                marks[index] = middle.movedBy(distances[index] - distances[first] - length / 2);
            }
            m_bays += count + 2 * roomToGrow;
            return;
        }
        for (std::size_t index = first; index < end; ++index) {
            const std::size_t side = first > 0 && (end == marks.size() || 2 * index < first + end) ? first - 1 : end;
            marks[index] = marks[side]->movedBy(distances[index] - distances[side]);
        }
    }

    float m_width;
    double m_bays = 0;
    PointGrid m_grid;
    std::vector<std::pair<glm::vec3, Mark>> m_marked;
};

} // namespace

std::vector<std::vector<double>> baysOf(const std::vector<Row>& rows, float width) {
    constexpr int levelsPerMetre = 20;
    // The highest first and, on the flat, the farthest back.
    const auto rankOf = [&](std::size_t row) {
        const RowSpot& middle = rows[row][rows[row].size() / 2];
        return std::pair(-std::round(middle.position.y * levelsPerMetre), glm::dot(middle.position, middle.front));
    };
    std::vector<std::size_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, rankOf);
    BayMarker marker(width);
    std::vector<std::vector<double>> bays(rows.size());
    for (const std::size_t row : order) {
        bays[row] = marker.mark(rows[row]);
    }
    return bays;
}

std::vector<Row> cutAisles(const std::vector<Row>& lines, float width, float aisle) {
    constexpr double longestStrideInBays = 0.5;
    const auto bays = baysOf(lines, width + aisle / 2);
    std::vector<Row> pieces;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Row& line = lines[index];
        const std::vector<float> distances = distancesAlong(line);
        const auto keep = [&](float from, float to) {
            if (to > from) {
                Row& piece = pieces.emplace_back(1, spotAlong(line, distances, from));
                piece.insert(piece.end(),
                             line.begin() + (std::ranges::upper_bound(distances, from) - distances.begin()),
                             line.begin() + (std::ranges::lower_bound(distances, to) - distances.begin()));
                piece.push_back(spotAlong(line, distances, to));
            }
        };
        float from = 0;
        for (std::size_t spot = 1; spot < line.size(); ++spot) {
            const double left = bays[index][spot - 1];
            const double right = bays[index][spot];
            if (std::floor(left) != std::floor(right)) {
                const double part = right > left && right - left < longestStrideInBays
                                        ? (std::floor(right) - left) / (right - left)
                                        : 0.5;
                const float middle = glm::mix(distances[spot - 1], distances[spot], static_cast<float>(part));
                keep(from, middle - aisle / 2);
                from = middle + aisle / 2;
            }
        }
        keep(from, distances.back());
    }
    return pieces;
}

} // namespace grandstand
