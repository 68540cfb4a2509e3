#include "core/formats/files/DiskCache.h"

#include "core/performance/CacheKey.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace grandstand {
namespace {

constexpr QLatin1StringView cacheSuffix(".gscache");

QDir cacheFolder() {
    const QString named = qEnvironmentVariable("GRANDSTAND_CACHE");
    return named.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/grandstand"
                           : named;
}

QString cachePathOf(std::uint64_t key) {
    return cacheFolder().filePath(QString::number(key, 16) + cacheSuffix);
}

/// What an entry ends with.
std::string checksumOfEntry(std::uint64_t key, std::string_view bytes) {
    const auto checksum = std::bit_cast<std::array<char, sizeof(key)>>(CacheKey().add(key).add(bytes).value());
    return {checksum.begin(), checksum.end()};
}

void trimDiskCache() {
    std::int64_t kept = 0;
    for (const QFileInfo& entry : cacheFolder().entryInfoList({"*" + cacheSuffix}, QDir::Files, QDir::Time)) {
        kept += entry.size();
        if (kept > diskCacheBytes) {
            QFile::remove(entry.filePath());
        }
    }
}

} // namespace

std::optional<std::string> readFromDiskCache(std::uint64_t key) {
    QFile file(cachePathOf(key));
    if (!file.open(QIODevice::ReadOnly) || file.size() > diskCacheBytes) {
        return std::nullopt;
    }
    std::string bytes = file.readAll().toStdString();
    const std::size_t length = bytes.size() - std::min(bytes.size(), sizeof(key));
    if (bytes.substr(length) != checksumOfEntry(key, std::string_view(bytes).substr(0, length))) {
        return std::nullopt;
    }
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    bytes.resize(length);
    return bytes;
}

void writeToDiskCache(std::uint64_t key, std::string bytes) {
    bytes += checksumOfEntry(key, bytes);
    QSaveFile file(cachePathOf(key));
    if (cacheFolder().mkpath(".") && file.open(QIODevice::WriteOnly)) {
        file.write(bytes.data(), std::ssize(bytes));
        file.commit();
        trimDiskCache();
    }
}

} // namespace grandstand
