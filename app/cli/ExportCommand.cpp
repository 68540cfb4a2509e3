#include "app/cli/Commands.h"
#include "app/cli/Input.h"
#include "app/cli/Meter.h"
#include "app/cli/TreeCommands.h"
#include "core/edit/Exports.h"
#include "core/formats/ProjectFile.h"

#include <QCoreApplication>

namespace grandstand {
namespace {

struct ExportOptions {
    std::string project;
    std::string path;
    std::string format = "pack";
    std::string axes = "gltf";
    std::string profile;
    std::string scenario;
    double time = 0;
    TreeChoice tree;
};

Result<Project> withProfile(Project project, const std::string& name) {
    std::vector<Item> all;
    for (const Profile& profile : project.profiles) {
        all.push_back(profile);
    }
    all.push_back({{}, "none"});
    return indexCalled(all, name, "profile").map([&](std::size_t index) {
        project.profile = name.empty() ? project.profile : all[index].id;
        return project;
    });
}

Result<> exportWhole(const Project& project, const ExportOptions& options, ExportOrder order) {
    // The web player is found from the program's own folder.
    int count = 1;
    std::string program = "grandstand-cli";
    std::array arguments{program.data()};
    const QCoreApplication application(count, arguments.data());
    return bakeProject(project, options.project, order.format != ExportFormat::SeatsCsv)
        .and_then([&](const Bake& bake) {
            printProblems(bake.problems, Problem::Severity::Warning);
            return indexCalled(bake.pack->scenarios, options.scenario, "scenario").and_then([&](std::size_t scenario) {
                order.scenario = scenario;
                Meter meter("Exporting");
                return exportAs(project, bake, order, std::ref(meter));
            });
        });
}

Result<> runExport(const ExportOptions& options) {
    const ExportOrder order{enumCalled<ExportFormat>(exportFormatNames, options.format), options.path,
                            enumCalled<Axes>(axesNames, options.axes), options.time};
    const bool isTree = !options.tree.species.empty();
    if (isTree && !isSceneFormat(order.format)) {
        throw CLI::ValidationError("--species goes with --format glb, fbx or obj");
    }
    if (order.axes != Axes::Gltf && order.format != ExportFormat::SeatsCsv) {
        throw CLI::ValidationError(
            "--axes goes with --format seats-csv; engines convert models to the same axes as they import them");
    }
    if ((options.time != 0 || !options.scenario.empty()) && (isTree || !isSceneFormat(order.format))) {
        throw CLI::ValidationError("--time and --scenario are for a whole scene as glb, fbx or obj");
    }
    return loadProject(options.project)
        .and_then([&](const Project& project) { return withProfile(project, options.profile); })
        .and_then([&](const Project& project) {
            return isTree ? exportChosenTree(project, options.tree, options.format, options.path)
                          : exportWhole(project, options, order);
        });
}

} // namespace

void addExportCommand(CLI::App& app, Action& action) {
    const auto options = std::make_shared<ExportOptions>();
    CLI::App& command = *app.add_subcommand("export", "Write a pack, a web preview, the scene, the seats, or one tree");
    command.add_option("PROJECT", options->project, "A .grandstand file")->required();
    command.add_option("-o,--output", options->path, "The folder of a pack or a web preview, or else a file")
        ->required();
    command.add_option("--format", options->format, "A pack by default")->transform(oneOf(exportFormatNames));
    command.add_option("--axes", options->axes, "The axes and units of seats-csv")->transform(oneOf(axesNames));
    command.add_option("--profile", options->profile,
                       "One of the project's export profiles, or none, in place of its own choice");
    command.add_option("--scenario", options->scenario, "The scenario that a scene shows");
    addTime(command, options->time);
    addTreeOptions(command, options->tree);
    onChosen(command, action, options, runExport);
}

} // namespace grandstand
