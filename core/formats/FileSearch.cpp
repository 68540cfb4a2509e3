#include "core/formats/FileSearch.h"

#include "core/formats/Paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace grandstand {
namespace {

std::optional<std::string> fileInAnyCase(QString reached, const QStringList& parts) {
    for (const QString& part : parts) {
        const QDir folder(reached);
        QStringList names{part};
        if (!folder.exists(part)) {
            names = folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
            names.removeIf([&](const QString& name) { return name.compare(part, Qt::CaseInsensitive) != 0; });
        }
        if (names.size() != 1) {
            return std::nullopt;
        }
        reached = folder.filePath(names.front());
    }
    return QFileInfo(reached).isFile() ? std::optional(absolutePath(reached.toStdString())) : std::nullopt;
}

} // namespace

std::optional<std::string> findMisnamedFile(const std::string& named, const std::string& folder) {
    static const QRegularExpression windowsRoot("^(file:/*)?[A-Za-z]:/|^//");
    const QString given = QString::fromStdString(named);
    for (const QString& path : {given, QUrl::fromPercentEncoding(given.toUtf8())}) {
        const bool isForeign = windowsRoot.match(path).hasMatch();
        const QString start = path.startsWith('/') && !isForeign ? "/" : QString::fromStdString(folder);
        const QStringList parts = path.split('/', Qt::SkipEmptyParts);
        for (qsizetype dropped = 0; dropped < (isForeign ? parts.size() : 1); ++dropped) {
            if (auto found = fileInAnyCase(start, parts.mid(dropped))) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace grandstand
