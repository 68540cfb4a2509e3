#include "core/templates/StarterProject.h"

#include "core/art/spectators/SpectatorArt.h"
#include "core/edit/items/Items.h"
#include "core/edit/stands/CardDisplayMode.h"

namespace grandstand {
namespace {

Item named(const std::string& kind, const std::string& name) {
    return {templateId(kind, name), name};
}

void addModes(Project& project) {
    struct Row {
        const char* name;
        Vibration vibration;
        PoseMix poses;
    };
    using enum Shape;
    // Amplitude, period, centre, duration, spread, sync, shape, priority and blend; then weights in the order of
    // `Pose`.
    const std::array<Row, 9> rows{{
        {"watching", {0.02, 4, 1.3, 0, 0.5, 0, Cosine, 0, 1.6}, {{30, 1, 1}, Playback::Cycle, 0.05}},
        {"attack", {0.05, 1, 1.6, 8, 0.3, 0.3, Cosine, 60, 0.8}, {{4, 4, 1, 0, 1}}},
        {"goal", {0.15, 0.5, 1.78, 12, 0.3, 0, Bounce, 100, 0.35}, {{0, 1, 0, 3, 5, 2}, Playback::Cycle, 0.6}},
        {"wave", {0.25, 8, 1.55, 45, 0, 0, Cosine, 40, 1}, {{0, 0, 0, 3, 1}}},
        {"chant", {0.08, 0.5, 1.75, 20, 0.1, 0.85, Bounce, 20, 1}, {{0, 2, 0, 0, 0, 5, 3}}},
        {"tension", {0.015, 2, 1.5, 15, 0.5, 0, Noise, 70, 1.2}, {{4, 0, 5, 0, 0, 0, 0, 1}}},
        {"near-miss", {0.03, 1.2, 1.66, 4, 0.5, 0.2, Noise, 80, 0.35}, {{1, 0, 1, 2, 0, 0, 0, 6}}},
        {"dismay", {0.015, 3.5, 1.14, 16, 0.5, 0, Cosine, 90, 1.2}, {{3, 0, 1, 0, 0, 0, 0, 6}}},
        {"applause", {0.02, 1.4, 1.45, 6, 0.5, 0, Cosine, 50, 0.8}, {{1, 6}, Playback::Hold, 0.5, 6}},
    }};
    for (const Row& row : rows) {
        const Id mode = project.modes.add({named("mode", row.name), row.vibration}).id;
        project.addresses.add({{templateId("address", row.name)}, row.poses, mode});
    }
    // In a thin crowd there is no neighbour's hand to hold.
    project.addresses.add(
        {{templateId("address", "sparse chant")}, {{1, 3, 0, 0, 0, 3}}, templateId("mode", "chant"), Density::Sparse});
    project.crowd.edit().restMode = templateId("mode", "watching");
    project.crowd.edit().waveMode = templateId("mode", "wave");
}

void addRules(Project& project) {
    using enum EventKind;
    using enum Relation;
    const std::array<std::pair<Trigger, const char*>, 13> rules{{{{Goal, For}, "goal"},
                                                                 {{Goal, Against}, "dismay"},
                                                                 {{Goal, Neutral}, "applause"},
                                                                 {{Attack, For}, "attack"},
                                                                 {{Corner, For}, "attack"},
                                                                 {{Miss, For}, "near-miss"},
                                                                 {{Save, Against}, "near-miss"},
                                                                 {{Save, For}, "applause"},
                                                                 {{Penalty, Any}, "tension"},
                                                                 {{Lull, Any, 0.95}, "chant"},
                                                                 {{Wave, Any}, "wave"},
                                                                 {{PeriodEnd, Any}, "applause"},
                                                                 {{Save, Neutral}, "applause"}}};
    for (const auto& [trigger, mode] : rules) {
        project.rules.add(
            {{templateId("rule", std::to_string(project.rules.size()))}, trigger, templateId("mode", mode)});
    }
}

void addZones(Project& project) {
    constexpr std::array alongField{"west", "middle", "east"};
    constexpr std::array acrossField{"Far", "Centre", "Near"};
    const glm::dvec2 size(35, 23);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            const glm::dvec2 center = size * glm::dvec2(column - 1, row - 1);
            project.zones.add({named("zone", std::string(acrossField[row]) + " " + alongField[column]),
                               {center, size, center * 0.75}});
        }
    }
}

void addScenario(Project& project) {
    Scenario& scenario = project.scenarios.add(
        {named("scenario", "matchday"), 1, templateId("team", "home"), templateId("team", "away")});
    scenario.events.add({{templateId("event", "goal")}, 20, EventKind::Goal, TeamSide::Home});
    scenario.events.add({{templateId("event", "wave")}, 38, EventKind::Wave, TeamSide::None});
    project.defaultScenario = scenario.id;
}

} // namespace

Id templateId(const std::string& kind, std::string_view name) {
    return idFromSeed(seedOf(kind + " " + std::string(name)));
}

Id spareId(const Project& project, const std::string& kind, std::string_view name) {
    const Id id = templateId(kind, name);
    return pathTo(project, id).empty() ? id : newId();
}

Project starterProject() {
    Project project;
    project.teams.add({named("team", "home"), {rgb(0xd21f2d), rgb(0xffffff)}});
    project.teams.add({named("team", "away"), {rgb(0x1f5fd0), rgb(0xffd634)}});
    project.regions.add({named("region", "home"), {0.8, Stance::Seated, 0.94}, {}, rgb(0xe0685f), TeamSide::Home});
    project.regions.add({named("region", "home end"), {1, Stance::Standing, 0.99}, {}, rgb(0xb5222e), TeamSide::Home});
    project.regions.add({named("region", "away"), {0.95, Stance::Seated, 0.94}, {}, rgb(0x4a86e8), TeamSide::Away});
    project.regions.add({named("region", "neutral"), {0.6, Stance::Seated, 0.8}, {}, rgb(0xd9c68a)});
    addModes(project);
    addRules(project);
    ensureDisplayMode(project).value();
    addZones(project);
    for (int figure = 1; figure <= figureCount(); ++figure) {
        project.people.add({named("person", "Figure " + std::to_string(figure)), figure});
    }
    addScenario(project);
    project.profiles.add({named("profile", "desktop")});
    project.profiles.add({named("profile", "mobile"), BillboardStyle::Bench, AtlasSize::Half, TreeQuality::Low});
    return project;
}

} // namespace grandstand
