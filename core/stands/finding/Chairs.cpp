#include "core/stands/finding/Chairs.h"

#include <algorithm>
#include <cctype>
#include <map>

namespace grandstand {
namespace {

constexpr std::size_t fewestCopies = 12;

/// One object, measured in ways that do not depend on how it is turned.
struct Specimen {
    const ModelObject* object = nullptr;
    std::size_t triangles = 0;
    float area = 0;
    Bounds bounds;
    /// The way that its upper part lies from its lower part, in plan and in metres.
    glm::vec3 lean{0};

    bool hasBackrest() const { return glm::length(lean) > 0.02F; }
};

/// Nothing where it is not of a chair's size.
std::optional<Specimen> measure(const Terrain& terrain, std::span<const ModelObject> pieces) {
    Specimen shape{&pieces.front()};
    const glm::vec3 origin = terrain.triangle(pieces.front(), 0)[0];
    glm::vec3 moment(0);
    glm::vec3 heightMoment(0);
    for (const ModelObject& piece : pieces) {
        shape.triangles += piece.triangleCount;
        for (std::uint32_t index = 0; index < piece.triangleCount; ++index) {
            Triangle corners = terrain.triangle(piece, index);
            const float area = glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])) / 2;
            for (glm::vec3& corner : corners) {
                shape.bounds.add(corner);
                corner -= origin;
                heightMoment += corner * (corner.y * area / 12);
            }
            const glm::vec3 sum = corners[0] + corners[1] + corners[2];
            shape.area += area;
            moment += sum * (area / 3);
            heightMoment += sum * (sum.y * area / 12);
            if (shape.bounds.radius() > 1.1F) {
                return std::nullopt;
            }
        }
    }
    const glm::vec3 size = shape.bounds.high - shape.bounds.low;
    if (shape.area <= 0 || size.y > 1.4F || std::min(size.x, size.z) < 0.25F || std::max(size.x, size.z) > 1.1F) {
        return std::nullopt;
    }
    const glm::vec3 covariance = heightMoment / shape.area - moment * moment.y / (shape.area * shape.area);
    shape.lean = atHeight(inPlan(covariance), 0) / std::sqrt(std::max(covariance.y, 1e-4F));
    return shape;
}

/// The copies of each repeated shape, the largest shape first.
std::vector<std::vector<Specimen>> repeatedShapes(const Terrain& terrain) {
    const std::span objects(terrain.survey().objects);
    std::vector<Specimen> shapes;
    for (std::size_t first = 0, end = 0; first < objects.size(); first = end) {
        bool chosen = false;
        for (; end < objects.size() && objects[end].number == objects[first].number; ++end) {
            chosen = chosen || terrain.isChosen(end);
        }
        if (const auto shape = chosen ? measure(terrain, objects.subspan(first, end - first)) : std::nullopt) {
            shapes.push_back(*shape);
        }
    }
    std::ranges::stable_sort(shapes, std::greater(), &Specimen::area);
    std::vector<std::vector<Specimen>> kinds;
    std::map<std::size_t, std::size_t> lastKindWith;
    for (const Specimen& shape : shapes) {
        const auto last = lastKindWith.find(shape.triangles);
        if (last == lastKindWith.end() || shape.area < 0.97F * kinds[last->second].back().area) {
            lastKindWith[shape.triangles] = kinds.size();
            kinds.emplace_back();
        }
        kinds[lastKindWith[shape.triangles]].push_back(shape);
    }
    std::erase_if(kinds, [](const std::vector<Specimen>& copies) { return copies.size() < fewestCopies; });
    return kinds;
}

bool isCalledAChair(const Specimen& shape) {
    std::string name = shape.object->name;
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return name.find("chair") != std::string::npos || name.find("seat") != std::string::npos;
}

std::optional<Surface> floorUnder(const Specimen& shape, glm::vec3 place, const Terrain& terrain) {
    constexpr float highestBracket = 0.6F;
    const glm::vec3 base = atHeight(inPlan(place), shape.bounds.low.y);
    // Beside it as well, since a ray from under a chair that stands on the floor starts below that.
    const auto under = terrain.floorAt(base, -0.01F, highestBracket);
    for (const glm::vec3 aside : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
        const glm::vec3 beside = base + aside * ((shape.bounds.high - shape.bounds.low) / 2.0F + 0.02F);
        if (const auto floor = terrain.floorAt(beside, 0.04F, 0.04F)) {
            return floor;
        }
    }
    return under;
}

LooseSeat seatOf(const Specimen& shape, const Terrain& terrain) {
    glm::vec3 place = terrain.toWorld(shape.object->pivot);
    // Some formats keep no pivots, and some tools leave them all at the origin.
    if (shape.bounds.distanceTo(place) > 0.5F) {
        place = atHeight(inPlan(shape.bounds.center()), shape.bounds.low.y);
    }
    if (place.y > shape.bounds.low.y - 0.01F) {
        const auto floor = floorUnder(shape, place, terrain);
        place.y = floor ? floor->point.y : shape.bounds.low.y;
    }
    return {place, shape.hasBackrest() ? std::optional(yawOf(-shape.lean)) : std::nullopt};
}

} // namespace

std::vector<LooseSeat> findChairs(const Terrain& terrain, bool anyShape) {
    std::vector<LooseSeat> seats;
    PointGrid taken;
    for (const std::vector<Specimen>& copies : repeatedShapes(terrain)) {
        const auto isChair = [&](const Specimen& shape) {
            return isCalledAChair(shape) || (shape.hasBackrest() && floorUnder(shape, shape.bounds.center(), terrain));
        };
        if (!anyShape && 2 * std::ranges::count_if(copies, isChair) < std::ssize(copies)) {
            continue;
        }
        for (const Specimen& shape : copies) {
            // A chair may be several objects, of which the largest counts.
            if (!taken.hasNear(shape.bounds.center(), 0.3F, 1)) {
                taken.add(shape.bounds.center(), 0);
                seats.push_back(seatOf(shape, terrain));
            }
        }
    }
    return seats;
}

} // namespace grandstand
