#include "core/runtime/batches/MeshChoice.h"

#include "core/runtime/batches/MeshLevel.h"
#include "core/runtime/drawing/FrustumCulling.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {
namespace {

/// Meshes begin to look like their sprites at this share of the distance, or of the count, whichever is nearer.
constexpr float ownLookOfDistance = 0.85F;
constexpr double ownLookOfCount = 0.8;
/// In metres. A GPU's distances may differ by this much, and a seat that it finds within reach must have a mesh.
constexpr float distanceRounding = 1e-3F;

} // namespace

std::size_t mostMeshesOf(const Pack::Crowd& crowd) {
    return crowd.characters.all.empty() ? 0 : std::min<std::size_t>(crowd.characters.meshCount, crowd.seats.size());
}

MeshChoice::MeshChoice(const Pack::Crowd& crowd) : m_crowd(crowd), m_body(PeopleBounds(crowd).ofAnyMesh()) {
    const std::size_t most = mostMeshesOf(crowd);
    if (most == 0) {
        return;
    }
    for (std::uint32_t first = 0; const Pack::Block& block : crowd.blocks) {
        const auto count = static_cast<std::uint32_t>(block.seatCount());
        const Bounds feet = boundsOfSeats(block, std::span(*crowd.seats).subspan(first, count));
        const glm::vec3 rise = worldUp * ShaderLibrary::gsMeshCenter;
        m_blocks.push_back({.centers = {feet.low + rise, feet.high + rise}, .first = first, .count = count});
        first += count;
    }
    m_candidates.reserve(2 * (most + 1));
    m_seats.reserve(most);
    m_draws.reserve(std::min(most, characterLevelCount * crowd.characters.all.size()));
}

Bounds MeshChoice::bodyOf(std::uint32_t block, std::uint32_t seat) const {
    const glm::vec3 foot = m_crowd.blocks[block].positionOf(m_crowd.seats[seat]);
    const auto [radius, top] = m_body;
    return {foot - glm::vec3(radius, 0, radius), foot + glm::vec3(radius, top, radius)};
}

void MeshChoice::findNearest(const CullingView& view, std::size_t most, float limit,
                             const std::vector<bool>& hiddenBlocks) {
    const auto keepNearest = [&] {
        std::ranges::nth_element(m_candidates, m_candidates.begin() + static_cast<std::ptrdiff_t>(most), {},
                                 &Candidate::distance);
        m_candidates.resize(most + 1);
        limit = m_candidates.back().distance;
    };
    // Each side moves out by as far as somebody reaches from their centre.
    FrustumPlanes planes = frustumPlanesOf(view.uncropped.value_or(view.viewProjection));
    for (glm::vec4& plane : planes) {
        plane.w +=
            m_body.radius * glm::length(inPlan(plane)) +
            std::max(plane.y * (m_body.top - ShaderLibrary::gsMeshCenter), -plane.y * ShaderLibrary::gsMeshCenter);
    }
    for (std::uint32_t block = 0; block < m_blocks.size(); ++block) {
        const BlockSeats& own = m_blocks[block];
        if (own.centers.distanceTo(view.view.eye) >= limit || (block < hiddenBlocks.size() && hiddenBlocks[block]) ||
            !isInView(planes, own.centers)) {
            continue;
        }
        for (std::uint32_t seat = own.first; seat < own.first + own.count; ++seat) {
            const glm::vec3 center =
                m_crowd.blocks[block].positionOf(m_crowd.seats[seat]) + worldUp * ShaderLibrary::gsMeshCenter;
            const float distance = glm::distance(center, view.view.eye);
            if (distance < limit && m_crowd.persons[m_crowd.seats[seat].person()].isCharacter() &&
                isInView(planes, {center, center})) {
                m_candidates.push_back({.distance = distance, .seat = seat, .block = block});
            }
            if (m_candidates.size() == 2 * (most + 1)) {
                keepNearest();
            }
        }
    }
    if (m_candidates.size() > most + 1) {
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
    const std::size_t most = m_blocks.empty() ? 0 : std::min<std::size_t>(m_crowd.characters.meshCount, view.meshLimit);
    const auto largeWithin = static_cast<float>(view.pixelsPerMetre(1) / m_crowd.characters.meshPixelsPerMetre);
    if (most > 0) {
        findNearest(view, most, largeWithin + distanceRounding, hiddenBlocks);
    }
    if (m_candidates.empty()) {
        return;
    }
    m_range = {ownLookOfDistance * largeWithin, largeWithin};
    if (const auto own = static_cast<std::size_t>(ownLookOfCount * static_cast<double>(most));
        own < m_candidates.size()) {
        // It comes nearer little by little as the count fills up, so that one more person in view makes nobody jump.
        const float crowding =
            static_cast<float>(std::min(m_candidates.size(), most) - own) / static_cast<float>(most - own);
        m_range.x = glm::mix(m_range.x, std::min(m_range.x, m_candidates[own].distance), crowding);
    }
    if (m_candidates.size() > most) {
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
