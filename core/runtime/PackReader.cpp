#include "core/runtime/PackReader.h"

#include "core/base/Hash.h"
#include "core/base/Text.h"
#include "core/runtime/PackSchema.h"
#include "core/runtime/PackValidation.h"

#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

using Json = nlohmann::json;

/// Reads one JSON value into one member. Throws `Error`, which `readPack` returns.
class Reader {
public:
    Reader(const PackSource& source, const Json& files, const Json& json, std::string path)
        : m_source(source), m_files(files), m_json(json), m_path(std::move(path)) {}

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

    Reader member(const std::string& key) const {
        require(m_json.is_object() && m_json.contains(key), "lacks " + inQuotes(key));
        return {m_source, m_files, m_json[key], m_path + "/" + key};
    }

    template <class Sequence>
    void readElements(Sequence& values, std::size_t count) const {
        require(m_json.is_array() && m_json.size() == count, "must be a list of " + std::to_string(count));
        for (std::size_t index = 0; index < count; ++index) {
            Reader(m_source, m_files, m_json[index], m_path + "/" + std::to_string(index)).read(values[index]);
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
        const Reader listing = Reader(m_source, m_files, m_files, "/files").member(name);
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
        if (m_source.decodeImage) {
            image = take(m_source.decodeImage(bytes));
        }
    }

    void read(Mask& mask) const {
        Image image;
        read(image);
        mask = Mask(image.width, image.height);
        std::transform(image.texels.begin(), image.texels.end(), mask.texels.begin(),
                       [](glm::u8vec4 texel) { return glm::u8vec2(texel); });
    }

    void read(Shared<Sheet>& value) const {
        Sheet sheet;
        read(sheet);
        value = m_source.decodeImage ? share(std::move(sheet)) : nullptr;
    }

    void read(Scene& scene) const {
        if (m_json.is_null()) {
            return;
        }
        const std::string bytes = fileBytes();
        if (m_source.decodeScene) {
            scene = take(m_source.decodeScene(bytes));
        }
    }

    template <class T>
    void read(T& value) const {
        describe(*this, value);
    }

    const PackSource& m_source;
    const Json& m_files;
    const Json& m_json;
    std::string m_path;
};

Pack readManifest(const PackSource& source, const Json& manifest) {
    if (!manifest.is_object() || manifest.value("format", Json()) != "grandstand-pack") {
        throw Error{std::string(manifestName) + ": this is not a Grandstand pack"};
    }
    const Json files = manifest.value("files", Json());
    const Reader reader(source, files, manifest, "");
    int version = 0;
    reader("version", version);
    if (version > packVersion) {
        throw Error{std::string(manifestName) + ": the pack is of version " + std::to_string(version) +
                    ", newer than this program, which reads version " + std::to_string(packVersion)};
    }
    Pack pack;
    describe(reader, pack);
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
    if (!text) {
        return fail(manifestFile, text.error());
    }
    try {
        Pack pack = readManifest(source, Json::parse(*text));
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
