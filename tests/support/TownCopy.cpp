#include "tests/support/TownCopy.h"

#include <QDirIterator>

namespace grandstand {

TownCopy::TownCopy() {
    for (const std::string name : {"town.grandstand", "art/stand.obj", "art/stand.mtl", "art/concrete.png",
                                   "art/fan_watching.png", "art/fan_fists-up.png", "art/fan_mask.png"}) {
        write(name, contentsOf(fixture("version-1/town/" + name)));
    }
}

void TownCopy::editJson(const std::function<void(nlohmann::json&)>& edit) const {
    nlohmann::json edited = json();
    edit(edited);
    write("town.grandstand", edited.dump());
}

CliRun TownCopy::exportTo(const std::string& name, std::vector<std::string> options) const {
    options.insert(options.begin(), {"export", project(), "-o", path(name)});
    return runCli(options);
}

std::map<std::string, std::string> TownCopy::tree() const {
    std::map<std::string, std::string> all;
    const QDir root(QString::fromStdString(path()));
    for (QDirIterator walk(root.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); walk.hasNext();) {
        const QString file = walk.next();
        all[root.relativeFilePath(file).toStdString()] = contentsOf(file.toStdString());
    }
    return all;
}

} // namespace grandstand
