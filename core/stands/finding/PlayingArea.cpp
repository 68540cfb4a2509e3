#include "core/stands/finding/PlayingArea.h"

#include "core/stands/finding/Spots.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr float farthestWall = 160;

/// The mean place of the model's rising parts, which outlying trees and a wide landscape sway little.
glm::vec2 middleOfBuildings(const Terrain& terrain) {
    glm::dvec3 sum(0);
    double weight = 0;
    for (const ModelObject& object : terrain.survey().objects) {
        for (std::uint32_t index = 0; index < object.triangleCount; ++index) {
            const Triangle corners = terrain.triangle(object, index);
            const double upright = glm::length(inPlan(glm::cross(corners[1] - corners[0], corners[2] - corners[0])));
            sum += glm::dvec3(corners[0] + corners[1] + corners[2]) * (upright / 3);
            weight += upright;
        }
    }
    return inPlan(weight > 0 ? glm::vec3(sum / weight) : terrain.bounds().center());
}

/// The smallest rectangle round the open ground that is seen from `center`.
struct Clearing {
    glm::vec2 center{0};
    /// Of its short side, in degrees.
    double yaw = 0;
};

std::optional<Clearing> clearingAround(const Terrain& terrain, glm::vec3 center) {
    constexpr int directions = 720;
    std::vector<glm::vec3> walls;
    for (int index = 0; index < directions; ++index) {
        const glm::vec3 direction = facing(fullTurn * static_cast<float>(index) / directions);
        if (const auto wall = terrain.cast(center + worldUp * 3.0F, direction, farthestWall)) {
            walls.push_back(wall->point - center);
        }
    }
    if (walls.size() < directions * 3 / 4) {
        return std::nullopt;
    }
    Clearing best;
    float least = std::numeric_limits<float>::max();
    // From no turn outwards, so that a round ground is left as it is.
    for (int step = 0; step <= 360; ++step) {
        const double degrees = (step % 2 == 0 ? -step : step + 1) / 8.0;
        const auto yaw = static_cast<float>(glm::radians(degrees));
        Bounds box;
        for (const glm::vec3 wall : walls) {
            box.add(glm::vec3(glm::dot(wall, across(yaw)), 0, glm::dot(wall, facing(yaw))));
        }
        const glm::vec3 size = box.high - box.low;
        if (size.x * size.z < 0.998F * least) {
            least = size.x * size.z;
            best = {inPlan(center + across(yaw) * box.center().x + facing(yaw) * box.center().z),
                    size.z > 1.03F * size.x ? degrees - 90 : degrees};
        }
    }
    return best;
}

} // namespace

bool isWholeGround(const Bounds& bounds) {
    const glm::vec2 size = inPlan(bounds.high - bounds.low);
    return std::min(size.x, size.y) > 40 && std::max(size.x, size.y) < 10'000;
}

std::optional<float> pitchLevel(const Terrain& terrain, glm::vec2 center) {
    constexpr int reach = 3;
    constexpr float apart = 4.1F;
    const Bounds bounds = terrain.bounds();
    std::vector<float> heights;
    for (int x = -reach; x <= reach; ++x) {
        for (int z = -reach; z <= reach; ++z) {
            // From under any roof, which lies in the model's upper half.
            const float from = bounds.center().y + 0.5F;
            const auto floor =
                terrain.floorAt(atHeight(center + glm::vec2(x, z) * apart, from), 0, from - bounds.low.y + 1);
            if (floor && isLevel(floor->normal)) {
                heights.push_back(floor->point.y);
            }
        }
    }
    if (heights.size() < (2 * reach + 1) * (2 * reach + 1) * 2 / 3) {
        return std::nullopt;
    }
    return medianOf(heights);
}

float clearance(const Terrain& terrain, glm::vec3 from, glm::vec3 direction, float reach) {
    const auto wall = terrain.cast(from + worldUp * 0.5F, direction, reach);
    reach = wall ? glm::distance(inPlan(wall->point), inPlan(from)) : reach;
    // A stand need have no front wall.
    for (int metres = 0; static_cast<float>(metres) < reach; ++metres) {
        if (terrain.cast(from + direction * static_cast<float>(metres) + worldUp * 0.5F, worldUp, 6)) {
            return static_cast<float>(metres);
        }
    }
    return reach;
}

PlacedModel centred(const ModelSurvey& survey, PlacedModel placed) {
    placed.offset = {};
    double turn = 0;
    const Terrain terrain(survey, placed);
    const Bounds bounds = terrain.bounds();
    glm::vec3 origin = atHeight(inPlan(bounds.center()), bounds.low.y);
    if (isWholeGround(bounds)) {
        const glm::vec2 middle = middleOfBuildings(terrain);
        origin.y = pitchLevel(terrain, middle).value_or(pitchLevel(terrain, inPlan(origin)).value_or(origin.y));
        if (const auto clearing = clearingAround(terrain, atHeight(middle, origin.y))) {
            origin = atHeight(clearing->center, origin.y);
            turn = 0 - clearing->yaw;
        }
    }
    placed.yaw += turn;
    const glm::dvec3 turned = placement({}, static_cast<float>(glm::radians(turn))) * glm::vec4(origin, 1);
    placed.offset = rounded(-turned, 1000);
    return placed;
}

} // namespace grandstand
