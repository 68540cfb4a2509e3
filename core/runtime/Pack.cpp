#include "core/runtime/Pack.h"

#include <numeric>

namespace grandstand {

int Pack::Block::seatCount() const {
    return std::accumulate(rows.begin(), rows.end(), 0);
}

int Pack::Block::leadSeat() const {
    const auto front = std::find_if(rows.begin(), rows.end(), [](int seats) { return seats > 0; });
    return front == rows.end() ? 0 : *front / 2;
}

std::size_t Pack::Species::leafCount() const {
    std::size_t count = 0;
    for (const LeafGroup& group : groups) {
        count += group.leaves.size();
    }
    return count;
}

} // namespace grandstand
