#include "core/stands/finding/SeatFinder.h"

#include "core/base/Text.h"
#include "core/stands/Measures.h"
#include "core/stands/finding/Bays.h"
#include "core/stands/finding/Chairs.h"
#include "core/stands/finding/Flights.h"
#include "core/stands/finding/Grouping.h"
#include "core/stands/finding/ModelParts.h"
#include "core/stands/finding/ModelSize.h"
#include "core/stands/finding/Ramps.h"
#include "core/stands/finding/Treads.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr float usualBlockWidth = mostSeatsBetweenAisles * 0.5F;

/// What a search finds, before seats are laid along its lines.
struct Traces {
    std::vector<LooseSeat> chairs;
    std::vector<Row> chairRows;
    std::vector<Row> lines;

    bool empty() const { return chairRows.empty() && lines.empty(); }
};

Traces trace(const Terrain& terrain, const PlacedModel& placed, const Progress& progress) {
    const auto wants = [&](SeatSource source) { return placed.seatsOn == SeatSource::Any || placed.seatsOn == source; };
    Traces traces;
    if (wants(SeatSource::Chairs)) {
        traces.chairs = findChairs(terrain, placed.seatsOn == SeatSource::Chairs);
        traces.chairRows = rowsOf(traces.chairs);
        // Bins and lamps are repeated too, but stand apart.
        if (placed.seatsOn == SeatSource::Any && 2 * traces.chairRows.size() > traces.chairs.size()) {
            traces.chairRows.clear();
        }
    }
    RowTracer tracer;
    if (wants(SeatSource::Treads)) {
        traceTreads(terrain, tracer, stepOf(progress, 0.05, 0.7));
    }
    if (wants(SeatSource::Ramps) && progress(0.7)) {
        traceRamps(terrain, static_cast<float>(placed.rowDepth), tracer, stepOf(progress, 0.7, 0.95));
    }
    if (progress(0.95)) {
        traces.lines = rowsForSpectators(tracer.takeRows(), traces.chairRows, terrain);
    }
    return traces;
}

/// The seats along `line` that rest on the model. One on a corner that the line cuts may not.
Row restingSeats(const Row& line, const Terrain& terrain, float seatWidth) {
    Row seats;
    for (RowSpot seat : seatsAlong(line, seatWidth)) {
        if (const auto floor = terrain.floorAt(seat.position, 0.045F, 0.045F)) {
            seat.position.y = floor->point.y;
            seats.push_back(seat);
        }
    }
    return seats;
}

/// Tries the other usual units and up axes, and names the first that gives seats.
std::string adviceFor(const ModelSurvey& survey, const PlacedModel& placed, const Progress& progress) {
    if (placed.seatsOn != SeatSource::Any) {
        return placed.parts.empty() ? "Search for any kind of seat."
                                    : "Search other parts of it, or for any kind of seat.";
    }
    if (!placed.parts.empty()) {
        return "Search other parts of it.";
    }
    PlacedModel other = placed;
    for (const UpAxis up : {placed.up, placed.up == UpAxis::Y ? UpAxis::Z : UpAxis::Y}) {
        for (const double scale : plausibleScales(survey.bounds, placed.scale)) {
            other.up = up;
            other.scale = scale;
            if ((up != placed.up || scale != placed.scale) && progress(0) &&
                !trace(Terrain(survey, other), other, progress).empty()) {
                const std::string axis = " and up axis " + std::string(upAxisNames[static_cast<std::size_t>(up)]);
                return "It has seats at scale " + formatNumber(scale) + (up == placed.up ? "" : axis) + ".";
            }
        }
    }
    return sizeWarning(survey.bounds, placed)
        .value_or("Seats need three or more steps 0.5 to 2 m deep, a slope of 9° to 46°, or repeated chairs.");
}

} // namespace

Result<FoundSeats> findSeats(const ModelSurvey& survey, const PlacedModel& placed, const Progress& progress) {
    if (const auto named = checkParts(survey, placed.parts); !named) {
        return tl::unexpected(named.error());
    }
    const Progress report = stepOf(progress, 0, 1);
    const Terrain terrain(survey, placed);
    Traces traces = isAbsurdlyLarge(terrain.bounds()) ? Traces() : trace(terrain, placed, report);

    const auto seatWidth = static_cast<float>(placed.seatWidth);
    const float bayWidth = seatWidth * static_cast<float>(placed.seatsBetweenAisles);
    if (placed.addAisles) {
        traces.lines = cutAisles(traces.lines, bayWidth, static_cast<float>(placed.aisle));
    }
    FoundSeats found;
    found.onChairs = traces.chairRows.empty() ? 0 : traces.chairs.size();
    std::vector<Row> rows = std::move(traces.chairRows);
    for (const Row& line : traces.lines) {
        if (Row seats = restingSeats(line, terrain, seatWidth); !seats.empty()) {
            (line.front().slope > 0 ? found.onRamps : found.onTreads) += seats.size();
            rows.push_back(std::move(seats));
        }
    }
    const std::string advice = rows.empty() ? adviceFor(survey, placed, report) : "";
    if (!report(1)) {
        return fail("the search was cancelled");
    }
    if (rows.empty()) {
        return fail("no seatable surface was found on a model of " + sizeText(survey.bounds, placed) + ". " + advice);
    }
    found.shape = shapeDigestOf(*survey.model);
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
