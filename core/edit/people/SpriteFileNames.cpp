#include "core/edit/people/SpriteFileNames.h"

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

std::optional<Pose> poseNamedIn(const std::string& words) {
    std::optional<Pose> pose;
    for (int index = 0; index < poseCount; ++index) {
        if (words.find("-" + std::string(poseNames[index]) + "-") != std::string::npos) {
            pose = static_cast<Pose>(index);
        }
    }
    return pose;
}

std::optional<Pose> poseSuggestedBy(const std::string& words) {
    using enum Pose;
    constexpr auto beginnings = std::to_array<std::pair<std::string_view, Pose>>({{"-idle", Watching},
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
    return found == beginnings.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

PictureName::PictureName(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    QStringList own = wordsIn(file.completeBaseName());
    const std::string folder = hyphenated(wordsIn(file.dir().dirName()));
    words = hyphenated(own);
    side = own.contains("back", Qt::CaseInsensitive) ? Side::Back : Side::Front;
    density = own.contains("sparse", Qt::CaseInsensitive) ? Density::Sparse : Density::Full;
    own.removeIf([](const QString& word) {
        return word.front().isDigit() ||
               QStringList{"front", "back", "full", "sparse", "frame"}.contains(word, Qt::CaseInsensitive);
    });
    pose = poseNamedIn(own.isEmpty() ? folder : words);
    likelyPose = poseSuggestedBy(own.isEmpty() ? folder : words);
    sequence = file.path().toStdString() + "/" + hyphenated(own);
}

} // namespace grandstand
