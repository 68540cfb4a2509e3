#include "core/edit/field/SportChange.h"

#include "core/edit/cameras/MatchCameras.h"
#include "core/edit/field/FieldResizing.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/TemplateIds.h"
#include "core/formats/tables/NameMatching.h"

namespace grandstand {
namespace {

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
                               {relation},
                               kind,
                               project.modes[mode].id});
        }
    }
}

} // namespace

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
    refitMatchCameras(project);
}

} // namespace grandstand
