#include "core/edit/CameraFit.h"

#include "core/edit/Arranging.h"

namespace grandstand {
namespace {

bool seesField(glm::vec3 eye, const Field& field, const Terrain& terrain) {
    // The near plane and a little room all round must be clear too.
    for (const glm::vec3 way : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, 0, -1}}) {
        if (terrain.cast(eye, field.frame().rotation().toWorld(way), 1.5F)) {
            return false;
        }
    }
    const glm::vec3 half(field.length / 2, 1, field.width / 2);
    return !terrain.cast(eye, -worldUp, 3.5F) &&
           std::ranges::none_of(
               std::array<glm::vec3, 5>{{{0, 1, 0}, {0.7F, 3, 0}, {-0.7F, 3, 0}, {0, 1, 0.6F}, {0, 12, -0.8F}}},
               [&](glm::vec3 part) {
                   const glm::vec3 gaze =
                       field.frame().toWorld(part * half) + worldUp * static_cast<float>(field.level) - eye;
                   return terrain.cast(eye, glm::normalize(gaze), glm::length(gaze)).has_value();
               });
}

/// Moves a camera that is in a wall or has no view to the nearest place on its way in that is clear.
void freeCamera(Camera& camera, const Field& field, const Terrain& terrain) {
    const glm::dvec3 center(field.center.x, field.level, field.center.y);
    const glm::dvec3 was = camera.eye - center;
    const double range = glm::length(was);
    const bool aerial = range > 150;
    for (int step = 0; step <= 14; ++step) {
        for (const double lift : {0.0, 0.06, 0.12, 0.2, aerial ? 0.6 : -0.06}) {
            const glm::dvec3 offset = (was + glm::dvec3(0, lift * range, 0)) * (1 - 0.05 * step);
            // Spectators just below the lens would fill the foot of the picture.
            const glm::vec3 gaze = unitOr(camera.target - center - offset, -worldUp);
            const glm::vec3 foot = glm::normalize(gaze - worldUp * static_cast<float>(glm::radians(camera.fov) * 0.7));
            if (seesField(center + offset, field, terrain) && !terrain.cast(center + offset, foot, 25)) {
                camera.eye = rounded(center + offset, 100);
                // A closer camera needs a wider lens for the same picture.
                const double wider = std::tan(glm::radians(camera.fov) / 2) * std::sqrt(range / glm::length(offset));
                camera.fov = std::round(glm::degrees(2 * std::atan(wider)));
                return;
            }
        }
    }
}

} // namespace

void fitCameras(Project& project, const Field& before, const Terrain& terrain) {
    const Field& field = *project.field;
    followField(project, before);
    const glm::dvec3 stretch(field.length / before.length, 1, field.width / before.width);
    for (std::size_t index = 0; index < project.cameras.size(); ++index) {
        Camera& camera = project.cameras.edit(index);
        if (camera.eye.y - field.level < 6) {
            camera.eye = rounded(field.frame().toWorld(field.frame().toField(camera.eye) * stretch), 100);
        } else {
            freeCamera(camera, field, terrain);
        }
    }
}

} // namespace grandstand
