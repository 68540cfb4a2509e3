#include "core/edit/Collecting.h"

#include "core/edit/Relinking.h"
#include "core/formats/ModelImport.h"

#include <QDir>
#include <QImageReader>

#include <map>

namespace grandstand {
namespace {

bool liesIn(const QString& path, const QString& folder) {
    return path.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

QString folderOf(const QString& path) {
    return QFileInfo(path).path();
}

/// Decides where each file goes. Files from one folder stay together.
class Collection {
public:
    explicit Collection(const std::string& folder)
        : m_target(QDir::cleanPath(QFileInfo(QString::fromStdString(folder)).absoluteFilePath())) {}

    /// Gives the file's new path.
    Result<std::string> add(const std::string& path, bool isModel) {
        const QString file = QString::fromStdString(path);
        if (!QFileInfo(file).isFile()) {
            return fail(path + ": there is no such file; relink it first");
        }
        if (!isModel) {
            return liesIn(file, m_target) ? path : place(file, folderOf(file)).toStdString();
        }
        return importModel(path).and_then([&](const ImportedModel& model) { return addModel(file, model); });
    }

    Result<std::size_t> copy(const Progress& progress) const {
        Result<> done;
        for (double count = 0; const auto& [to, from] : m_copies) {
            done =
                done.and_then([&] { return reportProgress(progress, count++ / static_cast<double>(m_copies.size())); });
            if (QFile source(from); done && !(QDir().mkpath(folderOf(to)) && source.copy(to))) {
                done = fail(to.toStdString() + ": cannot be written: " +
                            (source.error() == QFile::NoError ? "its folder cannot be made"
                                                              : source.errorString().toStdString()));
            }
            // Version control may have locked the original.
            QFile::setPermissions(to, QFile::permissions(to) | QFile::WriteOwner);
        }
        if (!done) {
            for (const auto& [source, made] : m_folders) {
                QDir(made).removeRecursively();
            }
            QDir().rmdir(m_target + "/assets");
        }
        return done.map([&] { return m_copies.size(); });
    }

private:
    Result<std::string> addModel(const QString& file, const ImportedModel& model) {
        QStringList sides;
        for (const std::string& side : model.sideFiles) {
            if (QFileInfo(QString::fromStdString(side)).isFile()) {
                sides += QString::fromStdString(side);
            }
        }
        if (std::ranges::all_of(sides + QStringList{file},
                                [&](const QString& each) { return liesIn(each, m_target); })) {
            return file.toStdString();
        }
        // Materials and buffers are read only from where the model names them. Textures are also sought by the end of
        // their path.
        QString root = folderOf(file);
        for (const QString& side : sides) {
            while (!liesIn(side, root) && QImageReader::imageFormat(side).isEmpty() && root != folderOf(root)) {
                root = folderOf(root);
            }
        }
        const QString placed = place(file, root);
        for (const QString& side : sides) {
            const QString to = liesIn(side, root) ? place(side, root) : folderOf(placed) + '/' + side.section('/', -2);
            if (m_copies.try_emplace(to, side).first->second != side) {
                return fail(side.toStdString() + ": has the same folder and name as another texture; rename one");
            }
        }
        return placed.toStdString();
    }

    QString place(const QString& file, const QString& root) {
        QString& folder = m_folders[root];
        const QString name = m_target + "/assets/" + (QDir(root).isRoot() ? "files" : QDir(root).dirName());
        for (int number = 1; folder.isEmpty(); ++number) {
            const QString wanted = number == 1 ? name : name + '-' + QString::number(number);
            const auto hasIt = [&](const auto& each) { return each.second.compare(wanted, Qt::CaseInsensitive) == 0; };
            folder = QFileInfo::exists(wanted) || std::ranges::any_of(m_folders, hasIt) ? "" : wanted;
        }
        return m_copies.try_emplace(folder + '/' + QDir(root).relativeFilePath(file), file).first->first;
    }

    QString m_target;
    /// The new folder for each old one.
    std::map<QString, QString> m_folders;
    /// The old path for each new one.
    std::map<QString, QString> m_copies;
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
