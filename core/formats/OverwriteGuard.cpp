#include "core/formats/OverwriteGuard.h"

#include "core/formats/files/PackListing.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/ItemPath.h"

namespace grandstand {

OverwriteGuard::OverwriteGuard(const Project& project, const std::set<std::string>& alsoRead) {
    std::set<std::string> named = alsoRead;
    forEachItem(project, [&](const Path& path) {
        for (const Parameter& parameter : path.back().schema->parameters) {
            if (parameter.isFile()) {
                named.insert(std::get<std::string>(parameter.get(*path.back().item)));
            }
        }
    });
    named.erase("");
    std::ranges::transform(named, std::inserter(m_inputs, m_inputs.end()), realPath);
}

Result<> OverwriteGuard::checkNotInput(const std::string& path) const {
    std::error_code error;
    const bool hasOtherNames = std::filesystem::hard_link_count(nativePath(path), error) > 1 && !error;
    const auto isSame = [&](const std::string& input) {
        return std::filesystem::equivalent(nativePath(input), nativePath(path), error);
    };
    if (m_inputs.contains(realPath(path)) || (hasOtherNames && std::ranges::any_of(m_inputs, isSame))) {
        return fail(path + ": is a file that the project reads, and would be overwritten; choose another name");
    }
    return {};
}

Result<> OverwriteGuard::checkPackFile(const std::string& path) const {
    if (isProjectFile(path)) {
        return fail(path + ": is the name of a project, which no output may take; choose another name");
    }
    return checkNotInput(path).and_then([&] { return checkWritable(path).map_error(errorIn(path)); });
}

Result<> OverwriteGuard::checkArchive(const std::string& path) const {
    return checkPackFile(path).and_then([&]() -> Result<> {
        std::error_code error;
        if (std::filesystem::is_directory(nativePath(path), error)) {
            return fail(path + ": is a folder");
        }
        const bool holdsNothing = !std::filesystem::exists(nativePath(path), error) ||
                                  std::filesystem::file_size(nativePath(path), error) == 0;
        if (!holdsNothing && !isPackArchive(path)) {
            return fail(path + ": is not a pack, and would be overwritten; remove it or choose another name");
        }
        return {};
    });
}

Result<> OverwriteGuard::check(const std::string& path) const {
    return checkPackFile(path).and_then([&]() -> Result<> {
        if (isPackArchive(path)) {
            return fail(path + ": is a pack, and would be overwritten; choose another name");
        }
        const std::string real = realPath(path);
        if (std::error_code error; std::filesystem::exists(nativePath(real), error) &&
                                   filesOfPackIn(folderOf(real)).contains(real.substr(real.rfind('/') + 1))) {
            return fail(path + ": is part of a pack, and would be overwritten; choose another name");
        }
        return {};
    });
}

} // namespace grandstand
