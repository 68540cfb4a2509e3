#include "core/edit/files/ProjectOpening.h"

#include "core/foliage/BranchGrowth.h"
#include "core/formats/files/FileLock.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/checks/LimitChecks.h"
#include "core/runtime/pack/ArchiveReader.h"

namespace grandstand {
namespace {

Result<Project> grownAndChecked(Project project) {
    return regrow(project).and_then([&] { return checkLimits(project); }).map([&] { return project; });
}

} // namespace

Result<Project> decodeProject(std::string_view text, const std::string& folder) {
    return parseProject(text, folder).and_then(grownAndChecked);
}

Result<Project> loadProject(const std::string& path) {
    if (headOf(path, std::ssize(zipSignature)) == zipSignature) {
        return fail(path + ": is an archive, such as an exported pack. This needs the project's .grandstand file");
    }
    return readProjectFile(path).and_then(
        [&](const Project& stored) { return grownAndChecked(stored).map_error(errorIn(path)); });
}

Result<> editProjectFile(const std::string& path, const std::function<Result<Project>(Project)>& edit) {
    const auto lock = lockFile(path);
    if (!lock) {
        return tl::unexpected(lock.error());
    }
    const std::uint64_t revision = revisionOf(path);
    return loadProject(path).and_then(edit).and_then([&](const Project& edited) -> Result<> {
        if (revisionOf(path) != revision) {
            return fail(path + ": was changed by another program in the meantime, and so was not saved; try again");
        }
        return saveProject(edited, path);
    });
}

} // namespace grandstand
