#include "core/formats/Files.h"

#include "core/base/Hash.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

#include <csignal>

namespace grandstand {

Result<std::string> readFile(const std::string& path, std::int64_t maxBytes) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly)) {
        return fail("cannot be read: " + file.errorString().toStdString());
    }
    const QByteArray bytes =
        file.size() > maxBytes ? QByteArray() : file.read(file.isSequential() ? maxBytes + 1 : file.size());
    if (std::max<std::int64_t>(file.size(), bytes.size()) > maxBytes) {
        return fail("is larger than the limit of " + std::to_string(maxBytes / mebibyte) + " MB");
    }
    if (file.error() != QFileDevice::NoError) {
        return fail("cannot be read: " + file.errorString().toStdString());
    }
    return bytes.toStdString();
}

Result<> writeFile(const std::string& path, std::string_view bytes) {
#ifdef SIGXFSZ
    // Passing a file size limit would otherwise end the program, and lose what is unsaved.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QSaveFile file(QString::fromStdString(path));
    bool isWell = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A short write is no error to Qt, and commit() would accept it. The write after it fails, and gives the cause.
    while (isWell && !bytes.empty()) {
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        isWell = written > 0;
        bytes.remove_prefix(isWell ? written : 0);
    }
    if (!isWell || !file.commit()) {
        return fail("cannot be written: " + file.errorString().toStdString());
    }
    return {};
}

std::uint64_t stampOf(const std::string& path) {
    const QFileInfo info(QString::fromStdString(path));
    return Fingerprint().add(path).add(info.size()).add(info.lastModified().toMSecsSinceEpoch()).value();
}

std::string absolutePath(const std::string& path) {
    return QDir::cleanPath(QFileInfo(QString::fromStdString(path)).absoluteFilePath()).toStdString();
}

std::string stemOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString();
}

} // namespace grandstand
