#include "core/edit/models/CameraFit.h"

#include "core/edit/field/FieldMoving.h"

namespace grandstand {
namespace {

/// In metres over whatever is below, which clears the fans' heads.
constexpr float leastCameraHeight = 3.5F;

bool seesField(glm::vec3 eye, const Field& field, const ModelProbe& modelProbe) {
    constexpr float roomAllRound = 1.5F;
    // The near plane and a little room all round must be clear too.
    for (const glm::vec3 way : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, 0, -1}}) {
        if (modelProbe.cast(eye, field.frame().rotation().toWorld(way), roomAllRound)) {
            return false;
        }
    }
    const glm::vec3 half(field.length / 2, 1, field.width / 2);
    // Shares of the half-length, metres up, and shares of the half-width.
    constexpr std::array<glm::vec3, 5> mustSee{{{0, 1, 0}, {0.7F, 3, 0}, {-0.7F, 3, 0}, {0, 1, 0.6F}, {0, 12, -0.8F}}};
    return !modelProbe.cast(eye, -worldUp, leastCameraHeight) && std::ranges::none_of(mustSee, [&](glm::vec3 part) {
        const glm::vec3 gaze = field.frame().toWorld(part * half) + worldUp * static_cast<float>(field.level) - eye;
        return modelProbe.cast(eye, glm::normalize(gaze), glm::length(gaze)).has_value();
    });
}

/// Moves a camera that is in a wall or has no view to the nearest place on its way in that is clear, if any is.
bool freeCamera(Camera& camera, const Field& field, const ModelProbe& modelProbe) {
    constexpr double aerialRange = 150;
    constexpr int mostSteps = 14;
    constexpr double shareInPerStep = 0.05;
    constexpr double footBelowGazeInFovs = 0.7;
    constexpr float clearBelowLens = 25;
    const glm::dvec3 center(field.center.x, field.level, field.center.y);
    const glm::dvec3 was = camera.eye - center;
    const double range = glm::length(was);
    const bool aerial = range > aerialRange;
    for (int step = 0; step <= mostSteps; ++step) {
        // A lift is a share of the range.
        for (const double lift : {0.0, 0.06, 0.12, 0.2, aerial ? 0.6 : -0.06}) {
            const glm::dvec3 offset = (was + glm::dvec3(0, lift * range, 0)) * (1 - shareInPerStep * step);
            // Spectators just below the lens would fill the foot of the picture.
            const glm::vec3 gaze = unitOr(camera.target - center - offset, -worldUp);
            const glm::vec3 foot =
                glm::normalize(gaze - worldUp * static_cast<float>(glm::radians(camera.fov) * footBelowGazeInFovs));
            if (seesField(center + offset, field, modelProbe) &&
                !modelProbe.cast(center + offset, foot, clearBelowLens)) {
                camera.eye = rounded(center + offset, 100);
                // A closer camera needs a wider lens for the same picture.
                const double wider = std::tan(glm::radians(camera.fov) / 2) * std::sqrt(range / glm::length(offset));
                camera.fov = std::round(glm::degrees(2 * std::atan(wider)));
                return true;
            }
        }
    }
    return false;
}

/// The point at a player's chest over `share` of the way from the field's centre to its lines.
glm::vec3 chestAt(const Field& field, glm::vec2 share = {0, 0}) {
    constexpr float chestHeight = 1.5F;
    return field.frame().toWorld(atHeight(share * field.halfSize(), static_cast<float>(field.level) + chestHeight));
}

bool seesPoint(glm::vec3 eye, glm::vec3 point, const ModelProbe& modelProbe) {
    return !modelProbe.cast(eye, unitOr(point - eye, worldUp), glm::distance(eye, point));
}

/// Asks less than `seesField`, since a small venue has no such room: to be over the fans' heads, and see most of the
/// play.
bool seesPlay(glm::vec3 eye, const Field& field, const ModelProbe& modelProbe) {
    constexpr std::array<glm::vec2, 4> shares{{{0.6F, 0}, {-0.6F, 0}, {0, 0.6F}, {0, -0.6F}}};
    const auto isSeen = [&](glm::vec2 share) { return seesPoint(eye, chestAt(field, share), modelProbe); };
    return !modelProbe.cast(eye, -worldUp, leastCameraHeight) && !modelProbe.cast(eye, worldUp, 1) && isSeen({0, 0}) &&
           std::ranges::all_of(shares, isSeen);
}

/// Puts a camera as far from the field as the walls round that allow, on its own side if there is room there.
void bringCameraInside(Camera& camera, const Field& field, const ModelProbe& modelProbe) {
    constexpr float wallGap = 1.5F;
    constexpr double widestLens = 70;
    constexpr float leastPitchDegrees = 15.0F;
    constexpr double framingMargin = 1.2;
    const glm::vec3 center = chestAt(field);
    const glm::vec3 was = glm::vec3(camera.eye) - center;
    const float nearest = glm::length(field.halfSize());
    const float farthest = 3 * nearest;
    const float pitch = std::max(std::atan2(was.y, glm::length(inPlan(was))), glm::radians(leastPitchDegrees));
    for (const float turn : {0.0F, 180.0F, 30.0F, -30.0F, 150.0F, -150.0F, 60.0F, -60.0F, 90.0F, -90.0F}) {
        for (const float lift : {0.0F, 10.0F, -8.0F, 20.0F, -16.0F}) {
            const float up = pitch + glm::radians(lift);
            const glm::vec3 way = facing(yawOf(was) + glm::radians(turn)) * std::cos(up) + worldUp * std::sin(up);
            const auto wall = modelProbe.cast(center, way, farthest + wallGap);
            const float room = wall ? glm::distance(wall->point, center) - wallGap : farthest;
            for (float range = room; range >= nearest; range -= 1) {
                if (seesPlay(center + way * range, field, modelProbe)) {
                    camera.eye = rounded(glm::dvec3(center + way * range), 100);
                    camera.target = rounded(glm::dvec3(center), 100);
                    const double whole = std::round(glm::degrees(2 * std::atan(framingMargin * nearest / range)));
                    camera.fov = std::min(whole, widestLens);
                    return;
                }
            }
        }
    }
}

} // namespace

void fitCameras(Project& project, const Field& before, const ModelProbe& modelProbe) {
    constexpr double pitchSideHeight = 6;
    const Field& field = *project.field;
    followField(project, before);
    const glm::dvec3 stretch(field.length / before.length, 1, field.width / before.width);
    for (std::size_t index = 0; index < project.cameras.size(); ++index) {
        Camera& camera = project.cameras.edit(index);
        if (camera.eye.y - field.level < pitchSideHeight) {
            camera.eye = rounded(field.frame().toWorld(field.frame().toField(camera.eye) * stretch), 100);
            if (!seesPoint(camera.eye, chestAt(field), modelProbe)) {
                bringCameraInside(camera, field, modelProbe);
            }
        } else if (!freeCamera(camera, field, modelProbe) && !seesPlay(camera.eye, field, modelProbe)) {
            bringCameraInside(camera, field, modelProbe);
        }
    }
}

} // namespace grandstand
