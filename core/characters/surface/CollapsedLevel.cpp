#include "core/characters/surface/CollapsedLevel.h"

namespace grandstand {
namespace {

struct FacePlane {
    FacePlane(const DetailLevel& level, const std::uint32_t* corners)
        : origin(level.vertices[corners[0]].position), second(level.vertices[corners[1]].position - origin),
          third(level.vertices[corners[2]].position - origin), normal(glm::cross(second, third)),
          area(glm::length(normal) / 2 + 1e-12F) {
        normal /= 2 * area;
    }

    glm::vec3 at(glm::vec3 weights) const { return origin + second * weights.y + third * weights.z; }
    /// Of the corners, for a place in the triangle that is near `point`.
    glm::vec3 weightsNear(glm::vec3 point) const {
        const glm::vec3 turned = glm::cross(normal, point - origin) / (2 * area);
        const glm::vec2 along(glm::dot(turned, third), -glm::dot(turned, second));
        const glm::vec3 weights = glm::max(glm::vec3(1 - along.x - along.y, along), 0.0F);
        return weights / (weights.x + weights.y + weights.z);
    }

    glm::vec3 origin;
    glm::vec3 second;
    glm::vec3 third;
    glm::vec3 normal;
    float area;
};

/// How the fine surface lies round a point of the coarse one. Collapsing leaves a round limb thinner.
struct PointFit {
    /// Of the coarse triangles.
    glm::vec3 outward{0};
    /// Sums over the fine triangles, for a least-squares move along `outward`.
    float height = 0;
    float weight = 1e-12F;
    glm::vec3 fineNormal{0};
};

/// Measures the middle of each fine triangle against the coarse one that now stands for it.
std::vector<PointFit> fitsOfPoints(const DetailLevel& fine, const Welding& welding, std::span<const std::uint32_t> kept,
                                   std::span<const std::uint32_t> points, std::span<const FacePlane> planes) {
    std::vector<PointFit> fits(fine.vertices.size());
    for (std::size_t corner = 0; corner < points.size(); ++corner) {
        fits[points[corner]].outward += planes[corner / 3].normal * std::sqrt(planes[corner / 3].area);
    }
    for (PointFit& fit : fits) {
        fit.outward = unitOr(fit.outward, glm::vec3(0));
    }
    const TrianglesAtVertices coarseAtPoint(points, fine.vertices.size());
    std::vector<std::size_t> triedFor(planes.size(), 1);
    for (std::size_t first = 0; first < welding.pointIndices.size(); first += 3) {
        const auto corners = std::span(welding.pointIndices).subspan(first, 3);
        const FacePlane face(fine, corners.data());
        const glm::vec3 middle = face.at(glm::vec3(1.0F / 3));
        std::size_t nearest = planes.size();
        float least = std::numeric_limits<float>::max();
        for (const std::uint32_t point : corners) {
            for (const std::uint32_t coarse : coarseAtPoint[kept[point]]) {
                const FacePlane& plane = planes[coarse];
                if (std::exchange(triedFor[coarse], first) != first && glm::dot(plane.normal, face.normal) > 0) {
                    const glm::vec3 miss = middle - plane.at(plane.weightsNear(middle));
                    nearest = glm::dot(miss, miss) < least ? coarse : nearest;
                    least = std::min(least, glm::dot(miss, miss));
                }
            }
        }
        if (nearest == planes.size() || fine.vertices[corners[0]].isBuried) {
            continue;
        }
        const FacePlane& plane = planes[nearest];
        const glm::vec3 weights = plane.weightsNear(middle) * face.area;
        const glm::vec3 normal =
            fine.vertices[corners[0]].normal + fine.vertices[corners[1]].normal + fine.vertices[corners[2]].normal;
        for (int corner = 0; corner < 3; ++corner) {
            PointFit& fit = fits[points[3 * nearest + corner]];
            const float slant = glm::dot(fit.outward, plane.normal);
            fit.height += glm::dot(middle - plane.origin, plane.normal) * slant * weights[corner];
            fit.weight += std::max(slant * slant, 0.25F) * weights[corner];
            fit.fineNormal += normal * weights[corner];
        }
    }
    return fits;
}

/// Where a point has hard edges, the normal there that best suits a coarse triangle. Where it is smooth its own normal
/// will do, unless that belongs to a crease which is gone.
glm::vec3 normalAtCorner(const DetailLevel& fine, const Welding& welding, std::uint32_t point, const PointFit& fit,
                         glm::vec3 facing) {
    constexpr float alike = 0.95F;
    glm::vec3 best = fine.vertices[point].normal;
    bool isSmooth = true;
    for (std::uint32_t other = welding.nextAtPoint[point]; other != point; other = welding.nextAtPoint[other]) {
        const glm::vec3 normal = fine.vertices[other].normal;
        isSmooth = isSmooth && glm::dot(normal, fine.vertices[point].normal) > 0.999F;
        best = glm::dot(normal, facing) > glm::dot(best, facing) ? normal : best;
    }
    const glm::vec3 own = isSmooth ? fine.vertices[point].normal : best;
    const glm::vec3 wanted = isSmooth ? unitOr(fit.fineNormal / fit.weight, own) : facing;
    return glm::dot(own, wanted) > (isSmooth ? alike : 0.8F) || wanted == glm::vec3(0) ? own : unitOr(wanted, own);
}

} // namespace

DetailLevel collapsedLevelOf(const DetailLevel& fine, const Welding& welding, const EdgeCollapser& collapser,
                             float mostMove) {
    const std::vector<EdgeCollapser::Corner> corners = collapser.corners();
    std::vector<std::uint32_t> points(corners.size());
    std::ranges::transform(corners, points.begin(), &EdgeCollapser::Corner::point);
    std::vector<FacePlane> planes;
    for (std::size_t first = 0; first < points.size(); first += 3) {
        planes.emplace_back(fine, &points[first]);
    }
    const std::vector<PointFit> fits = fitsOfPoints(fine, welding, collapser.keptPoints(), points, planes);

    DetailLevel level;
    // For each point, the vertices that have been made of it, as their wedges and their indices.
    std::vector<std::vector<std::pair<std::uint32_t, std::uint32_t>>> made(fine.vertices.size());
    for (const auto [point, wedge] : corners) {
        const PointFit& fit = fits[point];
        const glm::vec3 normal = normalAtCorner(fine, welding, point, fit, planes[level.triangleCount()].normal);
        const auto same = std::ranges::find_if(made[point], [&, own = wedge](const auto& each) {
            return each.first == own && level.vertices[each.second].normal == normal;
        });
        level.indices.push_back(same == made[point].end() ? static_cast<std::uint32_t>(level.vertices.size())
                                                          : same->second);
        if (same == made[point].end()) {
            made[point].emplace_back(wedge, level.indices.back());
            LevelVertex& vertex = level.vertices.emplace_back(fine.vertices[point]);
            const LevelVertex& look = fine.vertices[wedge];
            std::tie(vertex.uv, vertex.color, vertex.isFace, vertex.part) =
                std::tie(look.uv, look.color, look.isFace, look.part);
            vertex.normal = normal;
            if (const float move = std::clamp(fit.height / fit.weight, -mostMove, mostMove);
                std::abs(move) > mostMove / 25) {
                vertex.position += fit.outward * move;
                vertex.stressed += fit.outward * move;
            }
        }
    }
    return level;
}

} // namespace grandstand
