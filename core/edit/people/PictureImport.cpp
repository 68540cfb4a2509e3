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

std::vector<NamedImage> imagesAmong(std::span<const std::string> paths, const List<Pose>& poses) {
    std::vector<NamedImage> images;
    for (const std::string& path : paths) {
        const QFileInfo info(QString::fromStdString(absolutePath(path)));
        for (const QFileInfo& file : info.isDir() ? imagesIn(info.filePath()) : QFileInfoList{info}) {
            images.push_back({file.filePath().toStdString(), PictureName(file.filePath().toStdString(), poses)});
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
    const std::string words = picture.name.words + "mask-";
    std::string mask;
    for (const NamedImage& other : all) {
        if (other.name.words == words && other.name.viewOr({}) == picture.name.viewOr({}) &&
            (mask.empty() || other.name.sequence.starts_with(picture.name.sequence))) {
            mask = other.path;
        }
    }
    return mask;
}

/// The pose of each sequence that `person`, who may be null, has pictures of.
PoseChoices posesOfSequences(const Project& project, const Person* person) {
    PoseChoices poses;
    for (const Picture& picture : person != nullptr ? person->pictures : List<Picture>()) {
        poses.try_emplace(PictureName(picture.file, project.poses).sequence, picture.pose);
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

Result<> checkAngles(const NamedImage& file) {
    const PictureView view = file.name.viewOr({});
    for (const auto& [key, degrees] : {std::pair("yaw", view.yaw), {"elevation", view.elevation}}) {
        if (const Parameter& parameter = *schemaOf<Picture>().parameter(key); !parameter.validate(degrees)) {
            return fail(file.path + ": the " + key + " in its name must be " + parameter.rangeText());
        }
    }
    return {};
}

/// The first picture sets a person's scale, and stands in for the poses that have none. That is best done by the plain
/// pose, from the front.
void putPlainPictureFirst(List<Picture>& pictures, const Id& plainPose) {
    auto& items = pictures.ownItems();
    const auto pictureOf = [](const Shared<Item>& item) -> const Picture& {
        return static_cast<const Picture&>(*item);
    };
    std::ranges::stable_partition(items, [&](const Shared<Item>& item) { return pictureOf(item).pose == plainPose; });
    const auto front = std::ranges::find_if(items, [&](const Shared<Item>& item) {
        const Picture& picture = pictureOf(item);
        return picture.pose == pictures[0].pose && picture.density == Density::Full &&
               picture.viewOfRow(0) == PictureView();
    });
    if (front != items.end()) {
        std::rotate(items.begin(), front, front + 1);
    }
}

} // namespace

std::vector<UnknownPose> unknownPosesAmong(const Project& project, const Id& person,
                                           std::span<const std::string> paths) {
    const PoseChoices known = posesOfSequences(project, project.people.find(person));
    std::set<std::optional<Id>> taken;
    for (const auto& [sequence, pose] : known) {
        taken.insert(pose);
    }
    std::vector<UnknownPose> unknown;
    const std::vector<NamedImage> images = imagesAmong(paths, project.poses);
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
    const Id& plainPose = plainPoseOf(project.poses);
    if (unknown.size() == 1 && !taken.contains(plainPose) &&
        (taken.empty() || unknown.front().suggestion == plainPose || std::ranges::any_of(images, isItsVariation))) {
        return {};
    }
    for (UnknownPose& each : unknown) {
        each.suggestion = taken.insert(each.suggestion).second ? each.suggestion : std::nullopt;
    }
    return unknown;
}

std::string firstPictureAmong(std::span<const std::string> paths) {
    const std::vector<NamedImage> images = imagesAmong(paths, standardPoses());
    const auto first = std::ranges::find_if(images, [](const NamedImage& image) { return !image.name.isMask(); });
    return first == images.end() ? "" : first->path;
}

Result<Id> addPictures(Project& project, Id person, std::span<const std::string> paths, const std::optional<Id>& pose,
                       const PoseChoices& choices, const SheetGrid& grid) {
    if (const auto fits = grid.check(project.poses.size()); !fits) {
        return fail(paths.front(), fits.error());
    }
    const std::vector<NamedImage> files = imagesAmong(paths, project.poses);
    Person own = person.empty() ? Person{{newId(), unusedName(project.people, personNameFor(paths))}}
                                : *project.people.find(person);
    PoseChoices poses = choices;
    poses.merge(pose ? PoseChoices() : posesOfSequences(project, &own));
    const std::size_t before = own.pictures.size();
    for (const NamedImage& file : files) {
        const auto chosen = poses.find(file.name.sequence);
        const std::optional<Id> itsPose = file.name.pose          ? file.name.pose
                                          : chosen != poses.end() ? chosen->second
                                                                  : pose.value_or(plainPoseOf(project.poses));
        if (!itsPose) {
            continue;
        }
        const auto image = checkAngles(file).and_then([&] { return loadImage(file.path); });
        if (!image) {
            return tl::unexpected(image.error());
        }
        if (!file.name.isMask()) {
            if (own.pictures.empty() && !grid.hasCells()) {
                guessStrip(own, *image);
            }
            Picture& picture = own.pictures.add(
                withIdAndName({newId()}, Picture{.file = file.path, .pose = *itsPose, .density = file.name.density}));
            picture.mask = maskOf(file, files);
            picture.setView(file.name.viewOr(grid.view));
            grid.applyTo(picture);
            picture.assignRowPoses(project.poses);
        }
    }
    for (const UnknownPose& unknown : pose ? std::vector<UnknownPose>() : unknownPosesAmong(project, person, paths)) {
        if (!choices.contains(unknown.sequence)) {
            return fail(unknown.firstFile +
                        ": its name must say which pose it shows: " + poseAlternatives(project.poses));
        }
    }
    if (own.pictures.size() == before) {
        return fail(paths.front() +
                    (choices.empty() ? ": holds no picture other than masks" : ": every picture was left out"));
    }
    if (before == 0) {
        putPlainPictureFirst(own.pictures, plainPoseOf(project.poses));
    }
    if (const std::size_t limit = schemaOf<Person>().list("pictures")->limit; own.pictures.size() > limit) {
        return fail(paths.front() + ": there is no room for so many pictures: a person's limit is " +
                    formatCount(limit));
    }
    if (person.empty() && project.people.size() == maxPersons) {
        return fail(paths.front() + ": there is no room for another person: the limit is " + formatCount(maxPersons));
    }
    if (person.empty()) {
        // A strip's share counts strips.
        own.share = rounded(noticeableShare / own.people, 10);
        return project.people.add(own).id;
    }
    edit<Person>(project, person) = own;
    return person;
}

} // namespace grandstand
