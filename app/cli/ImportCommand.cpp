#include "app/cli/Commands.h"
#include "app/cli/ImportCharacter.h"
#include "app/cli/ImportSprites.h"
#include "app/cli/ProjectOrPackInput.h"
#include "app/cli/SeatSearch.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/ChangeList.h"
#include "core/edit/match/MatchLogImport.h"
#include "core/edit/models/FieldFit.h"
#include "core/edit/models/ModelPlacement.h"
#include "core/edit/models/SearchableFile.h"
#include "core/edit/models/SeatListImport.h"
#include "core/edit/models/SeatingReport.h"
#include "core/edit/people/CharacterImport.h"
#include "core/edit/tables/TableImport.h"
#include "core/formats/files/Paths.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/tables/CrowdTableCsv.h"
#include "core/project/ItemPath.h"
#include "core/seatfinding/units/UnitGuessing.h"

#include <iostream>

namespace grandstand {
namespace {

struct ImportOptions {
    std::string project;
    /// A table, "model", "seats", "sprites", "character" or "match".
    std::string subject;
    std::string file;
    bool replace = false;
    std::optional<double> scale;
    std::string up;
    std::optional<double> yaw;
    bool center = false;
    std::vector<double> offset;
    bool findSeats = false;
    SearchOptions search;
    SpriteOptions sprites;
    CharacterOptions character;
};

ModelPlacement placementOf(const ImportOptions& options) {
    ModelPlacement placement{.scale = options.scale, .yaw = options.yaw, .center = options.center};
    if (!options.up.empty()) {
        placement.up = options.up == "z" ? UpAxis::Z : UpAxis::Y;
    }
    if (pointOf(options.offset, "--offset")) {
        placement.offset = {options.offset[0], options.offset[1], options.offset[2]};
    }
    return placement;
}

/// Lists the changes once they are saved.
Result<> importIntoTable(const ImportOptions& options) {
    std::vector<std::string> changes;
    const auto edit = [&](const Project& project) {
        const TableMerge merge = options.replace ? TableMerge::Replace : TableMerge::Update;
        return importTable(project, *std::ranges::find(allTables, options.subject, &Table::name), options.file, merge)
            .map([&](const Project& updated) {
                changes = listChanges(project, updated);
                return updated;
            });
    };
    return editProjectFile(options.project, edit).map([&] {
        for (const std::string& change : changes) {
            std::cerr << change << '\n';
        }
    });
}

Id samePlacedModel(const PlacedModel& placed, const Project& project) {
    for (const PlacedModel& model : project.models) {
        if (model.file == absolutePath(placed.file) && transformOf(model) == transformOf(placed)) {
            return model.id;
        }
    }
    return {};
}

/// With `search` it also finds seats and, where the project has that file in that place, uses that model.
Result<Project> withModel(Project project, const std::string& file, const ModelPlacement& placement,
                          const SearchOptions* search) {
    const auto withHint = [&](const Error& error) {
        return modelKindOf(file) == ModelKind::Clips
                   ? Error{error.message +
                           ". It holds clips; add them with: import PROJECT character MODEL --clips FILE"}
                   : error;
    };
    return loadSearchableFile(file).map_error(withHint).and_then([&](const SearchableFile& loaded) {
        if (loaded.isRigged) {
            std::cerr << "warning: " << file
                      << " is rigged, and as a model it is still scenery. To seat it in the crowd, use: import PROJECT "
                         "character FILE\n";
        }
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

Result<Project> withMatch(Project project, const std::string& path) {
    std::vector<std::string> warnings;
    return importMatch(project, path, warnings).map([&](const Id& scenario) {
        for (const std::string& warning : warnings) {
            std::cerr << "warning: " << path << ": " << warning << '\n';
        }
        std::cerr << "added " << mention(pathTo(project, scenario)) << '\n';
        return project;
    });
}

Result<> importFile(const ImportOptions& options) {
    const bool isModel = options.subject == "model";
    if (!isModel && (options.scale || !options.up.empty() || !options.offset.empty() || options.yaw || options.center ||
                     options.findSeats)) {
        throw CLI::ValidationError("--scale, --up, --offset, --yaw, --center and --find-seats are for models");
    }
    if (!options.findSeats && !options.search.empty()) {
        throw CLI::ValidationError("--seats-on, --part, --material, --seat-bare, --seat-width, --row-depth and "
                                   "--aisles-every need --find-seats");
    }
    if (options.subject != "sprites" && !options.sprites.empty()) {
        throw CLI::ValidationError("--grid, --rows-are and --pose are for sprites");
    }
    if (options.subject != "character" && !options.character.empty()) {
        throw CLI::ValidationError("--clips and --only are for a character");
    }
    if (std::ranges::count(allTables, options.subject, &Table::name) > 0) {
        return importIntoTable(options);
    }
    if (options.replace) {
        throw CLI::ValidationError("--replace is for tables, such as vibration, addresses and rules");
    }
    const ModelPlacement placement = placementOf(options);
    return editProjectFile(options.project, [&](const Project& project) {
        if (isModel) {
            return withModel(project, options.file, placement, options.findSeats ? &options.search : nullptr);
        }
        if (options.subject == "character") {
            return withCharacter(project, options.file, options.character);
        }
        if (options.subject == "match") {
            return withMatch(project, options.file);
        }
        if (options.subject == "sprites") {
            return withSprites(project, options.file, options.sprites);
        }
        return withSeats(project, options.file);
    });
}

} // namespace

void addImportCommand(CLI::App& app, Action& action) {
    const auto options = std::make_shared<ImportOptions>();
    CLI::App& command = *app.add_subcommand(
        "import", "Update a table from CSV, or add a model, seats, sprites, a character or a match, and save");
    std::vector<std::string> kinds = namesIn(allTables);
    kinds.insert(kinds.end(), {"model", "seats", "sprites", "character", "match"});
    command.add_option("PROJECT", options->project, "A .grandstand file")->required();
    command.add_option("KIND", options->subject)->required()->check(CLI::IsMember(kinds));
    command
        .add_option("FILE", options->file,
                    "A table or seats as CSV, a log as CSV or JSON, a glTF, FBX, OBJ or DAE model or character, or a "
                    "picture or a "
                    "folder of them")
        ->required();
    command.add_flag("--replace", options->replace, "Make the table equal to FILE, removing the rows that it lacks");
    command.add_option("--scale", options->scale, "Metres in one of the model's units, in place of the file's own")
        ->check(between(0.0001, 10000));
    command.add_option("--up", options->up, "The model's up axis, in place of the file's own")
        ->transform(CLI::IsMember({"y", "z"}, CLI::ignore_case));
    addPoint(command, "--offset", options->offset, "Where the model's origin goes, in metres");
    command.add_option("--yaw", options->yaw, "Degrees to turn the model about its origin")->check(between(-360, 360));
    command.add_flag("--center", options->center, "Move the model to the field, in place of the field to the model");
    command.add_flag("--find-seats", options->findSeats, "Find seats on the model");
    addSearchOptions(command, options->search);
    addSpriteOptions(command, options->sprites);
    addCharacterOptions(command, options->character);
    onChosen(command, action, options, importFile);
}

} // namespace grandstand
