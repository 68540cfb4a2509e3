#include "core/base/ConflictMarkers.h"

namespace grandstand {

Result<> checkForConflicts(std::string_view text) {
    for (std::size_t start = 0, number = 1; start < text.size(); ++number) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = text.substr(start, end - start);
        // Git and Subversion, then Perforce.
        for (const std::string_view marker : {"<<<<<<< ", ">>>>>>> ", ">>>> ORIGINAL"}) {
            if (line.starts_with(marker)) {
                return fail("line " + std::to_string(number) +
                            ": a merge conflict is still marked here; resolve it in version control");
            }
        }
        start = end + 1;
    }
    return {};
}

} // namespace grandstand
