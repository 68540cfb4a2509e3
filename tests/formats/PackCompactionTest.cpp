#include "core/bake/Baker.h"
#include "core/formats/images/Images.h"
#include "core/formats/pack/MeshCompaction.h"
#include "core/formats/pack/PackFiles.h"
#include "core/runtime/pack/TrackEncoding.h"
#include "core/templates/Templates.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <QFileInfo>
#include <QTest>

using namespace grandstand;

namespace {

/// A wedge, whose vertices are in the world.
Piece wedgeAt(const std::string& name, glm::vec3 position, float yaw, std::uint8_t shade = 200, float length = 9.3F) {
    const glm::mat4 placed = placement(position, yaw);
    const auto at = [&](float x, float y, float z) { return glm::vec3(placed * glm::vec4(x, y, z, 1)); };
    Mesh mesh;
    mesh.addQuad({at(0, 0, 0), at(length, 0, 0), at(length, 2, 3), at(0, 1, 3)}, {shade, shade, shade, 255});
    return {name, name, share(Model{{{mesh}}})};
}

glm::vec3 lastCornerOf(const Piece& piece) {
    return piece.transform * glm::vec4(piece.model->parts[0].mesh.vertices.back().position, 1);
}

} // namespace

/// What makes a pack small changes nothing that can be seen.
class PackCompactionTest : public QObject {
    Q_OBJECT

private slots:
    void onlyPiecesThatLookTheSameShareAModel() {
        const Scene before{wedgeAt("first", {40, 1, 7}, 0.3F), wedgeAt("turned", {-80, 9, 2}, 2.5F, 201),
                           wedgeAt("darker", {0, 0, 0}, 1, 190), wedgeAt("longer", {0, 0, 0}, 1, 200, 9.302F)};
        Scene scenery = before;
        Scene distant{wedgeAt("turned", {-80, 8, 2}, 2.5F)};
        const glm::vec3 distantCorner = lastCornerOf(distant[0]);
        shareRepeatedModels(scenery, distant);
        QVERIFY(scenery[1].model == before[0].model);
        QVERIFY(scenery[2].model == before[2].model && scenery[3].model == before[3].model);
        VERIFY_WITHIN(glm::distance(lastCornerOf(scenery[1]), lastCornerOf(before[1])), 0, 1e-4);
        QVERIFY(distant[0].transform == scenery[1].transform);
        VERIFY_WITHIN(glm::distance(lastCornerOf(distant[0]), distantCorner), 0, 1e-4);
    }

    void equalBlocksShareTheirMeshesAtAnyYaw() {
        Project project = sampleProject();
        project.stands.edit(0).roof = true;
        project.stands.edit(0).blocks.edit(1).yaw = 155;
        const TempFolder scratch;
        VERIFY_OK(writePack(*Baker().bake(project)->pack, scratch.path()));
        const Pack pack = loadPack(scratch.path()).value();
        QCOMPARE(pack.scenery[1].name, "South");
        QVERIFY(pack.scenery[0].model == pack.scenery[1].model);
    }

    void roundingKeepsHalfAMillimetreAtAnyScale() {
        for (const float scale : {0.01F, 1.0F, 1000.0F}) {
            Piece piece = wedgeAt("wedge", {0.123F, 0.456F, 0.789F}, 1);
            piece.transform = placement({0, 0, 0}, 0, scale);
            VERIFY_WITHIN(glm::distance(lastCornerOf(withRoundedMeshes({piece})[0]), lastCornerOf(piece)), 0, 6e-4);
        }
    }

    void redundantVerticesAndTrianglesGo() {
        Mesh mesh;
        mesh.addQuad({{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}}, glm::u8vec4(255));
        mesh.addQuad({{{1, 0, 0}, {2, 0, 0}, {2, 0.00001, 0}, {1, 1, 0}}}, glm::u8vec4(255));
        const Scene rounded = withRoundedMeshes({{"strip", {}, share(Model{{{mesh}}})}});
        QCOMPARE(rounded[0].model->parts[0].mesh.vertices.size(), 5U);
        QCOMPARE(rounded[0].model->triangleCount(), 3U);
    }

    void anAtlasKeepsEveryTexelThatAFilterCanRead() {
        const Shared<Pack> pack = Baker().bake(sampleProject())->pack;
        const Shared<Atlas> baked = pack->crowd.atlas;
        const TempFolder scratch;
        VERIFY_OK(writePack(*pack, scratch.path()));
        const Shared<Atlas> read = loadPack(scratch.path()).value().crowd.atlas;
        for (std::size_t level = 0; level < baked->color.size(); ++level) {
            const Image& color = baked->color[level];
            const auto alpha = [](glm::u8vec4 texel) { return texel.a; };
            QVERIFY(std::ranges::equal(color.texels, read->color[level].texels, {}, alpha, alpha));
            int changed = 0;
            for (int y = 0; y < color.height; ++y) {
                for (int x = 0; x < color.width; ++x) {
                    for (int near = 0; near < 9 && color.at(x, y).a > 0; ++near) {
                        const int column = std::clamp(x + near % 3 - 1, 0, color.width - 1);
                        const int row = std::clamp(y + near / 3 - 1, 0, color.height - 1);
                        const bool isKept = color.at(column, row) == read->color[level].at(column, row) &&
                                            baked->mask[level].at(column, row) == read->mask[level].at(column, row);
                        changed += isKept ? 0 : 1;
                    }
                }
            }
            QCOMPARE(changed, 0);
        }
    }

    void aTextureKeepsEvenTheColoursOfItsClearTexels() {
        for (const int alpha : {0, 255}) {
            Image image(31, 17);
            for (int index = 0; glm::u8vec4 & texel : image.texels) {
                texel = {index * 7, index * index, 255 - index, alpha};
                ++index;
            }
            QVERIFY(decodeImage(encodePng(image)).value() == image);
        }
    }

    void tracksLieAsDocumented() {
        using namespace std::string_literals;
        // Records of two numbers: (300, -1), (310, -1), (319, -1). The changes are 300, -290, -1 and -1, 1, 0.
        const std::string records = "\x2c\x01\xff\xff\x36\x01\xff\xff\x3f\x01\xff\xff"s;
        const std::string encoded = "\x58\x43\x01\x01\x02\x00\x02\x02\x00\x00\x00\x00"s;
        QCOMPARE(encodeTracks(records, 4), encoded);
        QCOMPARE(decodeTracks(encoded, 4), records);
    }

    void identicalFilesAreStoredOnce() {
        Pack pack = *Baker().bake(sampleProject())->pack;
        pack.scenarios.push_back(pack.scenarios[0]);
        // An artist's text is no file name.
        pack.scenarios[1].name = "scenarios-1-ball.bin";
        const TempFolder scratch;
        VERIFY_OK(writePack(pack, scratch.path()));
        QVERIFY(scratch.files().contains("scenarios-0-ball.bin") && !scratch.files().contains("scenarios-1-ball.bin"));
        const Pack::Scenario read = loadPack(scratch.path(), false).value().scenarios.at(1);
        QCOMPARE(read.name, pack.scenarios[1].name);
        QVERIFY(std::ranges::equal(read.match.players, pack.scenarios[1].match.players, {}, &PlayerKey::centimetres,
                                   &PlayerKey::centimetres));
    }

    void theNationalStadiumIsAtMost36Megabytes() {
        const TempFolder scratch;
        const std::string path = scratch.path("national.gspack");
        VERIFY_OK(writePackArchive(*Baker().bake(findTemplate("national-stadium")->build())->pack, path));
        QVERIFY(QFileInfo(QString::fromStdString(path)).size() <= 36'000'000);
    }
};

QTEST_GUILESS_MAIN(PackCompactionTest)
#include "PackCompactionTest.moc"
