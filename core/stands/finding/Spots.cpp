#include "core/stands/finding/Spots.h"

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

float medianOf(std::vector<float> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace grandstand
