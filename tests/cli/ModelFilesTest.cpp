#include "core/bake/Baker.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/models/FoundSeatsUpdate.h"
#include "core/edit/models/ModelPlacement.h"
#include "core/edit/models/SearchableFile.h"
#include "core/edit/trees/TrunkImport.h"
#include "core/foliage/ImpostorRasterizer.h"
#include "core/formats/models/export/ModelExport.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/seatfinding/field/PlayingArea.h"
#include "tests/support/Cli.h"
#include "tests/support/CliRender.h"
#include "tests/support/CombinedSteps.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestData.h"
#include "tests/support/TestModel.h"

#include <QTest>

using namespace grandstand;

// Models as other programs write them, from the file to seats and pictures.

namespace {

/// An empty project into which the command line has imported a model.
struct ImportedProject : TempFolder {
    explicit ImportedProject(const std::string& model, bool findSeats = true) {
        runCli({"new", "empty", project});
        std::vector<std::string> arguments{"import", project, "model", model, "--find-seats"};
        arguments.resize(findSeats ? 5 : 4);
        run = runCli(arguments);
    }

    std::vector<Seat> seats() const { return seatsOf(loadProject(project).value()); }

    std::string project = path("ground.grandstand");
    CliRun run;
};

Bounds boundsOfSeats(const std::vector<Seat>& seats) {
    Bounds bounds;
    for (const Seat& seat : seats) {
        bounds.add(seat.position);
    }
    return bounds;
}

/// A triangle in each of some named objects.
std::string objWithObjects(const std::vector<std::string>& names) {
    std::string text = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    for (const std::string& name : names) {
        text += "o " + name + "\nf 1 2 3\n";
    }
    return text;
}

bool isMostlyRed(QRgb pixel) {
    return qRed(pixel) > 2 * std::max(qGreen(pixel), qBlue(pixel));
}

} // namespace

class ModelFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everySeatIsFound_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("seats");
        for (const char* name : {"packed-gltf/plain.gltf", "packed-gltf/draco16.gltf", "packed-gltf/draco32.gltf",
                                 "packed-gltf/meshopt.glb", "packed-gltf/quantized.glb",
                                 "collision-hull-hides-stand/stand.obj", "collision-hull-hides-stand/lods.obj"}) {
            QTest::newRow(name) << name << 600;
        }
        for (const char* name : {"glass/glass.glb", "glass/glass.fbx", "mirrored/mirror.glb"}) {
            QTest::newRow(name) << name << 400;
        }
        QTest::newRow("instances") << "gpu-instanced-chairs/stand.gltf" << 96;
    }

    void everySeatIsFound() {
        QFETCH(QString, name);
        QFETCH(int, seats);
        const ImportedProject imported(fixture("models/" + name.toStdString()));
        QVERIFY2(imported.run.exitCode == 0, imported.run.err.c_str());
        QCOMPARE(std::ssize(imported.seats()), seats);
    }

    /// In Blender, each has ten treads from z = -40 to -48, and from 0.4 to 4 m high.
    void anFbxFacesAsItsAxesSay() {
        for (const std::string name : {"plain", "yup_z", "zup", "zup_negy"}) {
            const std::string path = fixture("models/fbx-axes/" + name + ".fbx");
            const std::vector<Seat> seats = ImportedProject(path).seats();
            QCOMPARE(seats.size(), 400U);
            VERIFY_WITHIN(glm::distance(boundsOfSeats(seats).center(), {0, 2.2F, -44}), 0, 0.15);
            const SearchableFile file = loadSearchableFile(path).value();
            const PlacedModel placed = ModelPlacement().appliedTo(path, file);
            QVERIFY(glm::mat3(transformOf(centred(*file.searchable, placed))) == glm::mat3(transformOf(placed)));
        }
    }

    void anFbxWithItsUpAxisNegativeIsTurnedOver() {
        const TempFolder scratch;
        std::string text = contentsOf(fixture("models/sign.fbx"));
        text.insert(text.find('1', text.find("\"UpAxisSign\"")), "-");
        text.insert(text.find('1', text.find("\"CoordAxisSign\"")), "-");
        const ImportedModel file = importModel(scratch.write("sign.fbx", text)).value();
        QVERIFY(file.up == UpAxis::Y && file.yaw == 0);
        VERIFY_WITHIN(glm::distance(file.model.bounds().low, {-1200, -400, -500}), 0, 0.01);
    }

    void aMirroredNodeFacesAsItsNormalsDo() {
        const Mesh mesh = importModel(fixture("models/mirrored/mirror.glb")).value().model.parts.at(0).mesh;
        QCOMPARE(mesh.indices.size(), 360U);
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto at = [&](int corner) { return mesh.vertices[mesh.indices[first + corner]]; };
            const glm::vec3 front = glm::cross(at(1).position - at(0).position, at(2).position - at(0).position);
            VERIFY_WITHIN(glm::dot(glm::normalize(front), at(0).normal), 1, 1e-3);
        }
    }

    void hullsAndLowerLevelsAreToldByTheirNames() {
        const TempFolder scratch;
        const std::vector<std::string> kept{"Stand_LOD0", "Roof",   "Mast_LOD2", "Wall-col",
                                            "COL_01",     "Lodge1", "Flood1",    "USPS_advert"};
        std::vector<std::string> all{"UCX_Stand_00",        "ubx_Roof",     "USP_Ball",
                                     "UCP_Post.001",        "Wall-colonly", "Ramp-convcolonly.001",
                                     "Stand_Collision",     "RoofCollider", "Stand_LOD1",
                                     "Stand_lod2_Cube.004", "Roof_LOD1",    "Mast_LOD3"};
        all.insert(all.end(), kept.begin(), kept.end());
        const ImportedModel file = importModel(scratch.write("names.obj", objWithObjects(all))).value();
        std::vector<std::string> names;
        for (const ModelObject& object : file.objects) {
            names.push_back(object.name);
        }
        QCOMPARE(names, kept);
        VERIFY_SAYS(file.notes.at(0), "8 collision hulls", "\"UCX_Stand_00\"");
        VERIFY_SAYS(file.notes.at(1), "4 lower LODs", "\"Mast_LOD3\"");
        QCOMPARE(importModel(scratch.write("hull.obj", objWithObjects({"UCX_Stand"}))).value().objects.size(), 1U);
        VERIFY_SAYS(ImportedProject(fixture("models/collision-hull-hides-stand/stand.obj")).run.err,
                    "Left out 1 collision hull: \"UCX_Stand_00\".");
    }

    /// `Stand` is a child of `Blocker`.
    void aHiddenObjectOfAnFbxIsLeftOut() {
        const ImportedModel file = importModel(fixture("models/exported/hidden.fbx")).value();
        QCOMPARE(file.notes, std::vector<std::string>{"Left out 1 hidden object: \"Blocker\"."});
        VERIFY_WITHIN(file.model.bounds().high.x * file.metresPerUnit, 1, 1e-4);
    }

    void anObjsOpacityMakesGlassThatSurvivesExport() {
        for (const std::string line : {"d 0.2", "Tr 0.8"}) {
            const TempFolder scratch;
            scratch.write("pane.mtl", "newmtl glass\nKd 1 1 1\n" + line + "\n");
            const Model model = importModel(scratch.write("pane.obj", "mtllib Art\\PANE.mtl\nusemtl glass\n" +
                                                                          objWithObjects({"Pane"})))
                                    .value()
                                    .model;
            for (const auto& [format, name] : {std::pair(ModelFormat::Glb, "out.glb"),
                                               {ModelFormat::Fbx, "out.fbx"},
                                               {ModelFormat::Obj, "out.obj"}}) {
                VERIFY_OK(exportScene({{"Pane", {}, share(model)}}, format, scratch.path(name), {}));
                const ModelPart part = importModel(scratch.path(name)).value().model.parts.at(0);
                QCOMPARE(part.opacity, Opacity::Blended);
                QCOMPARE(part.mesh.vertices[0].color.a, 51);
            }
        }
    }

    void aTextureIsFoundHoweverItIsSpelt() {
        for (const auto& [named, stored] : {std::pair("100%.png", "100%.png"),
                                            {"50%beige.png", "50%beige.png"},
                                            {"a%20b.png", "a%20b.png"},
                                            {"a%20b.png", "a b.png"},
                                            {"Maps/SIGN.PNG", "maps/sign.png"},
                                            {"C:\\Users\\Me\\Maps\\Sign.png", "maps/sign.png"},
                                            {"sign.png", "Textures/sign.png"}}) {
            const TempFolder scratch;
            scratch.write(stored, contentsOf(fixture("models/sign.png")));
            scratch.write("sign.mtl", std::string("newmtl paint\nmap_Kd ") + named + "\n");
            const ImportedModel file =
                importModel(scratch.write("sign.obj", contentsOf(fixture("models/sign.obj")))).value();
            QVERIFY2(file.textureErrors.empty(), named);
            QCOMPARE(file.textureFiles.at(0).path, scratch.path(stored));
        }
    }

    void aDaesTextureMayHaveABarePercentSign() {
        const TempFolder scratch;
        scratch.write("50%.png", contentsOf(fixture("models/sign.png")));
        const std::string dae = replaced(contentsOf(fixture("models/sign.dae")), "sign.png", "50%.png");
        QCOMPARE(importModel(scratch.write("sign.dae", dae)).value().model.parts.at(0).texture->width, 2);
    }

    void aFileThatIsCutShortSaysSo() {
        for (const std::string name : {"sign.gltf", "sign.glb", "sign.dae", "glass/glass.fbx", "sign.obj"}) {
            const TempFolder scratch;
            const std::string whole = contentsOf(fixture("models/" + name));
            const std::size_t length = name.ends_with("obj") ? whole.rfind("\nf ") + 5 : whole.size() * 3 / 4;
            const ImportedProject imported(scratch.write(name, whole.substr(0, length)));
            QCOMPARE(imported.run.exitCode, 1);
            VERIFY_SAYS(imported.run.err, name + ": is cut short");
            QVERIFY(loadProject(imported.project).value().models.empty());
        }
    }

    void anObjThatStopsInsideAFaceIsRefused() {
        const TempFolder scratch;
        const std::string head = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\n";
        for (const char* last : {"f 1/1 2/1", "f 1/1 2/1 3", "f 1/1 2/1 3/", "f 1/1 2/1 3/1 "}) {
            VERIFY_REFUSED(importModel(scratch.write("cut.obj", head + "f 1/1 2/1 3/1 4/1\n" + last)), "cut short");
        }
        for (const char* faces : {"f 1 2 3\nf 1 3 4", "f 1 2 3 \nf 1 3 4 ", "f 1 2 3 \r\nf 1 3 4 "}) {
            QCOMPARE(importModel(scratch.write("whole.obj", head + faces)).value().model.triangleCount(), 2U);
        }
    }

    /// The digests are those that the first release wrote.
    void aVersionOneProjectKeepsItsModelWhereItWasAndExports() {
        for (const auto& [name, digest] : {std::pair("fbx-axes/yup_z.fbx", "14eae73b97604661"),
                                           {"mirrored/mirror.glb", "ee24f64be54c8bdd"},
                                           {"collision-hull-hides-stand/lods.obj", "bbca939ebf9eb538"},
                                           {"packed-gltf/draco16.gltf", "0a21ab79bb227b30"}}) {
            Project project;
            project.models.add({{"model", "Model"}, fixture(std::string("models/") + name)}).seatedShape = digest;
            project.stands.add({{"stand", "Stand"}}).model = "model";
            const auto awaitsReload = [&] {
                return std::ranges::any_of(Baker().bake(project, {.pictures = false}).value().problems,
                                           &Problem::needsReload);
            };
            QVERIFY2(!awaitsReload(), name);
            project.models.edit(0).seatedShape = "0123456789abcdef";
            QVERIFY2(awaitsReload(), name);
        }
        VERIFY_WITHIN(importModel(fixture("models/fbx-axes/yup_z.fbx")).value().model.bounds().low.z, 4000, 0.1);
    }

    void aLowerLevelThatVersionOneSeatedStaysUntilAReload() {
        const std::string path = fixture("models/collision-hull-hides-stand/lods.obj");
        Project project;
        project.models.add({{"model", "Model"}, path}).seatedShape = "bbca939ebf9eb538";
        Baker baker;
        const auto triangles = [&] {
            return baker.bake(project, {.pictures = false}).value().pack->scenery.back().model->triangleCount();
        };
        // The finest level has 40, and the lower one 4.
        QCOMPARE(triangles(), 44U);
        QCOMPARE(triangles(), 44U);
        VERIFY_OK(seatModel(project, "model",
                            findSeats(*loadSearchableFile(path).value().searchable, project.models[0]).value()));
        QCOMPARE(triangles(), 40U);
    }

    void aBoardShowsItsTextureAndItsHoles_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("left");
        QTest::addColumn<bool>("right");
        QTest::newRow("WebP") << "webp-texture/board.gltf" << true << true;
        QTest::newRow("transform") << "texture-transform/board.gltf" << true << true;
        QTest::newRow("map_d") << "opacity-map/board.obj" << true << false;
        QTest::newRow("glass") << "opacity-map/glass.gltf" << false << false;
    }

    void aBoardShowsItsTextureAndItsHoles() {
        QFETCH(QString, name);
        QFETCH(bool, left);
        QFETCH(bool, right);
        const ImportedProject imported(fixture("models/" + name.toStdString()), false);
        const QImage picture = rendered(imported.project, {"--size", "320x180", "--eye", "0,3,8", "--target", "0,3,0"});
        for (const auto& [x, isRed] : {std::pair(90, left), {230, right}}) {
            QCOMPARE(isMostlyRed(picture.pixel(x, 75)), isRed);
            QCOMPARE(qBlue(picture.pixel(x, 75)) > 150, !isRed);
        }
    }

    /// The model's leaf is a card from (-2, 3) to (2, 7), red with clear corners.
    void aTrunksOwnLeavesAreCutOutAtEveryLevel() {
        const std::string path = fixture("models/tree-with-own-leaves/tree.grandstand");
        const Pack::Species tree = Baker().bake(loadProject(path).value()).value().pack->species.at(0);
        const ModelPart& leaf = tree.woodAt(2)->parts.at(1);
        QCOMPARE(leaf.opacity, Opacity::Cutout);
        const auto isSolid = [](glm::u8vec4 texel) { return texel.a >= 128; };
        const double share = static_cast<double>(std::ranges::count_if(leaf.texture->texels, isSolid)) /
                             static_cast<double>(leaf.texture->texels.size());
        const glm::vec2 card = 2.0F * impostorView(tree.hull, 0).halfSize;
        const auto covered =
            static_cast<double>(std::ranges::count_if(rasterizeImpostor(tree, {}).color.texels, isSolid));
        VERIFY_WITHIN(covered / (96 * 96) * card.x * card.y, 16 * share + 0.3 * 3, 0.8);

        const QImage picture =
            rendered(path, {"--species", "own", "--size", "200x200", "--eye", "0,5,12", "--target", "0,5,0"});
        QVERIFY(isMostlyRed(picture.pixel(100, 100)));
        QVERIFY(qBlue(picture.pixel(76, 76)) > 150);
    }

    void aTrunkKeepsItsColoursAndGetsNoSecondCrown() {
        const TempFolder scratch;
        scratch.write("post.mtl", "newmtl moss\nKd 0 1 0\n");
        Project project;
        VERIFY_OK(importTrunk(project,
                              scratch.write("post.obj", "mtllib post.mtl\nusemtl moss\n" + objWithObjects({"Post"}))));
        VERIFY_OK(importTrunk(project, fixture("models/tree-with-own-leaves/tree.gltf")));
        std::vector<std::string> notes;
        VERIFY_OK(importTrunk(project, fixture("models/collision-hull-hides-stand/lods.obj"), &notes));
        QCOMPARE(notes, std::vector<std::string>{"Left out 1 lower LOD: \"Stand_LOD1\"."});
        QVERIFY(project.species[0].leafGroups.size() == 1 && project.species[1].leafGroups.empty());
        const ModelPart post = Baker().bake(project).value().pack->species.at(0).woodAt(0)->parts.at(0);
        QVERIFY(*post.texture == Image(1, 1, glm::u8vec4(255)));
        QVERIFY(post.mesh.vertices[0].color.r == 0 && post.mesh.vertices[0].color.g > 70);
    }

    void theRealCanyonHasItsStatedSize() {
        REQUIRE_REAL_FILE(path, "models/canyon/track-draco.glb");
        const auto file = importModel(path.toStdString());
        VERIFY_OK(file);
        const glm::vec2 size = inPlan(file->model.bounds().high - file->model.bounds().low);
        VERIFY_WITHIN(std::min(size.x, size.y), 650, 50);
        VERIFY_WITHIN(std::max(size.x, size.y), 800, 50);
        QCOMPARE(std::ranges::count(file->model.parts, Opacity::Blended, &ModelPart::opacity), 1);
    }
};

QTEST_GUILESS_MAIN(ModelFilesTest)
#include "ModelFilesTest.moc"
