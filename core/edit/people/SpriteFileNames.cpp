#include "core/edit/people/SpriteFileNames.h"

#include "core/base/Text.h"
#include "core/formats/files/Paths.h"

#include <QDir>
#include <QRegularExpression>

namespace grandstand {
namespace {

QStringList wordsIn(const QString& name) {
    static const QRegularExpression separators(R"([\W_]+|(?<=\D)(?=\d)|(?<=\d)(?=\D)|(?<=\p{Ll})(?=\p{Lu}))",
                                               QRegularExpression::UseUnicodePropertiesOption);
    return name.split(separators, Qt::SkipEmptyParts);
}

std::string hyphenated(const QStringList& words) {
    return ("-" + words.join('-').toLower() + "-").toStdString();
}

std::string wordsOfPose(const Pose& pose) {
    return hyphenated(wordsIn(QString::fromStdString(pose.name)));
}

const Pose* poseNamedIn(const std::string& words, const List<Pose>& poses) {
    const Pose* named = nullptr;
    std::size_t longest = 0;
    for (const Pose& pose : poses) {
        if (const std::string own = wordsOfPose(pose); own.size() >= longest && words.find(own) != std::string::npos) {
            named = &pose;
            longest = own.size();
        }
    }
    return named;
}

const Pose* poseSuggestedBy(const std::string& words, const List<Pose>& poses) {
    using enum BuiltInPose;
    constexpr auto beginnings = std::to_array<std::pair<std::string_view, BuiltInPose>>({{"-idle", Watching},
                                                                                         {"-sit", Watching},
                                                                                         {"-stand", Watching},
                                                                                         {"-watch", Watching},
                                                                                         {"-clap", Clapping},
                                                                                         {"-applau", Clapping},
                                                                                         {"-pray", Praying},
                                                                                         {"-wav", ArmsSpread},
                                                                                         {"-cheer", FistsUp},
                                                                                         {"-celebrat", FistsUp},
                                                                                         {"-fist", FistsUp},
                                                                                         {"-scarf", ScarfOverhead},
                                                                                         {"-sad", HeadInHands},
                                                                                         {"-dismay", HeadInHands}});
    const auto found =
        std::ranges::find_if(beginnings, [&](const auto& each) { return words.find(each.first) != std::string::npos; });
    const Pose* pose = found == beginnings.end() ? nullptr : &poseShowing(poses, found->second);
    return pose != nullptr && pose->figure == found->second ? pose : nullptr;
}

std::optional<Id> idOfPose(const Pose* pose) {
    return pose != nullptr ? std::optional(pose->id) : std::nullopt;
}

/// Captures the number after one of `keywords`. In "fan_yaw-45" the hyphen is a minus sign, and in "fan-yaw-45" it is
/// not.
QRegularExpression anglePattern(const QString& keywords) {
    const QString keyword = "(?i:" + keywords + ")";
    const QString wordStart = R"((?:(?<!\p{L})|(?=\p{Lu})))";
    // More than one decimal would be a frame's number, as in "fan_yaw45.0001".
    const QString number = R"((-?\d+(?:\.\d(?!\d))?))";
    return QRegularExpression("(?:-" + keyword + "-|" + wordStart + keyword + "[ _]?)" + number);
}

std::optional<double> angleIn(const QString& name, const QRegularExpression& pattern) {
    const QRegularExpressionMatch match = pattern.match(name);
    return match.hasMatch() ? std::optional(match.captured(1).toDouble()) : std::nullopt;
}

/// `words` are hyphenated. Two of them, such as "front" and "left", make a three-quarter view.
std::optional<double> yawOfSideIn(const std::string& words) {
    const auto holds = [&](const std::string& word) { return words.find("-" + word + "-") != std::string::npos; };
    const std::string lengthwise = holds("back") ? "back" : holds("front") ? "front" : "";
    const std::string sideways = holds("left") ? "left" : holds("right") ? "right" : "";
    const std::string side = lengthwise + (lengthwise.empty() || sideways.empty() ? "" : "-") + sideways;
    const auto index = std::ranges::find(pictureSideNames, side) - pictureSideNames.begin();
    return side.empty() ? std::nullopt : std::optional(yawOfSide(static_cast<PictureSide>(index)));
}

} // namespace

PictureName::PictureName(const std::string& path, const List<Pose>& poses) {
    static const QRegularExpression yawPattern = anglePattern("yaw");
    static const QRegularExpression elevationPattern = anglePattern("elevation|elev");
    static const QStringList frameWords{"front",     "back", "left", "right",  "yaw",
                                        "elevation", "elev", "full", "sparse", "frame"};
    const QFileInfo file(QString::fromStdString(path));
    QStringList own = wordsIn(file.completeBaseName());
    words = hyphenated(own);
    own.removeIf(
        [](const QString& word) { return word.front().isDigit() || frameWords.contains(word, Qt::CaseInsensitive); });
    sequence = file.path().toStdString() + "/" + hyphenated(own);

    const std::string poseWords = own.isEmpty() ? hyphenated(wordsIn(file.dir().dirName())) : words;
    const Pose* named = poseNamedIn(poseWords, poses);
    pose = idOfPose(named);
    likelyPose = idOfPose(poseSuggestedBy(poseWords, poses));

    // The "back" of a pose called "lean back" is no view.
    std::string rest = words;
    if (named != nullptr && !own.isEmpty()) {
        rest.replace(rest.find(wordsOfPose(*named)), wordsOfPose(*named).size(), "-");
    }
    yaw = angleIn(file.completeBaseName(), yawPattern);
    yaw = yaw ? yaw : yawOfSideIn(rest);
    elevation = angleIn(file.completeBaseName(), elevationPattern);
    density = rest.find("-sparse-") != std::string::npos ? Density::Sparse : Density::Full;
}

PictureView PictureName::viewOr(const PictureView& unnamed) const {
    return {yaw.value_or(unnamed.yaw), elevation.value_or(unnamed.elevation)};
}

std::string personNameFor(std::span<const std::string> paths) {
    if (paths.size() == 1) {
        return stemOf(paths.front());
    }
    const QString first = QString::fromStdString(stemOf(paths.front()));
    QStringList shared = wordsIn(first);
    for (const std::string& path : paths) {
        const auto isSameWord = [](const QString& one, const QString& other) {
            return one.compare(other, Qt::CaseInsensitive) == 0;
        };
        const QStringList words = wordsIn(QString::fromStdString(stemOf(path)));
        shared.resize(std::ranges::mismatch(shared, words, isSameWord).in1 - shared.begin());
    }
    qsizetype end = 0;
    for (const QString& word : shared) {
        end = first.indexOf(word, end) + word.size();
    }
    const QString name =
        end > 0 ? first.left(end) : QFileInfo(QString::fromStdString(paths.front())).absoluteDir().dirName();
    return (name.isEmpty() ? first : name).toStdString();
}

const Id& plainPoseOf(const List<Pose>& poses) {
    return poseShowing(poses, BuiltInPose::Watching).id;
}

std::string poseAlternatives(const List<Pose>& poses) {
    std::vector<std::string_view> names;
    for (const Pose& pose : poses) {
        names.push_back(pose.name);
    }
    return listAlternatives(names);
}

} // namespace grandstand
