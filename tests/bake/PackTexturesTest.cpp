#include "core/bake/Baker.h"
#include "core/export/PackSizes.h"
#include "core/export/SceneExport.h"
#include "core/formats/images/Images.h"
#include "core/formats/models/glb/Glb.h"
#include "core/formats/pack/PackFiles.h"
#include "core/templates/Templates.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestImages.h"

#include <set>

using namespace grandstand;

namespace {

/// 37 texels wide, which no built-in picture is.
Image banner(std::uint8_t red) {
    return {37, 20, glm::u8vec4(red, 20, 30, 255)};
}

std::size_t bannersIn(const Scene& scene) {
    std::set<const Image*> banners;
    for (const Piece& piece : scene) {
        for (const ModelPart& part : piece.model->parts) {
            if (part.texture && part.texture->width == 37) {
                banners.insert(part.texture.get());
            }
        }
    }
    return banners.size();
}

/// Counts the PNG headers that give a width of 37.
qsizetype bannersIn(const std::string& glb) {
    return QByteArray::fromStdString(glb).count(QByteArray("IHDR\0\0\0\x25", 8));
}

std::string boardWithTextureFile(const TempFolder& scratch, const std::string& name, const std::string& texture) {
    scratch.write(name + ".mtl", "newmtl paint\nmap_Kd " + texture + "\n");
    return scratch.write(name + ".obj", "mtllib " + name +
                                            ".mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\n"
                                            "vt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
}

std::string boardWithTextureInside(const TempFolder& scratch, const std::string& name, const Image& texture) {
    Mesh mesh;
    mesh.addBox({{0, 0, 0}, {1, 1, 1}}, glm::u8vec4(255));
    return scratch.write(name + ".glb", encodeGlb({{name, {}, share(Model{{{mesh, share(texture)}}})}}));
}

} // namespace

/// A pack holds each picture once, and none that nothing shows.
class PackTexturesTest : public QObject {
    Q_OBJECT

private slots:
    void aTextureThatModelsShareIsStoredOnce() {
        const TempFolder scratch;
        Project project = sampleProject();
        const auto place = [&](const std::string& file) { project.models.add({{newId(), "Board"}, file}); };
        scratch.write("shared.png", encodePng(banner(200)));
        for (int number = 0; number < 10; ++number) {
            const std::string name = std::to_string(number);
            place(boardWithTextureFile(scratch, "named" + name, "shared.png"));
            scratch.write(name + ".png", encodePng(banner(200)));
            place(boardWithTextureFile(scratch, "copied" + name, name + ".png"));
            place(boardWithTextureInside(scratch, "embedded" + name, banner(200)));
        }
        place(boardWithTextureInside(scratch, "different", banner(201)));
        const Shared<Pack> pack = Baker().bake(project)->pack;
        QCOMPARE(bannersIn(pack->scenery), 2U);
        QCOMPARE(bannersIn(encodePack(*pack).at("scenery.glb")), 2);
        QCOMPARE(bannersIn(encodeGlb(sceneAt(*pack, 0, 0))), 2);
    }

    void textureMemoryCountsEveryPictureOnce() {
        const auto pieceWith = [](Image texture) {
            return Piece{"Piece", {}, share(Model{{{{}, share(std::move(texture))}}})};
        };
        const auto atlasOf = [](std::uint8_t shade, bool masked) {
            return share(Atlas{.color = {Image(4, 4, glm::u8vec4(shade)), Image(2, 2)},
                               .mask = masked ? std::vector{Mask(4, 4), Mask(2, 2)} : std::vector<Mask>()});
        };
        Pack pack{.reeds = {{.atlas = atlasOf(2, false)}},
                  .scenery = {pieceWith({8, 2}), pieceWith({8, 2})},
                  .distant = {pieceWith({8, 2}), pieceWith({3, 3})}};
        pack.crowd.atlas = atlasOf(1, true);
        pack.venue.hall = {pieceWith({1, 1})};
        Pack::Species& species = pack.species.emplace_back();
        species.bark = {pieceWith({2, 2})};
        species.groups.emplace_back().atlas = atlasOf(3, false);
        species.impostors = {{.atlas = atlasOf(4, true)}, {.atlas = atlasOf(4, true)}};
        BytesByPart bytes = textureBytesByPart(pack);
        QCOMPARE(bytes[PackPart::Spectators], 20U * 8);
        QCOMPARE(bytes[PackPart::Trees], 5U * 4 + 20 * 4 + 20 * 8);
        QCOMPARE(bytes[PackPart::Reeds], 20U * 4);
        QCOMPARE(bytes[PackPart::Scenery], 4U * ((16 + 4 + 2 + 1) + (9 + 1) + 1));
    }

    void aSharedTextureThatChangesReachesOnlyItsOwnModel() {
        const TempFolder scratch;
        Project project = sampleProject();
        for (const std::string name : {"first", "second"}) {
            scratch.write(name + ".png", encodePng(banner(200)));
            project.models.add({{name, name}, boardWithTextureFile(scratch, name, name + ".png")});
        }
        Baker baker;
        QCOMPARE(bannersIn(baker.bake(project)->pack->scenery), 1U);
        scratch.write("second.png", encodePng(Image(90, 90, glm::u8vec4(255))));
        const Scene scenery = baker.bake(project)->pack->scenery;
        QVERIFY(*scenery.end()[-2].model->parts[0].texture == banner(200));
        QCOMPARE(scenery.back().model->parts[0].texture->width, 90);
    }

    void texturesOver4096AreScaledDown() {
        const TempFolder scratch;
        Project project = sampleProject();
        Image tall(37, 6000, glm::u8vec4(200, 20, 30, 255));
        std::fill_n(tall.texels.begin(), 37 * 3000, glm::u8vec4(200, 20, 30, 0));
        Mesh mesh;
        mesh.addBox({{0, 0, 0}, {1, 1, 1}}, glm::u8vec4(255));
        const Scene board{{"board", {}, share(Model{{{mesh, share(tall), Opacity::Cutout}}})}};
        project.models.add({{"board", "Board"}, scratch.write("board.glb", encodeGlb(board))});
        project.species.edit(0).barkImage = scratch.write("bark.png", encodePng(Image(5000, 8, glm::u8vec4(255))));
        const Shared<Pack> pack = Baker().bake(project)->pack;
        const Image& scenery = *pack->scenery.back().model->parts[0].texture;
        QCOMPARE(QSize(scenery.width, scenery.height), QSize(37, 4096));
        QVERIFY(scenery.at(9, 2040) == glm::u8vec4(200, 20, 30, 0));
        QVERIFY(scenery.at(9, 2056) == glm::u8vec4(200, 20, 30, 255));
        const Image& bark = *pack->species[0].bark[0].model->parts[0].texture;
        QCOMPARE(QSize(bark.width, bark.height), QSize(4096, 8));
    }

    void aSpectatorInASceneShowsTheirOwnPictureAtItsSize() {
        const TempFolder scratch;
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 1);
        // The figure is 0.5 x 1.75 m, and its red head lies to one side.
        Image figure(50, 175);
        fillRectangle(figure, {0, 25, 50, 150}, pureBlue);
        fillRectangle(figure, {0, 0, 20, 25}, pureRed);
        project.people.edit(0).pictures.add({{"picture"}, scratch.write("fan.png", encodePng(figure))});
        const Scene scene = sceneAt(*Baker().bake(project)->pack, 0, 0);
        const ModelPart& part = scene.back().model->parts[0];
        const std::vector<Vertex>& corners = part.mesh.vertices;
        QCOMPARE(corners.size(), 4U);
        const float width = glm::distance(corners[3].position, corners[2].position);
        const float height = glm::distance(corners[3].position, corners[0].position);
        VERIFY_WITHIN(width, 0.52, 0.015);
        const auto texelAt = [&](float across, float down) {
            const glm::vec2 uv = glm::mix(corners[3].uv, corners[1].uv, glm::vec2(across / width, down / height));
            return part.texture->at(static_cast<int>(uv.x * static_cast<float>(part.texture->width)),
                                    static_cast<int>(uv.y * static_cast<float>(part.texture->height)));
        };
        QVERIFY(texelAt(0.18F, 0.23F) == glm::u8vec4(pureRed, 255));
        QCOMPARE(texelAt(0.24F, 0.23F).a, 0);
        QVERIFY(texelAt(0.18F, 0.29F) == glm::u8vec4(pureBlue, 255));
    }

    void variantsOfATreeShareTheirLeafPictureInAScene() {
        Project project = sampleProject();
        project.trees.add({{"second"}, "sapling", {20, 0, -44}, 0, 1, 1});
        const Scene scene = sceneAt(*Baker().bake(project)->pack, 0, 0);
        const Model& first = *scene.end()[-2].model;
        const Model& second = *scene.back().model;
        QVERIFY(&first != &second && first.parts.back().opacity == Opacity::Cutout);
        QCOMPARE(first.parts.back().texture.get(), second.parts.back().texture.get());
    }

    void aProjectWithoutSeatsHasNoSpectators() {
        const TempFolder scratch;
        const Project project = findTemplate("empty")->build();
        for (const bool thumbnails : {false, true}) {
            const Bake bake = Baker().bake(project, {.thumbnails = thumbnails}).value();
            QVERIFY(textureBytesOf({.crowd = bake.pack->crowd}) < 4000);
            QCOMPARE(bake.catalog.atlas ? bake.catalog.atlas->cellWidth : 0, thumbnails ? 48 : 0);
            VERIFY_OK(writePack(*bake.pack, scratch.path("pack")));
            const auto read = loadPack(scratch.path("pack"));
            VERIFY_OK(read);
            QVERIFY(read->crowd.persons.empty());
        }
    }

    void theFirstSeatsBringTheSpectatorsAtFullDetail() {
        Project project = sampleProject();
        project.crowd.edit().spriteWidth = 96;
        Project seatless = project;
        seatless.stands = {};
        Baker baker;
        VERIFY_OK(baker.bake(seatless, {.thumbnails = true}));
        QVERIFY(encodePack(*baker.bake(project)->pack) == encodePack(*Baker().bake(project)->pack));
    }

    void onlyWhatIsPlantedHasImpostors() {
        Project project = sampleProject();
        project.trees.edit(0).variant = 3;
        const Shared<Pack> pack = Baker().bake(project)->pack;
        QCOMPARE(pack->species.size(), 2U);
        QCOMPARE(pack->species[0].impostors.size(), 0U);
        QCOMPARE(pack->species[1].impostors.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(PackTexturesTest)
#include "PackTexturesTest.moc"
