#pragma once

#include "core/bake/Baker.h"
#include "core/stands/seats/SeatLayout.h"
#include "core/templates/Templates.h"

#include <QFile>
#include <benchmark/benchmark.h>

namespace grandstand {

/// The national stadium's people and tables, with `seats` in blocks of 1,000 and neither trees nor other scenarios.
inline Project groundOf(std::int64_t seats) {
    Project project = findTemplate("national-stadium")->build();
    project.trees = {};
    project.species = {};
    project.stands = {};
    project.scenarios.ownItems().resize(1);
    Stand& stand = project.stands.add({{"stand", "Stand"}});
    stand.roof = true;
    for (int index = 0, ring = 0, inRing = 0; index < seats / 1000; ++index) {
        const double radius = 70 + 40 * ring;
        const int blocks = static_cast<int>(fullTurn * radius / 15);
        const double angle = double{fullTurn} * inRing / blocks;
        Block& block = stand.blocks.add({{"block " + std::to_string(index), "Block " + std::to_string(index)}});
        block.number = index;
        block.position = {-radius * std::sin(angle), 1 + 20 * ring, -radius * std::cos(angle)};
        block.yaw = std::remainder(glm::degrees(angle), 360);
        block.rows = 40;
        block.width = 25 * block.seatWidth + block.aisle;
        block.region = project.regions[index % project.regions.size()].id;
        if (++inRing == blocks) {
            inRing = 0;
            ++ring;
        }
    }
    return project;
}

/// A line of the process's memory status, such as `VmRSS:`, or 0 where the system has none.
inline double megabytesOf(const char* line) {
    QFile status("/proc/self/status");
    const QList<QByteArray> words =
        status.open(QFile::ReadOnly) ? status.readAll().simplified().split(' ') : QList<QByteArray>();
    return words.value(words.indexOf(line) + 1).toDouble() / 1024;
}

/// Times `work`, and reports the most memory that the process held meanwhile.
template <class Work>
void measure(benchmark::State& state, Work work) {
    if (QFile peak("/proc/self/clear_refs"); peak.open(QFile::WriteOnly)) {
        peak.write("5");
    }
    while (state.KeepRunning()) {
        work();
    }
    state.counters["peakMB"] = megabytesOf("VmHWM:");
}

/// For work that takes a good part of a second.
inline void slowly(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Repetitions(3)->ReportAggregatesOnly()->Unit(benchmark::kMillisecond)->UseRealTime();
}

} // namespace grandstand
