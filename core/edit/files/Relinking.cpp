#include "core/edit/files/Relinking.h"

#include "core/formats/files/Paths.h"
#include "core/project/ItemPath.h"

#include <QDir>
#include <QDirIterator>

#include <map>
#include <set>

namespace grandstand {
namespace {

bool isAbsent(const std::string& file) {
    return !QFileInfo::exists(QString::fromStdString(file));
}

/// The file that `parameter` names, where it names one that does not exist. Otherwise empty.
std::string absentFile(const Item& item, const Parameter& parameter) {
    const std::string file = parameter.isFile() ? std::get<std::string>(parameter.get(item)) : "";
    return isAbsent(file) ? file : "";
}

/// In how many of their last parts two paths agree.
qsizetype agreementOf(const QString& first, const QString& second) {
    const QStringList one = first.toCaseFolded().split('/');
    const QStringList other = second.toCaseFolded().split('/');
    return std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
}

Result<std::string> closestOf(QStringList candidates, const QString& missing) {
    candidates.sort();
    const auto agreement = [&](const QString& each) { return agreementOf(each, missing); };
    std::ranges::stable_sort(candidates, std::greater(), agreement);
    if (candidates.isEmpty()) {
        return fail("is not in that folder");
    }
    if (candidates.size() > 1 && agreement(candidates[0]) == agreement(candidates[1])) {
        return fail("could be " + candidates[0].toStdString() + " or " + candidates[1].toStdString());
    }
    return candidates.front().toStdString();
}

} // namespace

std::string missingFileOf(const Project& project, const Problem& problem) {
    const Path path = pathTo(project, problem.item);
    if (path.empty()) {
        return {};
    }
    for (const Parameter& parameter : path.back().schema->parameters) {
        // An item may name several files.
        if (std::string file = absentFile(*path.back().item, parameter); !file.empty() && problem.missing == file) {
            return file;
        }
    }
    return {};
}

std::size_t relinkFiles(Project& project, const std::string& missing, const std::string& found) {
    const QDir oldFolder = QFileInfo(QString::fromStdString(missing)).dir();
    const QDir newFolder = QFileInfo(QString::fromStdString(found)).dir();
    std::set<std::string> relinked;
    relocateFiles(project, [&](const std::string& file, bool) {
        const QString moved =
            QDir::cleanPath(newFolder.filePath(oldFolder.relativeFilePath(QString::fromStdString(file))));
        if (!isAbsent(file) || (file != missing && !QFileInfo(moved).isFile())) {
            return file;
        }
        relinked.insert(file);
        return file == missing ? found : moved.toStdString();
    });
    return relinked.size();
}

std::size_t locateTextures(Project& project, const Id& model, const std::string& name, const std::string& found,
                           std::span<const Problem> problems) {
    std::map<std::string, std::string> files{{name, found}};
    const QDir folder = QFileInfo(QString::fromStdString(found)).dir();
    for (const Problem& problem : problems) {
        if (const QFileInfo beside(folder, QString::fromStdString(problem.unreadTexture));
            problem.item == model && beside.isFile()) {
            files.try_emplace(problem.unreadTexture, beside.filePath().toStdString());
        }
    }
    List<LocatedTexture>& textures = project.people.find(model) != nullptr ? edit<Person>(project, model).textures
                                                                           : edit<PlacedModel>(project, model).textures;
    std::erase_if(textures.ownItems(), [&](const Shared<Item>& each) { return files.contains(each->name); });
    for (const auto& [texture, file] : files) {
        textures.add({{newId(), texture}, file});
    }
    return files.size();
}

Result<Relinked> relinkByFolder(Project& project, const std::string& folder, const Progress& progress) {
    const QFileInfo root(QString::fromStdString(folder));
    if (!root.isDir()) {
        return fail(folder + ": there is no such folder");
    }
    const auto keyOf = [](const std::string& file) {
        return QFileInfo(QString::fromStdString(file)).fileName().toCaseFolded();
    };
    std::map<QString, QStringList> candidates;
    std::map<std::string, std::string> newPaths;
    relocateFiles(project, [&](const std::string& file, bool) {
        if (isAbsent(file)) {
            candidates[keyOf(file)];
            newPaths[file] = file;
        }
        return file;
    });
    for (QDirIterator walk(QString::fromStdString(absolutePath(folder)), QDir::Files, QDirIterator::Subdirectories);
         !candidates.empty() && walk.hasNext();) {
        const QString path = walk.next();
        if (const auto wanted = candidates.find(keyOf(path.toStdString())); wanted != candidates.end()) {
            wanted->second += path;
        }
        if (const auto goOn = reportProgress(progress, 0); !goOn) {
            return tl::unexpected(goOn.error());
        }
    }
    Relinked relinked;
    for (auto& [file, newPath] : newPaths) {
        if (const auto closest = closestOf(candidates[keyOf(file)], QString::fromStdString(file))) {
            newPath = *closest;
            ++relinked.found;
        } else {
            relinked.left.push_back(file + ": " + closest.error().message);
        }
    }
    relocateFiles(project,
                  [&](const std::string& file, bool) { return newPaths.contains(file) ? newPaths[file] : file; });
    return relinked;
}

void relocateFiles(Project& project, const std::function<std::string(const std::string&, bool)>& relocate) {
    forEachItem(Project(project), [&](const Path& path) {
        for (const Parameter& parameter : path.back().schema->parameters) {
            const std::string file = parameter.isFile() ? std::get<std::string>(parameter.get(*path.back().item)) : "";
            const bool isSpare = parameter.mayBeAbsent && isAbsent(file);
            if (const std::string next =
                    file.empty() || isSpare ? file : relocate(file, parameter.kind == Parameter::Kind::ModelFile);
                next != file) {
                parameter.set(editItem(project, path.back().item->id), next);
            }
        }
    });
}

} // namespace grandstand
