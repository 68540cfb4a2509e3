#include "core/edit/files/Collecting.h"

#include "core/edit/files/Relinking.h"
#include "core/formats/files/Paths.h"
#include "core/formats/models/import/ModelImport.h"
#include "core/formats/models/rigs/RiggedImport.h"

#include <QDir>

#include <map>

namespace grandstand {
namespace {

bool isFileThere(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).isFile();
}

/// Decides where each file goes. Files from one folder stay together.
class Collection {
public:
    explicit Collection(const std::string& folder) : m_target(realPath(folder)) {}

    /// Gives the file's new path.
    Result<std::string> add(const std::string& path, bool isModel) {
        if (!isFileThere(path)) {
            return fail(path + ": there is no such file; relink it first");
        }
        if (!isModel) {
            return isInside(path) ? path : place(path, folderOf(path));
        }
        const auto model = importModel(path);
        if (model) {
            return addModel(path, *model);
        }
        // A file of clips need have no triangles.
        const auto clips = importRig(path, RigContents::Clips);
        return clips ? Result<std::string>(addModel(path, *clips)) : tl::unexpected(model.error());
    }

    Result<std::size_t> copy(const Progress& progress) const {
        Result<> done;
        std::vector<std::string> begun;
        for (const auto& [to, from] : m_copies) {
            done = reportProgress(progress, static_cast<double>(begun.size()) / static_cast<double>(m_copies.size()));
            if (done) {
                done = copyFile(QString::fromStdString(from), QString::fromStdString(begun.emplace_back(to)));
            }
            if (!done) {
                std::ranges::for_each(begun, [&](const std::string& each) { removeWithEmptyFolders(each); });
                break;
            }
        }
        return done.map([&] { return m_copies.size(); });
    }

private:
    bool isInside(const std::string& path) const { return liesIn(realPath(path), m_target); }

    static Result<> copyFile(const QString& from, const QString& to) {
        if (QFile source(from); !QDir().mkpath(QFileInfo(to).path()) || !source.copy(to)) {
            return fail(
                to.toStdString() + ": cannot be written: " +
                (source.error() == QFile::NoError ? "its folder cannot be made" : source.errorString().toStdString()));
        }
        // Version control may have locked the original.
        QFile::setPermissions(to, QFile::permissions(to) | QFile::WriteOwner);
        return {};
    }

    void removeWithEmptyFolders(std::string path) const {
        QFile::remove(QString::fromStdString(path));
        do {
            path = folderOf(path);
        } while (path != m_target && QDir().rmdir(QString::fromStdString(path)));
    }

    std::string addModel(const std::string& file, const ModelFiles& model) {
        // Materials and buffers are read only from where the model names them, so they keep their places round it.
        std::vector<std::string> bound{file};
        std::ranges::copy_if(model.sideFiles, std::back_inserter(bound), [&](const std::string& side) {
            return isFileThere(side) && std::ranges::count(model.textureFiles, side, &TextureFile::path) == 0;
        });
        const bool stays = std::ranges::all_of(bound, [&](const std::string& each) { return isInside(each); });
        std::string root = folderOf(file);
        for (const std::string& each : bound) {
            while (!liesIn(each, root) && root != folderOf(root)) {
                root = folderOf(root);
            }
        }
        for (const std::string& each : stays ? std::vector<std::string>() : bound) {
            place(each, root);
        }
        const std::string placed = stays ? file : place(file, root);
        for (const TextureFile& texture : model.textureFiles) {
            if (!isFileThere(texture.path)) {
                continue;
            }
            if (texture.isAbsolute || !(stays ? isInside(texture.path) : liesIn(texture.path, root))) {
                m_copies.try_emplace(folderOf(placed) + "/" + collectedPathOf(texture.name), texture.path);
            } else if (!stays) {
                place(texture.path, root);
            }
        }
        return placed;
    }

    std::string place(const std::string& file, const std::string& root) {
        QString& folder = m_folders[root];
        const QDir source(QString::fromStdString(root));
        const QString name =
            QString::fromStdString(m_target) + "/assets/" + (source.isRoot() ? "files" : source.dirName());
        for (int number = 1; folder.isEmpty(); ++number) {
            const QString wanted = number == 1 ? name : name + '-' + QString::number(number);
            const auto hasIt = [&](const auto& each) { return each.second.compare(wanted, Qt::CaseInsensitive) == 0; };
            folder = QFileInfo::exists(wanted) || std::ranges::any_of(m_folders, hasIt) ? "" : wanted;
        }
        const QString to = folder + '/' + source.relativeFilePath(QString::fromStdString(file));
        return m_copies.try_emplace(to.toStdString(), file).first->first;
    }

    std::string m_target;
    /// The new folder for each old one.
    std::map<std::string, QString> m_folders;
    /// The old path for each new one. No file has a new one yet.
    std::map<std::string, std::string> m_copies;
};

} // namespace

Result<Collected> collectFiles(const Project& project, const std::string& folder, const Progress& progress) {
    Collection collection(folder);
    Collected collected{project};
    std::map<std::string, std::string> newPaths;
    Result<> planned;
    relocateFiles(collected.project, [&](const std::string& file, bool isModel) {
        if (planned && !newPaths.contains(file)) {
            planned = collection.add(file, isModel).map([&](const std::string& path) { newPaths[file] = path; });
        }
        return planned ? newPaths[file] : file;
    });
    return planned.and_then([&] { return collection.copy(progress); }).map([&](std::size_t copies) {
        collected.copies = copies;
        return collected;
    });
}

} // namespace grandstand
