#include "core/edit/match/Venues.h"

#include "core/edit/items/Items.h"
#include "core/formats/tables/NameMatching.h"
#include "core/templates/StarterProject.h"

namespace grandstand {
namespace {

std::array<Camera, 4> camerasFor(const Field& field) {
    const glm::dvec2 half = field.halfSize();
    const glm::dvec2 edge = half + field.margin;
    const double deck = lookOf(field.sport).deck;
    const double size = std::max(edge.x, edge.y);
    return {{{{{}, "broadcast"}, {0, 0.28 * size + 2, edge.y + 0.4 * size}, {0, 1 + deck, -0.15 * half.y}, 36, 0.6},
             {{{}, "behind the goal"},
              {edge.x + 0.16 * size, 0.12 * size + 3 + deck, 0.15 * edge.y},
              {0, 0.03 * size + deck, 0},
              46,
              0.78,
              1},
             {{{}, "touchline"}, {0.2 * half.x, 1.9 + deck, edge.y - 1.2}, {0, 1.5 + deck, 0}, 30, 1, 0.9},
             {{{}, "aerial"}, size * glm::dvec3(-1.9, 2.3, 2.8), {0, 0, 0}, 36}}};
}

Camera placedOn(Camera camera, const Field& field) {
    camera.eye = rounded(field.frame().toWorld(camera.eye + glm::dvec3(0, field.level, 0)), 10);
    camera.target = rounded(field.frame().toWorld(camera.target + glm::dvec3(0, field.level, 0)), 10);
    return camera;
}

void addRulesFor(Project& project, EventKind kind, std::initializer_list<std::pair<Relation, const char*>> answers) {
    for (const Rule& rule : project.rules) {
        if (rule.event == kind) {
            return;
        }
    }
    for (const auto& [relation, name] : answers) {
        const int mode = indexByName(project.modes, name);
        if (mode >= 0 && checkRoom(*schemaOf<Project>().list("rules"), project)) {
            project.rules.add({{spareId(project, "rule", std::to_string(project.rules.size()))},
                               {kind, relation},
                               project.modes[mode].id});
        }
    }
}

} // namespace

void stretchZones(Project& project, const Field& before) {
    const glm::dvec2 stretch =
        glm::dvec2(project.field->length, project.field->width) / glm::dvec2(before.length, before.width);
    for (std::size_t index = 0; index < project.zones.size() && stretch != glm::dvec2(1); ++index) {
        for (const char* key : {"center", "size", "point"}) {
            const Parameter& parameter = *schemaOf<GazeZone>().parameter(key);
            const glm::dvec2 value = std::get<glm::dvec2>(parameter.get(project.zones[index])) * stretch;
            parameter.set(project.zones.edit(index),
                          glm::clamp(rounded(value, 100), parameter.range.low, parameter.range.high));
        }
    }
}

void fitToSport(Project& project, const Field& before) {
    Field& field = project.field.edit();
    field = withSport(field, field.sport);
    stretchZones(project, before);
    if (field.sport != Sport::Football) {
        addRulesFor(project, EventKind::Point, {{Relation::For, "attack"}, {Relation::Neutral, "applause"}});
    }
    if (field.sport == Sport::Stage) {
        addRulesFor(project, EventKind::Beat, {{Relation::Any, "chant"}});
    }
    for (Camera camera : camerasFor(field)) {
        const bool atPitchSide = camera.name == "behind the goal" || camera.name == "touchline";
        for (const std::string& name : {camera.name, std::string(camera.name == "broadcast" ? "director" : "")}) {
            const int index = name.empty() ? -1 : indexByName(project.cameras, name);
            if (index >= 0 && (atPitchSide || (project.stands.empty() && project.models.empty()))) {
                static_cast<Item&>(camera) = project.cameras[index];
                camera.director = project.cameras[index].director;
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
