#include "core/templates/StarterProject.h"

#include "core/art/spectators/SpectatorArt.h"
#include "core/edit/items/TemplateIds.h"
#include "core/edit/items/WithIdAndName.h"
#include "core/edit/stands/CardDisplayMode.h"
#include "core/templates/BuiltInModes.h"

namespace grandstand {
namespace {

Item named(const std::string& kind, const std::string& name) {
    return {templateId(kind, name), name};
}

void addRegion(Project& project, const std::string& name, TeamSide side, Color color, const Temperament& temperament) {
    Region& region = project.regions.add({named("region", name), temperament});
    region.side = side;
    region.color = color;
}

void addZones(Project& project) {
    constexpr std::array alongField{"west", "middle", "east"};
    constexpr std::array acrossField{"Far", "Centre", "Near"};
    const glm::dvec2 size(35, 23);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            const glm::dvec2 center = size * glm::dvec2(column - 1, row - 1);
            project.zones.add({named("zone", std::string(acrossField[row]) + " " + alongField[column]),
                               {.center = center, .size = size, .point = center * 0.75}});
        }
    }
}

void addScenario(Project& project) {
    Scenario& scenario = project.scenarios.add(
        withIdAndName(named("scenario", "matchday"),
                      Scenario{.homeTeam = templateId("team", "home"), .awayTeam = templateId("team", "away")}));
    scenario.events.add(withIdAndName({templateId("event", "goal")},
                                      ScriptedEvent{.time = 20, .event = EventKind::Goal, .team = TeamSide::Home}));
    scenario.events.add(withIdAndName({templateId("event", "wave")},
                                      ScriptedEvent{.time = 38, .event = EventKind::Wave, .team = TeamSide::None}));
    project.defaultScenario = scenario.id;
}

} // namespace

Project starterProject() {
    Project project;
    project.teams.add({named("team", "home"), {.primary = rgb(0xd21f2d), .secondary = rgb(0xffffff)}});
    project.teams.add({named("team", "away"), {.primary = rgb(0x1f5fd0), .secondary = rgb(0xffd634)}});
    addRegion(project, "home", TeamSide::Home, rgb(0xe0685f),
              {.passion = 0.8, .stance = Stance::Seated, .occupancy = 0.94});
    addRegion(project, "home end", TeamSide::Home, rgb(0xb5222e),
              {.passion = 1, .stance = Stance::Standing, .occupancy = 0.99});
    addRegion(project, "away", TeamSide::Away, rgb(0x4a86e8),
              {.passion = 0.95, .stance = Stance::Seated, .occupancy = 0.94});
    addRegion(project, "neutral", TeamSide::None, rgb(0xd9c68a),
              {.passion = 0.6, .stance = Stance::Seated, .occupancy = 0.8});
    addBuiltInModes(project);
    addBuiltInRules(project);
    ensureDisplayMode(project).value();
    addZones(project);
    for (int figure = 1; figure <= figureCount(); ++figure) {
        project.people.add(
            withIdAndName(named("person", "Figure " + std::to_string(figure)), Person{.figure = figure}));
    }
    addScenario(project);
    project.profiles.add({named("profile", "desktop")});
    project.profiles.add(withIdAndName(named("profile", "mobile"), Profile{.billboards = BillboardStyle::Bench,
                                                                           .atlases = AtlasSize::Half,
                                                                           .trees = TreeQuality::Low,
                                                                           .meshes = 0}));
    return project;
}

} // namespace grandstand
