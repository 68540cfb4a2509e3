#pragma once

#include "core/formats/files/AtomicReplace.h"

#include <cstdint>

namespace grandstand {

/// One of a pack's files, as its archive holds it.
struct ArchiveEntry {
    std::string name;
    std::string stored;
    bool isDeflated = false;
    /// Of the file itself.
    std::size_t size = 0;
    std::uint32_t crc32 = 0;
};

/// Deflates on all cores. `files` has the manifest last, and the result has it first.
std::vector<ArchiveEntry> archiveEntriesOf(FileSet files);

/// A ZIP archive. The same entries give the same bytes.
Result<std::string> encodeArchive(const std::vector<ArchiveEntry>& entries);

} // namespace grandstand
