#include "core/seatfinding/model/RepeatedShapes.h"

#include "core/seatfinding/model/LoosePieces.h"
#include "core/spatial/PointGrid.h"

#include <algorithm>
#include <map>

namespace grandstand {
namespace {

/// Sums up a shape from its triangles.
class ShapeMeter {
public:
    void add(Triangle corners) {
        m_origin = m_shape.triangles++ == 0 ? corners[0] : m_origin;
        const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0F;
        const float area = glm::length(normal);
        for (glm::vec3& corner : corners) {
            m_shape.bounds.add(corner);
            corner -= m_origin;
            m_heightMoment += corner * (corner.y * area / 12);
        }
        const glm::vec3 sum = corners[0] + corners[1] + corners[2];
        m_shape.area += area;
        m_shape.planArea += std::abs(normal.y);
        m_moment += sum * (area / 3);
        m_heightMoment += sum * (sum.y * area / 12);
    }

    bool fits(float radius) const { return m_shape.triangles == 0 || m_shape.bounds.radius() <= radius; }

    void addTo(std::vector<ShapeCopy>& shapes, const ModelObject& object, bool isWholeObject) const {
        constexpr float leastVariance = 1e-4F;
        if (m_shape.area > 0) {
            const glm::vec3 covariance = (m_heightMoment - m_moment * m_moment.y / m_shape.area) / m_shape.area;
            ShapeCopy& shape = shapes.emplace_back(m_shape);
            shape.object = &object;
            shape.isWholeObject = isWholeObject;
            shape.lean = atHeight(inPlan(covariance), 0) / std::sqrt(std::max(covariance.y, leastVariance));
        }
    }

private:
    ShapeCopy m_shape;
    glm::vec3 m_origin{0};
    glm::vec3 m_moment{0};
    glm::vec3 m_heightMoment{0};
};

void addLoosePieces(std::vector<ShapeCopy>& shapes, const ModelObject& object, const ModelProbe& modelProbe,
                    float radius) {
    std::map<std::uint32_t, ShapeMeter> meters;
    for (std::uint32_t triangle = 0; const std::uint32_t piece : piecesOf(object, modelProbe.searchable())) {
        if (ShapeMeter& meter = meters[piece]; meter.fits(radius)) {
            meter.add(modelProbe.triangle(object, triangle));
        }
        ++triangle;
    }
    for (const auto& [piece, meter] : meters) {
        if (meter.fits(radius)) {
            meter.addTo(shapes, object, false);
        }
    }
}

} // namespace

std::vector<Copies> repeatedShapes(const ModelProbe& modelProbe, std::size_t fewestCopies, float radius,
                                   Splitting splitting) {
    constexpr float sameAreaShare = 0.97F;
    const std::vector<ModelObject>& objects = modelProbe.searchable().objects;
    std::vector<ShapeCopy> shapes;
    for (std::size_t first = 0, end = 0; first < objects.size(); first = end) {
        bool chosen = false;
        ShapeMeter meter;
        for (; end < objects.size() && objects[end].number == objects[first].number; ++end) {
            chosen = chosen || modelProbe.isChosen(end);
            for (std::uint32_t index = 0; index < objects[end].triangleCount && meter.fits(radius); ++index) {
                meter.add(modelProbe.triangle(objects[end], index));
            }
        }
        if (chosen && meter.fits(radius)) {
            meter.addTo(shapes, objects[first], true);
        }
        for (std::size_t index = first; splitting == Splitting::LoosePieces && !meter.fits(radius) && index < end;
             ++index) {
            if (modelProbe.isChosen(index)) {
                addLoosePieces(shapes, objects[index], modelProbe, radius);
            }
        }
    }
    std::ranges::stable_sort(shapes, std::greater(), &ShapeCopy::area);
    std::vector<Copies> kinds;
    std::map<std::size_t, std::size_t> lastKindWith;
    for (const ShapeCopy& shape : shapes) {
        const auto last = lastKindWith.find(shape.triangles);
        if (last == lastKindWith.end() || shape.area < sameAreaShare * kinds[last->second].back().area) {
            lastKindWith[shape.triangles] = kinds.size();
            kinds.emplace_back();
        }
        kinds[lastKindWith[shape.triangles]].push_back(shape);
    }
    std::erase_if(kinds, [&](const Copies& copies) { return copies.size() < fewestCopies; });
    return kinds;
}

bool standInRows(const Copies& copies, float distance) {
    constexpr float itselfWithinShare = 0.1F;
    constexpr float steepestRow = 0.15F;
    PointGrid grid(distance);
    for (std::size_t index = 0; index < copies.size(); ++index) {
        grid.add(copies[index].bounds.center(), index);
    }
    const auto hasNeighbour = [&](const ShapeCopy& shape) {
        bool found = false;
        grid.visitNear(shape.bounds.center(), distance, [&](std::size_t, glm::vec3 offset) {
            const float apart = glm::length(inPlan(offset));
            found = found || (apart > itselfWithinShare * distance && std::abs(offset.y) < steepestRow * apart);
        });
        return found;
    };
    return 2 * std::ranges::count_if(copies, hasNeighbour) > std::ssize(copies);
}

} // namespace grandstand
