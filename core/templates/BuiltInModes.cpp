#include "core/templates/BuiltInModes.h"

#include "core/edit/items/TemplateIds.h"

#include <tuple>

namespace grandstand {
namespace {

/// The poses that are left out have no weight.
PoseWeights weightsOf(std::initializer_list<std::pair<BuiltInPose, double>> shown) {
    PoseWeights weights;
    for (const auto& [pose, weight] : shown) {
        weights[Id(builtInPoseNames[static_cast<std::size_t>(pose)])] = weight;
    }
    return weights;
}

} // namespace

void addBuiltInModes(Project& project) {
    struct Row {
        const char* name;
        Vibration vibration;
        PoseWeights weights;
        PosePlayback playing;
    };
    using enum Shape;
    using enum BuiltInPose;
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
         .weights = weightsOf({{Watching, 30}, {Clapping, 1}, {Praying, 1}}),
         .playing = {.playback = Playback::Cycle, .rate = 0.05}},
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
         .weights = weightsOf({{Watching, 4}, {Clapping, 4}, {Praying, 1}, {FistsUp, 1}})},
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
         .weights = weightsOf({{Clapping, 1}, {ArmsSpread, 3}, {FistsUp, 5}, {ScarfOverhead, 2}}),
         .playing = {.playback = Playback::Cycle, .rate = 0.6}},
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
         .weights = weightsOf({{ArmsSpread, 3}, {FistsUp, 1}})},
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
         .weights = weightsOf({{Clapping, 2}, {ScarfOverhead, 5}, {HandsJoined, 3}})},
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
         .weights = weightsOf({{Watching, 4}, {Praying, 5}, {HeadInHands, 1}})},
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
         .weights = weightsOf({{Watching, 1}, {Praying, 1}, {ArmsSpread, 2}, {HeadInHands, 6}})},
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
         .weights = weightsOf({{Watching, 3}, {Praying, 1}, {HeadInHands, 6}})},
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
         .weights = weightsOf({{Watching, 1}, {Clapping, 6}}),
         .playing = {.playback = Playback::Hold, .rate = 0.5, .frameRate = 6}},
    }};
    for (const Row& row : rows) {
        const Id mode = project.modes.add({Item{templateId("mode", row.name), row.name}, row.vibration}).id;
        project.addresses.add({{templateId("address", row.name)}, row.playing, mode, Density::Full, row.weights});
    }
    // In a thin crowd there is no neighbour's hand to hold.
    project.addresses.add({{templateId("address", "sparse chant")},
                           {},
                           templateId("mode", "chant"),
                           Density::Sparse,
                           weightsOf({{Watching, 1}, {Clapping, 3}, {ScarfOverhead, 3}})});
    project.crowd.edit().restMode = templateId("mode", "watching");
    project.crowd.edit().waveMode = templateId("mode", "wave");
}

void addBuiltInRules(Project& project) {
    using enum EventKind;
    using enum Relation;
    const std::array<std::tuple<EventKind, Trigger, const char*>, 13> rules{
        {{Goal, {For}, "goal"},
         {Goal, {Against}, "dismay"},
         {Goal, {Neutral}, "applause"},
         {Attack, {For}, "attack"},
         {Corner, {For}, "attack"},
         {Miss, {For}, "near-miss"},
         {Save, {Against}, "near-miss"},
         {Save, {For}, "applause"},
         {Penalty, {Any}, "tension"},
         {Lull, {.relation = Any, .minimumPassion = 0.95}, "chant"},
         {Wave, {Any}, "wave"},
         {PeriodEnd, {Any}, "applause"},
         {Save, {Neutral}, "applause"}}};
    for (const auto& [event, trigger, mode] : rules) {
        project.rules.add(
            {{templateId("rule", std::to_string(project.rules.size()))}, trigger, event, templateId("mode", mode)});
    }
}

} // namespace grandstand
