#include "core/runtime/pack/PackReader.h"

#include "core/base/ConflictMarkers.h"
#include "core/base/Hash.h"
#include "core/base/Text.h"
#include "core/runtime/pack/ManifestKeys.h"
#include "core/runtime/pack/ManifestPath.h"
#include "core/runtime/pack/PackMigration.h"
#include "core/runtime/pack/PackValidation.h"
#include "core/runtime/pack/SeatLinks.h"
#include "core/runtime/pack/TrackEncoding.h"

#include <map>
#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

using Json = nlohmann::json;

/// Far above any real manifest's. Copying or printing a value recurses once a level.
constexpr int deepestNesting = 32;
constexpr std::int64_t maxManifestBytes = 64 << 20;

/// Goes by the brackets alone, which is several times quicker than asking the parser to count.
bool isNestedTooDeeply(std::string_view json) {
    int depth = 0;
    bool inText = false;
    for (std::size_t at = 0; at < json.size() && depth <= deepestNesting; ++at) {
        const char character = json[at];
        if (character == '"') {
            inText = !inText;
        } else if (inText) {
            at += character == '\\' ? 1 : 0;
        } else {
            depth += character == '[' || character == '{' ? 1 : character == ']' || character == '}' ? -1 : 0;
        }
    }
    return depth > deepestNesting;
}

/// The size in a PNG file's header.
Result<Image> pngOutline(std::string_view bytes) {
    constexpr int headerBytes = 24;
    constexpr int widthOffset = 16;
    constexpr int heightOffset = 20;
    using namespace std::string_view_literals;
    if (bytes.size() < headerBytes || !bytes.starts_with("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv)) {
        return fail("is not a PNG image");
    }
    const auto numberAt = [&](std::size_t at) {
        return std::bit_cast<int>(std::array{bytes[at + 3], bytes[at + 2], bytes[at + 1], bytes[at]});
    };
    Image image;
    image.width = numberAt(widthOffset);
    image.height = numberAt(heightOffset);
    return image.width > 0 ? Result<Image>(image) : fail("is not a PNG image");
}

/// What the readers of one manifest share.
struct ManifestState {
    const PackSource& source;
    Json files;
    /// Those that a migration made.
    std::map<std::string, std::string> addedFiles;
    /// By their text, so that an atlas that several groups name is read once.
    std::map<std::string, Shared<Atlas>> atlases;
    PackFileList named;
    /// A file counts each time that it is named, since each takes memory.
    std::uint64_t namedBytes = 0;
};

/// Reads one JSON value into one member. Throws `Error`, which `readPack` returns.
class ManifestReader {
public:
    ManifestReader(ManifestState& state, const Json& json, ManifestPath path)
        : m_state(state), m_source(state.source), m_json(json), m_path(std::move(path)) {}

    /// Checks a file that nothing here needs, if the manifest names it.
    void verify(const char* key) const {
        if (m_json.contains(key) && m_source.recordsOnly) {
            member(key).skipFile();
        } else if (m_json.contains(key)) {
            member(key).fileBytes();
        }
    }

    template <class T>
    void operator()(const char* key, T& value) const {
        member(key).read(value);
    }

    template <class Enum, std::size_t Count>
    void operator()(const char* key, Enum& value, const std::array<std::string_view, Count>& names) const {
        std::string name;
        (*this)(key, name);
        const auto found = std::find(names.begin(), names.end(), name);
        member(key).require(found != names.end(), "must be " + listAlternatives(names));
        value = static_cast<Enum>(found - names.begin());
    }

    template <class T>
    void optional(const char* key, T& value, bool /*wanted*/) const {
        if (m_json.contains(key)) {
            (*this)(key, value);
        }
    }

    void levels(const char* key, std::vector<Image>& images, std::vector<std::vector<std::string>>& files,
                const Atlas& atlas) const {
        (*this)(key, files);
        const ManifestReader all = member(key);
        for (std::size_t level = 0; level < files.size(); ++level) {
            const ManifestReader pictures = all.element(level);
            pictures.require(!files[level].empty() && files[level].size() == files.front().size() &&
                                 atlas.pages % std::ssize(files[level]) == 0,
                             "must share the pages equally between as many files as the other levels");
            Image& image = images.emplace_back();
            for (std::size_t index = 0; index < files[level].size(); ++index) {
                pictures.element(index).readBelow(image, index);
            }
            if (&images == &atlas.mask) {
                std::ranges::for_each(image.texels, [](glm::u8vec4& texel) { texel.w = texel.z == 0 ? 0 : texel.w; });
            }
        }
    }

private:
    ManifestReader element(std::size_t index) const { return {m_state, m_json[index], m_path / index}; }

    void require(bool holds, std::string_view complaint) const { m_path.require(holds, complaint); }

    ManifestReader member(const std::string& key) const {
        const auto found = m_json.find(key);
        if (found == m_json.end()) {
            require(false, "lacks " + inQuotes(key));
        }
        return {m_state, *found, m_path / key};
    }

    template <class Sequence>
    void readElements(Sequence& values, std::size_t count) const {
        require(m_json.is_array() && m_json.size() == count, "must be a list of " + std::to_string(count));
        for (std::size_t index = 0; index < count; ++index) {
            element(index).read(values[index]);
        }
    }

    template <class T>
    T take(Result<T> result) const {
        if (!result) {
            throw fail(m_json.get<std::string>(), result.error()).value();
        }
        if constexpr (!std::is_void_v<T>) {
            return std::move(*result);
        }
    }

    /// What the manifest lists for the file that this value names.
    FileEntry listedEntry() const {
        std::string name;
        read(name);
        require(isPackFileName(name), "must name a file in the pack's folder");
        const ManifestReader listing = ManifestReader(m_state, m_state.files, ManifestPath() / "files").member(name);
        double size = 0;
        double checksum = 0;
        listing("bytes", size);
        listing("crc32", checksum);
        listing.require(size >= 0 && size <= maxPackFileBytes && checksum >= 0 && checksum <= UINT32_MAX,
                        "has a size or a checksum that no file of a pack can have");
        const FileEntry listed{static_cast<std::uint64_t>(size), static_cast<std::uint32_t>(checksum)};
        m_state.namedBytes += listed.bytes;
        if (m_state.namedBytes > maxPackBytes) {
            throw fail(std::string(manifestName) + ": the pack", largerThan(maxPackBytes).value()).value();
        }
        m_state.named.emplace(name, listed);
        return listed;
    }

    /// Checks as much of the file that this value names as takes no reading. It may be absent.
    FileEntry skipFile() const {
        const FileEntry listed = listedEntry();
        if (m_source.entryOf) {
            if (const auto found = m_source.entryOf(m_json.get<std::string>())) {
                take(checkAgainstListing(*found, listed));
            }
        }
        return listed;
    }

    /// The checked contents of the file that this value names.
    std::string fileBytes() const {
        if (m_json.is_string() && m_state.addedFiles.contains(m_json.get<std::string>())) {
            return m_state.addedFiles.at(m_json.get<std::string>());
        }
        const FileEntry listed = skipFile();
        std::string bytes = take(m_source.read(m_json.get<std::string>()));
        take(checkAgainstListing(bytes, listed));
        return bytes;
    }

    void read(bool& value) const {
        require(m_json.is_boolean(), "must be true or false");
        value = m_json.get<bool>();
    }

    void read(std::string& value) const {
        require(m_json.is_string(), "must be text");
        value = m_json.get<std::string>();
    }

    void read(double& value) const {
        require(m_json.is_number() && std::abs(m_json.get<double>()) < 1e10, "must be a number under 10^10");
        value = m_json.get<double>();
    }

    void read(float& value) const {
        double wide = 0;
        read(wide);
        value = static_cast<float>(wide);
    }

    void read(int& value) const {
        require(m_json.is_number_integer() && std::abs(m_json.get<double>()) < 2e9, "must be a whole number");
        value = m_json.get<int>();
    }

    void read(Color& value) const {
        const auto color = m_json.is_string() ? parseColor(m_json.get<std::string>()) : std::nullopt;
        require(color.has_value(), "must be a colour such as #c8202f");
        value = *color;
    }

    template <glm::length_t Length, class T>
    void read(glm::vec<Length, T>& value) const {
        readElements(value, Length);
    }

    template <class T, std::size_t Count>
    void read(std::array<T, Count>& values) const {
        readElements(values, Count);
    }

    template <class T>
    void read(std::vector<T>& values) const {
        require(m_json.is_array(), "must be a list");
        values.resize(m_json.size());
        readElements(values, values.size());
    }

    template <class Record>
    void read(Records<Record>& value) const {
        std::string layout;
        (*this)("layout", layout);
        require(layout == Record::layout, "has records of an unknown layout");
        const bool isTracks = m_json.contains("encoding");
        require(!isTracks || m_json["encoding"] == std::string(trackEncodingName),
                "has records of an unknown encoding");
        constexpr bool isOfMeshes = std::is_same_v<Record, SkinnedVertexRecord> ||
                                    std::is_same_v<Record, TriangleRecord> || std::is_same_v<Record, BoneRecord>;
        // Only a preview draws the players.
        if (m_source.recordsOnly &&
            (std::is_same_v<Record, PlayerKey> || (isOfMeshes && !m_source.needsCharacterMeshes))) {
            member("file").skipFile();
            return;
        }
        std::string bytes = member("file").fileBytes();
        if (bytes.size() % sizeof(Record) != 0) {
            throw Error{m_json["file"].get<std::string>() + ": ends in the middle of a record"};
        }
        if (isTracks) {
            require(sizeof(Record) % 2 == 0, "has records that cannot be tracks");
            bytes = decodeTracks(bytes, sizeof(Record));
        }
        std::vector<Record> records(bytes.size() / sizeof(Record));
        std::copy_n(bytes.data(), bytes.size(), reinterpret_cast<char*>(records.data()));
        value = Records<Record>(std::move(records));
    }

    /// Adds the picture that this value names below the `above` pictures that `image` holds.
    void readBelow(Image& image, std::size_t above) const {
        if (m_source.recordsOnly) {
            skipFile();
            return;
        }
        const std::string bytes = fileBytes();
        const Image picture = take(m_source.decodeImage ? m_source.decodeImage(bytes) : pngOutline(bytes));
        constexpr std::int64_t tallest = 1 << 20;
        require(picture.height > 0 && std::int64_t{image.height} + picture.height <= tallest &&
                    (above == 0 || (picture.width == image.width &&
                                    picture.height == image.height / static_cast<std::int64_t>(above))),
                "is not the size of its level's other pictures");
        image.width = picture.width;
        image.height += picture.height;
        image.texels.insert(image.texels.end(), picture.texels.begin(), picture.texels.end());
    }

    void read(Shared<Atlas>& value) const {
        const auto [known, isNew] = m_state.atlases.try_emplace(m_json.dump());
        if (isNew) {
            Atlas atlas;
            read(atlas);
            known->second = share(std::move(atlas));
        }
        value = m_source.decodeImage || m_source.recordsOnly ? known->second : nullptr;
    }

    void read(Scene& scene) const {
        if (m_json.is_null()) {
            return;
        }
        if (m_source.recordsOnly) {
            skipFile();
            scene = {{m_json.get<std::string>(), {}, share(Model())}};
        } else if (const std::string bytes = fileBytes(); m_source.decodeScene) {
            scene = take(m_source.decodeScene(bytes));
        }
    }

    template <class T>
    void read(T& value) const {
        describe(*this, value);
    }

    ManifestState& m_state;
    const PackSource& m_source;
    const Json& m_json;
    ManifestPath m_path;
};

ListedPack readManifest(const PackSource& source, Json manifest) {
    if (!manifest.is_object() || manifest.value("format", Json()) != "grandstand-pack") {
        throw Error{std::string(manifestName) + ": this is not a Grandstand pack"};
    }
    ManifestState state{source, manifest.value("files", Json())};
    const ManifestReader reader(state, manifest, {});
    int version = 0;
    reader("version", version);
    if (version > packVersion) {
        throw Error{std::string(manifestName) + ": the pack is of version " + std::to_string(version) +
                    ", newer than this program, which reads version " + std::to_string(packVersion)};
    }
    if (version < 1) {
        throw Error{std::string(manifestName) + ": there is no version " + std::to_string(version)};
    }
    if (version == 1) {
        state.addedFiles = migrateVersionOne(manifest);
    }
    Pack pack;
    describe(reader, pack);
    reader.verify("reference");
    if (const auto valid = validatePack(pack); !valid) {
        throw Error{valid.error()};
    }
    std::optional<ConstantTables> tables;
    if (version == 1) {
        pack.crowd.links = linksOf(pack.crowd);
    } else {
        reader("tables", tables.emplace());
    }
    return {std::move(pack), std::move(state.named), std::move(tables)};
}

Result<std::string> manifestTextOf(const PackSource& source) {
    const std::string name(manifestName);
    if (source.entryOf && source.entryOf(name).value_or(FileEntry()).bytes > maxManifestBytes) {
        return largerThan(maxManifestBytes);
    }
    return source.read(name).and_then([](std::string&& text) -> Result<std::string> {
        if (text.size() > maxManifestBytes) {
            return largerThan(maxManifestBytes);
        }
        if (isNestedTooDeeply(text)) {
            return fail("is nested too deeply");
        }
        return checkForConflicts(text).map([&] { return std::move(text); });
    });
}

} // namespace

bool isPackFileName(std::string_view name) {
    return !name.empty() && name.front() != '.' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") == std::string_view::npos;
}

PackSource sourceOf(PackStorage& storage) {
    return {.read = [&](const std::string& name) { return storage.read(name); },
            .entryOf = [&](const std::string& name) { return storage.entryOf(name); }};
}

Result<Pack> readPack(const PackSource& source) {
    return readListedPack(source).map([](ListedPack&& listed) { return std::move(listed.pack); });
}

Result<ListedPack> readListedPack(const PackSource& source) {
    const std::string manifestFile(manifestName);
    const auto text = manifestTextOf(source);
    if (!text) {
        return fail(manifestFile, text.error());
    }
    try {
        ListedPack listed = readManifest(source, Json::parse(*text));
        listed.files[manifestFile] = {.bytes = text->size(), .crc32 = crc32Of(*text)};
        return listed;
    } catch (const Json::exception& error) {
        return fail(manifestFile + ": " + jsonComplaint(error));
    } catch (const Error& error) {
        return fail(error.message);
    }
}

} // namespace grandstand
