#include "core/formats/files/FileLock.h"

#include "core/formats/files/Paths.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>

namespace grandstand {

Result<FileLock> lockFile(const std::string& path, std::chrono::seconds patience, const Progress& progress) {
    constexpr int longestWriteMilliseconds = 500;
    const QFileInfo file(QString::fromStdString(realPath(path)));
    const auto lock = std::make_shared<QLockFile>(file.dir().filePath('.' + file.fileName() + ".lock"));
    lock->setStaleLockTime(0);
    constexpr int pollMilliseconds = 100;
    for (const QDeadlineTimer deadline(patience);
         !lock->tryLock(pollMilliseconds) && lock->error() == QLockFile::LockFailedError;) {
        // A program that was killed while it wrote its lock left one that names no process.
        if (const QFileInfo left(lock->fileName());
            left.exists() && left.size() == 0 &&
            left.lastModified().msecsTo(QDateTime::currentDateTime()) > longestWriteMilliseconds) {
            lock->removeStaleLockFile();
        } else if (deadline.hasExpired()) {
            return fail(path +
                        ": another Grandstand program is changing it, so try again. If none is running, delete " +
                        lock->fileName().toStdString());
        }
        if (const auto wanted = reportProgress(progress, 0); !wanted) {
            return tl::unexpected(wanted.error());
        }
    }
    return lock;
}

} // namespace grandstand
