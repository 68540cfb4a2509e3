#include "app/cli/Commands.h"
#include "core/formats/files/FileLock.h"
#include "core/formats/project/ProjectFile.h"
#include "core/templates/Templates.h"

#include <QFileInfo>

namespace grandstand {
namespace {

struct NewOptions {
    std::string project;
    std::string templateName;
    bool force = false;
};

Result<> makeProject(const NewOptions& options) {
    return lockFile(options.project).and_then([&](const FileLock&) -> Result<> {
        if (!options.force && QFileInfo(QString::fromStdString(options.project)).size() > 0) {
            return fail(options.project + ": already exists; --force replaces it");
        }
        return saveProject(findTemplate(options.templateName)->build(), options.project);
    });
}

} // namespace

void addNewCommand(CLI::App& app, Action& action) {
    const auto options = std::make_shared<NewOptions>();
    CLI::App& command = *app.add_subcommand("new", "Write a project from a template");
    command.add_option("TEMPLATE", options->templateName)->required()->check(CLI::IsMember(namesIn(allTemplates())));
    command.add_option("PROJECT", options->project, "A .grandstand file")->required();
    command.add_flag("--force", options->force, "Replace PROJECT if it exists");
    onChosen(command, action, options, makeProject);
}

} // namespace grandstand
