#include "core/characters/surface/CoarserLevel.h"

#include "core/base/DisjointSets.h"

#include <meshoptimizer.h>

#include <map>

namespace grandstand {
namespace {

using Indices = std::vector<std::uint32_t>;

constexpr std::uint32_t noIndex = std::numeric_limits<std::uint32_t>::max();

enum class Collapsing { AlongEdges, InClusters };

Indices collapsed(const DetailLevel& fine, Indices indices, std::size_t triangles, float error,
                  Collapsing how = Collapsing::AlongEdges) {
    // meshoptimizer takes any two vertices in one place for a seam, whether triangles use them or not.
    Indices places(fine.vertices.size(), noIndex);
    Indices used;
    std::vector<glm::vec3> points;
    for (std::uint32_t& index : indices) {
        if (places[index] == noIndex) {
            places[index] = static_cast<std::uint32_t>(used.size());
            used.push_back(index);
            points.push_back(fine.vertices[index].stressed);
        }
        index = places[index];
    }
    if (indices.size() > 3 * triangles) {
        const float* first = &points.front().x;
        const float share = error / meshopt_simplifyScale(first, points.size(), sizeof(glm::vec3));
        indices.resize(how == Collapsing::AlongEdges
                           ? meshopt_simplify(indices.data(), indices.data(), indices.size(), first, points.size(),
                                              sizeof(glm::vec3), 3 * triangles, share, 0, nullptr)
                           : meshopt_simplifySloppy(indices.data(), Indices(indices).data(), indices.size(), first,
                                                    points.size(), sizeof(glm::vec3), 3 * triangles, 1, nullptr));
    }
    return lookedUp(indices, used);
}

struct FacePlane {
    FacePlane(const DetailLevel& level, const std::uint32_t* corners)
        : origin(level.vertices[corners[0]].position), second(level.vertices[corners[1]].position - origin),
          third(level.vertices[corners[2]].position - origin), normal(glm::cross(second, third)),
          area(glm::length(normal) / 2 + 1e-12F) {
        normal /= 2 * area;
    }

    glm::vec3 middle() const { return origin + (second + third) / 3.0F; }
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

/// Makes a level of triangles that were collapsed from a finer one's.
class CoarseLevelMaker {
public:
    /// `indices` are wedges or points of `fine`.
    CoarseLevelMaker(const DetailLevel& fine, const Welding& welding, Indices indices)
        : m_fine(fine), m_welding(welding), m_indices(std::move(indices)),
          m_points(lookedUp(m_indices, welding.pointOf)), m_level{fine.vertices, {}} {
        for (std::size_t first = 0; first < m_points.size(); first += 3) {
            m_planes.emplace_back(fine, &m_points[first]);
        }
        findSamples();
    }

    /// For triangles that were collapsed across seams: each takes its texture and its colours from one side.
    void mendSeams() {
        DisjointSets charts(m_fine.vertices.size());
        const Indices& wedges = m_welding.wedgeIndices;
        for (std::size_t index = 0; index < wedges.size(); ++index) {
            charts.join(wedges[index], wedges[index - index % 3]);
        }
        const TrianglesAtVertices atWedge(wedges, m_fine.vertices.size());
        const Indices sources = sourceTriangles(charts);
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> added;
        for (std::size_t index = 0; index < m_indices.size(); ++index) {
            const std::uint32_t point = m_points[index];
            const std::uint32_t wedge = wedgeTowards(point, sources[index / 3], atWedge, charts);
            m_indices[index] = wedge;
            if (m_welding.pointOf[wedge] != point) {
                const auto [entry, isNew] = added.try_emplace({point, wedge}, m_level.vertices.size());
                m_indices[index] = entry->second;
                if (isNew) {
                    const LevelVertex& look = m_fine.vertices[wedge];
                    LevelVertex& vertex =
                        m_level.vertices.emplace_back(m_fine.vertices[facingLike(point, index / 3, false)]);
                    std::tie(vertex.uv, vertex.color, vertex.isFace, vertex.part) =
                        std::tie(look.uv, look.color, look.isFace, look.part);
                }
            }
        }
    }

    DetailLevel finish(float error) {
        const std::vector<glm::vec3> moves = plumpingMoves(error);
        std::vector<bool> isMoved(m_level.vertices.size());
        for (std::size_t index = 0; index < m_indices.size(); ++index) {
            const std::uint32_t wedge = m_indices[index];
            const std::uint32_t vertex = wedge < m_fine.vertices.size() ? facingLike(wedge, index / 3, true) : wedge;
            m_level.indices.push_back(vertex);
            if (!isMoved[vertex]) {
                isMoved[vertex] = true;
                m_level.vertices[vertex].position += moves[m_points[index]];
                m_level.vertices[vertex].stressed += moves[m_points[index]];
            }
        }
        dropUnusedVertices(m_level);
        return std::move(m_level);
    }

private:
    /// The middle of a fine triangle, and the coarse one that now stands for it.
    struct Sample {
        std::uint32_t fine = 0;
        std::uint32_t coarse = 0;
        glm::vec3 weights{0};
        float area = 0;
        /// Over the coarse triangle.
        float height = 0;
    };

    /// For each fine point, the point that was kept fewest edges away.
    Indices nearestKeptPoints() const {
        const TrianglesAtVertices atPoint(m_welding.pointIndices, m_fine.vertices.size());
        Indices nearest(m_fine.vertices.size(), noIndex);
        Indices queue;
        for (const std::uint32_t point : m_points) {
            if (std::exchange(nearest[point], point) == noIndex) {
                queue.push_back(point);
            }
        }
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const std::size_t triangle : atPoint[queue[next]]) {
                for (const std::uint32_t point : std::span(m_welding.pointIndices).subspan(3 * triangle, 3)) {
                    if (nearest[point] == noIndex) {
                        nearest[point] = nearest[queue[next]];
                        queue.push_back(point);
                    }
                }
            }
        }
        return nearest;
    }

    void findSamples() {
        const Indices kept = nearestKeptPoints();
        const TrianglesAtVertices coarseAtPoint(m_points, m_fine.vertices.size());
        Indices triedFor(m_planes.size(), noIndex);
        for (std::uint32_t triangle = 0; triangle < m_welding.pointIndices.size() / 3; ++triangle) {
            const std::uint32_t* corners = &m_welding.pointIndices[std::size_t{3} * triangle];
            const FacePlane face(m_fine, corners);
            const glm::vec3 middle = face.middle();
            Sample best{.fine = triangle, .coarse = noIndex, .area = face.area};
            float least = std::numeric_limits<float>::max();
            for (int corner = 0; corner < 3 && kept[corners[corner]] != noIndex; ++corner) {
                for (const std::uint32_t coarse : coarseAtPoint[kept[corners[corner]]]) {
                    const FacePlane& plane = m_planes[coarse];
                    if (std::exchange(triedFor[coarse], triangle) == triangle ||
                        glm::dot(plane.normal, face.normal) < 0) {
                        continue;
                    }
                    const glm::vec3 weights = plane.weightsNear(middle);
                    const glm::vec3 miss = middle - plane.at(weights);
                    if (glm::dot(miss, miss) < least) {
                        least = glm::dot(miss, miss);
                        best = {triangle, coarse, weights, face.area, glm::dot(miss, plane.normal)};
                    }
                }
            }
            if (best.coarse != noIndex) {
                m_samples.push_back(best);
            }
        }
    }

    /// For each coarse triangle, a fine one near its middle, in the chart that covers most of it.
    Indices sourceTriangles(DisjointSets& charts) {
        const auto chartOf = [&](const Sample& sample) {
            return std::pair(sample.coarse, charts.leaderOf(m_welding.wedgeIndices[std::size_t{3} * sample.fine]));
        };
        std::ranges::stable_sort(m_samples, {}, chartOf);
        Indices sources(m_planes.size(), noIndex);
        std::vector<float> areas(m_planes.size());
        for (auto sample = m_samples.begin(); sample != m_samples.end();) {
            const auto depthOf = [](const Sample& each) { return each.weights.x * each.weights.y * each.weights.z; };
            const Sample* central = &*sample;
            float area = 0;
            for (const auto chart = chartOf(*sample); sample != m_samples.end() && chartOf(*sample) == chart;
                 ++sample) {
                area += sample->area;
                central = depthOf(*sample) > depthOf(*central) ? &*sample : central;
            }
            if (area > areas[central->coarse]) {
                areas[central->coarse] = area;
                sources[central->coarse] = central->fine;
            }
        }
        const TrianglesAtVertices atPoint(m_welding.pointIndices, m_fine.vertices.size());
        for (std::size_t coarse = 0; coarse < sources.size(); ++coarse) {
            if (sources[coarse] == noIndex) {
                sources[coarse] = std::ranges::min(atPoint[m_points[3 * coarse]], {}, [&](std::size_t triangle) {
                    return glm::distance(FacePlane(m_fine, &m_welding.pointIndices[3 * triangle]).middle(),
                                         m_planes[coarse].middle());
                });
            }
        }
        return sources;
    }

    /// Walks from a fine triangle as near to `point` as it can without crossing a seam.
    std::uint32_t wedgeTowards(std::uint32_t point, std::size_t source, const TrianglesAtVertices& atWedge,
                               DisjointSets& charts) const {
        const auto cornersOf = [&](std::size_t triangle) {
            return std::span(m_welding.wedgeIndices).subspan(3 * triangle, 3);
        };
        const auto distanceOf = [&](std::uint32_t wedge) {
            return glm::distance(m_fine.vertices[wedge].position, m_fine.vertices[point].position);
        };
        std::uint32_t wedge = std::ranges::min(cornersOf(source), {}, distanceOf);
        float distance = distanceOf(wedge);
        for (std::uint32_t from = noIndex; from != wedge && distance > 0;) {
            from = wedge;
            for (const std::uint32_t triangle : atWedge[from]) {
                for (const std::uint32_t next : cornersOf(triangle)) {
                    if (const float nearer = distanceOf(next); nearer < distance) {
                        distance = nearer;
                        wedge = next;
                    }
                }
            }
        }
        // A wrinkle can end the walk too. The point then has a wedge of the same chart, not far off in the texture.
        const auto corners = cornersOf(source);
        const auto uvOf = [&](std::uint32_t vertex) { return m_fine.vertices[vertex].uv; };
        const FacePlane face(m_fine, corners.data());
        const float uvPerMetre =
            (glm::distance(uvOf(corners[0]), uvOf(corners[1])) + glm::distance(uvOf(corners[0]), uvOf(corners[2]))) /
            (glm::length(face.second) + glm::length(face.third));
        std::uint32_t own = point;
        do {
            if (distance > 0 && charts.leaderOf(own) == charts.leaderOf(wedge) &&
                glm::distance(uvOf(own), uvOf(wedge)) <= 2 * uvPerMetre * distance) {
                return own;
            }
            own = m_welding.nextAtPoint[own];
        } while (own != point);
        return wedge;
    }

    /// Of the vertices at the same point, or in the same wedge, the one whose normal best suits a coarse triangle.
    std::uint32_t facingLike(std::uint32_t vertex, std::size_t triangle, bool staysInWedge) const {
        const auto suitOf = [&](std::uint32_t each) {
            return glm::dot(m_fine.vertices[each].normal, m_planes[triangle].normal);
        };
        std::uint32_t best = vertex;
        for (std::uint32_t other = m_welding.nextAtPoint[vertex]; other != vertex;
             other = m_welding.nextAtPoint[other]) {
            if ((!staysInWedge || m_welding.wedgeOf[other] == m_welding.wedgeOf[vertex]) &&
                suitOf(other) > suitOf(best)) {
                best = other;
            }
        }
        return best;
    }

    /// Collapsing leaves a round limb thinner. These moves of the points give it its width again, and sink what lies
    /// under clothes so that it stays there.
    std::vector<glm::vec3> plumpingMoves(float error) const {
        // A polygon as wide as a circle lies half as far outside its chords as one of the same area.
        constexpr float shareOfHeight = 0.6F;
        std::vector<glm::vec3> normals(m_fine.vertices.size(), glm::vec3(0));
        for (std::size_t index = 0; index < m_points.size(); ++index) {
            normals[m_points[index]] += m_planes[index / 3].normal * std::sqrt(m_planes[index / 3].area);
        }
        for (glm::vec3& normal : normals) {
            normal = unitOr(normal, glm::vec3(0));
        }
        std::vector<glm::vec2> sums(normals.size(), {0, 1e-12F});
        for (const Sample& sample : m_samples) {
            for (int corner = 0; corner < 3; ++corner) {
                const std::uint32_t point = m_points[std::size_t{3} * sample.coarse + corner];
                const float slant = glm::dot(normals[point], m_planes[sample.coarse].normal);
                sums[point] += glm::vec2(sample.height * slant, std::max(slant * slant, 0.25F)) * sample.area *
                               sample.weights[corner];
            }
        }
        for (std::size_t point = 0; point < normals.size(); ++point) {
            const float move = m_fine.vertices[point].isBuried
                                   ? -error / 2
                                   : std::clamp(shareOfHeight * sums[point].x / sums[point].y, -error, error);
            // A vertex that stays can be shared with the finer level.
            normals[point] *= std::abs(move) < error / 25 ? 0 : move;
        }
        return normals;
    }

    const DetailLevel& m_fine;
    const Welding& m_welding;
    Indices m_indices;
    Indices m_points;
    std::vector<FacePlane> m_planes;
    std::vector<Sample> m_samples;
    /// It starts with all the fine vertices.
    DetailLevel m_level;
};

} // namespace

DetailLevel coarserLevelOf(const DetailLevel& fine, const LevelBudget& budget) {
    constexpr float anyError = 100;
    const Welding welding(fine);
    Indices indices = collapsed(fine, welding.wedgeIndices, budget.triangles, budget.error);
    const bool crossesSeams = indices.size() > 3 * budget.mostTriangles;
    if (crossesSeams) {
        const std::size_t triangles = (budget.triangles + budget.mostTriangles) / 2;
        indices = collapsed(fine, lookedUp(indices, welding.pointOf), triangles, anyError);
    }
    // Edges that more than two triangles share cannot collapse.
    if (indices.size() > 3 * budget.mostTriangles) {
        indices = collapsed(fine, indices, budget.mostTriangles, anyError, Collapsing::InClusters);
    }
    if (indices.empty()) {
        DetailLevel first = fine;
        first.indices.resize(3 * std::min(budget.triangles, fine.triangleCount()));
        dropUnusedVertices(first);
        return first;
    }
    CoarseLevelMaker maker(fine, welding, std::move(indices));
    if (crossesSeams) {
        maker.mendSeams();
    }
    return maker.finish(budget.error);
}

} // namespace grandstand
