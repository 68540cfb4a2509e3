#include "core/edit/people/CharacterImport.h"

#include "core/bake/crowd/JoinedCharacter.h"
#include "core/bake/crowd/SeatAssignment.h"
#include "core/base/Text.h"
#include "core/characters/motion/BodyMeasures.h"
#include "core/characters/rig/HumanoidSearch.h"
#include "core/characters/rig/Placing.h"
#include "core/edit/items/ItemNames.h"
#include "core/edit/people/PictureImport.h"
#include "core/edit/people/UnwantedParts.h"
#include "core/formats/files/Paths.h"
#include "core/performance/ParallelFor.h"
#include "core/project/ItemPath.h"
#include "core/runtime/pack/PackLimits.h"

#include <QString>

namespace grandstand {
namespace {

/// At a person's height, its head would hide the rows behind and its arms pass through the front wall. Gives a sentence
/// on the height that it has been given, or nothing.
std::optional<std::string> shrinkCartoon(Person& person, const JoinedCharacter& joined) {
    constexpr double cartoonHeight = 1.25;
    const HumanoidMap& humanoid = joined.contents.foundHumanoid;
    if (!humanoid.isHumanoid()) {
        return std::nullopt;
    }
    const RiggedModel model = placedUpright({joined.model.joints, joined.model.parts}, humanoid, person);
    const float thigh = jointMatricesOf(model.joints, restPoseOf(model.joints))[humanoid[HumanoidBone::LeftThigh]][3].y;
    if (thigh >= cartoonLegsShare * person.height) {
        return std::nullopt;
    }
    person.height = cartoonHeight;
    return "It is a short-legged cartoon, so it is made " + formatNumber(cartoonHeight) +
           " m tall, and stands on its chair where it has one.";
}

/// Reads the person's model, and adds those of `paths` that are new once all are known to fit it.
Result<CharacterImport> completeCharacter(Person& person, std::span<const std::string> paths, bool isNew) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        const std::string real = realPath(path);
        bool isKnown = real == realPath(person.model);
        for (const ClipFile& known : person.clipFiles) {
            isKnown = isKnown || realPath(known.file) == real;
        }
        if (!isKnown) {
            person.clipFiles.add({{newId()}, files.emplace_back(absolutePath(path))});
        }
    }
    if (const std::size_t limit = schemaOf<Person>().list("clipFiles")->limit; person.clipFiles.size() > limit) {
        return fail(paths.back() + ": there is no room for so many clip files: a person's limit is " +
                    formatCount(limit));
    }
    std::vector<Result<ImportedRig>> read(files.size() + 1);
    parallelFor(read.size(), [&](std::size_t index) {
        read[index] = index == 0 ? importRig(person.model, rigContentsOf(person), person.textures)
                                 : importRig(files[index - 1], RigContents::Clips);
    });
    std::vector<Shared<ImportedRig>> rigs;
    for (Result<ImportedRig>& each : read) {
        if (!each) {
            return tl::unexpected(each.error());
        }
        rigs.push_back(share(std::move(*each)));
    }
    const ImportedRig& model = *rigs.front();
    const JoinedCharacter joined = joinCharacterFiles(model, std::span(rigs).subspan(1));
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (!joined.clipFiles[index]) {
            return fail(files[index], joined.clipFiles[index].error());
        }
    }
    CharacterImport done{person.id, isNew, textureWarnings(model, "the model")};
    std::ranges::copy(joined.contents.notes, std::back_inserter(done.notes));
    if (isNew) {
        std::ranges::copy(hideUnwantedParts(person, model), std::back_inserter(done.notes));
        if (const std::optional<std::string> note = shrinkCartoon(person, joined)) {
            done.notes.push_back(*note);
        }
    }
    return done;
}

} // namespace

ModelKind modelKindOf(const std::string& path) {
    const auto rig = mayBeRigged(path) ? importRig(path, RigContents::Untextured) : fail("is not rigged");
    if (!rig || rig->model.parts.empty()) {
        return rig && !rig->model.clips.empty() ? ModelKind::Clips : ModelKind::Scenery;
    }
    std::size_t skinned = 0;
    std::size_t rigid = 0;
    for (const RiggedPart& part : rig->model.parts) {
        (std::ranges::count(rig->rigidParts, part.name) > 0 ? rigid : skinned) += part.indices.size();
    }
    // A stadium may have skinned flags, or a mascot.
    constexpr std::size_t mostRigidForSkinned = 20;
    const bool mayBeHumanoid = skinned > 0 ? rigid < mostRigidForSkinned * skinned : !rig->model.clips.empty();
    return skinned > rigid || (mayBeHumanoid && findHumanoid(rig->model).isHumanoid()) ? ModelKind::Character
                                                                                       : ModelKind::Scenery;
}

Result<CharacterImport> importCharacter(Project& project, const std::string& model,
                                        std::span<const std::string> clipFiles) {
    for (const Person& known : project.people) {
        if (known.hasModel() && realPath(known.model) == realPath(model)) {
            return addClipFiles(project, Id(known.id), clipFiles).map([&](const CharacterImport& done) {
                double& share = edit<Person>(project, done.person).share;
                share = share > 0 ? share : noticeableShare;
                return done;
            });
        }
    }
    if (project.people.size() >= maxPersons) {
        return fail(model + ": there is no room for another person: the limit is " + formatCount(maxPersons));
    }
    const std::string stem = QString::fromStdString(stemOf(model)).section('@', 0, 0).simplified().toStdString();
    Person person{{newId(), unusedName(project.people, stem.empty() ? "Character" : stem)}};
    person.share = noticeableShare;
    person.model = absolutePath(model);
    return completeCharacter(person, clipFiles, true).map([&](const CharacterImport& done) {
        project.people.add(person);
        return done;
    });
}

Result<CharacterImport> addClipFiles(Project& project, const Id& person, std::span<const std::string> clipFiles) {
    Person changed = *project.people.find(person);
    return completeCharacter(changed, clipFiles, false).map([&](const CharacterImport& done) {
        edit<Person>(project, done.person) = changed;
        return done;
    });
}

std::vector<std::string> seatingNotesOf(const LoadedCharacter& loaded, const Person& person) {
    constexpr double clearlyLower = 0.9;
    std::vector<std::string> notes;
    if (loaded.contents.height < clearlyLower * person.height) {
        notes.emplace_back("It is long for its height, so it is sized by its length, which is 0.6 of its Height.");
    }
    if (const double width = loaded.skinned.solidWidth - allowedHeadOverlap; width >= usualSeatWidth) {
        notes.push_back("It is wide, so it leaves the next seat empty unless a block's Seat width is at least " +
                        formatFixed(std::floor(width * 100 + 1) / 100, 2) + " m.");
    }
    return notes;
}

void unseatBuiltInPeople(Project& project) {
    project.crowd.edit().onlyOwnPeople = true;
}

} // namespace grandstand
