#include "core/base/Hash.h"
#include "core/formats/images/Images.h"
#include "core/formats/models/glb/Glb.h"
#include "core/formats/pack/MeshCompaction.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/pack/ReferenceJson.h"
#include "core/performance/ParallelFor.h"
#include "core/runtime/pack/ManifestKeys.h"
#include "core/runtime/pack/TrackEncoding.h"
#include "core/runtime/tables/TableBaking.h"

#include <mutex>
#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// A file that is named in the manifest now, and encoded later on any core.
struct PendingFile {
    std::string name;
    std::function<std::string()> encode;
};

struct Output {
    std::vector<PendingFile> files;
    /// An atlas that several species share is written once.
    std::map<const Atlas*, OrderedJson> atlases;
    /// For a file that is left out, the earlier one with the same bytes.
    std::map<std::string, std::string> sameAs;
};

Image pageOf(const Image& level, int page, int pages) {
    Image image(level.width, level.height / pages);
    std::ranges::copy(std::span(level.texels).subspan(page * image.texels.size(), image.texels.size()),
                      image.texels.begin());
    return image;
}

/// A texel with no normal is written opaque, so that the masks of flat art need no alpha.
Image pictureOfMask(Mask mask) {
    for (glm::u8vec4& texel : mask.texels) {
        texel.w = texel.z == 0 ? 255 : texel.w;
    }
    return mask;
}

/// Writes one member as one JSON value. `describe` takes members as changeable, but none is changed.
class Writer {
public:
    Writer(Output& output, OrderedJson& json, std::string path)
        : m_output(output), m_json(json), m_path(std::move(path)) {}

    template <class T>
    void operator()(const char* key, const T& value) const {
        child(m_json[key], key).write(value);
    }

    template <class Enum>
    void operator()(const char* key, Enum value, std::span<const std::string_view> names) const {
        m_json[key] = names[static_cast<std::size_t>(value)];
    }

    template <class T>
    void optional(const char* key, const T& value, bool wanted) const {
        if (wanted) {
            (*this)(key, value);
        }
    }

    /// A file a page, since no picture may be larger than one.
    void levels(const char* key, const std::vector<Image>& images, const auto& /*files*/, const Atlas& atlas) const {
        OrderedJson& list = m_json[key] = OrderedJson::array();
        for (std::size_t level = 0; level < images.size(); ++level) {
            OrderedJson& files = list.emplace_back();
            for (int page = 0; page < atlas.pages; ++page) {
                const std::string name =
                    key + ("-" + std::to_string(level)) + (atlas.pages > 1 ? "-page-" + std::to_string(page) : "");
                files.push_back(child(files, name).addFile(".png", [&images, level, page, &atlas] {
                    Image picture = pageOf(images[level], page, atlas.pages);
                    return encodeCutOutPng(&images == &atlas.mask ? pictureOfMask(std::move(picture))
                                                                  : std::move(picture),
                                           pageOf(atlas.color[level], page, atlas.pages));
                }));
            }
        }
    }

private:
    Writer child(OrderedJson& json, const std::string& key) const {
        return {m_output, json, m_path.empty() ? key : m_path + "-" + key};
    }

    std::string addFile(const char* extension, std::function<std::string()> encode) const {
        const std::string& name = m_output.files.emplace_back(PendingFile{m_path + extension, std::move(encode)}).name;
        return m_output.sameAs.contains(name) ? m_output.sameAs.at(name) : name;
    }

    void writeElements(const auto& values, std::size_t count) const {
        m_json = OrderedJson::array();
        for (std::size_t index = 0; index < count; ++index) {
            child(m_json.emplace_back(), std::to_string(index)).write(values[index]);
        }
    }

    void write(const Color& color) const { m_json = formatColor(color); }

    template <glm::length_t Length, class T>
    void write(const glm::vec<Length, T>& value) const {
        writeElements(value, Length);
    }

    template <class T, std::size_t Count>
    void write(const std::array<T, Count>& values) const {
        writeElements(values, Count);
    }

    template <class T>
    void write(const std::vector<T>& values) const {
        writeElements(values, values.size());
    }

    template <class Record>
    void write(const Records<Record>& records) const {
        m_json["layout"] = Record::layout;
        constexpr bool isTracks = std::is_same_v<Record, PlayerKey>;
        if (isTracks) {
            m_json["encoding"] = trackEncodingName;
        }
        m_json["file"] = addFile(".bin", [&records] {
            const std::string_view bytes(reinterpret_cast<const char*>((*records).data()),
                                         records.size() * sizeof(Record));
            return isTracks ? encodeTracks(bytes, sizeof(Record)) : std::string(bytes);
        });
    }

    void write(const Shared<Atlas>& atlas) const {
        OrderedJson& written = m_output.atlases[atlas.get()];
        if (written.is_null()) {
            Writer(m_output, written, m_path).write(*atlas);
        }
        m_json = written;
    }

    void write(const Scene& scene) const {
        if (!scene.empty()) {
            m_json = addFile(".glb", [&scene] { return encodeGlb(withRoundedMeshes(scene)); });
        }
    }

    template <class T>
    void write(const T& value) const {
        if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
            m_json = value;
        } else {
            describe(*this, const_cast<T&>(value));
        }
    }

    Output& m_output;
    OrderedJson& m_json;
    std::string m_path;
};

OrderedJson manifestOf(const Pack& pack, const ConstantTables& tables, Output& output) {
    OrderedJson manifest{{"format", "grandstand-pack"}, {"version", packVersion}};
    const Writer writer(output, manifest, "");
    describe(writer, const_cast<Pack&>(pack));
    writer("tables", tables);
    manifest["reference"] =
        output.files.emplace_back(PendingFile{"reference.json", [&] { return encodeReference(pack); }}).name;
    return manifest;
}

/// Removes each file that has the bytes of an earlier one, and gives that one's name by its own.
std::map<std::string, std::string> removeRepeatedFiles(FileSet& files) {
    std::map<std::string, std::string> sameAs;
    std::map<std::string_view, std::string> namesByBytes;
    for (const auto& [name, bytes] : files) {
        if (const auto [first, isNew] = namesByBytes.try_emplace(bytes, name); !isNew && !bytes.empty()) {
            sameAs[name] = first->second;
        }
    }
    std::erase_if(files, [&](const auto& file) { return sameAs.contains(file.first); });
    return sameAs;
}

} // namespace

Result<FileSet> encodePack(const Pack& pack, const FileSet& extra, const Progress& progress) {
    Pack compact = pack;
    shareRepeatedModels(compact.scenery, compact.distant);
    const ConstantTables tables = constantTablesOf(compact);
    Output output;
    // The first manifest only finds the files. Which of them are the same is not known until they are encoded.
    manifestOf(compact, tables, output);

    const std::vector<PendingFile>& pending = output.files;
    FileSet files(pending.size());
    std::mutex reporting;
    double done = 0;
    Result<> wanted;
    parallelFor(pending.size(), [&](std::size_t index) {
        std::unique_lock lock(reporting);
        wanted =
            wanted.and_then([&] { return reportProgress(progress, done++ / static_cast<double>(pending.size())); });
        if (wanted) {
            lock.unlock();
            files[index] = {pending[index].name, pending[index].encode()};
        }
    });
    return wanted.map([&] {
        Output distinct{.sameAs = removeRepeatedFiles(files)};
        OrderedJson manifest = manifestOf(compact, tables, distinct);
        files.insert(files.end(), extra.begin(), extra.end());
        for (const auto& [name, bytes] : files) {
            manifest["files"][name] = {{"bytes", bytes.size()}, {"crc32", crc32Of(bytes)}};
        }
        files.emplace_back(manifestName, manifest.dump(1, '\t') + "\n");
        return std::move(files);
    });
}

std::map<std::string, std::string> encodePack(const Pack& pack) {
    FileSet files = *encodePack(pack, {}, {});
    return {std::make_move_iterator(files.begin()), std::make_move_iterator(files.end())};
}

} // namespace grandstand
