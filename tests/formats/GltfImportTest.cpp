#include "core/formats/images/Images.h"
#include "core/formats/models/import/ModelImport.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <optional>

using namespace grandstand;

namespace {

std::string dataUriOf(const std::string& bytes) {
    return "data:application/octet-stream;base64," + QByteArray::fromStdString(bytes).toBase64().toStdString();
}

/// A glTF file with one square, from (0, 0) to (1, 1), as a fan. Its texture coordinates are its X and Y.
struct GltfSquare {
    nlohmann::json json = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"mode": 6, "material": 0}]}], "materials": [{}]})"_json;

    GltfSquare() {
        primitive()["attributes"]["POSITION"] = add<float>("VEC3", {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0});
        primitive()["attributes"]["TEXCOORD_0"] = add<float>("VEC2", {0, 0, 1, 0, 1, 1, 0, 1});
    }

    nlohmann::json& primitive() { return json["meshes"][0]["primitives"][0]; }
    nlohmann::json& material() { return json["materials"][0]; }

    /// Gives the index of a new accessor, which is that of its buffer view too.
    template <class T>
    std::size_t add(const std::string& type, const std::vector<T>& values) {
        const std::string bytes(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
        const std::size_t index = json["buffers"].size();
        json["buffers"].push_back({{"uri", dataUriOf(bytes)}, {"byteLength", bytes.size()}});
        json["bufferViews"].push_back({{"buffer", index}, {"byteLength", bytes.size()}});
        json["accessors"].push_back({{"bufferView", index},
                                     {"type", type},
                                     {"componentType", std::is_integral_v<T> ? 5121 : 5126},
                                     {"count", values.size() / (type == "SCALAR" ? 1 : type.back() - '0')}});
        return index;
    }

    /// Gives the reference to a texture of one row.
    nlohmann::json& paint(const std::vector<glm::u8vec4>& texels) {
        Image image(static_cast<int>(texels.size()), 1);
        image.texels = texels;
        json["images"][0]["uri"] = dataUriOf(encodePng(image));
        json["textures"][0]["source"] = 0;
        return material()["pbrMetallicRoughness"]["baseColorTexture"] = {{"index", 0}};
    }

    Result<ImportedModel> read() const { return importModel(TempFolder().write("square.gltf", json.dump())); }
};

/// The triangles' area, which is negative for those that face -Z.
float areaFacingZ(const Mesh& mesh) {
    float area = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto at = [&](int corner) { return mesh.vertices[mesh.indices[first + corner]].position; };
        area += glm::cross(at(1) - at(0), at(2) - at(0)).z / 2;
    }
    return area;
}

/// The nearest texel of a repeating texture, where the part lies over `point` as seen along Z.
std::optional<glm::u8vec4> texelShownAt(const ModelPart& part, glm::vec2 point) {
    for (std::size_t first = 0; part.texture && first < part.mesh.indices.size(); first += 3) {
        const auto at = [&](int corner) { return part.mesh.vertices[part.mesh.indices[first + corner]]; };
        const glm::mat2 sides(glm::vec2(at(1).position - at(0).position), glm::vec2(at(2).position - at(0).position));
        const glm::vec2 along = glm::inverse(sides) * (point - glm::vec2(at(0).position));
        if (along.x >= 0 && along.y >= 0 && along.x + along.y <= 1) {
            const glm::vec2 uv = at(0).uv + along.x * (at(1).uv - at(0).uv) + along.y * (at(2).uv - at(0).uv);
            const glm::ivec2 texel(glm::fract(uv) * glm::vec2(part.texture->width, part.texture->height));
            return part.texture->at(texel.x, texel.y);
        }
    }
    return std::nullopt;
}

/// The area, in all, of the triangles of each opacity.
glm::vec3 areasByOpacity(const Model& model) {
    glm::vec3 areas(0);
    for (const ModelPart& part : model.parts) {
        for (std::size_t first = 0; first < part.mesh.indices.size(); first += 3) {
            const auto at = [&](int corner) { return part.mesh.vertices[part.mesh.indices[first + corner]].position; };
            areas[static_cast<int>(part.opacity)] += glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
        }
    }
    return areas;
}

} // namespace

class GltfImportTest : public QObject {
    Q_OBJECT

private slots:
    void packedFilesShowWhatBlendersDoes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("keepsNames");
        for (const char* name : {"blender", "gltfpack-named", "transform-draco"}) {
            QTest::newRow(name) << name << true;
        }
        for (const char* name : {"gltfpack-instanced", "gltfpack-floats", "transform-optimized"}) {
            QTest::newRow(name) << name << false;
        }
    }

    void packedFilesShowWhatBlendersDoes() {
        QFETCH(QString, name);
        QFETCH(bool, keepsNames);
        const auto file = importModel(fixture("models/exported/" + name.toStdString() + ".glb"));
        VERIFY_OK(file);
        QVERIFY(file->textureErrors.empty());
        // The hull reaches to x = 11, and goes only where its name is kept.
        VERIFY_WITHIN(file->model.bounds().high.x, keepsNames ? 10 : 11, 0.01);
        VERIFY_WITHIN(
            glm::distance(file->model.bounds().low, keepsNames ? glm::vec3(-8, 0, -48) : glm::vec3(-9, 0, -49)), 0,
            0.01);
        // A board of 4 x 4 m is cut out. The panes are boxes of 8 x 4 x 0.02 and 18 x 9 x 0.05 m.
        VERIFY_WITHIN(areasByOpacity(file->model)[1], 16, 0.05);
        VERIFY_WITHIN(areasByOpacity(file->model)[2], 64.48 + 326.7, 0.5);
        int seen = 0;
        for (const ModelPart& part : file->model.parts) {
            // The top left of the clamped board is red, and the bottom right of a repeat of the other is white.
            for (const auto& [point, green] : {std::pair(glm::vec2(-2.5F, 8), 0), {glm::vec2(-7, 5.3F), 255}}) {
                if (const auto texel = texelShownAt(part, point)) {
                    QVERIFY(texel->r > 230 && std::abs(texel->g - green) < 25);
                    ++seen;
                }
            }
        }
        QCOMPARE(seen, 2);
    }

    void stripsAndFansKeepTheirFronts() {
        GltfSquare square;
        VERIFY_WITHIN(areaFacingZ(square.read().value().model.parts.at(0).mesh), 1, 1e-6);
        square.primitive()["mode"] = 5;
        square.primitive()["indices"] = square.add<std::uint8_t>("SCALAR", {0, 1, 3, 2, 2});
        const Mesh strip = square.read().value().model.parts.at(0).mesh;
        VERIFY_WITHIN(areaFacingZ(strip), 1, 1e-6);
        QVERIFY(strip.indices.size() == 6 && strip.vertices.size() == 4 && strip.vertices[0].normal.z == 1);
    }

    void aSparseAccessorReplacesSomeElements() {
        GltfSquare square;
        const std::size_t places = square.add<std::uint8_t>("SCALAR", {2});
        const std::size_t values = square.add<float>("VEC3", {3, 5, 0});
        square.json["accessors"][0]["sparse"] = {{"count", 1},
                                                 {"indices", {{"bufferView", places}, {"componentType", 5121}}},
                                                 {"values", {{"bufferView", values}}}};
        VERIFY_WITHIN(areaFacingZ(square.read().value().model.parts.at(0).mesh), 2.5 + 1.5, 1e-6);
    }

    void eachInstanceIsAnObjectWithItsFrontKept() {
        GltfSquare square;
        square.material()["name"] = "Plastic";
        const nlohmann::json attributes = {{"TRANSLATION", square.add<float>("VEC3", {0, 0, 0, 5, 0, 0})},
                                           {"ROTATION", square.add<float>("VEC4", {0, 0, 0, 1, 0, 0, 1, 0})},
                                           {"SCALE", square.add<float>("VEC3", {1, 1, 1, -2, 1, 1})}};
        square.json["nodes"][0]["translation"] = {0, 0, 7};
        square.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = attributes;
        const ImportedModel file = square.read().value();
        QCOMPARE(file.objects.size(), 2U);
        QVERIFY(file.objects[1].pivot == glm::vec3(5, 0, 7) && file.objects[1].number != file.objects[0].number);
        QCOMPARE(file.objects[1].material, "Plastic");
        QVERIFY(file.model.bounds().low == glm::vec3(0, -1, 7) && file.model.bounds().high == glm::vec3(7, 1, 7));
        VERIFY_WITHIN(areaFacingZ(file.model.parts.at(0).mesh), 1 + 2, 1e-6);
    }

    void aTextureTakesItsOwnSetOfCoordinatesAndItsTransform() {
        GltfSquare square;
        square.primitive()["attributes"]["TEXCOORD_1"] = square.add<float>("VEC2", {0, 0, 2, 0, 2, 2, 0, 2});
        nlohmann::json& reference = square.paint({glm::u8vec4(255)});
        reference["texCoord"] = 1;
        reference["extensions"]["KHR_texture_transform"] = {
            {"offset", {0.5, 0.25}}, {"rotation", halfTurn / 2}, {"scale", {3, 5}}};
        const Mesh mesh = square.read().value().model.parts.at(0).mesh;
        QCOMPARE(mesh.vertices.size(), 4U);
        for (const Vertex& vertex : mesh.vertices) {
            // A quarter turn takes (u, v) to (v, -u).
            const glm::vec2 expected(0.5F + 10 * vertex.position.y, 0.25F - 6 * vertex.position.x);
            VERIFY_WITHIN(glm::distance(vertex.uv, expected), 0, 1e-5);
        }
    }

    void wrapModesLookRightOnATextureThatRepeats() {
        for (const auto& [mode, expected] :
             {std::pair(10497, "012012012"), {33071, "000012222"}, {33648, "210012210"}}) {
            GltfSquare square;
            square.paint({{0, 0, 0, 255}, {1, 0, 0, 255}, {2, 0, 0, 255}})["extensions"]["KHR_texture_transform"] = {
                {"offset", {-1, 0}}, {"scale", {3, 1}}};
            square.json["textures"][0]["sampler"] = 0;
            square.json["samplers"][0]["wrapS"] = mode;
            const ModelPart part = square.read().value().model.parts.at(0);
            std::string shown;
            for (int step = 0; step < 9; ++step) {
                shown += std::to_string(texelShownAt(part, {(static_cast<float>(step) + 0.4F) / 9, 0.3F}).value().r);
            }
            QCOMPARE(shown, expected);
            VERIFY_WITHIN(areaFacingZ(part.mesh), 1, 1e-5);
        }
    }

    void aCutOffIsMovedToAHalf() {
        for (const auto& [cutoff, expected] : {std::pair(0.1, "0111"), {0.5, "0011"}, {0.8, "0001"}}) {
            GltfSquare square;
            square.paint({{9, 9, 9, 10}, {9, 9, 9, 80}, {9, 9, 9, 170}, {9, 9, 9, 240}});
            square.material().update({{"alphaMode", "MASK"}, {"alphaCutoff", cutoff}});
            const ModelPart part = square.read().value().model.parts.back();
            std::string kept;
            for (const glm::u8vec4 texel : part.texture->texels) {
                kept += texel.a >= 128 ? '1' : '0';
            }
            QCOMPARE(kept, expected);
            QCOMPARE(part.opacity, Opacity::Cutout);
        }
    }

    void onlyWhatCanBeSeenThroughIsGlass() {
        GltfSquare square;
        square.material()["alphaMode"] = "BLEND";
        QCOMPARE(square.read().value().model.parts.at(0).opacity, Opacity::Opaque);
        square.material()["pbrMetallicRoughness"]["baseColorFactor"] = {1, 1, 1, 0.2};
        const ModelPart pane = square.read().value().model.parts.at(0);
        QVERIFY(pane.opacity == Opacity::Blended && pane.mesh.vertices[0].color.a == 51);
        square.material()["alphaMode"] = "OPAQUE";
        QCOMPARE(square.read().value().model.parts.at(0).mesh.vertices[0].color.a, 255);
        square.material()["extensions"]["KHR_materials_transmission"]["transmissionFactor"] = 1;
        QCOMPARE(square.read().value().model.parts.at(0).opacity, Opacity::Blended);
    }

    void aWallIsSolidThoughItSharesATextureWithGlassAndAFence() {
        for (const auto& [offset, opacity] :
             {std::pair(0.0, Opacity::Opaque), {0.25, Opacity::Blended}, {0.5, Opacity::Cutout}}) {
            GltfSquare square;
            square.paint({{9, 9, 9, 255},
                          {9, 9, 9, 80},
                          {9, 9, 9, 0},
                          {9, 9, 9, 255}})["extensions"]["KHR_texture_transform"] = {{"offset", {offset + 0.01, 0}},
                                                                                     {"scale", {0.23, 1}}};
            square.material()["alphaMode"] = "BLEND";
            VERIFY_WITHIN(areasByOpacity(square.read().value().model)[static_cast<int>(opacity)], 1, 1e-6);
            square.material()["alphaMode"] = "OPAQUE";
            QCOMPARE(square.read().value().model.parts.at(0).texture->at(2, 0).a, 255);
        }
    }

    void hiddenNodesAndLowerLevelsAreLeftOutAndListed() {
        GltfSquare square;
        square.json["nodes"] = R"([{"mesh": 0, "extensions": {"MSFT_lod": {"ids": [1]}}}, {"mesh": 0, "name": "Far"},
            {"children": [3], "extensions": {"KHR_node_visibility": {"visible": false}}},
            {"mesh": 0, "name": "Guide"}])"_json;
        square.json["scenes"][0]["nodes"] = {0, 2};
        const ImportedModel file = square.read().value();
        QCOMPARE(file.model.triangleCount(), 2U);
        QCOMPARE(file.notes,
                 (std::vector<std::string>{"Left out 1 hidden object: \"Guide\".", "Left out 1 lower LOD: \"Far\"."}));
    }

    void anExtensionIsListedIfIgnoredAndRefusedIfRequired() {
        GltfSquare square;
        square.json["extensionsUsed"] = {"KHR_texture_basisu", "KHR_texture_transform", "KHR_lights_punctual"};
        square.json["extensionsRequired"] = {"KHR_lights_punctual"};
        QCOMPARE(square.read().value().notes.at(0),
                 "Ignored the glTF extensions KHR_lights_punctual, KHR_texture_basisu.");
        square.json["extensionsRequired"].push_back("KHR_texture_basisu");
        VERIFY_REFUSED(square.read(), "square.gltf: requires the glTF extension KHR_texture_basisu,");
    }

    void aFaultIsNamedWithItsPlace() {
        const auto with = [](const std::string& place, const nlohmann::json& value) {
            GltfSquare square;
            square.add<std::uint8_t>("SCALAR", {0, 1, 9});
            square.json[nlohmann::json::json_pointer(place)] = value;
            return square.read();
        };
        VERIFY_REFUSED(with("/accessors/0/count", 5), "node 0: mesh 0: accessor 0: reaches past the end");
        VERIFY_REFUSED(with("/accessors/0/count", 4e9), "accessor 0", "limit");
        VERIFY_REFUSED(with("/accessors/1/count", 2), "mesh 0: its attributes differ in length");
        VERIFY_REFUSED(with("/bufferViews/1/byteOffset", 4), "buffer view 1: reaches past the end");
        VERIFY_REFUSED(with("/meshes/0/primitives/0/indices", 2), "mesh 0: has an index that is out of range");
        VERIFY_REFUSED(with("/meshes/0/primitives/0/material", 3), "material 3: is not among the file's materials");
        VERIFY_REFUSED(with("/nodes/0/children/0", 0), "node 0: is its own ancestor");
        VERIFY_REFUSED(with("/nodes/0/scale", "large"), "node 0: is damaged");
        VERIFY_REFUSED(with("/asset/version", "1.0"), "is glTF 1.0");
        VERIFY_REFUSED(with("/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression",
                            R"({"bufferView": 0, "attributes": {}})"_json),
                       "mesh 0: its Draco data is damaged");
        VERIFY_REFUSED(
            with("/bufferViews/0/extensions/EXT_meshopt_compression",
                 R"({"buffer": 0, "byteLength": 48, "byteStride": 12, "count": 4, "mode": "ATTRIBUTES"})"_json),
            "buffer view 0: its meshopt data is damaged");
    }
};

QTEST_GUILESS_MAIN(GltfImportTest)
#include "GltfImportTest.moc"
