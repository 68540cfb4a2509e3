#include "tests/support/TempFolder.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace grandstand {

TempFolder::TempFolder() : m_folder(QDir::tempPath() + "/grandstand é-XXXXXX") {}

std::string TempFolder::path(const std::string& name) const {
    return QDir::cleanPath(m_folder.filePath(QString::fromStdString(name))).toStdString();
}

std::string TempFolder::write(const std::string& name, const std::string& bytes) const {
    QFile file(QString::fromStdString(path(name)));
    if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)) {
        qFatal("Cannot write %s", path(name).c_str());
    }
    return path(name);
}

std::string TempFolder::read(const std::string& name) const {
    return contentsOf(path(name));
}

std::map<std::string, std::string> TempFolder::files(const std::string& folder) const {
    std::map<std::string, std::string> found;
    const QDir dir(QString::fromStdString(path(folder)));
    for (const QString& name : dir.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        found[name.toStdString()] = contentsOf(dir.filePath(name).toStdString());
    }
    return found;
}

std::string contentsOf(const std::string& path) {
    QFile file(QString::fromStdString(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

std::string fixture(const std::string& name) {
    return GRANDSTAND_SOURCE_DIR "/tests/fixtures/" + name;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    const std::size_t place = text.find(from);
    if (place == std::string::npos) {
        qFatal("The text does not hold %s", from.c_str());
    }
    return text.replace(place, from.size(), to);
}

bool underFileSizeLimit([[maybe_unused]] int bytes, [[maybe_unused]] const std::function<void()>& work) {
#ifdef Q_OS_UNIX
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit lowered{static_cast<rlim_t>(bytes), usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &lowered);
    work();
    setrlimit(RLIMIT_FSIZE, &usual);
    return true;
#else
    return false;
#endif
}

} // namespace grandstand
