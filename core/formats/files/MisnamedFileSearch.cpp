#include "core/formats/files/MisnamedFileSearch.h"

#include "core/formats/files/Paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace grandstand {

std::optional<std::string> findInAnyCase(const std::string& folder, const std::string& path, OnTie onTie) {
    QString reached = QString::fromStdString(path.starts_with('/') ? "/" : folder);
    for (const QString& part : QString::fromStdString(path).split('/', Qt::SkipEmptyParts)) {
        const QDir above(reached);
        QStringList names{part};
        if (!above.exists(part)) {
            names = above.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
            names.removeIf([&](const QString& name) { return name.compare(part, Qt::CaseInsensitive) != 0; });
        }
        if (names.isEmpty() || (names.size() > 1 && onTie == OnTie::Nothing)) {
            return std::nullopt;
        }
        reached = above.filePath(names.front());
    }
    return QFileInfo(reached).isFile() ? std::optional(absolutePath(reached.toStdString())) : std::nullopt;
}

std::optional<std::string> findMisnamedFile(const std::string& named, const std::string& folder) {
    static const QRegularExpression windowsRoot("^(file:/*)?[A-Za-z]:/|^//");
    const QString given = QString::fromStdString(named);
    for (const QString& path : {given, QUrl::fromPercentEncoding(given.toUtf8())}) {
        const bool isForeign = windowsRoot.match(path).hasMatch();
        const std::string start = path.startsWith('/') && !isForeign ? "/" : folder;
        const QStringList parts = path.split('/', Qt::SkipEmptyParts);
        for (qsizetype dropped = 0; dropped < (isForeign ? parts.size() : 1); ++dropped) {
            if (auto found = findInAnyCase(start, parts.mid(dropped).join('/').toStdString(), OnTie::Nothing)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace grandstand
