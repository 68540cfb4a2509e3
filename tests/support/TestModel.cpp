#include "tests/support/TestModel.h"

#include "core/base/Text.h"
#include "core/spatial/PointGrid.h"

namespace grandstand {

Silhouette stepsFrom(glm::vec2 front, int rows, float depth, float rise) {
    Silhouette section;
    for (int row = 0; row < rows; ++row) {
        const glm::vec2 nose = front + glm::vec2(depth, rise) * static_cast<float>(row);
        section.insert(section.end(), {nose - glm::vec2(0, rise), nose});
    }
    section.push_back(section.back() + glm::vec2(depth, 0));
    return section;
}

glm::vec3 Rim::inwardsAt(glm::vec3 point) const {
    return atHeight(glm::normalize(glm::clamp(inPlan(point), -half, half) - inPlan(point)), 0);
}

float Rim::distanceBack(glm::vec3 point) const {
    return glm::distance(glm::clamp(inPlan(point), -half, half), inPlan(point)) - radius;
}

float Rim::lengthAt(float back) const {
    return 4 * (half.x + half.y) + fullTurn * (radius + back);
}

void TestModel::Object::addQuad(glm::vec3 first, glm::vec3 second, glm::vec3 third, glm::vec3 fourth) {
    triangles.insert(triangles.end(), {{first, second, third}, {first, third, fourth}});
}

void TestModel::Object::addBox(const Bounds& box) {
    Mesh mesh;
    mesh.addBox(box, {});
    for (auto corner = mesh.vertices.begin(); corner != mesh.vertices.end(); corner += 4) {
        addQuad(corner[0].position, corner[1].position, corner[2].position, corner[3].position);
    }
}

void TestModel::Object::transform(const glm::mat4& matrix) {
    pivot = matrix * glm::vec4(pivot, 1);
    for (Triangle& triangle : triangles) {
        for (glm::vec3& corner : triangle) {
            corner = matrix * glm::vec4(corner, 1);
        }
    }
}

TestModel::Object& TestModel::sweep(const std::string& name, const Silhouette& section, const Rim& rim) {
    std::vector<Ray> spokes;
    constexpr std::array<glm::vec2, 5> corners{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}, {1, 1}}};
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        for (int step = 0; step < rim.segments + rim.sideSegments; ++step) {
            const float turned = static_cast<float>(std::min(step, rim.segments)) / static_cast<float>(rim.segments);
            const float along =
                static_cast<float>(std::max(0, step - rim.segments)) / static_cast<float>(rim.sideSegments);
            spokes.push_back({atHeight(glm::mix(corners[quarter], corners[quarter + 1], along) * rim.half, 0),
                              facing((static_cast<float>(quarter) + turned) * halfTurn / 2)});
        }
    }
    const auto at = [&](std::size_t spoke, glm::vec2 point) {
        const Ray& ray = spokes[spoke % spokes.size()];
        return ray.origin + ray.direction * (rim.radius + point.x) + worldUp * point.y;
    };
    Object& object = objects.emplace_back(Object{name});
    for (std::size_t spoke = 0; spoke < spokes.size(); ++spoke) {
        for (std::size_t point = 1; point < section.size(); ++point) {
            object.addQuad(at(spoke, section[point - 1]), at(spoke, section[point]), at(spoke + 1, section[point]),
                           at(spoke + 1, section[point - 1]));
        }
    }
    return object;
}

TestModel::Object& TestModel::extrude(const std::string& name, const Silhouette& section, float from, float to) {
    Object& object = objects.emplace_back(Object{name});
    for (std::size_t point = 1; point < section.size(); ++point) {
        const glm::vec2 first = section[point - 1];
        const glm::vec2 second = section[point];
        object.addQuad({from, first.y, -first.x}, {to, first.y, -first.x}, {to, second.y, -second.x},
                       {from, second.y, -second.x});
    }
    return object;
}

TestModel::Object& TestModel::floor(const std::string& name, glm::vec2 half, float height) {
    return extrude(name, {{-half.y, height}, {half.y, height}}, -half.x, half.x);
}

void TestModel::transform(const glm::mat4& matrix) {
    for (Object& object : objects) {
        object.transform(matrix);
    }
}

Model TestModel::model() const {
    Model made{{{}}};
    Mesh& mesh = made.parts[0].mesh;
    for (const Object& object : objects) {
        for (const Triangle& triangle : object.triangles) {
            const glm::vec3 normal = unitOr(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]), worldUp);
            for (const glm::vec3 corner : triangle) {
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back({corner, normal});
            }
        }
    }
    return made;
}

Shared<SearchableModel> TestModel::searchable() const {
    std::vector<ModelObject> listed;
    for (std::uint32_t first = 0; const Object& object : objects) {
        const auto count = static_cast<std::uint32_t>(object.triangles.size());
        listed.push_back({object.name, {}, listed.size(), object.pivot, 0, first, count});
        first += count;
    }
    return std::make_shared<const SearchableModel>(model(), listed);
}

std::string TestModel::obj() const {
    std::string text;
    for (const Object& object : objects) {
        text += "o " + object.name + "\n";
        for (const Triangle& triangle : object.triangles) {
            for (const glm::vec3 corner : triangle) {
                text += "v " + formatFixed(corner.x, 4) + " " + formatFixed(corner.y, 4) + " " +
                        formatFixed(corner.z, 4) + "\n";
            }
            text += "f -3 -2 -1\n";
        }
    }
    return text;
}

TestModel fourStands(glm::vec3 northShift, bool northAisle) {
    TestModel ground;
    ground.floor("Pitch", {75, 55}, 0);
    const Silhouette steps = stepsFrom({0, 1}, 12);
    const glm::mat4 north = placement(glm::vec3(0, 0, -40) + northShift, 0);
    ground.extrude("North", steps, -45, northAisle ? 9.4F : 45).transform(north);
    if (northAisle) {
        ground.extrude("North", steps, 10.6F, 45).transform(north);
    }
    ground.extrude("South", steps, -45, 45).transform(placement({0, 0, 40}, halfTurn));
    ground.extrude("East", steps, -30, 30).transform(placement({60, 0, 0}, -halfTurn / 2));
    ground.extrude("West", steps, -30, 30).transform(placement({-60, 0, 0}, halfTurn / 2));
    return ground;
}

std::vector<Seat> seatsOf(const std::vector<Stand>& stands) {
    std::vector<Seat> seats;
    for (const Stand& stand : stands) {
        for (const Block& block : stand.blocks) {
            const Seating seating = layOutSeats(block);
            seats.insert(seats.end(), seating.seats.begin(), seating.seats.end());
        }
    }
    return seats;
}

std::vector<Seat> seatsOf(const Project& project) {
    std::vector<Stand> stands;
    for (const Stand& stand : project.stands) {
        stands.push_back(stand);
    }
    return seatsOf(stands);
}

float closestPair(const std::vector<Seat>& seats) {
    PointGrid grid;
    float least = 1;
    for (const Seat& seat : seats) {
        grid.visitNear(seat.position, 1,
                       [&](std::size_t, glm::vec3 offset) { least = std::min(least, glm::length(offset)); });
        grid.add(seat.position, 0);
    }
    return least;
}

} // namespace grandstand
