#include "core/runtime/pack/PackStorage.h"

#include "core/base/Hash.h"

#include <fstream>

namespace grandstand {
namespace {

class PackFolder : public PackStorage {
public:
    explicit PackFolder(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    Result<FileEntry> entryOf(const std::string& name) override {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(m_folder / name, error);
        return error ? fail("cannot be read: " + error.message()) : Result<FileEntry>({.bytes = size});
    }

    Result<> readInto(const std::string& name, std::span<char> whole) override {
        std::ifstream file(m_folder / name, std::ios::binary);
        return file.read(whole.data(), std::ssize(whole)) ? Result<>() : fail("cannot be read");
    }

private:
    std::filesystem::path m_folder;
};

} // namespace

Result<std::string> PackStorage::read(const std::string& name) {
    return entryOf(name).and_then([&](const FileEntry& entry) -> Result<std::string> {
        if (entry.bytes > maxPackFileBytes) {
            return largerThan(maxPackFileBytes);
        }
        std::string bytes(entry.bytes, '\0');
        return readInto(name, bytes).map([&] { return std::move(bytes); });
    });
}

std::unique_ptr<PackStorage> openPackFolder(const std::filesystem::path& folder) {
    // A game may change its working folder while the pack is open.
    return std::make_unique<PackFolder>(std::filesystem::absolute(folder));
}

Result<> checkAgainstListing(const FileEntry& found, const FileEntry& listed) {
    if (found.bytes != listed.bytes) {
        return fail("holds " + std::to_string(found.bytes) + " bytes, not " + std::to_string(listed.bytes) +
                    "; it is cut short or from another export");
    }
    if (found.crc32 && found.crc32 != listed.crc32) {
        return fail("its checksum is wrong; it is damaged or from another export");
    }
    return {};
}

Result<> checkAgainstListing(std::string_view bytes, const FileEntry& listed) {
    return checkAgainstListing(FileEntry{.bytes = bytes.size(), .crc32 = crc32Of(bytes)}, listed);
}

tl::unexpected<Error> largerThan(std::int64_t bytes) {
    return fail("is larger than the limit of " + std::to_string(bytes >> 20) + " MB");
}

} // namespace grandstand
