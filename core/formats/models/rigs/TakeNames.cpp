#include "core/formats/models/rigs/TakeNames.h"

#include "core/formats/files/Paths.h"

#include <QRegularExpression>

namespace grandstand {

std::string clipNameOfTake(const std::string& stored, const std::string& path) {
    static const QRegularExpression saysNothing(
        R"(^(take|mixamo\.com|unreal ?take|(base ?|anim)?layer|anim(ation|stack)?|(armature ?)?action|clip|scene|default)"
        R"((_?take)?|motion|combinedAnim|untitled|C4D Animation Take|CINEMA_4D_\w*)?[-_.\s\d]*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QStringList words = QString::fromStdString(stored).split('|');
    // The first of several is the armature's, which may come again.
    for (qsizetype index = words.size() - 1; index >= 0; --index) {
        const bool isArmature = words.size() > 1 && words[index] == words.front();
        if (!isArmature && !saysNothing.match(words[index].trimmed()).hasMatch()) {
            return words[index].trimmed().toStdString();
        }
    }
    return clipNameOfFile(path);
}

std::string clipNameOfFile(const std::string& path) {
    // An exporter may keep the scene's own extension, as in "cheer.max.fbx".
    static const QRegularExpression sceneExtension(R"(\.(max|blend|ma|mb|bip|bvh)$)",
                                                   QRegularExpression::CaseInsensitiveOption);
    const std::string stem = QString::fromStdString(stemOf(path)).remove(sceneExtension).toStdString();
    const std::string name = stem.substr(stem.rfind('@') + 1);
    return !name.empty() ? name : !stem.empty() ? stem : "clip";
}

} // namespace grandstand
