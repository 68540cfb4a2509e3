#include "core/seatfinding/model/LoosePieces.h"

#include "core/base/DisjointSets.h"
#include "core/base/Hash.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace grandstand {

std::vector<std::uint32_t> piecesOf(const ModelObject& object, const SearchableModel& searchable) {
    constexpr std::uint32_t none = ~0U;
    DisjointSets pieces(object.triangleCount);
    // Corners by a hash of their place, with the next free slot taken on a clash.
    std::vector<std::uint32_t> slots(std::bit_ceil(std::size_t{4} * object.triangleCount), none);
    for (std::uint32_t triangle = 0; triangle < object.triangleCount; ++triangle) {
        for (std::uint32_t corner = 3 * triangle; const glm::vec3 place : searchable.triangle(object, triangle)) {
            const glm::uvec3 bits = glm::floatBitsToUint(place + 0.0F);
            std::size_t slot = hashOf(bits.x, bits.y, bits.z) & (slots.size() - 1);
            while (slots[slot] != none && searchable.triangle(object, slots[slot] / 3)[slots[slot] % 3] != place) {
                slot = (slot + 1) & (slots.size() - 1);
            }
            slots[slot] = slots[slot] == none ? corner : slots[slot];
            const auto [first, second] = std::minmax({pieces.leaderOf(triangle), pieces.leaderOf(slots[slot] / 3)});
            pieces.join(second, first);
            ++corner;
        }
    }
    std::vector<std::uint32_t> leaders(object.triangleCount);
    for (std::uint32_t triangle = 0; triangle < object.triangleCount; ++triangle) {
        leaders[triangle] = pieces.leaderOf(triangle);
    }
    return leaders;
}

std::vector<bool> inPiecesLongerThan(float length, const ModelObject& object, const SearchableModel& searchable) {
    const auto isLonger = [&](const Bounds& bounds) {
        return glm::any(glm::greaterThan(bounds.high - bounds.low, glm::vec3(length)));
    };
    std::vector<bool> longer(object.triangleCount);
    if (!isLonger(searchable.bounds)) {
        return longer;
    }
    const std::vector<std::uint32_t> pieces = piecesOf(object, searchable);
    std::unordered_map<std::uint32_t, Bounds> bounds;
    for (std::uint32_t triangle = 0; triangle < object.triangleCount; ++triangle) {
        for (const glm::vec3 corner : searchable.triangle(object, triangle)) {
            bounds[pieces[triangle]].add(corner);
        }
    }
    for (std::uint32_t triangle = 0; triangle < object.triangleCount; ++triangle) {
        longer[triangle] = isLonger(bounds[pieces[triangle]]);
    }
    return longer;
}

} // namespace grandstand
