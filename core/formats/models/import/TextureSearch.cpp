#include "core/formats/models/import/TextureSearch.h"

#include "core/formats/files/MisnamedFileSearch.h"
#include "core/formats/files/Paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace grandstand {
namespace {

QString withSlashes(QString name) {
    static const QRegularExpression scheme("^file://", QRegularExpression::CaseInsensitiveOption);
    return name.remove(scheme).replace('\\', '/');
}

/// "a%20b.png" is "a b.png", and "50%.png" and "50%beige.png" stay as they are.
QString unescaped(const std::string& name) {
    static const QRegularExpression bareSign("%(?![0-9A-Fa-f]{2})");
    const QString literal = QString::fromStdString(name);
    const QString decoded = QUrl::fromPercentEncoding(QString(literal).replace(bareSign, "%25").toUtf8());
    return withSlashes(decoded.contains(QChar::ReplacementCharacter) ? literal : decoded);
}

} // namespace

NamedFile findNamedFile(const std::string& folder, const std::string& name) {
    const QDir base(QString::fromStdString(folder));
    const QStringList spellings{unescaped(name), withSlashes(QString::fromStdString(name))};
    QStringList tries;
    for (const QString& spelling : spellings) {
        for (QString end = spelling; !end.isEmpty(); end = end.section('/', 1)) {
            tries += end;
        }
    }
    for (const QString& spelling : spellings) {
        tries << "textures/" + spelling.section('/', -1) << "../textures/" + spelling.section('/', -1);
    }
    tries.removeDuplicates();
    for (const QString& path : tries) {
        // As it stands first, since a path with a drive is absolute on Windows.
        const auto found = QFileInfo(base.filePath(path)).isFile()
                               ? absolutePath(base.filePath(path).toStdString())
                               : findInAnyCase(base.path().toStdString(), path.toStdString(), OnTie::First);
        if (found) {
            return {*found, QDir::isAbsolutePath(path)};
        }
    }
    return {absolutePath(base.filePath(spellings.front()).toStdString())};
}

std::string fileNameIn(const std::string& name) {
    return unescaped(name).section('/', -1).toStdString();
}

} // namespace grandstand
