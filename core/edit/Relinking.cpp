#include "core/edit/Relinking.h"

#include "core/project/Navigation.h"

#include <QDir>

#include <set>

namespace grandstand {
namespace {

/// The file that `parameter` names, where it names one that does not exist. Otherwise empty.
std::string absentFile(const Item& item, const Parameter& parameter) {
    const std::string file = parameter.isFile() ? std::get<std::string>(parameter.get(item)) : "";
    return file.empty() || QFileInfo::exists(QString::fromStdString(file)) ? "" : file;
}

} // namespace

std::string missingFileOf(const Project& project, const Problem& problem) {
    const Path path = pathTo(project, problem.item);
    if (path.empty()) {
        return {};
    }
    for (const Parameter& parameter : path.back().schema->parameters) {
        // An item may name several files, and an error about a file begins with its path.
        if (std::string file = absentFile(*path.back().item, parameter);
            !file.empty() && problem.message.starts_with(file + ":")) {
            return file;
        }
    }
    return {};
}

std::size_t relinkFiles(Project& project, const std::string& missing, const std::string& found) {
    const QDir oldFolder = QFileInfo(QString::fromStdString(missing)).dir();
    const QDir newFolder = QFileInfo(QString::fromStdString(found)).dir();
    std::set<std::string> relinked;
    forEachItem(Project(project), [&](const Path& path) {
        for (const Parameter& parameter : path.back().schema->parameters) {
            const std::string file = absentFile(*path.back().item, parameter);
            if (file.empty()) {
                continue;
            }
            const QString moved =
                QDir::cleanPath(newFolder.filePath(oldFolder.relativeFilePath(QString::fromStdString(file))));
            if (file == missing || QFileInfo(moved).isFile()) {
                parameter.set(editItem(project, path.back().item->id), file == missing ? found : moved.toStdString());
                relinked.insert(file);
            }
        }
    });
    return relinked.size();
}

} // namespace grandstand
