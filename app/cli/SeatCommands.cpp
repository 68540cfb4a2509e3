#include "app/cli/SeatCommands.h"

#include "app/cli/BareSeatingCommands.h"
#include "app/cli/Commands.h"
#include "app/cli/ProjectOrPackInput.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/models/FieldFit.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/tables/NameMatching.h"
#include "core/seatfinding/model/ModelParts.h"
#include "core/seatfinding/units/UnitGuessing.h"

#include <chrono>
#include <iostream>

namespace grandstand {
namespace {

struct ReloadOptions {
    std::string project;
    std::string model;
    std::string file;
    SearchOptions search;
    bool discardLost = false;
};

void printNotes(const std::vector<std::string>& notes) {
    for (const std::string& note : notes) {
        std::cerr << note << '\n';
    }
}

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

Id samePlacedModel(const PlacedModel& placed, const Project& project) {
    for (const PlacedModel& model : project.models) {
        if (model.file == absolutePath(placed.file) && transformOf(model) == transformOf(placed)) {
            return model.id;
        }
    }
    return {};
}

Result<std::vector<Id>> modelsToReload(const Project& project, const ReloadOptions& options) {
    std::vector<Id> ids;
    const int named = options.model.empty() ? -1 : indexByName(project.models, options.model);
    for (std::size_t index = 0; index < project.models.size(); ++index) {
        const Id& id = project.models[index].id;
        if (options.model.empty() ? hasFoundSeats(project, id) || project.models.size() == 1
                                  : std::cmp_equal(index, named)) {
            ids.push_back(id);
        }
    }
    if (ids.empty()) {
        return fail(options.project + (options.model.empty() ? ": no model has found seats; --model names one to search"
                                                             : ": there is no model " + inQuotes(options.model)));
    }
    if (ids.size() > 1 && !options.file.empty()) {
        return fail(options.project + ": several models have seats; --model says which --file is for");
    }
    return ids;
}

Result<Project> reloaded(Project project, const ReloadOptions& options) {
    const auto ids = modelsToReload(project, options);
    if (!ids) {
        return tl::unexpected(ids.error());
    }
    for (const Id& id : *ids) {
        if (!options.file.empty()) {
            edit<PlacedModel>(project, id).file = absolutePath(options.file);
        }
        // Those that this reload loses are kept, since the artist has not been told of them.
        if (options.discardLost) {
            edit<PlacedModel>(project, id).lostStands = {};
        }
        waitUntilSettled(project.models.find(id)->file);
        const PlacedModel model = *project.models.find(id);
        const auto seated = loadSearchableFile(model.file, model.textures).and_then([&](const SearchableFile& file) {
            printNotes(file.notes);
            return findAndReport(project, id, *file.searchable, options.search);
        });
        if (!seated) {
            return tl::unexpected(seated.error());
        }
    }
    return project;
}

Result<> reload(const ReloadOptions& options) {
    return editProjectFile(options.project, [&](const Project& project) { return reloaded(project, options); });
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

Result<Project> withModel(Project project, const std::string& file, const ModelPlacement& placement,
                          const SearchOptions* search) {
    return loadSearchableFile(file).and_then([&](const SearchableFile& loaded) {
        for (const std::string& warning : loaded.textureWarnings) {
            std::cerr << "warning: " << warning << '\n';
        }
        printNotes(loaded.notes);
        const PlacedModel placed = placement.appliedTo(file, loaded, *project.field);
        const Bounds& bounds = loaded.searchable->bounds;
        // A search that fails says this itself.
        const auto warnOfSize = [&] {
            if (const auto warning = sizeWarning(bounds, measureScaleClues(*loaded.searchable), placed)) {
                std::cerr << "warning: " << file << " is " << sizeText(bounds, placed) << ". " << *warning << '\n';
            }
        };
        std::vector<std::string> notes;
        const Id existing = search != nullptr ? samePlacedModel(placed, project) : Id();
        return (existing.empty() ? placeModel(project, placed, loaded, notes) : existing)
            .and_then([&](const Id& id) {
                const Part<Field> placedField = project.field;
                auto seated = search != nullptr ? findAndReport(project, id, *loaded.searchable, *search) : Result<>();
                // The search has said where the field is, if it has moved it again.
                if (seated && project.field.isSameAs(placedField)) {
                    printNotes(notes);
                }
                return seated;
            })
            .map([&] {
                warnOfSize();
                return project;
            });
    });
}

Result<Project> withSeats(Project project, const std::string& file) {
    return importSeatFile(project, file).map([&](const SeatingReport& report) {
        std::cerr << "added " << report.summary() << '\n';
        printNotes(report.notes);
        return project;
    });
}

void addReloadCommand(CLI::App& app, Action& action) {
    const auto options = std::make_shared<ReloadOptions>();
    CLI::App& command =
        *app.add_subcommand("reload", "Find seats again on changed models, keeping their paint, and save");
    command.add_option("PROJECT", options->project, "A .grandstand file")->required();
    command.add_option("--model", options->model, "Only the model of this name");
    command.add_option("--file", options->file, "A file to take the place of the model's own");
    command.add_flag("--discard-lost", options->discardLost,
                     "First forget the seats that earlier reloads lost, and their paint");
    addSearchOptions(command, options->search);
    onChosen(command, action, options, reload);
}

} // namespace grandstand
