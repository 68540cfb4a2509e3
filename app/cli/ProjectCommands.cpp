#include "app/cli/Commands.h"
#include "app/cli/ProjectOrPackInput.h"
#include "app/cli/SeatCommands.h"
#include "app/cli/SpriteCommands.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/ChangeList.h"
#include "core/edit/match/MatchLogImport.h"
#include "core/edit/models/ModelPlacement.h"
#include "core/edit/tables/TableImport.h"
#include "core/formats/files/FileLock.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/project/ProjectJsonSchema.h"
#include "core/formats/tables/TableCsv.h"
#include "core/project/ItemPath.h"
#include "core/templates/Templates.h"

#include <QFileInfo>

#include <iostream>

namespace grandstand {
namespace {

struct Options {
    std::string project;
    /// A template, a table, "model", "seats", "sprites" or "match".
    std::string subject;
    std::string file;
    bool force = false;
    bool replace = false;
    std::optional<double> scale;
    std::string up;
    std::optional<double> yaw;
    bool center = false;
    std::vector<double> offset;
    bool findSeats = false;
    SearchOptions search;
    SpriteOptions sprites;
};

const Table& tableCalled(const std::string& name) {
    return *std::ranges::find(allTables, name, &Table::name);
}

template <class Named>
std::vector<std::string> namesOf(const Named& all) {
    std::vector<std::string> names;
    for (const auto& each : all) {
        names.emplace_back(each.name);
    }
    return names;
}

Result<> makeProject(const Options& options) {
    return lockFile(options.project).and_then([&](const FileLock&) -> Result<> {
        if (!options.force && QFileInfo(QString::fromStdString(options.project)).size() > 0) {
            return fail(options.project + ": already exists; --force replaces it");
        }
        return saveProject(findTemplate(options.subject)->build(), options.project);
    });
}

Result<> printTable(const Options& options) {
    return loadProject(options.project).map([&](const Project& project) {
        std::cout << tableAsCsv(project, tableCalled(options.subject));
    });
}

ModelPlacement placementOf(const Options& options) {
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
Result<> importIntoTable(const Options& options) {
    std::vector<std::string> changes;
    const auto edit = [&](const Project& project) {
        const TableMerge merge = options.replace ? TableMerge::Replace : TableMerge::Update;
        return importTable(project, tableCalled(options.subject), options.file, merge).map([&](const Project& updated) {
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

Result<> importFile(const Options& options) {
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
    if (std::ranges::count(allTables, options.subject, &Table::name) > 0) {
        return importIntoTable(options);
    }
    if (options.replace) {
        throw CLI::ValidationError("--replace is for the vibration, addresses and rules tables");
    }
    const ModelPlacement placement = placementOf(options);
    return editProjectFile(options.project, [&](const Project& project) {
        if (isModel) {
            return withModel(project, options.file, placement, options.findSeats ? &options.search : nullptr);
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

void addProjectCommands(CLI::App& app, Action& action) {
    const auto options = std::make_shared<Options>();
    const auto addProject = [&](CLI::App& command) {
        command.add_option("PROJECT", options->project, "A .grandstand file")->required();
    };

    CLI::App& make = *app.add_subcommand("new", "Write a project from a template");
    make.add_option("TEMPLATE", options->subject)->required()->check(CLI::IsMember(namesOf(allTemplates())));
    addProject(make);
    make.add_flag("--force", options->force, "Replace PROJECT if it exists");
    onChosen(make, action, options, makeProject);

    CLI::App& table = *app.add_subcommand("table", "Print a table as CSV");
    addProject(table);
    table.add_option("TABLE", options->subject)->required()->check(CLI::IsMember(namesOf(allTables)));
    onChosen(table, action, options, printTable);

    CLI::App& bringIn =
        *app.add_subcommand("import", "Update a table from CSV, or add a model, seats, sprites or a match, and save");
    std::vector<std::string> kinds = namesOf(allTables);
    kinds.insert(kinds.end(), {"model", "seats", "sprites", "match"});
    addProject(bringIn);
    bringIn.add_option("KIND", options->subject)->required()->check(CLI::IsMember(kinds));
    bringIn
        .add_option("FILE", options->file,
                    "A table or seats as CSV, a log as CSV or JSON, a glTF, FBX, OBJ or DAE model, or a picture or a "
                    "folder of them")
        ->required();
    bringIn.add_flag("--replace", options->replace, "Make the table equal to FILE, removing the rows that it lacks");
    bringIn.add_option("--scale", options->scale, "Metres in one of the model's units, in place of the file's own")
        ->check(between(0.0001, 10000));
    bringIn.add_option("--up", options->up, "The model's up axis, in place of the file's own")
        ->transform(CLI::IsMember({"y", "z"}, CLI::ignore_case));
    addPoint(bringIn, "--offset", options->offset, "Where the model's origin goes, in metres");
    bringIn.add_option("--yaw", options->yaw, "Degrees to turn the model about its origin")->check(between(-360, 360));
    bringIn.add_flag("--center", options->center, "Move the model to the field, in place of the field to the model");
    bringIn.add_flag("--find-seats", options->findSeats, "Find seats on the model");
    addSearchOptions(bringIn, options->search);
    addSpriteOptions(bringIn, options->sprites);
    onChosen(bringIn, action, options, importFile);

    CLI::App& schema = *app.add_subcommand("schema", "Print the JSON Schema of project files");
    schema.callback([&action] {
        action = [] {
            std::cout << projectJsonSchema();
            return Result<>();
        };
    });
}

} // namespace grandstand
