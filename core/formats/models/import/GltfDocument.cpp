#include "core/formats/models/import/GltfDocument.h"

#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/models/import/GltfCompression.h"
#include "core/formats/models/import/ModelLimits.h"
#include "core/formats/models/import/SourceScene.h"
#include "core/formats/models/import/TextureSearch.h"

#include <QFileInfo>
#include <QtEndian>

#include <cstring>

namespace grandstand {
namespace {

GltfComponent componentTypeOf(const nlohmann::json& accessor) {
    const int code = accessor.at("componentType");
    if (code < static_cast<int>(GltfComponent::Byte) || code > static_cast<int>(GltfComponent::Float)) {
        throw GltfFault("has the unknown component type " + std::to_string(code));
    }
    return static_cast<GltfComponent>(code);
}

/// The JSON and the binary chunk.
std::pair<std::string_view, std::string_view> chunksOfGlb(std::string_view file) {
    constexpr std::size_t headerSize = 12;
    constexpr std::size_t chunkHeaderSize = 8;
    const auto wordAt = [&](std::size_t at) -> std::size_t { return qFromLittleEndian<quint32>(file.data() + at); };
    if (file.size() < headerSize + chunkHeaderSize) {
        throw GltfFault("is cut short");
    }
    if (wordAt(4) != 2) {
        throw GltfFault("is glTF " + std::to_string(wordAt(4)) + ", and only glTF 2 can be read");
    }
    if (wordAt(8) > file.size()) {
        throw GltfFault("is cut short: it has " + std::to_string(file.size()) + " of its " + std::to_string(wordAt(8)) +
                        " bytes");
    }
    std::pair<std::string_view, std::string_view> chunks;
    for (std::size_t at = headerSize; at + chunkHeaderSize <= wordAt(8); at += chunkHeaderSize + wordAt(at)) {
        const std::string_view type = file.substr(at + 4, 4);
        if (type == "JSON" || type.starts_with("BIN")) {
            (type == "JSON" ? chunks.first : chunks.second) = file.substr(at + chunkHeaderSize, wordAt(at));
        }
    }
    return chunks;
}

} // namespace

const nlohmann::json& gltfMember(const nlohmann::json& object, const char* key) {
    static const nlohmann::json none = nlohmann::json::object();
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? none : *found;
}

const nlohmann::json& gltfExtension(const nlohmann::json& object, const char* name) {
    return gltfMember(gltfMember(object, "extensions"), name);
}

GltfDocument::GltfDocument(std::string bytes, std::string folder)
    : m_file(std::move(bytes)), m_folder(std::move(folder)) {
    std::string_view text = m_file;
    if (text.starts_with("glTF")) {
        std::tie(text, m_binaryChunk) = chunksOfGlb(m_file);
    }
    // A name that is not UTF-8 must not cost the whole model.
    const QByteArray valid = QString::fromUtf8(text.data(), std::ssize(text)).toUtf8();
    try {
        m_root = nlohmann::json::parse(valid.constData(), valid.constData() + valid.size());
    } catch (const nlohmann::json::parse_error& fault) {
        throw GltfFault(std::cmp_greater(fault.byte, valid.size())
                            ? "is cut short: its JSON has no end"
                            : "is damaged, or is not glTF: its JSON is wrong at byte " + std::to_string(fault.byte));
    }
    const nlohmann::json& version = gltfMember(gltfMember(m_root, "asset"), "version");
    if (!version.is_string()) {
        throw GltfFault("is not glTF: it states no version");
    }
    if (!version.get<std::string>().starts_with('2')) {
        throw GltfFault("is glTF " + version.get<std::string>() + ", and only glTF 2 can be read");
    }
}

const nlohmann::json& GltfDocument::item(const char* list, std::size_t index) const {
    const nlohmann::json& items = gltfMember(m_root, list);
    if (!items.is_array() || index >= items.size()) {
        throw GltfFault("is not among the file's " + std::string(list));
    }
    return items[index];
}

std::vector<std::string> GltfDocument::bufferFiles() const {
    std::vector<std::string> files;
    for (const nlohmann::json& each : gltfMember(m_root, "buffers")) {
        if (each.contains("uri") && !each["uri"].get_ref<const std::string&>().starts_with("data:")) {
            files.push_back(findNamedFile(m_folder, each["uri"]).path);
        }
    }
    return files;
}

std::string_view GltfDocument::buffer(std::size_t index) {
    return inGltfItem("buffer", index, [&]() -> std::string_view {
        const nlohmann::json& described = item("buffers", index);
        if (!described.contains("uri")) {
            return index == 0 ? m_binaryChunk : throw GltfFault("has no data");
        }
        if (m_buffers.contains(index)) {
            return m_buffers[index];
        }
        const auto& uri = described["uri"].get_ref<const std::string&>();
        if (uri.starts_with("data:")) {
            return m_buffers[index] = bytesOfDataUri(uri);
        }
        const std::string path = findNamedFile(m_folder, uri).path;
        auto bytes = QFileInfo(QString::fromStdString(path)).isFile() ? readFile(path, maxModelBytes)
                                                                      : fail("there is no such file");
        if (!bytes) {
            throw GltfFault(path + ": " + bytes.error().message);
        }
        if (const std::size_t stated = described.at("byteLength"); bytes->size() < stated) {
            throw GltfFault(path + ": is cut short: it has " + std::to_string(bytes->size()) + " of its " +
                            std::to_string(stated) + " bytes");
        }
        return m_buffers[index] = std::move(*bytes);
    });
}

std::string_view GltfDocument::bytesIn(const nlohmann::json& range) {
    const std::string_view whole = buffer(range.at("buffer"));
    const auto offset = range.value("byteOffset", std::size_t{0});
    const std::size_t length = range.at("byteLength");
    if (offset > whole.size() || length > whole.size() - offset) {
        throw GltfFault("reaches past the end of its buffer");
    }
    return whole.substr(offset, length);
}

std::string_view GltfDocument::view(std::size_t index) {
    return inGltfItem("buffer view", index, [&]() -> std::string_view {
        const nlohmann::json& described = item("bufferViews", index);
        const nlohmann::json& packed = gltfExtension(described, "EXT_meshopt_compression");
        if (packed.empty()) {
            return bytesIn(described);
        }
        if (!m_unpackedViews.contains(index)) {
            m_unpackedViews[index] = decodeMeshopt(bytesIn(packed), packed);
        }
        return m_unpackedViews[index];
    });
}

GltfArray GltfDocument::located(GltfArray array, const nlohmann::json& place) {
    const std::size_t index = place.at("bufferView");
    const std::string_view bytes = view(index);
    const auto offset = place.value("byteOffset", std::size_t{0});
    array.stride =
        std::max<std::size_t>(item("bufferViews", index).value("byteStride", std::uint16_t{0}), array.elementSize());
    if (offset > bytes.size() || array.count > bytes.size() ||
        (array.count > 0 && (array.count - 1) * array.stride + array.elementSize() > bytes.size() - offset)) {
        throw GltfFault("reaches past the end of its buffer view");
    }
    array.bytes = bytes.substr(offset);
    return array;
}

void GltfDocument::applySparse(GltfArray& array, const nlohmann::json& sparse, std::string& dense) {
    const std::size_t size = array.elementSize();
    const auto copy = [&](const GltfArray& from, std::size_t index, std::size_t to) {
        std::memcpy(&dense[to * size], from.bytes.data() + index * from.stride, size);
    };
    dense.resize(array.count * size);
    for (std::size_t index = 0; index < array.count && !array.bytes.empty(); ++index) {
        copy(array, index, index);
    }
    if (!sparse.empty()) {
        const std::size_t count = sparse.at("count");
        const GltfArray places =
            located({.count = count, .component = componentTypeOf(sparse.at("indices"))}, sparse.at("indices"));
        const GltfArray values =
            located({.count = count, .component = array.component, .width = array.width}, sparse.at("values"));
        for (std::size_t index = 0; index < count; ++index) {
            if (places.indexAt(index) >= array.count) {
                throw GltfFault("has a sparse index that is out of range");
            }
            copy(values, index, places.indexAt(index));
        }
    }
    array.bytes = dense;
    array.stride = size;
}

GltfArray GltfDocument::elementsOf(std::size_t accessor, int width) {
    const nlohmann::json& described = item("accessors", accessor);
    GltfArray array{.count = described.at("count"),
                    .component = componentTypeOf(described),
                    .width = width,
                    .isNormalized = described.value("normalized", false)};
    if (array.count > 3 * maxModelTriangles) {
        throw GltfFault("has more elements than the limit of " + std::to_string(3 * maxModelTriangles));
    }
    if (described.contains("bufferView")) {
        array = located(array, described);
    }
    if (described.contains("sparse") || !described.contains("bufferView")) {
        applySparse(array, gltfMember(described, "sparse"), m_denseAccessors[accessor]);
    }
    return array;
}

GltfArray GltfDocument::accessor(std::size_t index) {
    return inGltfItem("accessor", index, [&] {
        static const std::map<std::string, int> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}};
        const nlohmann::json& described = item("accessors", index);
        const auto width = widths.find(described.at("type").get<std::string>());
        if (width == widths.end()) {
            throw GltfFault("holds neither numbers nor vectors");
        }
        return elementsOf(index, width->second);
    });
}

std::vector<glm::mat4> GltfDocument::matrices(std::size_t accessor) {
    return inGltfItem("accessor", accessor, [&] {
        constexpr std::size_t mostMatrices = 65536;
        const nlohmann::json& described = item("accessors", accessor);
        if (described.at("type") != "MAT4" || described.at("count").get<std::size_t>() > mostMatrices) {
            throw GltfFault("does not hold the matrices of a skin");
        }
        GltfArray columns = elementsOf(accessor, 16);
        columns.width = 4;
        std::vector<glm::mat4> all(columns.count);
        for (int column = 0; column < 4 && !all.empty(); ++column) {
            for (std::size_t index = 0; index < all.size(); ++index) {
                all[index][column] = columns.vectorAt(index);
            }
            columns.bytes.remove_prefix(columns.elementSize());
        }
        return all;
    });
}

std::string bytesOfDataUri(std::string_view uri) {
    uri.remove_prefix(uri.find(',') + 1);
    return QByteArray::fromBase64(QByteArray::fromRawData(uri.data(), std::ssize(uri))).toStdString();
}

} // namespace grandstand
