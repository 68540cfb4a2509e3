#include "core/formats/FileSet.h"

#include "core/formats/Files.h"

#include <QTemporaryDir>

#include <filesystem>

namespace grandstand {
namespace {

std::filesystem::path nativePath(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

/// Renames that can be taken back.
class Moves {
public:
    std::error_code make(const std::string& from, const std::string& to) {
        std::error_code error;
        std::filesystem::rename(nativePath(from), nativePath(to), error);
        if (!error) {
            m_made.emplace_back(from, to);
        }
        return error;
    }

    void takeBack() {
        std::error_code error;
        for (; !m_made.empty(); m_made.pop_back()) {
            std::filesystem::rename(nativePath(m_made.back().second), nativePath(m_made.back().first), error);
        }
    }

private:
    std::vector<std::pair<std::string, std::string>> m_made;
};

Result<> swapIn(const std::string& folder, const std::string& aside, const std::vector<std::string>& names) {
    Moves moves;
    for (const std::string& name : names) {
        const std::string path = folder + "/" + name;
        std::error_code error;
        // The last needs no copy to go back to, and so is never missing.
        const bool keepsOld = &name != &names.back() && std::filesystem::is_regular_file(nativePath(path), error);
        error = keepsOld ? moves.make(path, aside + "/.old-" + name) : std::error_code();
        error = error ? error : moves.make(aside + "/" + name, path);
        if (error) {
            moves.takeBack();
            return fail(path + ": cannot be replaced: " + error.message());
        }
    }
    return {};
}

} // namespace

Result<> replaceFiles(const std::string& folder, const FileSet& files, std::set<std::string> earlier,
                      const Progress& progress) {
    const QTemporaryDir staging(QString::fromStdString(folder) + "/.export-XXXXXX");
    if (!staging.isValid()) {
        return fail(folder + "/" + files.back().first + ": cannot be written: " + staging.errorString().toStdString());
    }
    const std::string aside = staging.path().toStdString();
    std::vector<std::string> changed;
    std::error_code error;
    for (double done = 0; const auto& [name, bytes] : files) {
        const std::string path = folder + "/" + name;
        const bool isOwn = earlier.erase(name) > 0;
        if (readFile(path, std::ssize(bytes)) != bytes) {
            if (!isOwn && std::filesystem::exists(nativePath(path), error)) {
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
    return swapIn(folder, aside, changed).map([&] {
        for (const std::string& stale : earlier) {
            std::filesystem::remove(nativePath(folder + "/" + stale), error);
        }
    });
}

} // namespace grandstand
