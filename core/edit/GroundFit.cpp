#include "core/edit/GroundFit.h"

#include "core/base/Text.h"
#include "core/edit/Items.h"
#include "core/formats/Files.h"
#include "core/stands/finding/PlayingArea.h"

#include "core/edit/Venues.h"
#include <algorithm>

namespace grandstand {
namespace {

/// Enough for the depth buffer to tell two floors apart from the air.
constexpr double overFloor = 0.03;

/// The largest field within the present one that leaves a margin to the stands.
glm::dvec2 fittingSize(const Field& field, const Terrain& terrain) {
    constexpr float margin = 2.5F;
    const glm::vec3 center(0, field.level, 0);
    glm::vec2 half = glm::vec2(field.length, field.width) / 2.0F;
    for (const int axis : {0, 1}) {
        const glm::vec3 along = axis == 0 ? glm::vec3(1, 0, 0) : glm::vec3(0, 0, 1);
        for (const float way : {-1.0F, 1.0F}) {
            // Goals and dugouts block only some of these lines.
            std::vector<float> rooms;
            for (const float aside : {-14.0F, -9.0F, 0.0F, 9.0F, 14.0F}) {
                rooms.push_back(
                    clearance(terrain, center + glm::cross(along, worldUp) * aside, along * way, half[axis] + margin));
            }
            const float room = medianOf(rooms);
            half[axis] = room < half[axis] + 0.5F ? room - margin : half[axis];
        }
    }
    const auto cornersAreClear = [&] {
        return std::ranges::all_of(std::array<glm::vec2, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}},
                                   [&](glm::vec2 signs) {
                                       const glm::vec3 corner = atHeight(half * signs, 0);
                                       return clearance(terrain, center, glm::normalize(corner),
                                                        glm::length(corner) + 1) > glm::length(corner);
                                   });
    };
    const Schema& schema = schemaOf<Field>();
    const glm::dvec2 least(schema.parameter("length")->range.low, schema.parameter("width")->range.low);
    while (2 * half.x > least.x && half.y > 0 && !cornersAreClear()) {
        half *= 0.98F;
    }
    const glm::dvec2 size = glm::floor(2.0F * half);
    // With no room for any field, the model is no ground.
    return size.x < least.x || size.y < least.y ? glm::dvec2(field.length, field.width) : size;
}

/// Whether the model's own floor goes on beyond the grass, as a running track or a forecourt does.
bool hasOwnSurroundings(const Field& field, const Terrain& terrain) {
    constexpr float beyond = 8;
    int open = 0;
    for (const glm::vec2 way : {glm::vec2(1, 0.3F), {-1, 0.3F}, {0.3F, 1}, {0.3F, -1}}) {
        const glm::vec2 place = way * (glm::vec2(field.length, field.width) / 2.0F + beyond);
        const auto floor = terrain.floorAt(atHeight(place, static_cast<float>(field.level)), 12, 0.3F);
        open += floor && floor->point.y < field.level + 0.3 ? 1 : 0;
    }
    return open >= 2;
}

bool seesField(glm::vec3 eye, const Field& field, const Terrain& terrain) {
    // The near plane and a little room all round must be clear too.
    for (const glm::vec3 way : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, 0, -1}}) {
        if (terrain.cast(eye, way, 1.5F)) {
            return false;
        }
    }
    const glm::vec3 half(field.length / 2, 1, field.width / 2);
    return !terrain.cast(eye, -worldUp, 3.5F) &&
           std::ranges::none_of(
               std::array<glm::vec3, 5>{{{0, 1, 0}, {0.7F, 3, 0}, {-0.7F, 3, 0}, {0, 1, 0.6F}, {0, 12, -0.8F}}},
               [&](glm::vec3 part) {
                   const glm::vec3 gaze = part * half + worldUp * static_cast<float>(field.level) - eye;
                   return terrain.cast(eye, glm::normalize(gaze), glm::length(gaze)).has_value();
               });
}

/// Moves a camera that is in a wall or has no view to the nearest place on its way in that is clear.
void freeCamera(Camera& camera, const Field& field, const Terrain& terrain) {
    const glm::dvec3 center(0, field.level, 0);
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

std::string fitGround(Project& project, const Terrain& terrain, bool texturesFound) {
    const Field before = *project.field;
    Field& field = project.field.edit();
    const auto floor = pitchLevel(terrain, {0, 0});
    const Range levels = schemaOf<Field>().parameter("level")->range;
    const double level = floor ? *floor + overFloor : terrain.bounds().low.y;
    field.level = std::clamp(rounded(level, 100), levels.low, levels.high);
    const glm::dvec2 size = fittingSize(field, terrain);
    field.length = size.x;
    field.width = size.y;
    if (floor) {
        const auto turf = terrain.floorAt({1, *floor, 1}, 0.5F, 0.5F);
        field.pitch = field.pitch && !(turf && turf->part->texture && texturesFound);
        field.grounds = field.grounds && field.pitch && !hasOwnSurroundings(field, terrain);
    }
    stretchZones(project, before);
    for (std::size_t index = 0; index < project.cameras.size(); ++index) {
        Camera& camera = project.cameras.edit(index);
        const bool atPitchSide = camera.eye.y - before.level < 6;
        const glm::dvec3 lift(0, field.level - before.level, 0);
        camera.eye = rounded(camera.eye + lift, 100);
        camera.target = rounded(camera.target + lift, 100);
        if (atPitchSide) {
            camera.eye = rounded(camera.eye * glm::dvec3(size.x / before.length, 1, size.y / before.width), 100);
        } else {
            freeCamera(camera, field, terrain);
        }
    }
    return "The field is " + formatNumber(field.length) + " x " + formatNumber(field.width) + " m at level " +
           formatNumber(field.level) + (field.pitch ? "" : ", and shows the model's own pitch") + ".";
}

} // namespace

Result<Id> placeModel(Project& project, PlacedModel placed, const SurveyedFile& file, std::vector<std::string>& notes) {
    placed.id = newId();
    placed.name = unusedName(project.models, stemOf(placed.file));
    for (const Parameter& parameter : schemaOf<PlacedModel>().parameters) {
        if (const auto valid = parameter.validate(parameter.get(placed)); !valid) {
            return fail(placed.file + ": " + std::string(parameter.key), valid.error());
        }
    }
    placed.file = absolutePath(placed.file);
    PlacedModel whole = placed;
    whole.parts.clear();
    const Terrain terrain(*file.survey, whole);
    const Bounds bounds = terrain.bounds();
    const bool surrounds = glm::all(glm::lessThan(glm::max(inPlan(bounds.low), -inPlan(bounds.high)), glm::vec2(-15)));
    if (project.models.empty() && project.stands.empty() && isWholeGround(bounds) && surrounds) {
        notes.push_back(fitGround(project, terrain, file.textureErrors.empty()));
    }
    return project.models.add(placed).id;
}

} // namespace grandstand
