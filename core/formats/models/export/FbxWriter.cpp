#include "core/formats/models/export/FbxObjScene.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

#include <bit>
#include <functional>

namespace grandstand {
namespace {

using namespace std::string_literals;

static_assert(std::endian::native == std::endian::little);
constexpr std::uint32_t fbxVersion = 7400;

/// FBX's tree of named records, each with typed values.
class FbxStream {
public:
    std::string bytes;

    void put(auto number) { bytes.append(reinterpret_cast<const char*>(&number), sizeof(number)); }

    template <class... Values>
    void leaf(std::string_view name, const Values&... values) {
        branch(name, {}, values...);
    }

    template <class... Values>
    void branch(std::string_view name, const std::function<void()>& children, const Values&... values) {
        // Where the record ends, how many values it has, and their length.
        constexpr int recordHeaderBytes = 12;
        const std::size_t start = bytes.size();
        bytes.append(recordHeaderBytes, '\0');
        put(static_cast<std::uint8_t>(name.size()));
        bytes += name;
        const std::size_t valuesStart = bytes.size();
        (value(values), ...);
        patch(start + 4, sizeof...(values));
        patch(start + 8, bytes.size() - valuesStart);
        if (children) {
            children();
            endList();
        }
        patch(start, bytes.size());
    }

    void endList() {
        constexpr int nullRecordBytes = 13;
        bytes.append(nullRecordBytes, '\0');
    }

    /// An entry of a "Properties70" record.
    void property(std::string_view name, std::string_view type, const auto&... values) {
        leaf("P", name, type,
             type == "int"      ? "Integer"
             : type == "double" ? "Number"
                                : "",
             type == "Color" || type.starts_with("Lcl") ? "A" : "", values...);
    }

private:
    void patch(std::size_t at, std::size_t number) {
        std::ranges::copy(std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(number)), &bytes[at]);
    }
    void tagged(char tag, auto number) {
        bytes += tag;
        put(number);
    }
    void value(std::int32_t number) { tagged('I', number); }
    void value(std::int64_t number) { tagged('L', number); }
    void value(double number) { tagged('D', number); }
    void value(std::string_view text) {
        tagged('S', static_cast<std::uint32_t>(text.size()));
        bytes += text;
    }
    void value(const std::array<std::uint8_t, 16>& raw) {
        tagged('R', static_cast<std::uint32_t>(raw.size()));
        put(raw);
    }
    template <class Number>
    void value(const std::vector<Number>& numbers) {
        tagged(std::is_integral_v<Number> ? 'i' : 'd', static_cast<std::uint32_t>(numbers.size()));
        put(std::uint32_t{0});
        put(static_cast<std::uint32_t>(numbers.size() * sizeof(Number)));
        bytes.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number));
    }
};

enum class FbxObject { Model, Geometry, Material, Texture };

std::int64_t objectId(std::size_t index, FbxObject object) {
    constexpr int firstId = 1000;
    constexpr int objectKinds = 4;
    return firstId + objectKinds * static_cast<std::int64_t>(index) + static_cast<int>(object);
}

std::string classed(const std::string& name, const char* type) {
    return name + "\0\1"s + type;
}

void writeGeometry(FbxStream& out, const FbxObjScene::Shape& shape) {
    std::vector<double> positions;
    std::vector<double> normals;
    std::vector<double> uvs;
    std::vector<double> colors;
    std::vector<std::int32_t> corners;
    // For each triangle, which of its node's materials it has.
    std::vector<std::int32_t> slotOfTriangle;
    for (std::int32_t slot = 0; const auto& [mesh, material] : shape) {
        for (const std::uint32_t index : mesh.indices) {
            corners.push_back(static_cast<std::int32_t>(positions.size() / 3 + index));
        }
        slotOfTriangle.resize(corners.size() / 3, slot++);
        for (const Vertex& vertex : mesh.vertices) {
            const auto& [position, normal, uv, color] = vertex;
            const glm::vec3 tint = displayColorOf(vertex);
            positions.insert(positions.end(), {position.x, position.y, position.z});
            normals.insert(normals.end(), {normal.x, normal.y, normal.z});
            uvs.insert(uvs.end(), {uv.x, 1 - uv.y});
            colors.insert(colors.end(), {tint.r, tint.g, tint.b, 1});
        }
    }
    // The last corner of each polygon is stored complemented.
    std::vector<std::int32_t> polygons = corners;
    for (std::size_t last = 2; last < polygons.size(); last += 3) {
        polygons[last] = ~polygons[last];
    }
    out.leaf("GeometryVersion", 124);
    out.leaf("Vertices", positions);
    out.leaf("PolygonVertexIndex", polygons);
    std::vector<std::string> layers;
    const auto layer = [&](const std::string& kind, const char* mapping, const char* key, const auto& values,
                           const char* indexKey) {
        const auto contents = [&] {
            out.leaf("Version", 101);
            out.leaf("Name", kind);
            out.leaf("MappingInformationType", mapping);
            out.leaf("ReferenceInformationType", "IndexToDirect");
            out.leaf(key, values);
            if (indexKey != nullptr) {
                out.leaf(indexKey, corners);
            }
        };
        out.branch(layers.emplace_back("LayerElement" + kind), contents, 0);
    };
    layer("Normal", "ByPolygonVertex", "Normals", normals, "NormalsIndex");
    layer("Color", "ByPolygonVertex", "Colors", colors, "ColorIndex");
    layer("UV", "ByPolygonVertex", "UV", uvs, "UVIndex");
    layer("Material", "ByPolygon", "Materials", slotOfTriangle, nullptr);
    const auto listLayers = [&] {
        out.leaf("Version", 100);
        for (const std::string& type : layers) {
            out.branch("LayerElement", [&] {
                out.leaf("Type", type);
                out.leaf("TypedIndex", 0);
            });
        }
    };
    out.branch("Layer", listLayers, 0);
}

void writeNode(FbxStream& out, const glm::mat4& transform) {
    const double scale = glm::length(glm::dvec3(transform[0]));
    glm::dvec3 angles;
    glm::extractEulerAngleZYX(glm::dmat4(transform) / scale, angles.z, angles.y, angles.x);
    out.leaf("Version", 232);
    out.branch("Properties70", [&] {
        out.property("DefaultAttributeIndex", "int", 0);
        for (const auto& [name, value] : {std::pair("Lcl Translation", glm::dvec3(transform[3])),
                                          {"Lcl Rotation", glm::degrees(angles)},
                                          {"Lcl Scaling", glm::dvec3(scale)}}) {
            out.property(name, name, value.x, value.y, value.z);
        }
    });
    out.leaf("Culling", "CullingOff");
}

void writeMaterial(FbxStream& out, std::size_t index, const FbxObjScene::Material& material) {
    const auto surface = [&] {
        out.leaf("Version", 102);
        out.leaf("ShadingModel", "lambert");
        out.branch("Properties70", [&] {
            const glm::dvec3 color = material.color;
            out.property("DiffuseColor", "Color", color.r, color.g, color.b);
            if (material.alpha < 1) {
                out.property("TransparentColor", "Color", 1.0, 1.0, 1.0);
                out.property("TransparencyFactor", "double", 1.0 - material.alpha);
                out.property("Opacity", "double", double{material.alpha});
            }
            // Blender makes a material glossy unless it is told otherwise.
            out.property("SpecularFactor", "double", 0.0);
            out.property("Shininess", "double", 0.0);
        });
    };
    const auto texture = [&] {
        out.leaf("Type", "TextureVideoClip");
        out.leaf("Version", 202);
        out.leaf("FileName", material.picture);
        out.leaf("RelativeFilename", material.picture);
    };
    out.branch("Material", surface, objectId(index, FbxObject::Material), classed(material.name, "Material"), "");
    if (!material.picture.empty()) {
        out.branch("Texture", texture, objectId(index, FbxObject::Texture), classed(material.name, "Texture"), "");
    }
}

void writeObjects(FbxStream& out, const FbxObjScene& scene) {
    for (std::size_t index = 0; index < scene.shapes.size(); ++index) {
        const auto geometry = [&] { writeGeometry(out, scene.shapes[index]); };
        out.branch("Geometry", geometry, objectId(index, FbxObject::Geometry),
                   classed("mesh-" + std::to_string(index + 1), "Geometry"), "Mesh");
    }
    for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
        const auto node = [&] { writeNode(out, scene.nodes[index].transform); };
        out.branch("Model", node, objectId(index, FbxObject::Model), classed(scene.nodes[index].name, "Model"), "Mesh");
    }
    for (std::size_t index = 0; index < scene.materials.size(); ++index) {
        writeMaterial(out, index, scene.materials[index]);
    }
}

void writeConnections(FbxStream& out, const FbxObjScene& scene) {
    using enum FbxObject;
    for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
        const std::size_t shape = scene.nodes[index].shape;
        out.leaf("C", "OO", objectId(index, Model), std::int64_t{0});
        out.leaf("C", "OO", objectId(shape, Geometry), objectId(index, Model));
        for (const FbxObjScene::Submesh& submesh : scene.shapes[shape]) {
            out.leaf("C", "OO", objectId(submesh.material, Material), objectId(index, Model));
        }
    }
    for (std::size_t index = 0; index < scene.materials.size(); ++index) {
        const FbxObjScene::Material& material = scene.materials[index];
        if (!material.picture.empty()) {
            out.leaf("C", "OP", objectId(index, Texture), objectId(index, Material), "DiffuseColor");
        }
        if (!material.picture.empty() && material.opacity != Opacity::Opaque) {
            out.leaf("C", "OP", objectId(index, Texture), objectId(index, Material), "TransparentColor");
        }
    }
}

void writeHeader(FbxStream& out, const FbxObjScene& scene) {
    out.bytes = "Kaydara FBX Binary  \0\x1a\0"s;
    out.put(fbxVersion);
    out.branch("FBXHeaderExtension", [&] {
        out.leaf("FBXHeaderVersion", 1003);
        out.leaf("FBXVersion", std::int32_t{fbxVersion});
        out.leaf("Creator", "Grandstand");
    });
    // Autodesk's reader checks this id and this time against the footer's first 16 bytes.
    out.leaf("FileId", std::array<std::uint8_t, 16>{0x28, 0xb3, 0x2a, 0xeb, 0xb6, 0x24, 0xcc, 0xc2, 0xbf, 0xc8, 0xb0,
                                                    0x2a, 0xa9, 0x2b, 0xfc, 0xf1});
    out.leaf("CreationTime", "1970-01-01 10:00:00:000");
    out.leaf("Creator", "Grandstand");
    out.branch("GlobalSettings", [&] {
        out.leaf("Version", 1000);
        out.branch("Properties70", [&] {
            for (const auto& [name, axis] : {std::pair("UpAxis", 1), {"FrontAxis", 2}, {"CoordAxis", 0}}) {
                out.property(name, "int", axis);
                out.property(name + "Sign"s, "int", 1);
            }
            // In centimetres.
            out.property("UnitScaleFactor", "double", 100.0);
        });
    });
    out.branch("Definitions", [&] {
        out.leaf("Version", 100);
        for (const auto& type : {std::pair("Model", scene.nodes.size()),
                                 {"Geometry", scene.shapes.size()},
                                 {"Material", scene.materials.size()},
                                 {"Texture", scene.materials.size()}}) {
            out.branch("ObjectType", [&] { out.leaf("Count", static_cast<std::int32_t>(type.second)); }, type.first);
        }
    });
}

void writeFooter(FbxStream& out) {
    out.endList();
    out.bytes += "\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e\0\0\0\0"s;
    out.bytes.append(16 - out.bytes.size() % 16, '\0');
    out.put(fbxVersion);
    out.bytes.append(120, '\0');
    out.bytes += "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b";
}

} // namespace

std::string encodeFbx(const FbxObjScene& scene) {
    FbxStream out;
    writeHeader(out, scene);
    out.branch("Objects", [&] { writeObjects(out, scene); });
    out.branch("Connections", [&] { writeConnections(out, scene); });
    writeFooter(out);
    return std::move(out.bytes);
}

} // namespace grandstand
