#include "core/edit/files/ProjectOpening.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/export/PackSizes.h"
#include "core/foliage/BarkMesh.h"
#include "core/foliage/BranchGrowth.h"
#include "core/foliage/LeafPlacement.h"
#include "core/foliage/TreeBuilding.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/project/ProjectFile.h"
#include "core/runtime/opengl/CrowdDrawing.h"
#include "tests/bench/Grounds.h"
#include "tests/support/TempFolder.h"

using namespace grandstand;

namespace {

const Project& national() {
    static const Project project = findTemplate("national-stadium")->build();
    return project;
}

/// Seats, stands and shade, with no sprites to draw.
void bakeSeats(benchmark::State& state) {
    const Project project = groundOf(state.range());
    measure(state, [&] { Baker().bake(project, {.pictures = false}).value(); });
}

void bakeSeatsAndSprites(benchmark::State& state) {
    const Project project = groundOf(state.range());
    measure(state, [&] { Baker().bake(project).value(); });
}

void bakeNational(benchmark::State& state) {
    measure(state, [&] { Baker().bake(national()).value(); });
}

void exportNational(benchmark::State& state) {
    const Shared<Pack> pack = Baker().bake(national())->pack;
    measure(state, [&] {
        if (!writePack(*pack, TempFolder().path())) {
            state.SkipWithError("The export failed.");
        }
    });
}

/// Bakes after each `change`, and counts the pieces of scenery that were built anew.
void rebake(benchmark::State& state, bool draft, const std::function<void(Project&, double)>& change) {
    static Baker baker;
    Project project = national();
    Shared<Pack> last = baker.bake(project)->pack;
    double step = 0;
    double rebuilt = 0;
    while (state.KeepRunning()) {
        change(project, ++step);
        const Shared<Pack> pack = baker.bake(project, {.draft = draft})->pack;
        for (std::size_t piece = 0; piece < pack->scenery.size(); ++piece) {
            rebuilt += pack->scenery[piece].model != last->scenery[piece].model ? 1 : 0;
        }
        last = pack;
    }
    state.counters["piecesRebuilt"] = rebuilt / step;
}

void editTable(benchmark::State& state) {
    rebake(state, false, [](Project& project, double step) { project.modes.edit(0).period = 2 + step / 100; });
}

void dabPaint(benchmark::State& state) {
    rebake(state, true, [](Project& project, double step) {
        paintSeats(project, {{step - 20, -50}, {step - 19, -50}, 2}, project.regions[2].id);
    });
}

void dragBlock(benchmark::State& state) {
    rebake(state, true, [](Project& project, double) { project.stands.edit(0).blocks.edit(3).position.z -= 0.05; });
}

void bakeTrees(benchmark::State& state) {
    Project project = national();
    project.stands = {};
    project.scenarios.ownItems().resize(1);
    const Tree first = project.trees[0];
    project.trees = {};
    for (int index = 0; index < state.range(); ++index) {
        Tree& tree = project.trees.add(first);
        tree.id = std::to_string(index);
        tree.position = glm::dvec3(glm::ivec3(100 + index % 316 * 12, 0, 100 + index / 316 * 12));
    }
    const std::string text = encodeProject(project, "");
    measure(state, [&] { Baker().bake(decodeProject(text, "").value(), {.pictures = false}).value(); });
}

void bakeEvents(benchmark::State& state) {
    Project project = groundOf(1000);
    Scenario& scenario = project.scenarios.edit(0);
    scenario.replay = true;
    scenario.events = {};
    for (int index = 0; index < state.range(); ++index) {
        ScriptedEvent& event = scenario.events.add({{std::to_string(index)}, 0, EventKind::Pass, TeamSide::Home});
        event.time = 5400.0 * index / static_cast<double>(state.range());
        event.placed = true;
        event.x = 40 * std::sin(event.time / 9);
    }
    const std::string text = encodeProject(project, "");
    measure(state, [&] { Baker().bake(decodeProject(text, "").value(), {.pictures = false}).value(); });
}

/// Per vertex of the oak, with four to a leaf. The argument adds the occlusion and the coarser levels of detail.
void growTree(benchmark::State& state) {
    const Species& oak = national().species[0];
    const TreeArt art{.leaves = std::vector<PlantSprites>(oak.leafGroups.size())};
    const Pack::Species whole = buildTree(oak, 0, art);
    const std::size_t vertices = whole.woodAt(0)->parts[0].mesh.vertices.size() + 4 * whole.leafCount();
    for (int variant = 0; state.KeepRunning(); ++variant) {
        if (state.range() == 1) {
            benchmark::DoNotOptimize(buildTree(oak, variant % 8, art));
            continue;
        }
        const Species species = grown(oak, variant % 8);
        const std::vector<CenterLine> limbs = buildSkeleton(species);
        benchmark::DoNotOptimize(buildBark(species, limbs, 0));
        for (const LeafGroup& group : species.leafGroups) {
            benchmark::DoNotOptimize(placeLeaves(species, limbs, group, 4, variant % 8));
        }
    }
    state.counters["vertices"] = static_cast<double>(vertices);
    state.counters["perVertex"] = {static_cast<double>(vertices),
                                   benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void playFrame(benchmark::State& state) {
    const Shared<Pack> pack = Baker().bake(groundOf(state.range()), {.pictures = false})->pack;
    const Pack::Scenario& scenario = pack->scenarios[0];
    const std::vector<MatchEvent> goals = goalsAmong(*scenario.match.events);
    CrowdPlayer player(pack->crowd);
    for (double time = 0; state.KeepRunning(); time = std::fmod(time + 0.37, 5400)) {
        benchmark::DoNotOptimize(
            player.evaluate({{*scenario.match.events, goals, *scenario.match.ball}, scenario.conditions, time}));
    }
}

/// With as many attacks a second as the argument, by each side in turn.
void playBusyFrame(benchmark::State& state) {
    const Shared<Pack> pack = Baker().bake(groundOf(10'000), {.pictures = false})->pack;
    std::vector<MatchEvent> events;
    for (std::int64_t count = 0; count < 120 * state.range(); ++count) {
        events.push_back({.time = static_cast<double>(count) / static_cast<double>(state.range()),
                          .kind = EventKind::Attack,
                          .team = static_cast<TeamSide>(count % 2)});
    }
    CrowdPlayer player(pack->crowd);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(player.evaluate({{events, {}, {}}, pack->scenarios[0].conditions, 119}));
    }
}

/// Culling and choosing forms, which an engine may do itself.
void cullCrowd(benchmark::State& state) {
    const Shared<Pack> pack = Baker().bake(groundOf(state.range()), {.draft = true})->pack;
    const Batches batches = BatchLister().of(*pack);
    Culling culling(batches);
    CrowdDrawing drawing;
    drawing.setBatches(batches);
    const View view{{0, 18, 50}, {0, 12, -70}, 50};
    while (state.KeepRunning()) {
        culling.cull({view, view.viewProjection(16.0F / 9)}, Season::Summer);
        benchmark::DoNotOptimize(drawing.chooseForms(culling, {.view = view}));
    }
}

BENCHMARK(playFrame)->Arg(10'000)->Arg(1'000'000)->Iterations(100'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(playBusyFrame)->Arg(24)->Arg(240)->Unit(benchmark::kMicrosecond);
BENCHMARK(cullCrowd)->Arg(10'000)->Arg(100'000)->Iterations(10'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(growTree)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);
BENCHMARK(editTable)->Iterations(30)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(dabPaint)->Iterations(30)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(dragBlock)->Iterations(30)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(bakeSeats)->Arg(100'000)->Arg(1'000'000)->Apply(slowly);
BENCHMARK(bakeSeatsAndSprites)->Arg(100'000)->Apply(slowly);
BENCHMARK(bakeNational)->Apply(slowly);
BENCHMARK(exportNational)->Apply(slowly);
BENCHMARK(bakeTrees)->Arg(10'000)->Arg(100'000)->Apply(slowly);
BENCHMARK(bakeEvents)->Arg(5'000)->Arg(50'000)->Apply(slowly);

} // namespace

BENCHMARK_MAIN();
