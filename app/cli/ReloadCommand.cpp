#include "app/cli/Commands.h"
#include "app/cli/ImportCharacter.h"
#include "app/cli/SeatSearch.h"
#include "core/base/Text.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/models/SearchableFile.h"
#include "core/formats/files/Paths.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/tables/NameMatching.h"
#include "core/project/ItemPath.h"
#include "core/seatfinding/SeatFinder.h"

#include <utility>

namespace grandstand {
namespace {

struct ReloadOptions {
    std::string project;
    std::string model;
    std::string file;
    SearchOptions search;
    bool discardLost = false;
};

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

/// For where no model is meant: the character that is named, or else all of them.
Result<Project> withChosenCharactersReloaded(const Project& project, const ReloadOptions& options,
                                             const Error& noModel) {
    std::vector<Id> ids;
    for (const Person& person : project.people) {
        if (person.hasModel() && (options.model.empty() || sameName(person.name, options.model))) {
            ids.push_back(person.id);
        }
    }
    if (ids.empty() || (options.model.empty() && !options.file.empty())) {
        return tl::unexpected(noModel);
    }
    return withCharactersReloaded(project, ids, options.file);
}

Result<Project> reloaded(Project project, const ReloadOptions& options) {
    const auto ids = modelsToReload(project, options);
    if (!ids) {
        return withChosenCharactersReloaded(project, options, ids.error());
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

void addReloadCommand(CLI::App& app, Action& action) {
    const auto options = std::make_shared<ReloadOptions>();
    CLI::App& command =
        *app.add_subcommand("reload", "Find seats again on changed models, keeping their paint, and save");
    command.add_option("PROJECT", options->project, "A .grandstand file")->required();
    command.add_option("--model", options->model, "Only the model, or the character, of this name");
    command.add_option("--file", options->file, "A file to take the place of the model's own");
    command.add_flag("--discard-lost", options->discardLost,
                     "First forget the seats that earlier reloads lost, and their paint");
    addSearchOptions(command, options->search);
    onChosen(command, action, options, reload);
}

} // namespace grandstand
