#include "core/edit/models/ModelNames.h"

#include "core/formats/files/Paths.h"

#include <QRegularExpression>
#include <QStringList>

namespace grandstand {

std::string proposedModelName(const std::string& file) {
    // Further up, a folder is more likely named after its owner than after the model.
    constexpr qsizetype mostFolders = 2;
    static const QRegularExpression generic(
        R"(^(scenes?|models?|mesh(es)?|untitled|export(s|ed)?|out(put)?|main|default|source|src|assets?|files?|)"
        R"(downloads|desktop|documents|te?mp|gltf|glb|fbx|obj|dae)?[\d ._()-]*$)",
        QRegularExpression::CaseInsensitiveOption);
    if (generic.match(QString::fromStdString(stemOf(file))).hasMatch()) {
        QStringList folders = QString::fromStdString(folderOf(absolutePath(file))).split('/', Qt::SkipEmptyParts);
        for (qsizetype up = 0; up < mostFolders && !folders.empty(); ++up) {
            if (QString name = folders.takeLast(); !generic.match(name).hasMatch()) {
                return name.replace('_', ' ').simplified().toStdString();
            }
        }
    }
    return stemOf(file);
}

} // namespace grandstand
