#include "core/seatfinding/rows/RowsOnTreads.h"

#include "core/seatfinding/model/SlopeAndHeadroom.h"
#include "core/seatfinding/rows/TreadProbe.h"

#include <algorithm>

namespace grandstand {
namespace {

/// The space from the back row of a deep tread to its front row.
float spanOf(const RowSpot& back) {
    constexpr float frontRowToNose = 0.4F;
    return back.depth > deepestSingleRow ? back.depth - farthestFromRiser - frontRowToNose : 0;
}

/// Spreads rows from `back` to the nose of its tread, as many at each place as it has room for.
void fillDeepTread(const Row& back, const TreadProbe& treadProbe, float rowDepth, RowTracer& tracer) {
    constexpr float hysteresisRows = 0.55F;
    constexpr float leastAdvance = 0.05F;
    constexpr float shortest = 1.5F;
    constexpr float widestGap = 1.2F;
    // A tread that lacks no more than this of another row gets it.
    constexpr float squeezeRows = 0.25F;
    // A ring has no ends.
    const bool hasEnds = glm::distance(back.front().position, back.back().position) > 1;
    const auto add = [&](Row row) {
        if (hasEnds && !row.empty()) {
            treadProbe.extendAlongNose(row);
        }
        tracer.addWhereFree(row, clearanceInRows * rowDepth, shortest);
    };
    std::vector<int> counts;
    for (const RowSpot& spot : back) {
        const float room = spanOf(spot) / rowDepth + squeezeRows;
        // A tread that only just has room for another row would otherwise gain and lose it at every spot.
        const bool isSame =
            !counts.empty() && std::abs(room - 0.5F - static_cast<float>(counts.back())) < hysteresisRows;
        counts.push_back(isSame ? counts.back() : static_cast<int>(room));
    }
    for (int number = 1; number <= std::ranges::max(counts); ++number) {
        Row row;
        for (std::size_t index = 0; const RowSpot& spot : back) {
            const int count = counts[index++];
            const auto ahead =
                number <= count
                    ? treadProbe.ahead(spot, spanOf(spot) * static_cast<float>(number) / static_cast<float>(count))
                    : std::nullopt;
            const glm::vec3 stride = ahead && !row.empty() ? ahead->position - row.back().position : glm::vec3(0);
            if (!ahead || glm::length(stride) > widestGap) {
                add(std::exchange(row, {}));
            }
            // Inside a corner the places would run backwards.
            if (ahead && (row.empty() || glm::dot(stride, spot.right()) > leastAdvance)) {
                row.push_back(*ahead);
            }
        }
        add(std::move(row));
    }
}

} // namespace

void traceTreads(const ModelProbe& modelProbe, float rowDepth, RowTracer& tracer, const Progress& progress) {
    struct Pass {
        float cover;
        float clearance;
        float shortest;
    };
    // The second pass sees through benches and rails. Its rows must be long, or it would fill the aisles.
    constexpr std::array<Pass, 2> passes{{{.cover = highestRiser + 0.02F, .clearance = 0.3F, .shortest = 0.95F},
                                          {.cover = 0.18F, .clearance = 0.45F, .shortest = 4}}};
    const std::vector<glm::vec3> samples = modelProbe.samples(couldBeTread);
    double done = 0;
    constexpr float takenWithin = 0.5F;
    for (const Pass& pass : passes) {
        const TreadProbe treadProbe(modelProbe, pass.cover);
        for (const glm::vec3 sample : samples) {
            if (!progress(done++ / static_cast<double>(passes.size() * samples.size()))) {
                return;
            }
            const auto start = tracer.isTaken(sample, takenWithin) ? std::nullopt : treadProbe.find(sample);
            if (!start) {
                continue;
            }
            const std::size_t before = tracer.rows().size();
            const auto settle = [&](const RowSpot& guess) { return treadProbe.settle(guess, start->depth); };
            // A deep tread that is hardly longer than that is some facet or landing.
            tracer.trace(*start, settle, pass.clearance,
                         std::max(pass.shortest, start->depth > deepestSingleRow ? 2 * start->depth + 2 : 0));
            if (tracer.rows().size() > before) {
                fillDeepTread(Row(tracer.rows().back()), treadProbe, rowDepth, tracer);
            }
        }
    }
}

} // namespace grandstand
