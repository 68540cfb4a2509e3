#include "app/editor/characters/CharacterImportTrial.h"

#include "app/editor/characters/CharacterPictures.h"
#include "app/editor/widgets/TeamColors.h"
#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"
#include "core/edit/people/CharacterImport.h"

namespace grandstand {
namespace {

Result<std::vector<CharacterImport>> importAll(Project& project, const CharacterFiles& files) {
    if (files.models.empty()) {
        if (const Person* person = project.people.find(files.person); person == nullptr || !person->hasModel()) {
            return fail("Clips need a character. Select one of your own first, or import its model with the clips.");
        }
        return addClipFiles(project, files.person, files.clips).map([](const CharacterImport& done) {
            return std::vector{done};
        });
    }
    std::vector<CharacterImport> all;
    for (const std::string& model : files.models) {
        const auto done = importCharacter(project, model, files.clips);
        if (!done) {
            return files.models.size() > 1 ? fail("For " + model, done.error()) : tl::unexpected(done.error());
        }
        all.push_back(*done);
    }
    return all;
}

QString summaryOfImport(const Person& person, const LoadedCharacter& character) {
    const auto matched = std::ranges::count_if(character.clipOfPose, &PlayedClip::isOwn);
    const std::size_t clips = character.character.model.clips.size();
    const bool fillsIn = character.character.humanoid.isHumanoid() && matched < std::ssize(character.clipOfPose);
    QString seating;
    for (const std::string& note : seatingNotesOf(character, person)) {
        seating += " " + qt(note);
    }
    return "“" + qt(person.name) + "” is " + qt(formatFixed(character.contents.height, 2)) + " m tall, and has " +
           qt(clips == 0 ? "no clips" : counted(clips, "clip")) + " of its own." +
           (clips > 0 ? QString(" Its clips play %1 of the %2 poses.").arg(matched).arg(character.clipOfPose.size())
                      : QString()) +
           (fillsIn ? " The built-in clips fill in." : "") + seating;
}

} // namespace

Result<CharacterImportTrial> tryCharacterImport(Project project, const CharacterFiles& files, QSize portraitSize) {
    const auto imports = importAll(project, files);
    if (!imports) {
        return tl::unexpected(imports.error());
    }
    CharacterImportTrial trial{.people = project.people, .person = imports->back().person};
    AssetCache assets;
    CharacterLoader loader;
    for (const Person& person : project.people) {
        const auto imported = std::ranges::find(*imports, person.id, &CharacterImport::person);
        if (imported == imports->end() && !(person.hasModel() && project.isSeated(person))) {
            continue;
        }
        const std::size_t problemsBefore = assets.problems().size();
        const Shared<LoadedCharacter> character = loader.own(person, project.poses, assets);
        if (character && project.isSeated(person)) {
            trial.ownCharacters.push_back(character);
        }
        if (imported == imports->end()) {
            continue;
        }
        const auto problems = std::span(assets.problems()).subspan(problemsBefore);
        for (const Problem& problem : problems) {
            trial.faults += qt(problem.message);
        }
        if (character) {
            trial.notes += summaryOfImport(person, *character);
        }
        if (character && person.id == trial.person) {
            trial.portrait = drawPortrait(dressedIn(character, 0), displayKit(project), portraitSize);
        }
        for (const std::string& note : imported->notes) {
            // A missing texture is among the faults already, in other words.
            const auto repeats = [&](const Problem& problem) {
                return note == problem.message ||
                       (!problem.unreadTexture.empty() && qt(note).contains(qt(inQuotes(problem.unreadTexture))));
            };
            if (std::ranges::none_of(problems, repeats)) {
                trial.notes += qt(note);
            }
        }
    }
    return trial;
}

} // namespace grandstand
