#include "core/formats/FileSet.h"

#include "core/formats/Files.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

#include <filesystem>

namespace grandstand {
namespace {

constexpr const char* stagingPrefix = ".grandstand-export-";
constexpr const char* secondNamePrefix = "grandstand-replaced-";

std::filesystem::path nativePath(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

/// Puts files from `aside` into `folder`, each in one step, and can take that back.
class Swap {
public:
    Swap(std::string folder, std::string aside) : m_folder(std::move(folder)), m_aside(std::move(aside)) {}

    /// Gives the folder's file `name` a second name, aside.
    Result<> keep(const std::string& name, const std::string& asideAs) const {
        std::error_code error;
        std::filesystem::create_hard_link(inFolder(name), aside(asideAs), error);
        if (error) {
            // FAT and some network drives have no links.
            std::filesystem::copy_file(inFolder(name), aside(asideAs), error);
        }
        return outcome(name, error);
    }

    Result<> put(const std::string& asideAs, const std::string& name) {
        const std::string old = holds(name) ? ".old-" + std::to_string(m_made.size()) : "";
        return (old.empty() ? Result<>() : keep(name, old)).and_then([&] {
            std::error_code error;
            std::filesystem::rename(aside(asideAs), inFolder(name), error);
            return outcome(name, error).map([&] { m_made.emplace_back(name, old); });
        });
    }

    /// The last of `names` is the one that names the others.
    Result<> bridge(const std::vector<std::string>& names, const Interim& interim) {
        std::map<std::string, std::string> secondNames;
        Result<> done;
        for (const std::string& name : std::span(names).first(names.size() - 1)) {
            std::string& second = secondNames[name];
            if (holds(name)) {
                second = unusedNameFor(name);
                done = done.and_then([&] { return keep(name, second); }).and_then([&] { return put(second, second); });
            }
        }
        return done
            .and_then([&] {
                return writeFile(m_aside + "/.interim", interim(secondNames))
                    .map_error(errorIn(m_folder + "/" + names.back()));
            })
            .and_then([&] { return put(".interim", names.back()); });
    }

    void takeBack() {
        std::error_code error;
        for (; !m_made.empty(); m_made.pop_back()) {
            const auto& [name, old] = m_made.back();
            old.empty() ? static_cast<void>(std::filesystem::remove(inFolder(name), error))
                        : std::filesystem::rename(aside(old), inFolder(name), error);
        }
    }

private:
    std::filesystem::path inFolder(const std::string& name) const { return nativePath(m_folder + "/" + name); }
    std::filesystem::path aside(const std::string& name) const { return nativePath(m_aside + "/" + name); }

    bool holds(const std::string& name) const {
        std::error_code error;
        return std::filesystem::is_regular_file(inFolder(name), error);
    }

    /// An export that was killed may have left a set that still needs its second names.
    std::string unusedNameFor(const std::string& name) const {
        for (int number = 0;; ++number) {
            if (std::string second = secondNamePrefix + std::to_string(number) + "-" + name; !holds(second)) {
                return second;
            }
        }
    }

    Result<> outcome(const std::string& name, std::error_code error) const {
        return error ? fail(m_folder + "/" + name + ": cannot be replaced: " + error.message()) : Result<>();
    }

    std::string m_folder;
    std::string m_aside;
    /// Each name, with the one aside of the file that had it.
    std::vector<std::pair<std::string, std::string>> m_made;
};

Result<> swapIn(Swap swap, const std::vector<std::string>& names, const Interim& interim) {
    Result<> done = interim && names.size() > 1 ? swap.bridge(names, interim) : Result<>();
    for (const std::string& name : names) {
        done = done.and_then([&] { return swap.put(name, name); });
    }
    if (!done) {
        swap.takeBack();
    }
    return done;
}

/// Removes the staging folders of exports that were killed, which their locks tell from those at work.
void clearAbandonedStaging(const QDir& folder) {
    for (const QFileInfo& each : folder.entryInfoList({stagingPrefix + QString("??????")}, QDir::Dirs | QDir::Hidden)) {
        QLockFile lock(each.filePath() + "/.lock");
        lock.setStaleLockTime(0);
        // Killed while it wrote its lock, it left one that names no process.
        if (QFileInfo(lock.fileName()).size() == 0 || lock.tryLock()) {
            lock.unlock();
            QDir(each.filePath()).removeRecursively();
        }
    }
}

} // namespace

Result<> replaceFiles(const std::string& folder, const FileSet& files, std::set<std::string> earlier,
                      const Progress& progress, const Interim& interim) {
    QDir place(QString::fromStdString(folder));
    clearAbandonedStaging(place);
    const QTemporaryDir staging(place.filePath(stagingPrefix + QString("XXXXXX")));
    if (!staging.isValid()) {
        return fail(folder + "/" + files.back().first + ": cannot be written: " + staging.errorString().toStdString());
    }
    QLockFile lock(staging.filePath(".lock"));
    lock.tryLock();
    const std::string aside = staging.path().toStdString();
    std::vector<std::string> changed;
    std::error_code error;
    for (double done = 0; const auto& [name, bytes] : files) {
        const std::string path = folder + "/" + name;
        const bool isOwn = earlier.erase(name) > 0;
        const bool endsInterim = interim && !changed.empty() && name == files.back().first;
        if (const bool differs = readFile(path, std::ssize(bytes)) != bytes; differs || endsInterim) {
            if (differs && !isOwn && std::filesystem::exists(nativePath(path), error)) {
                return fail(
                    path +
                    ": is not from an earlier export, and would be overwritten; remove it or choose another folder");
            }
            if (const auto written = writeFile(aside + "/" + name, bytes); !written) {
                return fail(path, written.error());
            }
            changed.push_back(name);
        }
        if (const auto wanted = reportProgress(progress, ++done / static_cast<double>(files.size())); !wanted) {
            return wanted;
        }
    }
    return swapIn({folder, aside}, changed, interim).map([&] {
        for (const QString& second :
             interim ? place.entryList({secondNamePrefix + QString("*")}, QDir::Files) : QStringList()) {
            place.remove(second);
        }
        for (const std::string& stale : earlier) {
            std::filesystem::remove(nativePath(folder + "/" + stale), error);
        }
    });
}

} // namespace grandstand
