#include "core/characters/surface/EdgeCollapser.h"

#include "core/base/DisjointSets.h"

namespace grandstand {
namespace {

/// Against a triangle's own plane: how much it counts to move a border, a seam, or a point along the surface.
constexpr double borderWeight = 0.8;
constexpr double seamWeight = 0.25;
constexpr double slideWeight = 0.002;
constexpr double buriedWeight = 0.2;
/// A pattern that slips by a texel counts as much as a surface that moves by 4 mm.
constexpr float metresAcrossTexture = 2;

int nextCornerOf(int corner, int steps = 1) {
    return corner - corner % 3 + (corner + steps) % 3;
}

/// For each triangle. Small pieces of the face, such as eyes and brows, count for far more than their area.
std::vector<float> weightsOfTriangles(const DetailLevel& fine, const Welding& welding) {
    constexpr float leastShareOfFace = 2;
    constexpr float mostBoost = 400;
    const std::vector<std::uint32_t>& wedges = welding.wedgeIndices;
    DisjointSets charts(fine.vertices.size());
    for (std::size_t index = 0; index < wedges.size(); ++index) {
        charts.join(wedges[index], wedges[index - index % 3]);
    }
    std::vector<float> areas(fine.vertices.size());
    float face = 0;
    for (std::size_t first = 0; first < wedges.size(); first += 3) {
        const auto corner = [&](int which) { return fine.vertices[wedges[first + which]].stressed; };
        const float area = glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
        areas[charts.leaderOf(wedges[first])] += area;
        face += fine.vertices[wedges[first]].isFrontOfHead ? area : 0;
    }
    std::vector<float> weights;
    for (std::size_t first = 0; first < wedges.size(); first += 3) {
        const LevelVertex& vertex = fine.vertices[wedges[first]];
        const float boost =
            std::clamp(leastShareOfFace * face / (areas[charts.leaderOf(wedges[first])] + 1e-9F), 5.0F, mostBoost);
        weights.push_back(vertex.isBuried ? buriedWeight : vertex.isFrontOfHead ? boost : 1);
    }
    return weights;
}

} // namespace

EdgeCollapser::EdgeCollapser(const DetailLevel& fine, const Welding& welding)
    : m_points(fine.vertices.size()), m_wedges(fine.vertices.size()), m_isGone(welding.pointIndices.size() / 3) {
    const TrianglesAtVertices atPoint(welding.pointIndices, m_points.size());
    for (std::uint32_t index = 0; index < m_points.size(); ++index) {
        m_points[index].place = fine.vertices[index].stressed;
        m_points[index].triangles.assign(atPoint[index].begin(), atPoint[index].end());
        m_wedges[index].uv = fine.vertices[index].uv * metresAcrossTexture;
        m_points[index].goneInto = index;
        m_points[index].isSeen = !fine.vertices[index].isBuried;
    }
    for (std::size_t index = 0; index < welding.pointIndices.size(); ++index) {
        m_corners.push_back({welding.pointIndices[index], welding.wedgeIndices[index]});
    }
    for (std::uint32_t triangle = 0; const float weight : weightsOfTriangles(fine, welding)) {
        m_seenCount += isSeen(triangle) ? 1 : 0;
        addQuadrics(triangle++, weight);
    }
    for (std::uint32_t point = 0; point < m_points.size(); ++point) {
        queueBestCollapseOf(point, false);
    }
}

void EdgeCollapser::addQuadrics(std::uint32_t triangle, double weight) {
    const int first = 3 * static_cast<int>(triangle);
    const auto placeOf = [&](int corner) { return glm::dvec3(m_points[m_corners[corner].point].place); };
    glm::dvec3 normal = glm::cross(placeOf(first + 1) - placeOf(first), placeOf(first + 2) - placeOf(first));
    const double area = glm::length(normal) / 2 + 1e-14;
    normal /= 2 * area;
    Quadric plane;
    plane.addPlane(normal, -glm::dot(normal, placeOf(first)), weight * area / 3);
    addTextureQuadric(first, weight * area / 3);
    for (int corner = first; corner < first + 3; ++corner) {
        const Corner start = m_corners[corner];
        const Corner end = m_corners[nextCornerOf(corner)];
        Point& point = m_points[start.point];
        point.quadric.add(plane);
        point.quadric.addPoint(placeOf(corner), slideWeight * weight * area / 3);

        double edgeWeight = borderWeight;
        for (const std::uint32_t other : point.triangles) {
            if (const int across = cornerAt(other, end.point); across >= 0 && other != triangle) {
                const bool isSeam = m_corners[across].wedge != end.wedge ||
                                    m_corners[cornerAt(other, start.point)].wedge != start.wedge;
                edgeWeight = isSeam ? seamWeight : 0;
                break;
            }
        }
        if (edgeWeight > 0) {
            const glm::dvec3 edge = placeOf(nextCornerOf(corner)) - placeOf(corner);
            // As if a wall of about a finger's length stood along the edge, however finely that is divided.
            constexpr double wallHeight = 0.03;
            Quadric wall;
            const glm::dvec3 outward = glm::normalize(glm::cross(edge, normal) + 1e-20);
            wall.addPlane(outward, -glm::dot(outward, placeOf(corner)),
                          weight * edgeWeight * wallHeight * glm::length(edge));
            for (Point* each : {&point, &m_points[end.point]}) {
                each->quadric.add(wall);
                each->isOnBorder = each->isOnBorder || edgeWeight == borderWeight;
            }
        }
    }
}

void EdgeCollapser::addTextureQuadric(int first, double weight) {
    // A sliver's gradient says nothing of the surface round it.
    constexpr double steepest = 5;
    const auto corners = std::span(m_corners).subspan(first, 3);
    const glm::dvec3 origin = m_points[corners[0].point].place;
    const glm::dvec3 second = glm::dvec3(m_points[corners[1].point].place) - origin;
    const glm::dvec3 third = glm::dvec3(m_points[corners[2].point].place) - origin;
    glm::dvec3 normal = glm::cross(second, third);
    normal /= glm::dot(normal, normal);
    std::array<glm::dvec4, 2> gradients{};
    for (int axis = 0; axis < 2; ++axis) {
        const auto uvAt = [&](int corner) { return static_cast<double>(m_wedges[corners[corner].wedge].uv[axis]); };
        const glm::dvec3 gradient = glm::cross(third * (uvAt(1) - uvAt(0)) - second * (uvAt(2) - uvAt(0)), normal);
        if (!(glm::length(gradient) < steepest)) {
            return;
        }
        gradients[axis] = {gradient, uvAt(0) - glm::dot(gradient, origin)};
    }
    TextureQuadric quadric;
    quadric.addTriangle(gradients, weight);
    for (const Corner corner : corners) {
        m_wedges[corner.wedge].quadric.add(quadric);
    }
}

int EdgeCollapser::cornerAt(std::uint32_t triangle, std::uint32_t point) const {
    const int first = 3 * static_cast<int>(triangle);
    for (int corner = first; corner < first + 3; ++corner) {
        if (m_corners[corner].point == point) {
            return corner;
        }
    }
    return -1;
}

bool EdgeCollapser::isSeen(std::uint32_t triangle) const {
    return std::ranges::any_of(std::span(m_corners).subspan(std::size_t{3} * triangle, 3),
                               [&](Corner corner) { return m_points[corner.point].isSeen; });
}

float EdgeCollapser::harmOf(std::uint32_t from, std::uint32_t into) const {
    constexpr float turningHarm = 30;
    constexpr float pinchingHarm = 3;
    int shared = 0;
    int touching = 0;
    for (const std::uint32_t triangle : m_points[from].triangles) {
        const int corner = cornerAt(triangle, from);
        const std::uint32_t second = m_corners[nextCornerOf(corner)].point;
        const std::uint32_t third = m_corners[nextCornerOf(corner, 2)].point;
        if (second == into || third == into) {
            shared += third == into ? 1 : 0;
            continue;
        }
        const glm::vec3 edge = m_points[third].place - m_points[second].place;
        const glm::vec3 before = glm::cross(edge, m_points[from].place - m_points[second].place);
        const glm::vec3 after = glm::cross(edge, m_points[into].place - m_points[second].place);
        if (glm::dot(before, after) < 0.1F * std::sqrt(glm::dot(before, before) * glm::dot(after, after))) {
            return turningHarm;
        }
        touching += std::ranges::any_of(m_points[into].triangles,
                                        [&](std::uint32_t other) { return cornerAt(other, second) >= 0; })
                        ? 1
                        : 0;
    }
    // Round an edge of a sheet, only the far corners of its own two triangles are neighbours of both ends.
    return touching > std::max(shared, 1) ? pinchingHarm : 1;
}

void EdgeCollapser::queueBestCollapseOf(std::uint32_t point, bool countsHarm) {
    // So that harm counts on a flat surface too.
    constexpr float leastCost = 1e-14F;
    Point& from = m_points[point];
    Collapse best{std::numeric_limits<float>::max(), point, point, ++from.age, countsHarm};
    for (const std::uint32_t triangle : from.triangles) {
        const int corner = cornerAt(triangle, point);
        for (int steps = 1; steps <= (from.isOnBorder ? 2 : 1); ++steps) {
            const auto [into, wedge] = m_corners[nextCornerOf(corner, steps)];
            const glm::dvec3 place = m_points[into].place;
            double error = from.quadric.at(place) - from.error / 2;
            error += error < best.cost ? m_wedges[m_corners[corner].wedge].quadric.at(place, m_wedges[wedge].uv) : 0;
            float cost = std::max(static_cast<float>(error), leastCost);
            cost *= countsHarm && cost < best.cost ? harmOf(point, into) : 1;
            if (cost < best.cost) {
                best.cost = cost;
                best.into = into;
            }
        }
    }
    if (best.into != point) {
        m_queue.push(best);
    }
}

void EdgeCollapser::collapse(std::uint32_t from, std::uint32_t into) {
    Point& gone = m_points[from];
    Point& kept = m_points[into];
    const auto countSeenRound = [&](const Point& point) {
        return std::ranges::count_if(point.triangles, [&](std::uint32_t triangle) { return isSeen(triangle); });
    };
    m_wedgeChanges.clear();
    m_neighbours.assign(1, into);
    for (const std::uint32_t triangle : gone.triangles) {
        const int corner = cornerAt(triangle, from);
        m_neighbours.push_back(m_corners[nextCornerOf(corner)].point);
        m_neighbours.push_back(m_corners[nextCornerOf(corner, 2)].point);
        if (const int other = cornerAt(triangle, into); other >= 0) {
            const std::pair change(m_corners[corner].wedge, m_corners[other].wedge);
            m_wedges[change.second].quadric.add(std::exchange(m_wedges[change.first].quadric, {}));
            m_wedgeChanges.push_back(change);
            m_isGone[triangle] = true;
            m_seenCount -= isSeen(triangle) ? 1 : 0;
        }
    }
    std::ranges::sort(m_neighbours);
    m_neighbours.erase(std::unique(m_neighbours.begin(), m_neighbours.end()), m_neighbours.end());
    const auto isGone = [&](std::uint32_t triangle) { return m_isGone[triangle]; };
    std::erase_if(gone.triangles, isGone);
    for (const std::uint32_t neighbour : m_neighbours) {
        std::erase_if(m_points[neighbour].triangles, isGone);
    }
    m_seenCount -= countSeenRound(gone) + countSeenRound(kept);
    for (const std::uint32_t triangle : std::exchange(gone.triangles, {})) {
        Corner& corner = m_corners[cornerAt(triangle, from)];
        const auto change =
            std::ranges::find(m_wedgeChanges, corner.wedge, [](const auto& each) { return each.first; });
        corner = {into, change == m_wedgeChanges.end() ? corner.wedge : change->second};
        kept.triangles.push_back(triangle);
    }
    gone.goneInto = into;
    ++gone.age;
    kept.quadric.add(gone.quadric);
    kept.error = static_cast<float>(kept.quadric.at(kept.place));
    kept.isSeen = kept.isSeen || gone.isSeen;
    kept.isOnBorder = kept.isOnBorder || gone.isOnBorder;
    m_seenCount += countSeenRound(kept);
    for (const std::uint32_t neighbour : m_neighbours) {
        queueBestCollapseOf(neighbour, false);
    }
}

void EdgeCollapser::collapseTo(std::size_t triangles) {
    while (m_seenCount > triangles && !m_queue.empty()) {
        const Collapse next = m_queue.top();
        m_queue.pop();
        if (next.age != m_points[next.from].age) {
            continue;
        }
        if (next.countsHarm || harmOf(next.from, next.into) == 1) {
            collapse(next.from, next.into);
        } else {
            queueBestCollapseOf(next.from, true);
        }
    }
}

std::vector<EdgeCollapser::Corner> EdgeCollapser::corners() const {
    std::vector<Corner> left;
    for (std::uint32_t corner = 0; corner < m_corners.size(); ++corner) {
        if (!m_isGone[corner / 3] && isSeen(corner / 3)) {
            left.push_back(m_corners[corner]);
        }
    }
    return left;
}

std::vector<std::uint32_t> EdgeCollapser::keptPoints() const {
    DisjointSets merged(m_points.size());
    for (std::size_t point = 0; point < m_points.size(); ++point) {
        merged.join(point, m_points[point].goneInto);
    }
    std::vector<std::uint32_t> kept(m_points.size());
    for (std::size_t point = 0; point < kept.size(); ++point) {
        kept[point] = merged.leaderOf(point);
    }
    return kept;
}

} // namespace grandstand
