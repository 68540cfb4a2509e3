#include "core/edit/Imports.h"

#include "core/edit/GroundFit.h"
#include "core/edit/Items.h"
#include "core/formats/Files.h"
#include "core/formats/Images.h"

#include <QCollator>
#include <QDir>
#include <QRegularExpression>

namespace grandstand {
namespace {

/// A file's name in lower case, as words between single hyphens, with one at each end.
QString wordsOf(const QFileInfo& file) {
    static const QRegularExpression separators(R"([\W_]+|(?<=\D)(?=\d))",
                                               QRegularExpression::UseUnicodePropertiesOption);
    return "-" + file.completeBaseName().toLower().split(separators, Qt::SkipEmptyParts).join('-') + "-";
}

QFileInfoList imagesAmong(std::span<const std::string> paths) {
    QFileInfoList files;
    for (const std::string& path : paths) {
        const QFileInfo info(QString::fromStdString(absolutePath(path)));
        files += info.isDir() ? QDir(info.filePath()).entryInfoList({"*.png"}, QDir::Files) : QFileInfoList{info};
    }
    // Frame 10 comes after frame 9.
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::sort(files.begin(), files.end(),
              [&](const auto& first, const auto& second) { return order(wordsOf(first), wordsOf(second)); });
    return files;
}

Picture pictureOf(const QFileInfo& file, const QFileInfoList& all, Pose pose) {
    const QString words = wordsOf(file);
    Picture picture{{newId()}, file.filePath().toStdString(), pose};
    for (int index = 0; index < poseCount; ++index) {
        if (words.contains("-" + QString::fromUtf8(poseNames[index]) + "-")) {
            picture.pose = static_cast<Pose>(index);
        }
    }
    picture.side = words.contains("-back-") ? Side::Back : Side::Front;
    picture.density = words.contains("-sparse-") ? Density::Sparse : Density::Full;
    for (const QFileInfo& other : all) {
        if (wordsOf(other) == words + "mask-") {
            picture.mask = other.filePath().toStdString();
        }
    }
    return picture;
}

/// An image much wider than high is taken for a row of people from the waist up, which the artist can correct.
void guessStrip(Person& person, const Image& image) {
    constexpr double shoulderToHeight = 0.4;
    if (image.width >= 3 * image.height) {
        person.people = std::min(24, static_cast<int>(std::lround(image.width / (shoulderToHeight * image.height))));
        person.waistUp = true;
        person.height = 1.2;
    }
}

} // namespace

PlacedModel ModelPlacement::appliedTo(const std::string& path, const SurveyedFile& file) const {
    return {{}, path, scale.value_or(file.metresPerUnit), up.value_or(file.up), offset};
}

Result<Id> addPictures(Project& project, Id person, std::span<const std::string> paths, Pose pose) {
    const QFileInfoList files = imagesAmong(paths);
    Person own = person.empty() ? Person{{newId(), unusedName(project.people, stemOf(paths.front()))}}
                                : *project.people.find(person);
    const std::size_t before = own.pictures.size();
    for (const QFileInfo& file : files) {
        const auto image = loadImage(file.filePath().toStdString());
        if (!image) {
            return tl::unexpected(image.error());
        }
        if (!wordsOf(file).endsWith("-mask-")) {
            if (own.pictures.empty()) {
                guessStrip(own, *image);
            }
            own.pictures.add(pictureOf(file, files, pose));
        }
    }
    if (own.pictures.size() == before) {
        return fail(paths.front() + ": holds no PNG picture other than masks");
    }
    if (own.pictures.size() > schemaOf<Person>().list("pictures")->limit ||
        (person.empty() && project.people.size() == maxPersons)) {
        return fail(paths.front() + ": there is no room for so many pictures or people");
    }
    if (person.empty()) {
        // Enough to be found in the preview at a glance. A strip's share counts strips.
        own.share = rounded(3.0 / own.people, 10);
        return project.people.add(own).id;
    }
    edit<Person>(project, person) = own;
    return person;
}

} // namespace grandstand
