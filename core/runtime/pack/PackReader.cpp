#include "core/runtime/pack/PackReader.h"

#include "core/base/ConflictMarkers.h"
#include "core/base/Hash.h"
#include "core/base/Text.h"
#include "core/runtime/pack/ManifestKeys.h"
#include "core/runtime/pack/PackMigration.h"
#include "core/runtime/pack/PackValidation.h"

#include <map>
#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

using Json = nlohmann::json;

/// Far above any real manifest's. Copying or printing a value recurses once a level.
constexpr int deepestNesting = 32;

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
    return image;
}

/// What the readers of one manifest share.
struct ManifestState {
    const PackSource& source;
    Json files;
    /// By their text, so that an atlas that several groups name is read once.
    std::map<std::string, Shared<Atlas>> atlases;
};

/// Reads one JSON value into one member. Throws `Error`, which `readPack` returns.
class ManifestReader {
public:
    ManifestReader(ManifestState& state, const Json& json, std::string path)
        : m_state(state), m_source(state.source), m_json(json), m_path(std::move(path)) {}

    /// Checks a file that nothing here needs, if the manifest names it.
    void verify(const char* key) const {
        if (m_json.contains(key)) {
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

    template <class Enum, std::size_t Count>
    void optional(const char* key, Enum& value, const std::array<std::string_view, Count>& names) const {
        if (m_json.contains(key)) {
            (*this)(key, value, names);
        }
    }

private:
    void require(bool holds, const std::string& complaint) const {
        if (!holds) {
            throw Error{std::string(manifestName) + ": " + m_path + " " + complaint};
        }
    }

    ManifestReader member(const std::string& key) const {
        require(m_json.is_object() && m_json.contains(key), "lacks " + inQuotes(key));
        return {m_state, m_json[key], m_path + "/" + key};
    }

    template <class Sequence>
    void readElements(Sequence& values, std::size_t count) const {
        require(m_json.is_array() && m_json.size() == count, "must be a list of " + std::to_string(count));
        for (std::size_t index = 0; index < count; ++index) {
            ManifestReader(m_state, m_json[index], m_path + "/" + std::to_string(index)).read(values[index]);
        }
    }

    template <class T>
    T take(Result<T> result) const {
        if (!result) {
            throw fail(m_json.get<std::string>(), result.error()).value();
        }
        return std::move(*result);
    }

    /// The checked contents of the file that this value names.
    std::string fileBytes() const {
        std::string name;
        read(name);
        require(isPackFileName(name), "must name a file in the pack's folder");
        const ManifestReader listing = ManifestReader(m_state, m_state.files, "/files").member(name);
        double size = 0;
        double checksum = 0;
        listing("bytes", size);
        listing("crc32", checksum);
        std::string bytes = take(m_source.read(name));
        if (static_cast<double>(bytes.size()) != size) {
            throw Error{name + ": holds " + std::to_string(bytes.size()) + " bytes, not " + formatNumber(size) +
                        "; it is cut short or from another export"};
        }
        if (crc32Of(bytes) != checksum) {
            throw Error{name + ": its checksum is wrong; it is damaged or from another export"};
        }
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
        const std::string bytes = member("file").fileBytes();
        if (bytes.size() % sizeof(Record) != 0) {
            throw Error{m_json["file"].get<std::string>() + ": ends in the middle of a record"};
        }
        std::vector<Record> records(bytes.size() / sizeof(Record));
        std::copy_n(bytes.data(), bytes.size(), reinterpret_cast<char*>(records.data()));
        value = Records<Record>(std::move(records));
    }

    void read(Image& image) const {
        const std::string bytes = fileBytes();
        image = take(m_source.decodeImage ? m_source.decodeImage(bytes) : pngOutline(bytes));
    }

    void read(Mask& mask) const {
        Image image;
        read(image);
        mask.width = image.width;
        mask.height = image.height;
        mask.texels.resize(image.texels.size());
        std::transform(image.texels.begin(), image.texels.end(), mask.texels.begin(),
                       [](glm::u8vec4 texel) { return glm::u8vec2(texel); });
    }

    void read(Shared<Atlas>& value) const {
        const auto [known, isNew] = m_state.atlases.try_emplace(m_json.dump());
        if (isNew) {
            Atlas atlas;
            read(atlas);
            (*this)("color", atlas.colorFiles);
            (*this)("mask", atlas.maskFiles);
            known->second = share(std::move(atlas));
        }
        value = m_source.decodeImage || m_source.outlinesOnly ? known->second : nullptr;
    }

    void read(Scene& scene) const {
        if (m_json.is_null()) {
            return;
        }
        const std::string bytes = fileBytes();
        if (m_source.decodeScene) {
            scene = take(m_source.decodeScene(bytes));
        } else if (m_source.outlinesOnly) {
            scene = {{m_json.get<std::string>(), {}, share(Model())}};
        }
    }

    template <class T>
    void read(T& value) const {
        describe(*this, value);
    }

    ManifestState& m_state;
    const PackSource& m_source;
    const Json& m_json;
    std::string m_path;
};

Pack readManifest(const PackSource& source, const Json& manifest) {
    if (!manifest.is_object() || manifest.value("format", Json()) != "grandstand-pack") {
        throw Error{std::string(manifestName) + ": this is not a Grandstand pack"};
    }
    ManifestState state{source, manifest.value("files", Json())};
    const ManifestReader reader(state, manifest, "");
    int version = 0;
    reader("version", version);
    if (version > packVersion) {
        throw Error{std::string(manifestName) + ": the pack is of version " + std::to_string(version) +
                    ", newer than this program, which reads version " + std::to_string(packVersion)};
    }
    if (version < 1) {
        throw Error{std::string(manifestName) + ": there is no version " + std::to_string(version)};
    }
    Pack pack;
    describe(reader, pack);
    reader.verify("reference");
    return pack;
}

} // namespace

bool isPackFileName(std::string_view name) {
    return !name.empty() && name.front() != '.' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") == std::string_view::npos;
}

Result<Pack> readPack(const PackSource& source) {
    const std::string manifestFile(manifestName);
    const auto text = source.read(manifestFile);
    if (const auto readable = text.and_then(checkForConflicts); !readable) {
        return fail(manifestFile, readable.error());
    }
    try {
        const auto limitNesting = [&](int depth, Json::parse_event_t, const Json&) {
            return depth <= deepestNesting ? true : throw Error{manifestFile + ": is nested too deeply"};
        };
        Pack pack = readManifest(source, Json::parse(*text, limitNesting));
        if (const auto valid = validatePack(pack); !valid) {
            return fail(manifestFile, valid.error());
        }
        return pack;
    } catch (const Json::exception& error) {
        return fail(manifestFile + ": " + jsonComplaint(error));
    } catch (const Error& error) {
        return fail(error.message);
    }
}

} // namespace grandstand
