#include "core/formats/models/import/ModelImport.h"
#include "core/edit/files/Relinking.h"
#include "core/edit/models/ModelPlacement.h"
#include "tests/support/CombinedSteps.h"

#include "core/formats/images/Images.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestData.h"

using namespace grandstand;

// Each fixture is the same sign in its format's own terms. It faces +Z from (10, 3, -5) to (12, 4, -5), and shows red,
// green, blue and white from its top left. The DAE and the FBX are in centimetres, with Z up.

namespace {

/// The model at `path` as a pack would hold it.
Piece placed(const std::string& path, const ModelPlacement& placement = {}) {
    Project project;
    if (const auto added = addModel(project, path, placement); !added) {
        qFatal("%s", added.error().message.c_str());
    }
    return Baker().bake(project, {.pictures = false}).value().pack->scenery.back();
}

Bounds boundsOf(const Piece& piece) {
    return transformed(piece.model->bounds(), piece.transform);
}

void verifyBounds(const Piece& piece, glm::vec3 low, glm::vec3 high) {
    for (int axis = 0; axis < 3; ++axis) {
        VERIFY_WITHIN(boundsOf(piece).low[axis], low[axis], 0.001);
        VERIFY_WITHIN(boundsOf(piece).high[axis], high[axis], 0.001);
    }
}

void addFormats() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"sign.gltf", "sign.glb", "sign.obj", "sign.dae", "sign.fbx"}) {
        QTest::newRow(name) << name;
    }
}

} // namespace

class ModelImportTest : public QObject {
    Q_OBJECT

private slots:
    void transformsUnitsAxesAndTexturesApply_data() { addFormats(); }
    void transformsUnitsAxesAndTexturesApply() {
        QFETCH(QString, name);
        const Piece sign = placed(fixture("models/" + name.toStdString()));
        verifyBounds(sign, {10, 3, -5}, {12, 4, -5});
        QCOMPARE(sign.model->triangleCount(), 2U);
        const ModelPart& part = sign.model->parts.at(0);
        QVERIFY(part.texture && part.opacity == Opacity::Opaque);
        QVERIFY(*part.texture == loadImage(fixture("models/sign.png")).value());
        QVERIFY(part.texture->at(1, 0) == glm::u8vec4(0, 255, 0, 255));
        for (const Vertex& vertex : part.mesh.vertices) {
            const glm::vec3 corner = sign.transform * glm::vec4(vertex.position, 1);
            VERIFY_WITHIN(vertex.uv.x, (corner.x - 10) / 2, 0.001);
            VERIFY_WITHIN(vertex.uv.y, 4 - corner.y, 0.001);
            VERIFY_WITHIN(glm::normalize(glm::mat3(sign.transform) * vertex.normal).z, 1, 0.001);
            QCOMPARE(vertex.color.g, 255);
        }
    }

    void scaleAndUpReplaceTheFilesOwn() {
        for (const std::string name : {"models/sign.dae", "models/sign.fbx"}) {
            verifyBounds(placed(fixture(name), {.scale = 0.1}), {100, 30, -50}, {120, 40, -50});
            verifyBounds(placed(fixture(name), {.up = UpAxis::Y}), {10, 5, 3}, {12, 5, 4});
        }
        verifyBounds(placed(fixture("models/sign.obj"), {2, UpAxis::Z, {1, 20, 300}}), {21, 10, 292}, {25, 10, 294});
    }

    void aColourWithNoTextureTintsTheVertices() {
        const TempFolder scratch;
        scratch.write("sign.mtl", "newmtl paint\nKd 1 0.2 0\n");
        const auto sign = importModel(scratch.write("SIGN.OBJ", contentsOf(fixture("models/sign.obj"))));
        VERIFY_OK(sign);
        QVERIFY(!sign->model.parts[0].texture);
        QVERIFY(sign->model.parts[0].mesh.vertices[0].color == glm::u8vec4(255, 51, 0, 255));
    }

    void aMissingMaterialOrBufferFileIsNamed() {
        const TempFolder scratch;
        const auto sign = importModel(scratch.write("other.obj", contentsOf(fixture("models/sign.obj"))));
        VERIFY_SAYS(sign.value().textureErrors.at(0).message, scratch.path("sign.mtl"));
        QVERIFY(importModel(fixture("models/sign.obj")).value().textureErrors.empty());
        const std::string gltf = replaced(contentsOf(fixture("models/sign.gltf")), "data:", "sign.bin\", \"name\": \"");
        VERIFY_REFUSED(importModel(scratch.write("sign.gltf", gltf)), "sign.gltf: ", "sign.bin");
    }

    void aMissingTextureIsAWarningUntilItArrives() {
        const TempFolder scratch;
        const std::string gltf = replaced(contentsOf(fixture("models/sign.gltf")), "sign.png", "art/my%20sign.png");
        Project project;
        const Id model = addModel(project, scratch.write("sign.gltf", gltf)).value();
        Baker baker;
        const Bake missing = baker.bake(project, {.pictures = false}).value();
        const Problem& problem = missing.problems.back();
        QVERIFY(problem.severity == Problem::Severity::Warning && problem.item == model);
        VERIFY_SAYS(problem.message, scratch.path("art/my sign.png"), "placeholder");
        QVERIFY(missing.pack->scenery.back().model->parts[0].texture->width > 2);

        scratch.write("art/my sign.png", contentsOf(fixture("models/sign.png")));
        const Bake found = baker.bake(project, {.pictures = false}).value();
        QCOMPARE(found.problems.size(), missing.problems.size() - 1);
        QCOMPARE(found.pack->scenery.back().model->parts[0].texture->width, 2);
    }

    void aDamagedModelIsRefusedAndChangesNothing_data() { addFormats(); }
    void aDamagedModelIsRefusedAndChangesNothing() {
        QFETCH(QString, name);
        const TempFolder scratch;
        const std::string whole = contentsOf(fixture("models/" + name.toStdString()));
        for (const std::string& bytes : {std::string(), whole.substr(0, whole.size() / 2), std::string(900, '\xa7')}) {
            const std::string path = scratch.write(name.toStdString(), bytes);
            Project project;
            VERIFY_REFUSED(addModel(project, path), path + ": ");
            QVERIFY(project.models.empty());
        }
    }

    void filesThatAreNoSceneryAreRefusedWithTheCause() {
        const TempFolder scratch;
        const auto refusal = [&](const std::string& name, const std::string& text) {
            return importModel(scratch.write(name, text));
        };
        VERIFY_REFUSED(importModel(scratch.path("none.fbx")), "none.fbx", "no such file");
        VERIFY_REFUSED(refusal("stand.blend", "BLENDER"), "stand.blend", ".gltf, .glb, .vrm, .fbx, .obj or .dae");
        VERIFY_REFUSED(refusal("wire.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n"), "wire.obj", "no triangles");
        VERIFY_REFUSED(refusal("nan.obj", "v 0 0 0\nv 1 0 0\nv nan 1 0\nf 1 2 3\n"), "nan.obj", "not numbers");
        VERIFY_REFUSED(refusal("index.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"), "index.obj", "out of range");
        const std::string dae = contentsOf(fixture("models/sign.dae"));
        VERIFY_REFUSED(
            refusal("nodes.dae", dae.substr(0, dae.find("<instance_geometry")) + dae.substr(dae.find("</node>"))),
            "nodes.dae", "no triangles");
    }

    void imagesAreRefusedWhenDamagedOrTooLarge() {
        const TempFolder scratch;
        const std::string png = encodePng(Image(64, 64));
        VERIFY_REFUSED(loadImage(scratch.write("cut.png", png.substr(0, png.size() / 2))), "cut.png", "damaged");
        VERIFY_OK(decodeImage(png, 64));
        VERIFY_REFUSED(decodeImage(png, 63), "64 x 64 px", "limit of 63 x 63");
    }

    void theRealStandIsOneSizeInFourFormats() {
        REQUIRE_REAL_FILE(folder, "models/grandstand");
        for (const std::string extension : {"glb", "obj", "dae", "fbx"}) {
            const Piece stand = placed(folder.toStdString() + "/grandStand." + extension);
            const glm::vec3 size = (boundsOf(stand).high - boundsOf(stand).low) / (extension == "fbx" ? 10.0F : 1.0F);
            VERIFY_WITHIN(glm::distance(size, {1, 0.8963F, 1}), 0, 0.001);
            QVERIFY(stand.model->parts.size() >= 3);
        }
    }

    void theRealStadiumHasItsStatedSize() {
        REQUIRE_REAL_FILE(file, "models/stadium/scene.gltf");
        const Piece stadium = placed(file.toStdString(), {.scale = 0.01});
        QCOMPARE(stadium.model->triangleCount(), 10854U);
        verifyBounds(stadium, {-98.5715F, 4.3866F, -80.7724F}, {98.4862F, 52.2226F, 80.7724F});
        VERIFY_SAYS(importModel(file.toStdString())->textureErrors.at(0).message, "stadium_baseColor.png");
    }

    void theRealTreesStandUpright() {
        REQUIRE_REAL_FILE(oakFile, "models/oak/oak_tree.dae");
        REQUIRE_REAL_FILE(trunkFile, "models/trunk/trunkLong.obj");
        const Piece oak = placed(oakFile.toStdString());
        QCOMPARE(oak.model->triangleCount(), 455U + 159 + 334);
        VERIFY_WITHIN(boundsOf(oak).high.y - boundsOf(oak).low.y, 6.6, 0.1);
        verifyBounds(placed(trunkFile.toStdString()), {-0.297F, 0, -0.3364F}, {0.2472F, 1.2944F, 0.2754F});
    }

    void aLocatedTextureIsUsedFromWhereItIs() {
        const TempFolder scratch;
        Project project;
        const Id model = addModel(project, scratch.write("sign.gltf", contentsOf(fixture("models/sign.gltf")))).value();
        Baker baker;
        const Bake missing = baker.bake(project, {.pictures = false}).value();
        QCOMPARE(missing.problems.back().unreadTexture, "sign.png");
        const std::string other = scratch.write("elsewhere/renamed.png", contentsOf(fixture("models/sign.png")));
        QCOMPARE(locateTextures(project, model, "sign.png", other, missing.problems), 1U);
        const Bake found = baker.bake(project, {.pictures = false}).value();
        QVERIFY(found.problems.size() == missing.problems.size() - 1 && found.files.contains(other));
        QCOMPARE(found.pack->scenery.back().model->parts[0].texture->width, 2);
    }
};

QTEST_GUILESS_MAIN(ModelImportTest)
#include "ModelImportTest.moc"
