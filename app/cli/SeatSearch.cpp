#include "app/cli/SeatSearch.h"

#include "app/cli/BareSeatingCommand.h"
#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/edit/models/FieldFit.h"
#include "core/edit/models/SeatingReport.h"
#include "core/project/ItemPath.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/seatfinding/model/ModelParts.h"

#include <chrono>
#include <iostream>

namespace grandstand {
namespace {

/// Says nothing of quick work.
Progress progressLines() {
    using Clock = std::chrono::steady_clock;
    return [last = Clock::now()](double share) mutable {
        if (Clock::now() - last > std::chrono::seconds(3)) {
            last = Clock::now();
            std::cerr << "finding seats: " << formatFixed(100 * share, 0) << "%\n";
        }
        return true;
    };
}

void apply(const SearchOptions& options, PlacedModel& model) {
    if (!options.seatsOn.empty()) {
        schemaOf<PlacedModel>().parameter("seatsOn")->set(model, options.seatsOn);
    }
    std::vector<std::string> parts = options.parts;
    std::ranges::transform(options.materials, std::back_inserter(parts), materialPartName);
    model.parts = parts.empty() ? model.parts : joinParts(parts);
    model.seatWidth = options.seatWidth.value_or(model.seatWidth);
    model.rowDepth = options.rowDepth.value_or(model.rowDepth);
    if (options.aislesEvery) {
        model.addAisles = *options.aislesEvery > 0;
        model.seatsBetweenAisles = model.addAisles ? *options.aislesEvery : model.seatsBetweenAisles;
    }
}

} // namespace

void addSearchOptions(CLI::App& command, SearchOptions& options) {
    const auto rangeOf = [](std::string_view key) {
        const Range range = schemaOf<PlacedModel>().parameter(key)->range;
        return between(range.low, range.high);
    };
    command.add_option("--seats-on", options.seatsOn, "What to find seats on")->transform(oneOf(seatSourceNames));
    command
        .add_option("--part", options.parts, "Search only this object, as the parts command names it; may be repeated")
        ->allow_extra_args(false);
    command.add_option("--material", options.materials, "Search only what is of this material; may be repeated")
        ->allow_extra_args(false);
    command.add_flag("--seat-bare", options.seatBare, "Also seat what looks like seating and was left bare");
    command.add_option("--seat-width", options.seatWidth, "Metres from seat to seat")->check(rangeOf("seatWidth"));
    command.add_option("--row-depth", options.rowDepth, "Metres from row to row on a ramp or a deep step")
        ->check(rangeOf("rowDepth"));
    command
        .add_option("--aisles-every", options.aislesEvery,
                    "Add aisles, with at most this many seats between; 0 adds none")
        ->check([allowed = rangeOf("seatsBetweenAisles")](const std::string& text) {
            return text == "0" ? "" : allowed(text);
        })
        ->option_text("N");
}

Result<> findAndReport(Project& project, const Id& id, const SearchableModel& searchable, const SearchOptions& search) {
    apply(search, edit<PlacedModel>(project, id));
    const PlacedModel model = *project.models.find(id);
    const Result<FoundSeats> found = findSeats(searchable, model, progressLines());
    if (!found) {
        // What the search cannot seat may be seated all the same, unless that would leave old seats out of date.
        const bool mayGoOn = search.seatBare && !hasFoundSeats(project, id);
        const auto laid = checkParts(searchable, model.parts).and_then([&] {
            return reportBareSeating(project, id, searchable, mayGoOn);
        });
        const bool isSeated = laid.value_or(0) > 0 || (mayGoOn && laid && hasLaidRows(project, id));
        return isSeated ? Result<>() : fail(model.file, found.error());
    }
    return seatAndFitField(project, id, *found, searchable)
        .and_then([&](const SeatingReport& report) {
            std::cerr << model.name << ": " << report.summary() << '\n';
            printNotes(report.notes);
            return reportBareSeating(project, id, searchable, search.seatBare);
        })
        .map([](std::size_t) {})
        .map_error(errorIn(model.file));
}

void printNotes(const std::vector<std::string>& notes) {
    for (const std::string& note : notes) {
        std::cerr << note << '\n';
    }
}

} // namespace grandstand
