#include "core/templates/StarterProject.h"

#include "core/art/spectators/SpectatorArt.h"
#include "core/edit/items/TemplateIds.h"
#include "core/edit/items/WithIdAndName.h"
#include "core/edit/stands/CardDisplayMode.h"

namespace grandstand {
namespace {

Item named(const std::string& kind, const std::string& name) {
    return {templateId(kind, name), name};
}

/// The poses that are left out have no weight.
std::array<double, poseCount> weightsOf(std::initializer_list<std::pair<Pose, double>> shown) {
    std::array<double, poseCount> weights{};
    for (const auto& [pose, weight] : shown) {
        weights[static_cast<std::size_t>(pose)] = weight;
    }
    return weights;
}

void addModes(Project& project) {
    struct Row {
        const char* name;
        Vibration vibration;
        PoseMix poses;
    };
    using enum Shape;
    using enum Pose;
    const std::array<Row, 9> rows{{
        {.name = "watching",
         .vibration = {.amplitude = 0.02,
                       .period = 4,
                       .center = 1.3,
                       .duration = 0,
                       .spread = 0.5,
                       .sync = 0,
                       .shape = Cosine,
                       .priority = 0,
                       .blend = 1.6},
         .poses = {.weights = weightsOf({{Watching, 30}, {Clapping, 1}, {Praying, 1}}),
                   .playback = Playback::Cycle,
                   .rate = 0.05}},
        {.name = "attack",
         .vibration = {.amplitude = 0.05,
                       .period = 1,
                       .center = 1.6,
                       .duration = 8,
                       .spread = 0.3,
                       .sync = 0.3,
                       .shape = Cosine,
                       .priority = 60,
                       .blend = 0.8},
         .poses = {.weights = weightsOf({{Watching, 4}, {Clapping, 4}, {Praying, 1}, {FistsUp, 1}})}},
        {.name = "goal",
         .vibration = {.amplitude = 0.15,
                       .period = 0.5,
                       .center = 1.78,
                       .duration = 12,
                       .spread = 0.3,
                       .sync = 0,
                       .shape = Bounce,
                       .priority = 100,
                       .blend = 0.35},
         .poses = {.weights = weightsOf({{Clapping, 1}, {ArmsSpread, 3}, {FistsUp, 5}, {ScarfOverhead, 2}}),
                   .playback = Playback::Cycle,
                   .rate = 0.6}},
        {.name = "wave",
         .vibration = {.amplitude = 0.25,
                       .period = 8,
                       .center = 1.55,
                       .duration = 45,
                       .spread = 0,
                       .sync = 0,
                       .shape = Cosine,
                       .priority = 40,
                       .blend = 1},
         .poses = {.weights = weightsOf({{ArmsSpread, 3}, {FistsUp, 1}})}},
        {.name = "chant",
         .vibration = {.amplitude = 0.08,
                       .period = 0.5,
                       .center = 1.75,
                       .duration = 20,
                       .spread = 0.1,
                       .sync = 0.85,
                       .shape = Bounce,
                       .priority = 20,
                       .blend = 1},
         .poses = {.weights = weightsOf({{Clapping, 2}, {ScarfOverhead, 5}, {HandsJoined, 3}})}},
        {.name = "tension",
         .vibration = {.amplitude = 0.015,
                       .period = 2,
                       .center = 1.5,
                       .duration = 15,
                       .spread = 0.5,
                       .sync = 0,
                       .shape = Noise,
                       .priority = 70,
                       .blend = 1.2},
         .poses = {.weights = weightsOf({{Watching, 4}, {Praying, 5}, {HeadInHands, 1}})}},
        {.name = "near-miss",
         .vibration = {.amplitude = 0.03,
                       .period = 1.2,
                       .center = 1.66,
                       .duration = 4,
                       .spread = 0.5,
                       .sync = 0.2,
                       .shape = Noise,
                       .priority = 80,
                       .blend = 0.35},
         .poses = {.weights = weightsOf({{Watching, 1}, {Praying, 1}, {ArmsSpread, 2}, {HeadInHands, 6}})}},
        {.name = "dismay",
         .vibration = {.amplitude = 0.015,
                       .period = 3.5,
                       .center = 1.14,
                       .duration = 16,
                       .spread = 0.5,
                       .sync = 0,
                       .shape = Cosine,
                       .priority = 90,
                       .blend = 1.2},
         .poses = {.weights = weightsOf({{Watching, 3}, {Praying, 1}, {HeadInHands, 6}})}},
        {.name = "applause",
         .vibration = {.amplitude = 0.02,
                       .period = 1.4,
                       .center = 1.45,
                       .duration = 6,
                       .spread = 0.5,
                       .sync = 0,
                       .shape = Cosine,
                       .priority = 50,
                       .blend = 0.8},
         .poses = {.weights = weightsOf({{Watching, 1}, {Clapping, 6}}),
                   .playback = Playback::Hold,
                   .rate = 0.5,
                   .frameRate = 6}},
    }};
    for (const Row& row : rows) {
        const Id mode = project.modes.add({named("mode", row.name), row.vibration}).id;
        project.addresses.add({{templateId("address", row.name)}, row.poses, mode});
    }
    // In a thin crowd there is no neighbour's hand to hold.
    project.addresses.add({{templateId("address", "sparse chant")},
                           {.weights = weightsOf({{Watching, 1}, {Clapping, 3}, {ScarfOverhead, 3}})},
                           templateId("mode", "chant"),
                           Density::Sparse});
    project.crowd.edit().restMode = templateId("mode", "watching");
    project.crowd.edit().waveMode = templateId("mode", "wave");
}

void addRules(Project& project) {
    using enum EventKind;
    using enum Relation;
    const std::array<std::pair<Trigger, const char*>, 13> rules{
        {{{Goal, For}, "goal"},
         {{Goal, Against}, "dismay"},
         {{Goal, Neutral}, "applause"},
         {{Attack, For}, "attack"},
         {{Corner, For}, "attack"},
         {{Miss, For}, "near-miss"},
         {{Save, Against}, "near-miss"},
         {{Save, For}, "applause"},
         {{Penalty, Any}, "tension"},
         {{.event = Lull, .relation = Any, .minimumPassion = 0.95}, "chant"},
         {{Wave, Any}, "wave"},
         {{PeriodEnd, Any}, "applause"},
         {{Save, Neutral}, "applause"}}};
    for (const auto& [trigger, mode] : rules) {
        project.rules.add(
            {{templateId("rule", std::to_string(project.rules.size()))}, trigger, templateId("mode", mode)});
    }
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
    addModes(project);
    addRules(project);
    ensureDisplayMode(project).value();
    addZones(project);
    for (int figure = 1; figure <= figureCount(); ++figure) {
        project.people.add(
            withIdAndName(named("person", "Figure " + std::to_string(figure)), Person{.figure = figure}));
    }
    addScenario(project);
    project.profiles.add({named("profile", "desktop")});
    project.profiles.add(withIdAndName(
        named("profile", "mobile"),
        Profile{.billboards = BillboardStyle::Bench, .atlases = AtlasSize::Half, .trees = TreeQuality::Low}));
    return project;
}

} // namespace grandstand
