#include "app/cli/Commands.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/formats/tables/CrowdTableCsv.h"

#include <iostream>

namespace grandstand {
namespace {

struct TableOptions {
    std::string project;
    std::string table;
};

Result<> printTable(const TableOptions& options) {
    return loadProject(options.project).map([&](const Project& project) {
        std::cout << tableAsCsv(project, *std::ranges::find(allTables, options.table, &Table::name));
    });
}

} // namespace

void addTableCommand(CLI::App& app, Action& action) {
    const auto options = std::make_shared<TableOptions>();
    CLI::App& command = *app.add_subcommand("table", "Print a table as CSV");
    command.add_option("PROJECT", options->project, "A .grandstand file")->required();
    command.add_option("TABLE", options->table)->required()->check(CLI::IsMember(namesIn(allTables)));
    onChosen(command, action, options, printTable);
}

} // namespace grandstand
