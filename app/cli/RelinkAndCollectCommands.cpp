#include "app/cli/Commands.h"
#include "core/edit/files/Collecting.h"
#include "core/edit/files/Relinking.h"

#include "core/edit/files/ProjectOpening.h"
#include "core/formats/project/ProjectFile.h"

#include <QDir>

#include <iostream>

namespace grandstand {
namespace {

struct AssetOptions {
    std::string project;
    std::string folder;
};

Result<> relink(const AssetOptions& options) {
    Relinked outcome;
    const auto search = [&](Project project) {
        return relinkByFolder(project, options.folder).map([&](const Relinked& relinked) {
            outcome = relinked;
            return project;
        });
    };
    return editProjectFile(options.project, search).and_then([&]() -> Result<> {
        std::cout << "files found: " << outcome.found << '\n';
        for (const std::string& missing : outcome.left) {
            std::cerr << "missing: " << missing << '\n';
        }
        return outcome.left.empty() ? Result<>() : fail(options.project + ": some files are still missing");
    });
}

Result<> collect(const AssetOptions& options) {
    const QDir folder(QString::fromStdString(options.folder));
    const QFileInfo source(QString::fromStdString(options.project));
    const QFileInfo target(folder, source.fileName());
    const auto gather = [&](const Project& project) {
        return collectFiles(project, options.folder).map([](const Collected& collected) {
            std::cout << "files copied: " << collected.copies << '\n';
            return collected.project;
        });
    };
    if (target.exists()) {
        return target == source ? editProjectFile(options.project, gather)
                                : fail(target.filePath().toStdString() + ": already exists; choose another folder");
    }
    return loadProject(options.project).and_then(gather).and_then([&](const Project& project) {
        QDir().mkpath(folder.path());
        return saveProject(project, target.filePath().toStdString());
    });
}

} // namespace

void addRelinkAndCollectCommands(CLI::App& app, Action& action) {
    const auto options = std::make_shared<AssetOptions>();

    CLI::App& find = *app.add_subcommand("relink", "Seek missing files in a folder and all below it, and save");
    find.add_option("PROJECT", options->project, "A .grandstand file")->required();
    find.add_option("FOLDER", options->folder, "Where the files are now")->required();
    onChosen(find, action, options, relink);

    CLI::App& gather = *app.add_subcommand("collect", "Copy a project and every file that it needs into one folder");
    gather.add_option("PROJECT", options->project, "A .grandstand file")->required();
    gather.add_option("-o,--output", options->folder, "The folder, which may be the project's own")
        ->required()
        ->option_text("DIR");
    onChosen(gather, action, options, collect);
}

} // namespace grandstand
