#include "core/formats/pack/ArchiveWriter.h"

#include "core/base/Hash.h"
#include "core/formats/files/Deflate.h"
#include "core/performance/ParallelFor.h"

#include <zip.h>

#include <algorithm>
#include <deque>
#include <memory>

namespace grandstand {
namespace {

/// Pictures are deflated already. Inflating the records that a game opens would double the time that opening takes,
/// except for the links and the crowd's table, whose records are much alike. Opening skips the characters' meshes.
bool isWorthDeflating(const std::string& name) {
    return !name.ends_with(".png") &&
           (!name.ends_with(".bin") || name.ends_with("-players.bin") || name.ends_with("-links.bin") ||
            name == "tables-crowd.bin" || name.starts_with("crowd-characters-"));
}

/// An entry as a source for libzip, which copies what is deflated already as it is.
struct EntrySource {
    const ArchiveEntry& entry;
    std::size_t offset = 0;

    static zip_int64_t answer(void* user, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        auto& [entry, offset] = *static_cast<EntrySource*>(user);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_READ: {
            const std::size_t count = entry.stored.copy(static_cast<char*>(data), length, offset);
            offset += count;
            return static_cast<zip_int64_t>(count);
        }
        case ZIP_SOURCE_STAT: {
            zip_stat_t& stat = *static_cast<zip_stat_t*>(data);
            stat.size = entry.size;
            stat.comp_size = entry.stored.size();
            stat.comp_method = entry.isDeflated ? ZIP_CM_DEFLATE : ZIP_CM_STORE;
            stat.crc = entry.crc32;
            stat.valid |= ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC;
            return sizeof(stat);
        }
        default:
            return 0;
        }
    }
};

bool addToZip(zip_t* zip, EntrySource& from) {
    // Noon on 1 January 2000 as MS-DOS counts, which no time zone skips.
    constexpr zip_uint16_t noon = 12 << 11;
    constexpr zip_uint16_t newYear2000 = (20 << 9) | (1 << 5) | 1;
    constexpr zip_uint32_t plainUnixFile = 0100644U << 16;
    zip_source_t* source = zip_source_function(zip, EntrySource::answer, &from);
    const zip_int64_t index = source != nullptr ? zip_file_add(zip, from.entry.name.c_str(), source, 0) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return (from.entry.isDeflated || zip_set_file_compression(zip, index, ZIP_CM_STORE, 0) == 0) &&
           zip_file_set_dostime(zip, index, noon, newYear2000, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, plainUnixFile) == 0;
}

} // namespace

std::vector<ArchiveEntry> archiveEntriesOf(FileSet files) {
    std::rotate(files.begin(), files.end() - 1, files.end());
    std::vector<ArchiveEntry> entries(files.size());
    parallelFor(files.size(), [&](std::size_t index) {
        auto& [name, bytes] = files[index];
        ArchiveEntry& entry = entries[index];
        entry = {.name = name, .size = bytes.size(), .crc32 = crc32Of(bytes)};
        if (isWorthDeflating(name)) {
            entry.stored = deflated(bytes);
            entry.isDeflated = entry.stored.size() < bytes.size();
        }
        if (!entry.isDeflated) {
            entry.stored = std::move(bytes);
        }
    });
    return entries;
}

Result<std::string> encodeArchive(const std::vector<ArchiveEntry>& entries) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* zip = memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (zip == nullptr) {
        throw std::bad_alloc();
    }
    // Closing the archive would free it.
    zip_source_keep(memory.get());
    std::deque<EntrySource> sources;
    const auto add = [&](const ArchiveEntry& entry) { return addToZip(zip, sources.emplace_back(EntrySource{entry})); };
    if (!std::ranges::all_of(entries, add) || zip_close(zip) != 0) {
        const std::string cause = zip_strerror(zip);
        zip_discard(zip);
        return fail("cannot be made: " + cause);
    }
    zip_stat_t stat;
    if (zip_source_stat(memory.get(), &stat) == 0 && zip_source_open(memory.get()) == 0) {
        std::string bytes(stat.size, '\0');
        if (zip_source_read(memory.get(), bytes.data(), bytes.size()) == std::ssize(bytes)) {
            return bytes;
        }
    }
    return fail(std::string("cannot be made: ") + zip_error_strerror(zip_source_error(memory.get())));
}

} // namespace grandstand
