#include "core/history/RecoveryCopy.h"

#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/project/ProjectFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace grandstand {
namespace {

constexpr QLatin1String copySuffix(".grandstand");
constexpr QLatin1String originSuffix(".origin");
constexpr QLatin1String lockSuffix(".lock");

void removeCopy(const QString& stem) {
    QFile::remove(stem + copySuffix);
    QFile::remove(stem + originSuffix);
}

} // namespace

RecoveryCopy::RecoveryCopy(const std::string& folder)
    : m_stem(QString::fromStdString(folder) + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_stem + lockSuffix) {}

RecoveryCopy::~RecoveryCopy() {
    discard();
}

Result<> RecoveryCopy::write(const Project& project, const Origin& origin) {
    QDir().mkpath(QFileInfo(m_stem).path());
    const std::string file = (m_stem + originSuffix).toStdString();
    const QJsonObject note{{"name", QString::fromStdString(project.name)},
                           {"path", QString::fromStdString(origin.path)},
                           {"revision", QString::number(origin.revision)}};
    return writeFile(file, QJsonDocument(note).toJson().toStdString()).map_error(errorIn(file)).and_then([&] {
        if (!m_lock.isLocked()) {
            m_lock.tryLock();
        }
        return saveProject(project, (m_stem + copySuffix).toStdString());
    });
}

void RecoveryCopy::discard() const {
    removeCopy(m_stem);
}

std::vector<AbandonedCopy> abandonedCopies(const std::string& folder) {
    std::vector<AbandonedCopy> copies;
    for (const QFileInfo& file :
         QDir(QString::fromStdString(folder)).entryInfoList({'*' + QString(copySuffix)}, QDir::Files, QDir::Time)) {
        const QString stem = file.filePath().chopped(copySuffix.size());
        QLockFile lock(stem + lockSuffix);
        lock.setStaleLockTime(0);
        // On a full disk no lock can be written, and the work must still be offered.
        if (lock.tryLock() || lock.error() != QLockFile::LockFailedError) {
            const std::string text = readFile((stem + originSuffix).toStdString(), mebibyte).value_or("");
            const QJsonDocument note = QJsonDocument::fromJson(QByteArray::fromStdString(text));
            copies.push_back({file.filePath().toStdString(),
                              note["name"].toString("Untitled").toStdString(),
                              {note["path"].toString().toStdString(), note["revision"].toString().toULongLong()},
                              file.lastModified()});
        }
    }
    return copies;
}

void discardCopy(const AbandonedCopy& copy) {
    removeCopy(QString::fromStdString(copy.file).chopped(copySuffix.size()));
}

} // namespace grandstand
