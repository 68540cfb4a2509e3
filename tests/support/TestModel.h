#pragma once

#include "core/seatfinding/model/SearchableModel.h"
#include "core/stands/seats/SeatLayout.h"

#include <string>
#include <vector>

// Stadiums as a modeller would make them, from sections that are swept round a field or along a line.

namespace grandstand {

/// Points of a section: the distance back from the front, and the height.
using Silhouette = std::vector<glm::vec2>;

/// `rows` treads from `front`, each with its riser before it.
Silhouette stepsFrom(glm::vec2 front, int rows, float depth = 0.8F, float rise = 0.4F);

/// The front of a bowl: every point `radius` from a rectangle round the origin.
struct Rim {
    glm::vec2 half{35, 15};
    float radius = 28;
    /// Of each corner.
    int segments = 24;
    /// Of each side.
    int sideSegments = 1;

    /// The way to the rectangle, in plan.
    glm::vec3 inwardsAt(glm::vec3 point) const;
    float distanceBack(glm::vec3 point) const;
    float lengthAt(float back) const;
};

struct TestModel {
    struct Object {
        std::string name;
        std::vector<Triangle> triangles;
        glm::vec3 pivot{0};

        void addQuad(glm::vec3 first, glm::vec3 second, glm::vec3 third, glm::vec3 fourth);
        void addBox(const Bounds& box);
        void transform(const glm::mat4& matrix);
    };

    Object& sweep(const std::string& name, const Silhouette& section, const Rim& rim);
    /// From one X to another, facing +Z from z = 0.
    Object& extrude(const std::string& name, const Silhouette& section, float from, float to);
    /// A level rectangle round the origin.
    Object& floor(const std::string& name, glm::vec2 half, float height);
    void transform(const glm::mat4& matrix);

    Model model() const;
    Shared<SearchableModel> searchable() const;
    std::string obj() const;

    std::vector<Object> objects;
};

/// A pitch at height 0 with four straight stands 90 or 60 m long, each of 12 rows. The north one may be moved, and may
/// have a gap 1.2 m wide cut up it at x = 10.
TestModel fourStands(glm::vec3 northShift = {}, bool northAisle = false);

std::vector<Seat> seatsOf(const std::vector<Stand>& stands);
std::vector<Seat> seatsOf(const Project& project);

/// The least distance between two seats, up to 1 m.
float closestPair(const std::vector<Seat>& seats);

} // namespace grandstand
