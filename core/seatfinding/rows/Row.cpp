#include "core/seatfinding/rows/Row.h"

#include <algorithm>

namespace grandstand {

float lengthOf(const Row& row) {
    float length = 0;
    for (std::size_t index = 1; index < row.size(); ++index) {
        length += glm::distance(row[index - 1].position, row[index].position);
    }
    return length;
}

RowSpot between(const RowSpot& from, const RowSpot& to, float part) {
    RowSpot spot = from;
    spot.position = glm::mix(from.position, to.position, part);
    spot.front = unitOr(glm::mix(from.front, to.front, part), from.front);
    return spot;
}

std::vector<float> distancesAlong(const Row& row) {
    std::vector<float> distances{0};
    for (std::size_t index = 1; index < row.size(); ++index) {
        distances.push_back(distances.back() + glm::distance(row[index - 1].position, row[index].position));
    }
    return distances;
}

RowSpot spotAlong(const Row& row, const std::vector<float>& distances, float distance) {
    constexpr float leastGap = 1e-6F;
    const std::size_t after =
        std::clamp<std::size_t>(std::ranges::upper_bound(distances, distance) - distances.begin(), 1, row.size() - 1);
    const float gap = std::max(distances[after] - distances[after - 1], leastGap);
    return between(row[after - 1], row[after], (distance - distances[after - 1]) / gap);
}

float quantileOf(std::vector<float> values, float share) {
    const auto wanted = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<float>(values.size()));
    std::ranges::nth_element(values, wanted);
    return *wanted;
}

float medianOf(std::vector<float> values) {
    return quantileOf(std::move(values), 0.5F);
}

} // namespace grandstand
