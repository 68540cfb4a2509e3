#include "core/bake/Baker.h"
#include "core/edit/models/FieldFit.h"
#include "core/edit/models/FoundSeatsUpdate.h"
#include "core/edit/models/SearchableFile.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/formats/models/export/ModelExport.h"
#include "core/formats/models/glb/Glb.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/templates/Templates.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestModel.h"

#include "tests/bench/Grounds.h"
#include <benchmark/benchmark.h>

// A stadium of two million triangles, from its file to a painted crowd.

using namespace grandstand;

namespace {

/// Two tiers of 25 and 24 rows under a sloping roof, with triangles that share no vertices.
Scene denseStadium() {
    const Rim rim{.segments = 1250, .sideSegments = 1280};
    TestModel ground;
    ground.floor("Pitch", {120, 100}, 0);
    ground.sweep("Lower", stepsFrom({0, 1}, 25), rim);
    ground.sweep("Upper", stepsFrom({17, 15}, 24, 0.8F, 0.5F), rim);
    ground.sweep("Roof", {{15, 31}, {38, 36}}, rim);
    return {{.name = "Stadium", .model = share(ground.model())}};
}

/// Each stage's input, made once.
struct Stages {
    TempFolder scratch;
    std::string path = scratch.write("stadium.glb", encodeGlb(denseStadium()));
    SearchableFile file;
    Project project = findTemplate("empty")->build();
    std::unique_ptr<Baker> baker;

    void load() {
        file = {};
        file = loadSearchableFile(path).value();
        project = findTemplate("empty")->build();
        std::vector<std::string> notes;
        placeModel(project, {.file = path}, file, notes).value();
    }

    void seat() {
        seatModel(project, project.models[0].id, findSeats(*file.searchable, project.models[0]).value()).value();
    }

    void bake() {
        // The editor lets go of the survey when its dialog closes.
        file = {};
        baker = std::make_unique<Baker>();
        baker->bake(project).value();
    }
};

Stages& stages() {
    static Stages shared;
    return shared;
}

template <class Work>
void measureStage(benchmark::State& state, Work work) {
    measure(state, work);
    state.counters["seats"] = static_cast<double>(capacityOf(stages().project));
}

void importFile(benchmark::State& state) {
    Stages& all = stages();
    measureStage(state, [&] { all.load(); });
    state.counters["triangles"] = static_cast<double>(all.file.searchable->model->triangleCount());
}

void importAs(benchmark::State& state, ModelFormat format, const char* name) {
    const TempFolder scratch;
    if (const auto written = exportScene(denseStadium(), format, scratch.path(name), {}); !written) {
        state.SkipWithError(written.error().message.c_str());
        return;
    }
    measure(state, [&] { benchmark::DoNotOptimize(loadSearchableFile(scratch.path(name)).value()); });
}

void findAllSeats(benchmark::State& state) {
    Stages& all = stages();
    if (!all.file.searchable) {
        all.load();
    }
    measureStage(state, [&] { all.seat(); });
}

void firstBake(benchmark::State& state) {
    Stages& all = stages();
    if (all.project.stands.empty()) {
        all.load();
        all.seat();
    }
    measureStage(state, [&] { all.bake(); });
}

/// One move of the brush, and the bake that shows it.
void paintStroke(benchmark::State& state) {
    Stages& all = stages();
    if (!all.baker) {
        all.load();
        all.seat();
        all.bake();
    }
    float x = -30;
    measureStage(state, [&] {
        paintSeats(all.project, {{x, -50}, {x + 2, -50}, 4}, all.project.regions[0].id);
        all.baker->bake(all.project, {.draft = true}).value();
        x += 2;
    });
}

BENCHMARK_CAPTURE(importAs, obj, ModelFormat::Obj, "stadium.obj")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime()
    ->UseRealTime();
BENCHMARK_CAPTURE(importAs, fbx, ModelFormat::Fbx, "stadium.fbx")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime()
    ->UseRealTime();
BENCHMARK(importFile)->Iterations(1)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
BENCHMARK(findAllSeats)->Iterations(1)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
BENCHMARK(firstBake)->Iterations(1)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
BENCHMARK(paintStroke)->Iterations(30)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();

} // namespace

BENCHMARK_MAIN();
