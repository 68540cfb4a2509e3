#pragma once

#include "core/base/Error.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>

namespace grandstand {

inline constexpr std::int64_t maxPackFileBytes = std::int64_t{2047} << 20;
/// Of all of a pack's files together.
inline constexpr std::int64_t maxPackBytes = std::int64_t{4095} << 20;

/// What is known of a file without reading it.
struct FileEntry {
    std::uint64_t bytes = 0;
    /// A folder does not know it.
    std::optional<std::uint32_t> crc32;
};

/// The folder or the archive that holds a pack's files. Errors give the cause alone, and callers name the file.
class PackStorage {
public:
    virtual ~PackStorage() = default;

    /// Fails where there is no such file.
    virtual Result<FileEntry> entryOf(const std::string& name) = 0;
    /// `whole` must have the size that `entryOf` gives.
    virtual Result<> readInto(const std::string& name, std::span<char> whole) = 0;

    Result<std::string> read(const std::string& name);
};

std::unique_ptr<PackStorage> openPackFolder(const std::filesystem::path& folder);

/// Whether a file's size, and its checksum where that is known, are those that the manifest lists.
Result<> checkAgainstListing(const FileEntry& found, const FileEntry& listed);

/// Likewise for the whole of a file.
Result<> checkAgainstListing(std::string_view bytes, const FileEntry& listed);

/// Says that something is past a limit of `bytes`.
tl::unexpected<Error> largerThan(std::int64_t bytes);

} // namespace grandstand
