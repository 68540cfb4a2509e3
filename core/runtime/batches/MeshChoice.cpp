#include "core/runtime/batches/MeshChoice.h"

#include "core/runtime/batches/MeshLevel.h"
#include "core/runtime/drawing/FrustumCulling.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {
namespace {

/// Meshes begin to look like their sprites at this share of the distance, or of the count, whichever is nearer.
constexpr float ownLookOfDistance = 0.85F;
constexpr float ownLookOfCount = 0.8F;
/// In metres. A GPU's distances may differ by this much, and a seat that it finds within reach must have a mesh.
constexpr float distanceRounding = 1e-3F;

} // namespace

std::size_t mostMeshesOf(const Pack::Crowd& crowd) {
    return crowd.characters.all.empty() ? 0 : std::min<std::size_t>(crowd.characters.meshCount, crowd.seats.size());
}

MeshChoice::MeshChoice(const Pack::Crowd& crowd) : m_crowd(crowd), m_people(crowd), m_most(mostMeshesOf(crowd)) {
    if (m_most == 0) {
        return;
    }
    for (std::uint32_t first = 0; const Pack::Block& block : crowd.blocks) {
        const auto count = static_cast<std::uint32_t>(block.seatCount());
        const Bounds feet = boundsOfSeats(block, std::span(*crowd.seats).subspan(first, count));
        const glm::vec3 rise = worldUp * ShaderLibrary::gsMeshCenter;
        m_blocks.push_back({.centers = {feet.low + rise, feet.high + rise},
                            .people = m_people.round(block, feet),
                            .first = first,
                            .count = count});
        first += count;
    }
    m_candidates.reserve(2 * (m_most + 1));
    m_seats.reserve(m_most);
    m_draws.reserve(std::min(m_most, characterLevelCount * crowd.characters.all.size()));
}

Bounds MeshChoice::bodyOf(std::uint32_t block, std::uint32_t seat) const {
    return m_people.ofMesh(m_crowd, m_crowd.blocks[block], m_crowd.seats[seat]);
}

void MeshChoice::findNearest(const CullingView& view, float limit, const std::vector<bool>& hiddenBlocks) {
    const glm::mat4 whole = view.uncropped.value_or(view.viewProjection);
    const auto keepNearest = [&] {
        std::ranges::nth_element(m_candidates, m_candidates.begin() + static_cast<std::ptrdiff_t>(m_most), {},
                                 &Candidate::distance);
        m_candidates.resize(m_most + 1);
        limit = m_candidates.back().distance;
    };
    for (std::uint32_t block = 0; block < m_blocks.size(); ++block) {
        const BlockSeats& own = m_blocks[block];
        if (own.centers.distanceTo(view.view.eye) >= limit || (block < hiddenBlocks.size() && hiddenBlocks[block]) ||
            !isInView(whole, own.people)) {
            continue;
        }
        const glm::vec3 eye = view.view.eye - worldUp * ShaderLibrary::gsMeshCenter;
        for (std::uint32_t seat = own.first; seat < own.first + own.count; ++seat) {
            const float distance = glm::distance(m_crowd.blocks[block].positionOf(m_crowd.seats[seat]), eye);
            if (distance < limit && m_crowd.persons[m_crowd.seats[seat].person()].isCharacter() &&
                isInView(whole, bodyOf(block, seat))) {
                m_candidates.push_back({.distance = distance, .seat = seat, .block = block});
            }
            if (m_candidates.size() == 2 * (m_most + 1)) {
                keepNearest();
            }
        }
    }
    if (m_candidates.size() > m_most + 1) {
        keepNearest();
    }
    std::ranges::sort(m_candidates, std::less());
}

void MeshChoice::listDraws(const CullingView& view) {
    if (view.isHidden || view.uncropped) {
        std::erase_if(m_candidates, [&](const Candidate& each) { return !view.sees(bodyOf(each.block, each.seat)); });
    }
    for (Candidate& each : m_candidates) {
        each.level = meshLevelAt(view.meshDetail * view.pixelsPerMetre(each.distance));
        each.character = m_crowd.persons[m_crowd.seats[each.seat].person()].character;
    }
    std::ranges::sort(m_candidates, std::less());
    for (const Candidate& each : m_candidates) {
        if (m_draws.empty() || m_draws.back().level != each.level || m_draws.back().character != each.character) {
            m_draws.push_back({.character = each.character,
                               .level = each.level,
                               .first = static_cast<std::uint32_t>(m_seats.size())});
        }
        ++m_draws.back().count;
        m_seats.push_back({each.seat, each.block});
    }
}

void MeshChoice::choose(const CullingView& view, const std::vector<bool>& hiddenBlocks) {
    clear();
    const auto largeWithin = static_cast<float>(view.pixelsPerMetre(1) / m_crowd.characters.meshPixelsPerMetre);
    findNearest(view, largeWithin + distanceRounding, hiddenBlocks);
    if (m_candidates.empty()) {
        return;
    }
    m_range = {ownLookOfDistance * largeWithin, largeWithin};
    if (const auto last = static_cast<std::size_t>(ownLookOfCount * static_cast<float>(m_most));
        last < m_candidates.size()) {
        m_range.x = std::min(m_range.x, m_candidates[last].distance);
    }
    if (m_candidates.size() > m_most) {
        const float dropped = m_candidates.back().distance;
        m_candidates.pop_back();
        m_range.y = std::min({m_range.y, (m_candidates.back().distance + dropped) / 2, dropped - distanceRounding});
        m_range.x = std::min(m_range.x, m_range.y);
    }
    listDraws(view);
}

void MeshChoice::clear() {
    m_candidates.clear();
    m_seats.clear();
    m_draws.clear();
    m_range = glm::vec2(0);
}

} // namespace grandstand
