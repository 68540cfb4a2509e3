#include "core/seatfinding/SeatFinder.h"

#include "core/base/Text.h"
#include "core/seatfinding/blocks/BaysAndAisles.h"
#include "core/seatfinding/blocks/BlockAndStandGrouping.h"
#include "core/seatfinding/filters/RowFilter.h"
#include "core/seatfinding/model/ModelParts.h"
#include "core/seatfinding/rows/ChairDetection.h"
#include "core/seatfinding/rows/RowsOnRamps.h"
#include "core/seatfinding/rows/RowsOnTreads.h"
#include "core/seatfinding/rows/SeatSpacing.h"
#include "core/seatfinding/units/UnitGuessing.h"
#include "core/stands/checks/UsualDimensions.h"

#include <algorithm>

namespace grandstand {
namespace {

/// What a search finds, before seats are laid along its lines.
struct Traces {
    std::vector<LooseSeat> chairs;
    std::vector<Row> chairRows;
    std::vector<Row> lines;
};

Traces trace(const ModelProbe& modelProbe, const PlacedModel& placed, const Progress& progress) {
    constexpr double chairsDone = 0.05;
    constexpr double treadsDone = 0.7;
    constexpr double rampsDone = 0.95;
    const auto wants = [&](SeatSource source) { return placed.seatsOn == SeatSource::Any || placed.seatsOn == source; };
    Traces traces;
    if (wants(SeatSource::Chairs)) {
        traces.chairs = findChairs(modelProbe, placed.seatsOn == SeatSource::Chairs);
        traces.chairRows = rowsOf(traces.chairs);
    }
    RowTracer tracer;
    if (wants(SeatSource::Treads)) {
        traceTreads(modelProbe, static_cast<float>(placed.rowDepth), tracer, stepOf(progress, chairsDone, treadsDone));
    }
    if (wants(SeatSource::Ramps) && progress(treadsDone)) {
        traceRamps(modelProbe, static_cast<float>(placed.rowDepth), tracer, stepOf(progress, treadsDone, rampsDone));
    }
    if (progress(rampsDone)) {
        traces.lines = rowsForSpectators(tracer.takeRows(), traces.chairRows, modelProbe);
    }
    return traces;
}

/// The seats along `line` that rest on the model. One on a corner that the line cuts may not.
Row restingSeats(const Row& line, const ModelProbe& modelProbe, float seatWidth) {
    constexpr float restingWithin = 0.045F;
    Row seats;
    for (RowSpot seat : seatsAlong(line, seatWidth)) {
        if (const auto floor = modelProbe.floorAt(seat.position, restingWithin, restingWithin)) {
            seat.position.y = floor->point.y;
            seats.push_back(seat);
        }
    }
    return seats;
}

/// What to try where a search found nothing.
std::string adviceFor(const SearchableModel& searchable, const PlacedModel& placed) {
    if (const auto warning = sizeWarning(searchable.bounds, measureScaleClues(searchable), placed)) {
        return *warning;
    }
    if (placed.seatsOn != SeatSource::Any) {
        return placed.parts.empty() ? "Search for any kind of seat."
                                    : "Search other parts of it, or for any kind of seat.";
    }
    return placed.parts.empty()
               ? "Seats need repeated chairs, three or more steps 0.5 to 5 m deep, or a slope of 4° to "
                 "55°, with open floor in front."
               : "Search other parts of it.";
}

} // namespace

Result<FoundSeats> findSeats(const SearchableModel& searchable, const PlacedModel& placed, const Progress& progress) {
    if (const auto named = checkParts(searchable, placed.parts); !named) {
        return tl::unexpected(named.error());
    }
    const Progress report = stepOf(progress, 0, 1);
    const ModelProbe modelProbe(searchable, placed);
    Traces traces = isAbsurdlyLarge(modelProbe.bounds()) ? Traces() : trace(modelProbe, placed, report);

    const auto seatWidth = static_cast<float>(placed.seatWidth);
    const float bayWidth = seatWidth * static_cast<float>(placed.seatsBetweenAisles);
    if (placed.addAisles) {
        traces.lines = cutAisles(traces.lines, bayWidth, static_cast<float>(placed.aisle));
    }
    FoundSeats found;
    found.onChairs = traces.chairs.size();
    std::vector<Row> rows = std::move(traces.chairRows);
    for (const Row& line : traces.lines) {
        if (Row seats = restingSeats(line, modelProbe, seatWidth); !seats.empty()) {
            (line.front().slope > 0 ? found.onRamps : found.onTreads) += seats.size();
            rows.push_back(std::move(seats));
        }
    }
    if (!report(1)) {
        return fail("the search was cancelled");
    }
    if (rows.empty()) {
        return fail("no seatable surface was found on a model of " + sizeText(searchable.bounds, placed) + ". " +
                    adviceFor(searchable, placed));
    }
    found.shape = shapeDigestOf(*searchable.model);
    found.stands = groupIntoStands(rows, traces.chairs, placed.addAisles ? bayWidth : usualBlockWidth);
    for (Stand& stand : found.stands) {
        for (std::size_t block = 0; placed.addChairs && found.onChairs == 0 && block < stand.blocks.size(); ++block) {
            stand.blocks.edit(block).structure = Structure::Seats;
        }
    }
    return found;
}

bool hasFoundSeats(const Project& project, const Id& model) {
    const PlacedModel* placed = project.models.find(model);
    const bool wasSearched = placed != nullptr && !placed->seatedShape.empty();
    const auto isLaid = [](const Shared<Item>& block) { return static_cast<const Block&>(*block).laid; };
    for (const Stand& stand : project.stands) {
        // A model that has only been brushed is not searched unasked.
        if (stand.model == model && (wasSearched || std::ranges::none_of(stand.blocks.items(), isLaid))) {
            return true;
        }
    }
    return false;
}

std::vector<Stand> groupSeats(std::span<const LooseSeat> seats) {
    return groupIntoStands(rowsOf(seats), seats, usualBlockWidth);
}

} // namespace grandstand
