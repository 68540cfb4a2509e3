#include "core/export/WebPlayerFiles.h"

#include "core/formats/files/ReadAndWrite.h"

#include <QCoreApplication>
#include <QDir>

namespace grandstand {
namespace {

QDir webPlayerFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/grandstand/web");
}

} // namespace

Result<> checkWebPlayer() {
    if (!webPlayerFolder().exists("index.html")) {
        return fail("The web player is not in " + webPlayerFolder().path().toStdString() +
                    ". It is built only where Node.js and npm are installed.");
    }
    return {};
}

Result<FileSet> webPlayerFiles() {
    constexpr auto largestFile = 64 * mebibyte;
    FileSet files;
    for (const QFileInfo& file : webPlayerFolder().entryInfoList(QDir::Files, QDir::Name)) {
        const auto bytes = readFile(file.filePath().toStdString(), largestFile);
        if (!bytes) {
            return fail(file.filePath().toStdString(), bytes.error());
        }
        files.emplace_back(file.fileName().toStdString(), *bytes);
    }
    return files;
}

} // namespace grandstand
