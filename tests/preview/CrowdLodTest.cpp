#include "core/bake/Baker.h"
#include "core/formats/pack/PackFiles.h"
#include "core/runtime/drawing/CameraFollowingBall.h"
#include "core/templates/Templates.h"
#include "preview/software/Slab.h"
#include "tests/support/CliRender.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TestImages.h"
#include "tests/support/TestRenderer.h"

using namespace grandstand;

namespace {

Frame frameOf(const Pack& pack, std::string_view camera, double time) {
    const auto found = std::ranges::find(pack.cameras, camera, &Pack::Camera::name);
    return {
        .view = viewOf(*found, pack.field(), *pack.scenarios[0].match.ball, time), .size = {480, 270}, .time = time};
}

glm::vec3 towards(float azimuthDegrees, float elevationDegrees) {
    const float elevation = glm::radians(elevationDegrees);
    return facing(glm::radians(azimuthDegrees)) * std::cos(elevation) + worldUp * std::sin(elevation);
}

} // namespace

class CrowdLodTest : public QObject {
    Q_OBJECT

    TestRenderer m_studio;
    Baker m_baker;
    const Project m_project = findTemplate("national-stadium")->build();
    const Shared<Pack> m_stadium = m_baker.bake(m_project)->pack;

    /// The stadium's people in one full block, whose middle is near (0, 4, -48).
    Project oneBlock(double curve) const {
        Project project = m_project;
        project.stands = {};
        project.trees = {};
        project.regions.edit(0).occupancy = 1;
        Block& block = addSimpleBlock(project, 28, 20, project.regions[0].id);
        block.curve = curve;
        block.structure = Structure::Solid;
        return project;
    }

private slots:
    void aProjectAndItsPackLookTheSame() {
        const QTemporaryDir folder;
        QVERIFY(writePack(*m_stadium, folder.path().toStdString()));
        const auto loaded = loadPack(folder.path().toStdString());
        QVERIFY(loaded);
        const Shared<Pack> pack = share(*loaded);
        TestRenderer other;
        for (const auto& [camera, time] : {std::pair("broadcast", 22), {"aerial", 45}, {"close-up", 23}}) {
            const QImage picture = m_studio.render(m_stadium, frameOf(*m_stadium, camera, time));
            // An export rounds the meshes, which moves a few pixels at their edges.
            QVERIFY2(shareThatDiffers(picture, other.render(pack, frameOf(*pack, camera, time))) < 0.002, camera);
        }
    }

    void compressedAtlasesGiveTheSamePixels() {
        const Shared<Pack> compressed = Baker().bake(m_project, {.compressesAtlases = true})->pack;
        TestRenderer other;
        for (const char* camera : {"close-up", "aerial"}) {
            Frame frame = frameOf(*m_stadium, camera, 23);
            frame.size *= 2;
            frame.quality = Quality::Fast;
            QCOMPARE(other.render(compressed, frame), m_studio.render(m_stadium, frame));
        }
    }

    void leavingOutTheFinestLevelsChangesNoPicture() {
        const glm::vec3 seat = m_stadium->crowd.blocks[0].positionOf(m_stadium->crowd.seats[20]) + worldUp;
        const glm::vec3 back = glm::normalize(glm::vec3(0, 30, 0) - seat);
        const auto from = [&](float distance, float fov) {
            return Frame{.view = {seat + back * distance, seat, fov},
                         .size = {640, 270},
                         .quality = Quality::Fast,
                         .onlyCrowd = true,
                         .allowsShortcuts = false};
        };
        // Once it has been this near, a renderer keeps every level.
        m_studio.render(m_stadium, from(2, 30));
        for (const float fov : {30, 75}) {
            TestRenderer nearing;
            for (int step = 0; step < 16; ++step) {
                const Frame frame = from(50 * std::pow(0.8F, static_cast<float>(step)), fov);
                QCOMPARE(nearing.render(m_stadium, frame), m_studio.render(m_stadium, frame));
            }
        }
    }

    void scrubbingGivesThePictureThatPlayingDoes() {
        const auto at = [&](TestRenderer& studio, double time) {
            Frame frame = frameOf(*m_stadium, "broadcast", time);
            frame.quality = Quality::Fast;
            return studio.render(m_stadium, frame);
        };
        std::vector<QImage> played;
        for (int step = 0; step < 12; ++step) {
            played.push_back(at(m_studio, 19.5 + step / 4.0));
        }
        QVERIFY(shareThatDiffers(played[10], played[11]) > 0.1);
        TestRenderer scrubbing;
        for (const int step : {11, 3, 7, 0}) {
            QCOMPARE(at(scrubbing, 19.5 + step / 4.0), played[step]);
            at(scrubbing, 4000);
        }
    }

    void aRendererKeepsNothingStaleFromAnEarlierPack() {
        Project project = oneBlock(0);
        const std::vector<std::function<void()>> edits{
            [&] { edit<Block>(project, "block 0").paint = {{3, 0, 20, project.regions[2].id}}; },
            [&] { edit<Block>(project, "block 0").tint = pureYellow; },
            [&] { edit<Block>(project, "block 0").rows = 30; },
            [&] { project.modes.edit(0).center = 1.6; },
            [&] { project.people.ownItems().resize(3); },
            [&] { project.stands = {}; }};
        const Frame frame{.view = {{10, 10, -5}, {0, 4, -48}, 25}, .size = {240, 160}, .quality = Quality::Fast};
        QImage before = m_studio.render(m_baker.bake(project)->pack, frame);
        for (const auto& change : edits) {
            change();
            const Shared<Pack> pack = m_baker.bake(project)->pack;
            const QImage after = m_studio.render(pack, frame);
            QVERIFY(after != std::exchange(before, after));
            QCOMPARE(after, TestRenderer().render(pack, frame));
        }
    }

    void onAnOrbitAChangeOfFormShowsLessThanHalfAPixelOfMotion() {
        const float focalPixels = 120 / std::tan(glm::radians(6.5F));
        int changes = 0;
        double worst = 0;
        for (const double curve : {0, 18}) {
            const Shared<Pack> pack = m_baker.bake(oneBlock(curve))->pack;
            const BlockBillboards block = layOutBillboards(pack->crowd).blocks[0];
            const glm::vec3 middle(0, 4, -48);
            for (const auto& [distance, elevation] : {std::pair(26.0F, 25.0F), {70, 25}, {110, 15}, {300, 45}}) {
                const auto eyeAt = [&](int degrees) {
                    return middle + distance * towards(static_cast<float>(degrees), elevation);
                };
                for (int degrees = 0; degrees < 360; ++degrees) {
                    const BillboardForm before = chooseForm(block, eyeAt(degrees - 1), focalPixels);
                    if (before == chooseForm(block, eyeAt(degrees), focalPixels)) {
                        continue;
                    }
                    // As sharp as a picture 720 px high with a field of view of 40°: a pixel is a milliradian.
                    Frame frame{
                        .view = {eyeAt(degrees), middle, 13}, .size = {240, 240}, .time = 10, .onlyCrowd = true};
                    const QImage next = m_studio.render(pack, frame);
                    Frame nudged = frame;
                    nudged.view.target += frame.view.axes() * glm::vec3(0.5F * distance / 1000, 0, 0);
                    frame.form = before;
                    worst = std::max(worst, shareThatDiffers(next, m_studio.render(pack, frame)) /
                                                shareThatDiffers(next, m_studio.render(pack, nudged)));
                    ++changes;
                }
            }
        }
        qInfo("The worst of %d changes of form alters %.2f times as much as a half-pixel pan", changes, worst);
        QVERIFY(changes >= 20 && worst < 1);
    }

    void aFullStandLooksFullFromAllRoundAndFromAbove() {
        Project project = oneBlock(0);
        // Tinted so, spectators alone have no red or blue.
        edit<Block>(project, "block 0").tint = pureGreen;
        const Shared<Pack> pack = m_baker.bake(project)->pack;
        const glm::vec3 middle(0, 4.6, -48);
        double least = 1;
        for (int azimuth = 0; azimuth < 360; azimuth += 30) {
            for (const float elevation : {20, 45, 70, 88}) {
                if (elevation < 45 && azimuth > 90 && azimuth < 270) {
                    continue;
                }
                const Frame frame{
                    .view = {middle + 150.0F * towards(static_cast<float>(azimuth), elevation), middle, 1.2F},
                    .size = {64, 64},
                    .quality = Quality::Fast};
                const QImage picture = m_studio.render(pack, frame);
                const double share = countPixels(picture, [](Color color) { return color.r + color.b < 50; }) / 4096.0;
                least = std::min(least, share);
            }
        }
        qInfo("Spectators cover at least %.0f%% of the stand", 100 * least);
        QVERIFY(least > 0.45);
    }

    void aSlabShowsTheCrowdThatBillboardsDo_data() {
        QTest::addColumn<bool>("isFlat");
        QTest::addColumn<double>("mostLost");
        QTest::newRow("flat art") << true << 0.1;
        // Seen aslant, a seated character's shins lie in front of the next seat, where a slab does not look for them.
        QTest::newRow("characters") << false << 0.2;
    }

    void aSlabShowsTheCrowdThatBillboardsDo() {
        QFETCH(bool, isFlat);
        QFETCH(double, mostLost);
        const auto isCrowd = [](Color color) { return color != crowdBackground; };
        double worstCover = 0;
        int views = 0;
        for (const double curve : {0, 18}) {
            const Shared<Pack> pack =
                isFlat ? packOf(withFlatArt(oneBlock(curve)), true) : m_baker.bake(oneBlock(curve))->pack;
            const glm::vec3 middle(0, 4, -48);
            for (const float azimuth : {0, 35, 80, 150, 180}) {
                for (const float elevation : {8, 40, 80}) {
                    // 5 pixels a metre.
                    Frame frame{.view = {middle + 200.0F * towards(azimuth, elevation), middle, 9.15F},
                                .size = {160, 160},
                                .time = 10,
                                .quality = Quality::Fast,
                                .onlyCrowd = true};
                    const QImage chosen = m_studio.render(pack, frame);
                    frame.allowsShortcuts = false;
                    const QImage billboards = m_studio.render(pack, frame);
                    views += chosen != billboards ? 1 : 0;
                    worstCover = std::max(worstCover, std::abs(1 - 1.0 * countPixels(chosen, isCrowd) /
                                                                       countPixels(billboards, isCrowd)));
                }
            }
        }
        qInfo("In %d views, a slab covers at worst %.1f%% more or less than billboards", views, 100 * worstCover);
        QVERIFY(views >= (isFlat ? 10 : 8) && worstCover < mostLost);
    }

    void aSlabHasJustEnoughFacetsForItsCurve() {
        // An arc of 12 m and radius r bows 12² / 8r: here 0.18 m, and each half of it 0.045 m.
        constexpr float radius = 100;
        Slab slab;
        QCOMPARE(facetsOf(slab, 16), 1);
        for (std::size_t corner = 0; corner < slab.corners.size(); ++corner) {
            const float x = 3.0F * static_cast<float>(corner % Slab::columns) - 6;
            slab.corners[corner] = {x, 0, std::sqrt(radius * radius - x * x), x};
        }
        for (const auto& [pixelsPerMetre, facets] : {std::pair(2.7F, 1), {2.9F, 2}, {11.0F, 2}, {11.3F, 4}}) {
            QCOMPARE(facetsOf(slab, pixelsPerMetre), facets);
        }
    }

    void aSlowZoomFlickersNoMoreWithSlabs() {
        const Shared<Pack> pack = m_baker.bake(oneBlock(18))->pack;
        // The change from each frame to the next, from 4 to 25 pixels a metre, 2% at a time.
        const auto changes = [&](bool simplifies) {
            std::vector<double> shares;
            QImage last;
            for (int step = 0; step < 93; ++step) {
                const auto fov = static_cast<float>(17 / std::pow(1.02, step));
                const QImage next = m_studio.render(pack, {.view = {{20, 22, 50}, {0, 4, -48}, fov},
                                                           .size = {120, 120},
                                                           .time = 10,
                                                           .quality = Quality::Fast,
                                                           .allowsShortcuts = simplifies});
                shares.push_back(step == 0 ? 0 : shareThatDiffers(last, next));
                last = next;
            }
            return shares;
        };
        const std::vector<double> simple = changes(true);
        const std::vector<double> whole = changes(false);
        const double flicker = std::reduce(simple.begin(), simple.end()) / std::reduce(whole.begin(), whole.end());
        double pop = 0;
        for (std::size_t step = 1; step < simple.size(); ++step) {
            pop = std::max(pop, simple[step] / whole[step]);
        }
        qInfo("A simplified zoom changes %.2f times as many pixels a frame, and at worst %.2f times", flicker, pop);
        QVERIFY(simple != whole && flicker < 1.1 && pop < 1.5);
    }

    void leavingOutWhatIsHiddenChangesNoPicture() {
        for (const char* camera : {"broadcast", "aerial", "close-up"}) {
            Frame frame = frameOf(*m_stadium, camera, 22);
            const QImage culled = m_studio.render(m_stadium, frame);
            frame.allowsShortcuts = false;
            QVERIFY2(shareThatDiffers(culled, m_studio.render(m_stadium, frame)) < 0.0005, camera);
        }
    }

    void aFastPictureKeepsItsColoursFromAfar() {
        double worst = 0;
        for (const char* camera : {"broadcast", "aerial"}) {
            Frame frame = frameOf(*m_stadium, camera, 22);
            frame.quality = Quality::Fast;
            frame.size = {1280, 720};
            const auto blurred = [&] {
                return m_studio.render(m_stadium, frame)
                    .scaled(40, 22, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            const QImage simple = blurred();
            frame.allowsShortcuts = false;
            worst = std::max(worst, shareThatDiffers(simple, blurred()));
        }
        qInfo("Simplifying visibly changes %.1f%% of the picture's 32-pixel squares", 100 * worst);
        QVERIFY(worst < 0.02);
    }
};

QTEST_MAIN(CrowdLodTest)
#include "CrowdLodTest.moc"
