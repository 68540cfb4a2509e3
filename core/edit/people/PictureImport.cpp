#include "core/edit/people/PictureImport.h"

#include "core/base/Text.h"
#include "core/edit/items/ItemNames.h"
#include "core/edit/items/WithIdAndName.h"
#include "core/edit/people/SpriteFileNames.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/images/Images.h"
#include "core/project/ItemPath.h"
#include "core/runtime/pack/PackLimits.h"

#include <QCollator>
#include <QDir>

#include <set>

namespace grandstand {
namespace {

struct NamedImage {
    std::string path;
    PictureName name;
};

/// Of files that differ only in their kind, such as a PSD and the PNG that was saved from it, it takes one.
QFileInfoList imagesIn(const QDir& folder) {
    QFileInfoList files;
    std::set<QString> stems;
    for (const std::string_view extension : imageExtensions) {
        const QString pattern = "*." + QString::fromUtf8(extension.data(), std::ssize(extension));
        for (const QFileInfo& file : folder.entryInfoList({pattern}, QDir::Files)) {
            if (stems.insert(file.completeBaseName()).second) {
                files += file;
            }
        }
    }
    return files;
}

std::vector<NamedImage> imagesAmong(std::span<const std::string> paths) {
    std::vector<NamedImage> images;
    for (const std::string& path : paths) {
        const QFileInfo info(QString::fromStdString(absolutePath(path)));
        for (const QFileInfo& file : info.isDir() ? imagesIn(info.filePath()) : QFileInfoList{info}) {
            images.push_back({file.filePath().toStdString(), PictureName(file.filePath().toStdString())});
        }
    }
    // Frame 10 comes after frame 9.
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::stable_sort(images, [&](const NamedImage& first, const NamedImage& second) {
        return order(QString::fromStdString(first.name.words), QString::fromStdString(second.name.words));
    });
    return images;
}

/// Of several with the right name, the one beside the picture.
std::string maskOf(const NamedImage& picture, std::span<const NamedImage> all) {
    std::string mask;
    for (const NamedImage& other : all) {
        if (other.name.words == picture.name.words + "mask-" &&
            (mask.empty() || other.name.sequence.starts_with(picture.name.sequence))) {
            mask = other.path;
        }
    }
    return mask;
}

/// The pose of each sequence that `person`, who may be null, has pictures of.
PoseChoices posesOfSequences(const Person* person) {
    PoseChoices poses;
    for (const Picture& picture : person != nullptr ? person->pictures : List<Picture>()) {
        poses.try_emplace(PictureName(picture.file).sequence, picture.pose);
    }
    return poses;
}

/// An image much wider than high is taken for a row of people from the waist up, which the artist can correct.
void guessStrip(Person& person, const Image& image) {
    constexpr double shoulderToHeight = 0.4;
    constexpr int leastStripAspect = 3;
    constexpr int mostPeople = 24;
    if (image.width >= leastStripAspect * image.height) {
        person.people =
            std::min(mostPeople, static_cast<int>(std::lround(image.width / (shoulderToHeight * image.height))));
        person.waistUp = true;
        person.height = 1.2;
    }
}

} // namespace

std::vector<UnknownPose> unknownPosesAmong(const Project& project, const Id& person,
                                           std::span<const std::string> paths) {
    const PoseChoices known = posesOfSequences(project.people.find(person));
    std::set<std::optional<Pose>> taken;
    for (const auto& [sequence, pose] : known) {
        taken.insert(pose);
    }
    std::vector<UnknownPose> unknown;
    const std::vector<NamedImage> images = imagesAmong(paths);
    for (const auto& [path, name] : images) {
        if (name.isMask() || known.contains(name.sequence)) {
            continue;
        }
        if (name.pose) {
            taken.insert(name.pose);
        } else if (const auto listed = std::ranges::find(unknown, name.sequence, &UnknownPose::sequence);
                   listed != unknown.end()) {
            ++listed->frames;
        } else {
            unknown.push_back({name.sequence, path, 1, name.likelyPose});
        }
    }
    // "fan.png" beside "fan_clapping.png" has no word for a pose, and "fan_jumping.png" has an unknown one.
    const auto isItsVariation = [&](const NamedImage& other) {
        return other.name.pose && other.name.sequence.starts_with(unknown.front().sequence);
    };
    if (unknown.size() == 1 && !taken.contains(Pose::Watching) &&
        (taken.empty() || unknown.front().suggestion == Pose::Watching ||
         std::ranges::any_of(images, isItsVariation))) {
        return {};
    }
    for (UnknownPose& each : unknown) {
        each.suggestion = taken.insert(each.suggestion).second ? each.suggestion : std::nullopt;
    }
    return unknown;
}

std::string firstPictureAmong(std::span<const std::string> paths) {
    const std::vector<NamedImage> images = imagesAmong(paths);
    const auto first = std::ranges::find_if(images, [](const NamedImage& image) { return !image.name.isMask(); });
    return first == images.end() ? "" : first->path;
}

Result<Id> addPictures(Project& project, Id person, std::span<const std::string> paths, std::optional<Pose> pose,
                       const PoseChoices& choices, const std::optional<SheetGrid>& grid) {
    if (const auto fits = grid.value_or(SheetGrid()).check(); !fits) {
        return fail(paths.front(), fits.error());
    }
    const std::vector<NamedImage> files = imagesAmong(paths);
    Person own = person.empty() ? Person{{newId(), unusedName(project.people, stemOf(paths.front()))}}
                                : *project.people.find(person);
    PoseChoices poses = choices;
    poses.merge(pose ? PoseChoices() : posesOfSequences(&own));
    const std::size_t before = own.pictures.size();
    for (const NamedImage& file : files) {
        const auto chosen = poses.find(file.name.sequence);
        const std::optional<Pose> itsPose = file.name.pose          ? file.name.pose
                                            : chosen != poses.end() ? chosen->second
                                                                    : pose.value_or(Pose::Watching);
        if (!itsPose) {
            continue;
        }
        const auto image = loadImage(file.path);
        if (!image) {
            return tl::unexpected(image.error());
        }
        if (!file.name.isMask()) {
            if (own.pictures.empty() && !grid) {
                guessStrip(own, *image);
            }
            Picture& picture = own.pictures.add(withIdAndName(
                {newId()},
                Picture{.file = file.path, .pose = *itsPose, .side = file.name.side, .density = file.name.density}));
            picture.mask = maskOf(file, files);
            grid.value_or(SheetGrid()).applyTo(picture);
        }
    }
    for (const UnknownPose& unknown : pose ? std::vector<UnknownPose>() : unknownPosesAmong(project, person, paths)) {
        if (!choices.contains(unknown.sequence)) {
            return fail(unknown.firstFile + ": its name must say which pose it shows: " + listAlternatives(poseNames));
        }
    }
    if (own.pictures.size() == before) {
        return fail(paths.front() +
                    (choices.empty() ? ": holds no picture other than masks" : ": every picture was left out"));
    }
    if (before == 0) {
        // The first picture sets the person's scale, and stands in for the poses that have none.
        std::ranges::stable_partition(own.pictures.ownItems(), [](const Shared<Item>& picture) {
            return static_cast<const Picture&>(*picture).pose == Pose::Watching;
        });
    }
    if (own.pictures.size() > schemaOf<Person>().list("pictures")->limit ||
        (person.empty() && project.people.size() == maxPersons)) {
        return fail(paths.front() + ": there is no room for so many pictures or people");
    }
    if (person.empty()) {
        constexpr double noticeableShare = 3.0;
        // Enough to be found in the preview at a glance. A strip's share counts strips.
        own.share = rounded(noticeableShare / own.people, 10);
        return project.people.add(own).id;
    }
    edit<Person>(project, person) = own;
    return person;
}

} // namespace grandstand
