#include "core/runtime/pack/ArchiveReader.h"

#include "core/base/Text.h"
#include "core/runtime/pack/Pack.h"

#include <zip.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <map>

namespace grandstand {
namespace {

constexpr zip_int64_t maxEntries = 65'535;
constexpr std::size_t maxEntryNameBytes = 512;
/// Of what libzip reads to open an archive, which is its directory.
constexpr std::uint64_t maxDirectoryBytes = 16 << 20;
/// An archive may expand to this many times its own size, plus the allowance. Real packs less than double.
constexpr std::uint64_t maxExpansion = 100;
constexpr std::uint64_t expansionAllowance = 64 << 20;

/// An archive's bytes as libzip's source. libzip has no limits of its own, so this one stops it reading.
struct ArchiveBytes {
    /// Fills the span from an offset. Both lie within `size`.
    std::function<bool(std::uint64_t offset, std::span<char> into)> readAt;
    std::uint64_t size = 0;
    std::uint64_t offset = 0;
    /// How much more may be read, while there is a limit.
    std::optional<std::uint64_t> allowance = maxDirectoryBytes;
    zip_error_t error{};

    zip_int64_t read(char* data, std::uint64_t wanted) {
        const std::uint64_t count = std::min(wanted, size - offset);
        if (allowance) {
            *allowance -= std::min(*allowance, count);
        }
        if (allowance == 0U || !readAt(offset, {data, count})) {
            zip_error_set(&error, ZIP_ER_READ, EIO);
            return -1;
        }
        offset += count;
        return static_cast<zip_int64_t>(count);
    }

    static zip_int64_t answer(void* user, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        ArchiveBytes& self = *static_cast<ArchiveBytes*>(user);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_SEEKABLE;
        case ZIP_SOURCE_READ:
            return self.read(static_cast<char*>(data), length);
        case ZIP_SOURCE_SEEK: {
            const zip_int64_t target =
                zip_source_seek_compute_offset(self.offset, self.size, data, length, &self.error);
            self.offset = target < 0 ? self.offset : target;
            return target < 0 ? -1 : 0;
        }
        case ZIP_SOURCE_TELL:
            return static_cast<zip_int64_t>(self.offset);
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = self.size;
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_ERROR:
            return zip_error_to_data(&self.error, data, length);
        default:
            return 0;
        }
    }
};

bool isControlCharacter(unsigned char character) {
    return character < ' ' || character == '\x7f';
}

/// Fit for a message, whatever the archive holds.
std::string shownEntryName(std::string name) {
    constexpr std::size_t mostShown = 80;
    std::ranges::replace_if(name, isControlCharacter, '?');
    return inQuotes(name.size() > mostShown ? name.substr(0, mostShown) + "..." : name);
}

Result<> checkEntryName(const std::string& name) {
    if (name.size() > maxEntryNameBytes) {
        return fail("its name is longer than the limit of " + std::to_string(maxEntryNameBytes) + " bytes");
    }
    const bool hasDrive = name.size() > 1 && name[1] == ':';
    if (name.starts_with('/') || hasDrive || ("/" + name + "/").find("/../") != std::string::npos) {
        return fail("its name leads out of the archive");
    }
    return name.empty() || std::ranges::any_of(name, isControlCharacter) ? fail("is not a file name") : Result<>();
}

class PackArchive : public PackStorage {
public:
    explicit PackArchive(ArchiveBytes bytes) : m_bytes(std::move(bytes)) {}

    Result<> open() {
        if (m_bytes.size > maxPackBytes) {
            return largerThan(maxPackBytes);
        }
        return readDirectory().and_then([&] { return listEntries(); }).and_then([&] { return findPack(); });
    }

    Result<FileEntry> entryOf(const std::string& name) override {
        return find(name).map([](const zip_stat_t& entry) { return FileEntry{entry.size, entry.crc}; });
    }

    Result<> readInto(const std::string& name, std::span<char> whole) override {
        return find(name).and_then([&](const zip_stat_t& entry) { return extract(entry, whole); });
    }

private:
    Result<> readDirectory() {
        zip_error_t error{};
        zip_source_t* source = zip_source_function_create(ArchiveBytes::answer, &m_bytes, &error);
        m_zip.reset(source != nullptr && m_bytes.size > 0 ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
        if (!m_zip) {
            zip_source_free(source);
        }
        if (std::exchange(m_bytes.allowance, std::nullopt) == 0U) {
            return fail("its list of files", largerThan(maxDirectoryBytes).value());
        }
        return m_zip ? Result<>() : fail(whyUnopened(error));
    }

    std::string whyUnopened(zip_error_t& error) const {
        std::string head(std::min<std::uint64_t>(zipSignature.size(), m_bytes.size), '\0');
        if (!m_bytes.readAt(0, head)) {
            return "cannot be read";
        }
        if (head != zipSignature) {
            return head.empty() ? "is empty" : "is not a ZIP archive, and so not a Grandstand pack";
        }
        // A ZIP archive's directory is at its end.
        if (zip_error_code_zip(&error) == ZIP_ER_NOZIP) {
            return "is cut short; it may have been copied or downloaded only in part";
        }
        const std::string cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        return "is a damaged ZIP archive: " + cause;
    }

    Result<> listEntries() {
        const zip_int64_t count = zip_get_num_entries(m_zip.get(), 0);
        if (count > maxEntries) {
            return fail("holds more than the limit of " + counted(maxEntries, "file"));
        }
        std::uint64_t total = 0;
        for (zip_int64_t index = 0; index < count; ++index) {
            zip_stat_t entry;
            if (zip_stat_index(m_zip.get(), index, ZIP_FL_ENC_RAW, &entry) != 0 || entry.name == nullptr) {
                return fail(std::string("is a damaged ZIP archive: ") + zip_strerror(m_zip.get()));
            }
            std::string name = entry.name;
            // As Windows PowerShell writes them.
            std::ranges::replace(name, '\\', '/');
            if (const auto added = addEntry(name, entry); !added) {
                return fail(shownEntryName(name), added.error());
            }
            total += entry.size;
        }
        const std::uint64_t most =
            std::min<std::uint64_t>(maxPackBytes, expansionAllowance + maxExpansion * m_bytes.size);
        if (total > most) {
            return fail("would expand to " + formatCount(total >> 20) +
                        " MB, and the limit for an archive of its size is " + formatCount(most >> 20) + " MB");
        }
        return {};
    }

    Result<> addEntry(const std::string& name, const zip_stat_t& entry) {
        return checkEntryName(name).and_then([&]() -> Result<> {
            if (entry.size > maxPackFileBytes) {
                return largerThan(maxPackFileBytes);
            }
            if (entry.encryption_method != ZIP_EM_NONE) {
                return fail("is encrypted; zip the pack without a password");
            }
            if (entry.comp_method != ZIP_CM_STORE && entry.comp_method != ZIP_CM_DEFLATE) {
                return fail("is compressed by a method other than Deflate");
            }
            // As tar writes them.
            const std::string plain = name.starts_with("./") ? name.substr(2) : name;
            return m_entries.emplace(plain, entry).second ? Result<>() : fail("is in the archive twice");
        });
    }

    Result<> findPack() {
        const std::string manifest(manifestName);
        if (m_entries.contains(manifest)) {
            return {};
        }
        for (const auto& entry : m_entries) {
            const std::string folder = entry.first.substr(0, entry.first.find('/') + 1);
            if (entry.first == folder + manifest && !std::exchange(m_folder, folder).empty()) {
                return fail("holds more than one pack");
            }
        }
        return m_folder.empty() ? fail("is a ZIP archive without a " + manifest +
                                       " at its top or one folder down; if it holds a pack, unzip it")
                                : Result<>();
    }

    Result<zip_stat_t> find(const std::string& name) const {
        const auto found = m_entries.find(m_folder + name);
        return found == m_entries.end() ? fail("is not in the archive") : Result<zip_stat_t>(found->second);
    }

    Result<> extract(const zip_stat_t& entry, std::span<char> whole) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip.get(), entry.index, 0),
                                                                      zip_fclose);
        if (!file) {
            return fail(std::string("is damaged: ") + zip_strerror(m_zip.get()));
        }
        // libzip checks the checksum on meeting the end. No more than one byte past the stated size is ever expanded.
        char beyond = 0;
        if (zip_fread(file.get(), whole.data(), whole.size()) == std::ssize(whole) &&
            zip_fread(file.get(), &beyond, 1) == 0) {
            return {};
        }
        switch (zip_error_code_zip(zip_file_get_error(file.get()))) {
        case ZIP_ER_OK:
            return fail("is damaged: it is not of the size that the archive states");
        case ZIP_ER_CRC:
            return fail("is damaged: its checksum is wrong");
        default:
            return fail(std::string("is damaged: ") + zip_file_strerror(file.get()));
        }
    }

    ArchiveBytes m_bytes;
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip{nullptr, zip_discard};
    std::map<std::string, zip_stat_t> m_entries;
    /// The one that encloses the pack, with its slash, or empty.
    std::string m_folder;
};

Result<std::unique_ptr<PackStorage>> openArchiveOf(ArchiveBytes bytes) {
    auto archive = std::make_unique<PackArchive>(std::move(bytes));
    if (const auto opened = archive->open(); !opened) {
        return tl::unexpected(opened.error());
    }
    return std::unique_ptr<PackStorage>(std::move(archive));
}

} // namespace

Result<std::unique_ptr<PackStorage>> openPackArchive(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        return fail("cannot be read: " + error.message());
    }
    const auto readAt = [file = std::make_shared<std::ifstream>(path, std::ios::binary)](std::uint64_t offset,
                                                                                         std::span<char> into) {
        file->clear();
        return !file->seekg(static_cast<std::streamoff>(offset)).read(into.data(), std::ssize(into)).fail();
    };
    return openArchiveOf({.readAt = readAt, .size = size});
}

Result<std::unique_ptr<PackStorage>> openPackArchiveIn(std::string_view bytes) {
    const auto readAt = [bytes](std::uint64_t offset, std::span<char> into) {
        return bytes.copy(into.data(), into.size(), offset) == into.size();
    };
    return openArchiveOf({.readAt = readAt, .size = bytes.size()});
}

} // namespace grandstand
