#include "app/cli/ImportCharacter.h"

#include "app/cli/ProgressMeter.h"
#include "app/cli/ProjectOrPackInput.h"
#include "app/cli/SeatSearch.h"
#include "core/edit/people/CharacterImport.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/project/ItemPath.h"
#include "core/stands/seats/SeatLayout.h"

#include <iostream>

namespace grandstand {
namespace {

/// Bakes a project's people, and nothing else.
class PeopleBake {
public:
    Result<SpectatorCatalog> run(const Project& project, const BakeOptions& options) {
        m_assets.begin();
        return m_catalog.bake(withProfileBillboards(project), m_assets, capacityOf(project), options);
    }

    const Problems& problems() const { return m_assets.problems(); }

private:
    AssetCache m_assets;
    SpectatorCatalogBaker m_catalog;
};

std::string summaryOf(const Project& project, const Person& person, const LoadedCharacter& loaded) {
    const Character& character = loaded.character;
    std::size_t mapped = 0;
    for (std::size_t bone = 0; bone < humanoidBoneNames.size(); ++bone) {
        mapped += character.humanoid[static_cast<HumanoidBone>(bone)] >= 0 ? 1 : 0;
    }
    std::string text = "  height: " + formatFixed(loaded.contents.statedHeight, 2) + " m in the file, " +
                       formatFixed(loaded.contents.height, 2) + " m in the crowd\n  bones: " + std::to_string(mapped) +
                       " of the humanoid's " + std::to_string(humanoidBoneNames.size()) +
                       " are mapped\n  clips: " + formatCount(character.model.clips.size()) + " of its own\n";
    for (std::size_t index = 0; const Pose& pose : project.poses) {
        const PlayedClip& clip = loaded.clipOfPose[index++];
        text += "    " + pose.name + ": " +
                (clip.isOwn                        ? inQuotes(clip.name)
                 : character.humanoid.isHumanoid() ? "built-in"
                                                   : "still") +
                (clip.seatedName.empty() ? "" : ", and " + inQuotes(clip.seatedName) + " while seated") + '\n';
    }
    for (const std::string& note : seatingNotesOf(loaded, person)) {
        text += "  " + note + '\n';
    }
    std::string hidden;
    for (const HiddenPart& part : person.hiddenParts) {
        hidden += (hidden.empty() ? "" : ", ") + inQuotes(part.name);
    }
    return text + (hidden.empty() ? "" : "  hidden parts: " + hidden + '\n');
}

/// Tells of the characters and of the people's problems, and then bakes their sprites, unless those would pass the
/// budget.
Result<> describeAndBake(const Project& project, std::span<const CharacterImport> imports) {
    PeopleBake bake;
    const auto catalog = bake.run(project, {.pictures = false});
    if (!catalog) {
        return tl::unexpected(catalog.error());
    }
    std::string text;
    for (const CharacterImport& done : imports) {
        const Person& person = *project.people.find(done.person);
        text += (done.isNew ? "added " : "updated ") + mention(pathTo(project, person.id)) + '\n';
        if (const auto loaded = catalog->ownCharacters.find(person.id); loaded != catalog->ownCharacters.end()) {
            text += summaryOf(project, person, *loaded->second);
        }
    }
    for (const Problem& problem : bake.problems()) {
        if (problem.item == project.crowd->id && problem.severity == Problem::Severity::Error) {
            return fail("nothing was imported. " + problem.message);
        }
        // The import's own notes tell of its textures.
        if (std::ranges::count(imports, problem.item, &CharacterImport::person) == 0 || problem.missing.empty()) {
            text += std::string(severityName(problem.severity)) + ": " + problem.message + '\n';
        }
    }
    std::cerr << text;
    ProgressMeter meter("Baking sprites");
    return bake.run(project, {.progress = std::ref(meter)}).map([](const SpectatorCatalog&) {});
}

} // namespace

void addCharacterOptions(CLI::App& command, CharacterOptions& options) {
    command.add_option("--clips", options.clips, "Files of further clips for a character")->option_text("FILE ...");
    command.add_flag("--only", options.only, "Unseat the built-in people, and leave the seats to your own");
}

Result<Project> withCharacter(Project project, const std::string& model, const CharacterOptions& options) {
    return importCharacter(project, model, options.clips)
        .and_then([&](const CharacterImport& done) {
            printNotes(done.notes);
            if (options.only) {
                unseatBuiltInPeople(project);
            }
            return describeAndBake(project, {&done, 1}).map_error(errorIn(model));
        })
        .map([&] { return project; });
}

Result<Project> withCharactersReloaded(Project project, std::span<const Id> people, const std::string& model) {
    std::vector<CharacterImport> imports;
    std::string file;
    for (const Id& person : people) {
        if (!model.empty()) {
            edit<Person>(project, person).model = absolutePath(model);
        }
        file = project.people.find(person)->model;
        waitUntilSettled(file);
        const Result<CharacterImport> done = addClipFiles(project, person, {});
        if (!done) {
            return tl::unexpected(done.error());
        }
        printNotes(imports.emplace_back(*done).notes);
    }
    return describeAndBake(project, imports).map_error(errorIn(file)).map([&] { return project; });
}

} // namespace grandstand
