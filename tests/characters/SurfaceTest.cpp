#include "core/characters/rig/HumanoidSearch.h"
#include "core/characters/surface/MeshSimplification.h"
#include "core/characters/surface/TextureMerging.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/TestSkeletons.h"

#include <set>

using namespace grandstand;
using namespace grandstand::skeletons;

namespace {

using enum HumanoidBone;

/// A square metre whose `uv` runs from `low` to `high`.
void addSquare(RiggedModel& model, RiggedMaterial material, glm::vec2 low, glm::vec2 high, Color color = Color(255)) {
    RiggedPart part{
        .name = material.name, .material = static_cast<int>(model.materials.size()), .indices = {0, 1, 2, 2, 1, 3}};
    for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        part.vertices.push_back({{.position = {corner, part.material},
                                  .uv = glm::mix(low, high, corner),
                                  .color = toTexel(glm::pow(unitColor(color), glm::vec3(2.2F)))}});
    }
    model.joints.resize(1);
    model.parts.push_back(part);
    model.materials.push_back(std::move(material));
}

template <class Paint>
Shared<Image> pictureOf(int side, Paint paint) {
    Image image(side, side);
    for (int index = 0; index < side * side; ++index) {
        image.texels[index] = paint(index % side, index / side);
    }
    return share(std::move(image));
}

/// The colour and the mask at a place in one of those squares.
std::pair<glm::vec4, glm::vec4> seenOn(const Character& character, int part, glm::vec2 place, int look = 0) {
    const RiggedPart& square = character.model.parts[part];
    const auto cornerAt = [&](glm::vec2 corner) {
        return *std::ranges::find(square.vertices, corner,
                                  [](const Vertex& vertex) { return glm::vec2(vertex.position); });
    };
    const glm::ivec2 texel(glm::mix(cornerAt({0, 0}).uv, cornerAt({1, 1}).uv, place) * 512.0F);
    const MaskedImage texture = character.drawTexture(look);
    const glm::vec4 tint = glm::pow(glm::vec4(square.vertices[0].color) / 255.0F, glm::vec4(1 / 2.2F));
    return {glm::vec4(texture.color.at(texel.x, texel.y)) * tint, texture.mask.at(texel.x, texel.y)};
}

float missOf(glm::vec4 seen, Color expected) {
    return glm::distance(glm::vec3(seen), glm::vec3(expected));
}

Recoloring recoloringOf(ColorRole role, const std::string& material, Color color = {}, double tolerance = 0) {
    return {.role = role, .material = material, .color = color, .tolerance = tolerance};
}

/// Cauchy's formula: a convex body covers a quarter of its surface, on average over all directions.
double meanCoverOf(const CharacterMesh& mesh, int level) {
    double area = 0;
    for (std::size_t first = 0; first < mesh.levels[level].size(); first += 3) {
        const auto corner = [&](int which) { return mesh.vertices[mesh.levels[level][first + which]].position; };
        area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return area / 4;
}

} // namespace

/// A character's one texture, its recolouring, and its simplified meshes.
class SurfaceTest : public QObject {
    Q_OBJECT

private slots:
    void plainColoursTilesAndCutOutsShareOneTexture() {
        const auto halves = pictureOf(
            64, [](int x, int) { return x < 32 ? glm::u8vec4(200, 30, 30, 255) : glm::u8vec4(30, 30, 200, 0); });
        RiggedModel model;
        addSquare(model, {"plain"}, {0, 0}, {0, 0}, rgb(0x80c060));
        addSquare(model, {"tiled", halves}, {-3, 5}, {-1, 6});
        addSquare(model, {"lashes", halves, true}, {0, 0}, {1, 1});
        const Character character = characterWithOneTexture(model, {}, {});
        QCOMPARE(character.lookCount, 1);
        QCOMPARE(character.model.parts[1].name, std::string("tiled"));
        QCOMPARE(character.model.parts[1].material, 1);
        VERIFY_WITHIN(missOf(seenOn(character, 0, {0.5, 0.5}).first, rgb(0x80c060)), 0, 3);
        for (int quarter = 0; quarter < 4; ++quarter) {
            const glm::vec4 seen = seenOn(character, 1, {0.125 + 0.25 * quarter, 0.5}).first;
            VERIFY_WITHIN(missOf(seen, quarter % 2 == 0 ? Color(200, 30, 30) : Color(30, 30, 200)), 0, 1);
            QCOMPARE(seen.a, 255.0F);
        }
        QCOMPARE(seenOn(character, 2, {0.25, 0.5}).first.a, 255.0F);
        QCOMPARE(seenOn(character, 2, {0.75, 0.5}).first.a, 0.0F);
    }

    void aSwatchOfALargePaletteTakesFewTexelsAndNoneOfItsNeighbours() {
        RiggedModel model;
        addSquare(
            model,
            {"palette", pictureOf(1024, [](int x, int y) { return glm::u8vec4(x / 256 * 80, y / 256 * 80, 7, 255); })},
            {0.25, 0.5}, {0.5, 0.75});
        const Image texture = characterWithOneTexture(model, {}, {}).drawTexture(0).color;
        QVERIFY(texture.width <= 16 && texture.height <= 16);
        QCOMPARE(std::ranges::count(texture.texels, glm::u8vec4(80, 160, 7, 255)), std::ssize(texture.texels));
    }

    void manyDetailedMaterialsFitTheSquare() {
        const auto stripes =
            pictureOf(256, [](int x, int y) { return glm::u8vec4(Color(192 + (x + y) % 2 * 62), 255); });
        RiggedModel model;
        for (int index = 0; index < 30; ++index) {
            addSquare(model, {"cloth", stripes}, {0, 0}, {1, 1}, Color(100 + 5 * index));
        }
        const Character character = characterWithOneTexture(model, {}, {});
        const Image texture = character.drawTexture(0).color;
        QVERIFY(texture.width <= 512 && texture.height <= 512 && texture.width * texture.height > 512 * 512 * 2 / 3);
        for (int index = 0; index < 30; index += 7) {
            VERIFY_WITHIN(seenOn(character, index, {0.5, 0.5}).first.g, (100 + 5 * index) * 225 / 255.0, 12);
        }
    }

    void aClickOnOneShadeTakesTheWholeShirtAndKeepsItsFolds() {
        // From red to half as bright on the left, and skin on the right.
        const auto picture = pictureOf(64, [](int x, int y) {
            return x < 32 ? glm::u8vec4(glm::vec3(220, 40, 40) * (1 - static_cast<float>(y) / 128), 255)
                          : glm::u8vec4(225, 170, 135, 255);
        });
        RiggedModel model;
        addSquare(model, {"body", picture}, {0, 0}, {1, 1});
        addSquare(model, {"cap"}, {0, 0}, {0, 0}, rgb(0x2040a0));
        Person person;
        person.recolorings.add(recoloringOf(ColorRole::First, "", {180, 33, 33}, 0.15));
        person.recolorings.add(recoloringOf(ColorRole::Second, "cap"));
        const Character character = characterWithOneTexture(model, {}, person);
        QCOMPARE(character.lookCount, 1);
        const auto [light, lightMask] = seenOn(character, 0, {0.25, 0.05});
        const auto [dark, darkMask] = seenOn(character, 0, {0.25, 0.95});
        QVERIFY(lightMask == glm::vec4(255, 0, 0, 0) && darkMask == lightMask);
        QVERIFY(light.r == light.g && light.g == light.b && light.r > 1.3F * dark.r);
        QVERIFY(seenOn(character, 0, {0.75, 0.5}) == std::pair(glm::vec4(225, 170, 135, 255), glm::vec4(0)));
        const auto [cap, capMask] = seenOn(character, 1, {0.5, 0.5});
        QVERIFY(capMask == glm::vec4(0, 255, 0, 0) && cap.r == cap.b && cap.r > 200);
        QVERIFY(characterWithOneTexture(model, {}, {}).model.parts[0].vertices[3].uv ==
                character.model.parts[0].vertices[3].uv);
    }

    void aPalettesSwatchIsTakenWholeAndItsLikeNeighbourIsLeft() {
        // Two gradients of green, each falling to a third as bright.
        const auto palette = pictureOf(128, [](int x, int y) {
            const glm::vec3 top = x < 64 ? glm::vec3(30, 200, 110) : glm::vec3(30, 200, 140);
            return glm::u8vec4(top * (1 - static_cast<float>(y) / 192), 255);
        });
        RiggedModel model;
        addSquare(model, {"palette", palette}, {0.1, 0}, {0.4, 0.3});
        addSquare(model, {}, {0.1, 0.8}, {0.4, 1});
        addSquare(model, {}, {0.6, 0}, {0.9, 0.3});
        model.parts[1].material = model.parts[2].material = 0;
        Person person;
        person.recolorings.add(recoloringOf(ColorRole::First, "", {30, 200, 110}, 0.15));
        const Character character = characterWithOneTexture(model, {}, person);
        QCOMPARE(seenOn(character, 1, {0.5, 0.9}).second.x, 255.0F);
        QCOMPARE(seenOn(character, 2, {0.5, 0.1}).second.x, 0.0F);
    }

    void looksDifferAndTheFirstKeepsItsAuthorsSkin() {
        RiggedModel model;
        addSquare(model, {"skin"}, {0, 0}, {0, 0}, rgb(0xd0a080));
        addSquare(model, {"coat"}, {0, 0}, {0, 0}, rgb(0x30a030));
        Person person;
        person.looks = 5;
        person.recolorings.add(recoloringOf(ColorRole::First, ""));
        person.recolorings.add(recoloringOf(ColorRole::Skin, "skin"));
        person.recolorings.add(recoloringOf(ColorRole::Everyday, "", rgb(0x30a030), 0.15));
        const Character character = characterWithOneTexture(model, {}, person);
        QCOMPARE(character.lookCount, 5);
        VERIFY_WITHIN(missOf(seenOn(character, 0, {0.5, 0.5}).first, rgb(0xd0a080)), 0, 3);
        for (int part = 0; part < 2; ++part) {
            std::set<float> reds;
            for (int look = 0; look < 5; ++look) {
                const auto [color, mask] = seenOn(character, part, {0.5, 0.5}, look);
                QVERIFY(mask == glm::vec4(0));
                reds.insert(color.r + 256 * color.g);
            }
            QCOMPARE(reds.size(), 5U);
        }
    }

    void aSmallMeshIsLeftAsItIs() {
        const CharacterMesh mesh = simplifiedMeshOf(dogNamed(mixamoNaming()));
        // Twelve ellipsoids of 6 x 6 quads.
        QCOMPARE(mesh.levels[0].size(), 12U * 36 * 6);
        QVERIFY(mesh.levels[1] == mesh.levels[0]);
    }

    void levelsKeepTheirBudgetsAndTheirBulk_data() {
        QTest::addColumn<bool>("isFaceted");
        QTest::newRow("smooth") << false;
        QTest::newRow("with split normals") << true;
    }

    void levelsKeepTheirBudgetsAndTheirBulk() {
        QFETCH(bool, isFaceted);
        RiggedModel model = personNamed(mixamoNaming(), false, 24);
        for (RiggedPart& part : model.parts) {
            const std::vector<RiggedVertex> shared = isFaceted ? std::exchange(part.vertices, {}) : part.vertices;
            for (std::uint32_t index = 0; isFaceted && index < part.indices.size(); ++index) {
                part.vertices.push_back(shared[part.indices[index]]);
                part.vertices.back().normal = part.vertices[index - index % 3].normal;
                part.indices[index] = index;
            }
        }
        const HumanoidMap map = findHumanoid(model);
        const CharacterMesh mesh = simplifiedMeshOf(characterWithOneTexture(model, map, {}).model, map);
        QCOMPARE(mesh.parts.size(), mesh.vertices.size());
        for (int level = 0; const auto& [least, most] : {std::pair(5000U, 8000U), {1100, 1300}, {400, 500}}) {
            const std::vector<std::uint32_t>& indices = mesh.levels[level];
            QVERIFY(indices.size() / 3 >= least && indices.size() / 3 <= most);
            VERIFY_WITHIN(meanCoverOf(mesh, level) / meanCoverOf(mesh, std::max(level - 1, 0)), 1, 0.05);
            for (const HumanoidBone bone : {Head, LeftHand, RightHand, LeftForearm, RightFoot}) {
                QVERIFY(std::ranges::any_of(indices,
                                            [&](auto vertex) { return mesh.vertices[vertex].joints.x == map[bone]; }));
            }
            ++level;
        }
    }

    void noTriangleSpansTwoCharts() {
        Figure figure{.sides = 60};
        figure.addSkin(0, {0, 0, 0}, {0, 1, 0}, 0.5F);
        // Every 2 x 2 quads are a chart, which no simplifier could keep, at one of two far ends of the texture.
        RiggedPart& part = figure.model.parts[0];
        const std::vector<RiggedVertex> shared = std::exchange(part.vertices, {});
        for (std::uint32_t index = 0; index < part.indices.size(); ++index) {
            RiggedVertex& vertex = part.vertices.emplace_back(shared[part.indices[index]]);
            vertex.uv = vertex.uv * 0.1F + ((index / 12 + index / 720) % 2 == 0 ? 0.0F : 0.9F);
            part.indices[index] = index;
        }
        const CharacterMesh mesh = simplifiedMeshOf(figure.model);
        QVERIFY(mesh.levels[2].size() / 3 <= 500);
        for (const std::vector<std::uint32_t>& indices : mesh.levels) {
            for (std::size_t index = 0; index < indices.size(); ++index) {
                QVERIFY(glm::distance(mesh.vertices[indices[index]].uv, mesh.vertices[indices[index - index % 3]].uv) <
                        0.15F);
            }
        }
    }

    void looseTrianglesStillFitSixteenBitIndices() {
        RiggedModel model{.joints = {{}}, .parts = {{}}, .materials = {{}}};
        for (std::uint32_t index = 0; index < 75000; ++index) {
            const glm::vec3 place(index / 3 % 160, index / 3 / 160, 0);
            const glm::vec3 corner(index % 3 == 1, index % 3 == 2, 0);
            model.parts[0].vertices.push_back({{.position = (place + 0.9F * corner) / 100.0F}});
            model.parts[0].indices.push_back(index);
        }
        const CharacterMesh mesh = simplifiedMeshOf(model);
        QVERIFY(mesh.vertices.size() <= 65535);
        QVERIFY(std::ranges::none_of(mesh.levels, [](const auto& indices) { return indices.empty(); }));
    }
};

QTEST_GUILESS_MAIN(SurfaceTest)
#include "SurfaceTest.moc"
