#include "core/edit/cameras/MatchCameras.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/TemplateIds.h"
#include "core/edit/items/WithIdAndName.h"
#include "core/formats/tables/NameMatching.h"

namespace grandstand {
namespace {

std::array<Camera, 4> camerasFor(const Field& field) {
    const glm::dvec2 half = field.halfSize();
    const glm::dvec2 edge = half + field.margin;
    const double deck = lookOf(field.sport).deck;
    const double size = std::max(edge.x, edge.y);
    const auto called = [](const char* name, const Camera& camera) { return withIdAndName({.name = name}, camera); };
    return {called("broadcast", {.eye = {0, 0.28 * size + 2, edge.y + 0.4 * size},
                                 .target = {0, 1 + deck, -0.15 * half.y},
                                 .fov = 36,
                                 .follow = 0.6}),
            called("behind the goal", {.eye = {edge.x + 0.16 * size, 0.12 * size + 3 + deck, 0.15 * edge.y},
                                       .target = {0, 0.03 * size + deck, 0},
                                       .fov = 46,
                                       .follow = 0.78,
                                       .followAcross = 1}),
            called("touchline", {.eye = {0.2 * half.x, 1.9 + deck, edge.y - 1.2},
                                 .target = {0, 1.5 + deck, 0},
                                 .fov = 30,
                                 .follow = 1,
                                 .followAcross = 0.9}),
            called("aerial", {.eye = size * glm::dvec3(-1.9, 2.3, 2.8), .target = {0, 0, 0}, .fov = 36})};
}

Camera placedOn(Camera camera, const Field& field) {
    camera.eye = rounded(field.frame().toWorld(camera.eye + glm::dvec3(0, field.level, 0)), 10);
    camera.target = rounded(field.frame().toWorld(camera.target + glm::dvec3(0, field.level, 0)), 10);
    return camera;
}

} // namespace

void refitMatchCameras(Project& project) {
    const Field& field = *project.field;
    for (Camera camera : camerasFor(field)) {
        const bool atPitchSide = camera.name == "behind the goal" || camera.name == "touchline";
        for (const std::string& name : {camera.name, std::string(camera.name == "broadcast" ? "director" : "")}) {
            const int index = name.empty() ? -1 : indexByName(project.cameras, name);
            if (index >= 0 && (atPitchSide || (project.stands.empty() && project.models.empty()))) {
                static_cast<Item&>(camera) = project.cameras[index];
                camera.director = project.cameras[index].director;
                camera.changesEnds = project.cameras[index].changesEnds;
                project.cameras.edit(index) = placedOn(camera, field);
            }
        }
    }
}

void addMatchCameras(Project& project) {
    const auto add = [&](Camera camera) {
        if (indexByName(project.cameras, camera.name) < 0 && checkRoom(*schemaOf<Project>().list("cameras"), project)) {
            camera.id = spareId(project, "camera", camera.name);
            project.cameras.add(camera);
        }
    };
    for (const Camera& camera : camerasFor(*project.field)) {
        add(placedOn(camera, *project.field));
    }
    Camera director = project.cameras[std::max(indexByName(project.cameras, "broadcast"), 0)];
    director.name = "director";
    director.director = true;
    add(director);
}

} // namespace grandstand
