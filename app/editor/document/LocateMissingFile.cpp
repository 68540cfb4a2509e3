#include "app/editor/document/LocateMissingFile.h"

#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"
#include "core/edit/files/Relinking.h"

#include <QFileInfo>

namespace grandstand {
namespace {

/// `relink` gives the number of files that it found.
void locateBy(Document& document, const QString& name, const std::function<std::size_t(Project&)>& relink) {
    std::size_t files = 0;
    document.change("Locate " + name, [&](Project& project) {
        files = relink(project);
        return Result<>();
    });
    if (files > 1) {
        emit document.told("Also found " + qt(counted(files - 1, "other missing file")) + " there.");
    }
}

} // namespace

void locateFile(Document& document, const QString& missing, const QString& found) {
    locateBy(document, QFileInfo(missing).fileName(),
             [&](Project& project) { return relinkFiles(project, missing.toStdString(), found.toStdString()); });
}

void locateTexture(Document& document, const Problem& problem, const QString& found, std::span<const Problem> others) {
    locateBy(document, qt(problem.unreadTexture), [&](Project& project) {
        return locateTextures(project, problem.item, problem.unreadTexture, found.toStdString(), others);
    });
}

} // namespace grandstand
