#include "app/cli/Commands.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/formats/files/FileLock.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/project/ProjectJsonSchema.h"
#include "core/formats/tables/CrowdTableCsv.h"
#include "core/templates/Templates.h"

#include <QFileInfo>

#include <iostream>

namespace grandstand {
namespace {

struct ProjectOptions {
    std::string project;
    /// A template or a table.
    std::string subject;
    bool force = false;
};

Result<> makeProject(const ProjectOptions& options) {
    return lockFile(options.project).and_then([&](const FileLock&) -> Result<> {
        if (!options.force && QFileInfo(QString::fromStdString(options.project)).size() > 0) {
            return fail(options.project + ": already exists; --force replaces it");
        }
        return saveProject(findTemplate(options.subject)->build(), options.project);
    });
}

Result<> printTable(const ProjectOptions& options) {
    return loadProject(options.project).map([&](const Project& project) {
        std::cout << tableAsCsv(project, *std::ranges::find(allTables, options.subject, &Table::name));
    });
}

} // namespace

void addProjectCommands(CLI::App& app, Action& action) {
    const auto options = std::make_shared<ProjectOptions>();
    const auto addProject = [&](CLI::App& command) {
        command.add_option("PROJECT", options->project, "A .grandstand file")->required();
    };

    CLI::App& make = *app.add_subcommand("new", "Write a project from a template");
    make.add_option("TEMPLATE", options->subject)->required()->check(CLI::IsMember(namesIn(allTemplates())));
    addProject(make);
    make.add_flag("--force", options->force, "Replace PROJECT if it exists");
    onChosen(make, action, options, makeProject);

    CLI::App& table = *app.add_subcommand("table", "Print a table as CSV");
    addProject(table);
    table.add_option("TABLE", options->subject)->required()->check(CLI::IsMember(namesIn(allTables)));
    onChosen(table, action, options, printTable);

    CLI::App& schema = *app.add_subcommand("schema", "Print the JSON Schema of project files");
    schema.callback([&action] {
        action = [] {
            std::cout << projectJsonSchema();
            return Result<>();
        };
    });
}

} // namespace grandstand
