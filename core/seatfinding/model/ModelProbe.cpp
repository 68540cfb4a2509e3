#include "core/seatfinding/model/ModelProbe.h"

#include "core/performance/CacheKey.h"
#include "core/seatfinding/model/LoosePieces.h"
#include "core/seatfinding/model/ModelParts.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <unordered_set>

namespace grandstand {
namespace {

/// Calls `take` with points just inside the triangle's edges, where a wide face may show as a narrow tread.
template <class Take>
void sampleEdges(const Triangle& corners, float area, Take take) {
    constexpr float spacing = 1.3F;
    constexpr float mostOnAnEdge = 400;
    constexpr float insetMetres = 0.25F;
    constexpr float mostInsetShare = 0.3F;
    const glm::vec3 middle = (corners[0] + corners[1] + corners[2]) / 3.0F;
    take(middle);
    for (std::size_t side = 0; side < 3; ++side) {
        const glm::vec3 edge = corners[(side + 1) % 3] - corners[side];
        const float length = glm::length(edge);
        const int count = static_cast<int>(std::min(length / spacing, mostOnAnEdge));
        const float inset = std::min(insetMetres * length / (2 * area), mostInsetShare);
        for (int index = 0; index < count; ++index) {
            const glm::vec3 onEdge =
                corners[side] + edge * ((static_cast<float>(index) + 0.5F) / static_cast<float>(count));
            take(glm::mix(onEdge, corners[(side + 2) % 3], inset));
        }
    }
}

} // namespace

ModelProbe::ModelProbe(const SearchableModel& searchable, const PlacedModel& placed)
    : m_searchable(searchable), m_toWorld(transformOf(placed)), m_toFile(glm::inverse(glm::dmat4(m_toWorld))),
      m_chosenObjects(chosenObjects(searchable, placed.parts)) {
    if (placed.parts.empty()) {
        return;
    }
    for (const ModelPart& part : searchable.model->parts) {
        m_chosenTriangles.emplace_back(part.mesh.indices.size() / 3);
    }
    for (std::size_t index = 0; index < searchable.objects.size(); ++index) {
        const ModelObject& object = searchable.objects[index];
        const bool chosen = m_chosenObjects[index];
        std::fill_n(m_chosenTriangles[object.part].begin() + object.firstTriangle, object.triangleCount, chosen);
    }
}

std::optional<Surface> ModelProbe::cast(glm::vec3 from, glm::vec3 direction, float reach) const {
    // The direction is left scaled, so that distances stay in metres.
    const auto hit = m_searchable.rays.cast({m_toFile * glm::vec4(from, 1), m_toFile * glm::vec4(direction, 0)}, reach);
    if (!hit) {
        return std::nullopt;
    }
    const glm::vec3 normal = glm::normalize(glm::dvec3(m_toWorld * glm::vec4(hit->normal, 0)));
    return Surface{from + direction * hit->distance, normal.y < 0 ? -normal : normal,
                   m_chosenTriangles.empty() || m_chosenTriangles[hit->part][hit->triangle],
                   &m_searchable.model->parts[hit->part], normal.y > 0};
}

bool ModelProbe::isClearBetween(glm::vec3 from, glm::vec3 to) const {
    return !cast(from, unitOr(to - from, worldUp), glm::distance(from, to));
}

std::optional<Surface> ModelProbe::floorAt(glm::vec3 place, float above, float below) const {
    // Round numbers would often fall exactly in a crack between two faces.
    constexpr glm::vec3 nudge(0.00013F, 0, 0.00029F);
    return cast(place + nudge + worldUp * above, -worldUp, above + below);
}

std::optional<Surface> ModelProbe::ceilingOver(glm::vec3 seat) const {
    constexpr int highestCeiling = 200;
    return cast(seat + worldUp, worldUp, highestCeiling);
}

Triangle ModelProbe::triangle(const ModelObject& object, std::uint32_t index) const {
    const Triangle corners = m_searchable.triangle(object, index);
    return {toWorld(corners[0]), toWorld(corners[1]), toWorld(corners[2])};
}

std::vector<glm::vec3> ModelProbe::samples(bool (*wanted)(glm::vec3)) const {
    constexpr float longestGround = 700;
    constexpr float flatWithin = 0.9994F;
    constexpr glm::vec3 cell(0.9F, 0.15F, 0.9F);
    constexpr float edgeOfWorld = 4500;
    std::vector<glm::vec3> points;
    std::unordered_set<std::uint64_t> taken;
    const auto take = [&](glm::vec3 point) {
        if (glm::length(point) < edgeOfWorld &&
            taken.insert(CacheKey().add(glm::ivec3(glm::floor(point / cell))).value()).second) {
            points.push_back(point);
        }
    };
    const float longestInFile =
        m_chosenTriangles.empty() ? longestGround * glm::length(m_toFile[0]) : std::numeric_limits<float>::infinity();
    constexpr float leastTwiceArea = 1e-7F;
    for (std::size_t object = 0; object < m_searchable.objects.size(); ++object) {
        const std::vector<bool> isScenery =
            inPiecesLongerThan(longestInFile, m_searchable.objects[object], m_searchable);
        for (std::uint32_t index = 0; isChosen(object) && index < m_searchable.objects[object].triangleCount; ++index) {
            const Triangle corners = triangle(m_searchable.objects[object], index);
            const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            if (const float twiceArea = glm::length(normal);
                twiceArea > leastTwiceArea && wanted(normal / twiceArea) &&
                (!isScenery[index] || std::abs(normal.y) > flatWithin * twiceArea)) {
                sampleEdges(corners, twiceArea / 2, take);
            }
        }
    }
    std::ranges::stable_sort(points, {}, [](glm::vec3 point) { return point.y; });
    return points;
}

} // namespace grandstand
