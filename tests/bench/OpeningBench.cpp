#include "core/bake/Baker.h"
#include "core/formats/pack/PackFiles.h"
#include "core/templates/Templates.h"
#include "tests/support/TempFolder.h"

#include <benchmark/benchmark.h>
#include <grandstand.h>

using namespace grandstand;

namespace {

/// The national stadium, exported under `name`: "pack" or "pack.gspack".
std::string exported(const std::string& name) {
    static const TempFolder scratch;
    static const Shared<Pack> pack = Baker().bake(findTemplate("national-stadium")->build())->pack;
    static const Result<> written = writePack(*pack, scratch.path("pack")).and_then([] {
        return writePackArchive(*pack, scratch.path("pack.gspack"));
    });
    return written.map([&] { return scratch.path(name); }).value();
}

void openPlayer(benchmark::State& state, const std::string& name) {
    const std::string path = exported(name);
    while (state.KeepRunning()) {
        gs_error error{};
        gs_player* player = gs_open(path.c_str(), &error);
        if (player == nullptr) {
            state.SkipWithError(error.message);
        }
        gs_close(player);
    }
}

BENCHMARK_CAPTURE(openPlayer, archive, "pack.gspack")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(openPlayer, folder, "pack")->Unit(benchmark::kMillisecond);

} // namespace

BENCHMARK_MAIN();
