#include "core/atlas/AtlasPacking.h"
#include "core/bake/crowd/SpectatorCatalog.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/formats/images/Images.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/project/ProjectFile.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestImages.h"

#include <QTest>

#include <map>
#include <set>

using namespace grandstand;

namespace {

/// Figures of 10 x 35 px with clear gutters. Red gives a figure's row, and green its column, in twenties.
std::string numberedSheet(int columns, int rows) {
    Image image(16 * columns, 40 * rows);
    for (int cell = 0; cell < columns * rows; ++cell) {
        fillRectangle(image, {cell % columns * 16 + 3, cell / columns * 40 + 3, 10, 35},
                      Color(20 * (cell / columns), 20 * (cell % columns), 0));
    }
    return encodePng(image);
}

/// The row and the column of that sheet which a sprite shows.
std::pair<int, int> sheetCellOf(const Pack& pack, int sprite) {
    const glm::u8vec4 texel = spriteOf(*pack.crowd.atlas, sprite).color.at(48, 176);
    return {(texel.r + 10) / 20, (texel.g + 10) / 20};
}

} // namespace

class SpriteImportTest : public QObject {
    Q_OBJECT

    const TempFolder m_scratch;
    const std::string m_project = m_scratch.path("crowd.grandstand");

    CliRun importSprites(const std::string& path, std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"import", m_project, "sprites", path});
        return runCli(options);
    }

    Project saved() const { return loadProject(m_project).value(); }

private slots:
    void init() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 30, 10);
        project.people = {};
        VERIFY_OK(saveProject(project, m_project));
    }

    void whereRowsArePeopleNobodyTurnsIntoSomebodyElse() {
        const std::string sheet = m_scratch.write("fans.png", numberedSheet(4, 3));
        QCOMPARE(importSprites(sheet, {"--rows-are", "people"}).exitCode, 0);
        const Shared<Pack> pack = packOf(saved(), true);
        std::vector<std::set<std::pair<int, int>>> shown(300);
        for (int frame = 0; frame < 12; ++frame) {
            for (std::size_t seat = 0; const TracedSeat& each : traceSeats(*pack, {.time = frame / 4.0})) {
                shown[seat++].insert(sheetCellOf(*pack, each.sprite));
            }
        }
        std::array<int, 3> seatsOfRow{};
        for (const auto& cells : shown) {
            const int row = cells.begin()->first;
            QVERIFY((cells == std::set<std::pair<int, int>>{{row, 0}, {row, 1}, {row, 2}, {row, 3}}));
            ++seatsOfRow.at(row);
        }
        for (const int seats : seatsOfRow) {
            VERIFY_WITHIN(seats, 100, 25);
        }
    }

    void theRowsOfASheetDivideOneShare() {
        QCOMPARE(importSprites(m_scratch.write("fans.png", numberedSheet(1, 5)), {"--rows-are", "people"}).exitCode, 0);
        QCOMPARE(importSprites(m_scratch.write("lone.png", numberedSheet(1, 1))).exitCode, 0);
        const Project project = saved();
        AssetCache assets;
        const SpectatorCatalog catalog = SpectatorCatalogBaker().bake(project, assets, 0, {.pictures = false}).value();
        QCOMPARE(catalog.occupants.size(), 6U);
        for (std::size_t row = 0; row < 5; ++row) {
            QCOMPARE(catalog.occupants[row].share, project.people[0].share / 5);
        }
        QCOMPARE(catalog.occupants[5].share, project.people[1].share);
    }

    void importingASheetAgainChangesWhatItsRowsAre() {
        const std::string sheet = m_scratch.write("fans.png", numberedSheet(4, 3));
        QCOMPARE(importSprites(sheet, {"--grid", "2x3", "--rows-are", "frames"}).exitCode, 0);
        QCOMPARE(packOf(saved())->crowd.persons.size(), 1U);
        QCOMPARE(importSprites(sheet, {"--rows-are", "people"}).exitCode, 0);
        QCOMPARE(saved().people.size(), 1U);
        QCOMPARE(saved().people[0].pictures[0].columns, 2);
        QCOMPARE(packOf(saved())->crowd.persons.size(), 3U);
    }

    void aSheetThatIsNotExplainedChangesNothing() {
        const std::string before = contentsOf(m_project);
        const std::string sheet = m_scratch.write("fans.png", numberedSheet(4, 9));
        VERIFY_SAYS(importSprites(sheet).err, "fans.png", "4 columns and 9 rows", "--rows-are");
        VERIFY_SAYS(importSprites(sheet, {"--rows-are", "poses"}).err, "fans.png", "8 poses", "9 rows");
        VERIFY_SAYS(importSprites(m_scratch.write("lone.png", numberedSheet(1, 1)), {"--rows-are", "people"}).err,
                    "--grid");
        QCOMPARE(importSprites(sheet, {"--grid", "0x3"}).exitCode, 2);
        QCOMPARE(contentsOf(m_project), before);
    }

    void rowsPastTheEighthJoinNoPose() {
        Project project = saved();
        project.people.add({{"fan", "fan"}})
            .pictures
            .add({{"sheet"}, m_scratch.write("fan.png", numberedSheet(2, 10)), "clapping", {}, {}, 2, 10, true})
            .assignRowPoses(project.poses);
        const Shared<Pack> pack = packOf(project, true);
        for (int pose = 0; pose < 8; ++pose) {
            const Pack::ClipView clip = pack->crowd.persons[0].clips[Pack::clipIndex(pose, {})][0];
            QCOMPARE(clip.count, 2);
            QCOMPARE(sheetCellOf(*pack, clip.first).first, (pose + 7) % 8);
        }
        VERIFY_OK(saveProject(project, m_project));
        VERIFY_SAYS(runCli({"check", m_project}).out, "10 rows", "left out");
    }

    void aSheetsRowsGoRoundAPersonInAPoseOfTheArtistsOwn() {
        Project project = saved();
        project.poses.add({{"flag", "Waving flag"}});
        VERIFY_OK(saveProject(project, m_project));
        const std::string sheet = m_scratch.write("fan.png", numberedSheet(2, 4));
        const auto rowsByYaw = [&] {
            const Shared<Pack> pack = packOf(saved(), true);
            std::map<double, int> rows;
            for (const Pack::ClipView& view : pack->crowd.persons[0].clips[Pack::clipIndex(8, {})]) {
                rows[view.yaw] = sheetCellOf(*pack, view.first).first;
            }
            return rows;
        };
        QCOMPARE(importSprites(sheet, {"--rows-are", "views", "--pose", "waving-flag"}).exitCode, 0);
        QCOMPARE(saved().people[0].pictures[0].pose, "flag");
        QVERIFY((rowsByYaw() == std::map<double, int>{{0, 0}, {90, 1}, {180, 2}, {-90, 3}}));
        QCOMPARE(importSprites(sheet, {"--view", "Back", "--turn-per-row", "-60"}).exitCode, 0);
        QVERIFY((rowsByYaw() == std::map<double, int>{{180, 0}, {120, 1}, {-120, 1}, {60, 2}, {-60, 2}, {0, 3}}));
    }

    void optionsGiveWhatAFilesNameDoesNot() {
        const std::string file = m_scratch.write("fan_elev20.png", numberedSheet(1, 1));
        const std::string before = contentsOf(m_project);
        VERIFY_SAYS(importSprites(file, {"--pose", "juggling"}).err, "juggling", "head-in-hands");
        VERIFY_SAYS(importSprites(file, {"--turn-per-row", "30"}).err, "--rows-are views");
        QCOMPARE(importSprites(file, {"--view", "sideways"}).exitCode, 2);
        QCOMPARE(contentsOf(m_project), before);
        QCOMPARE(importSprites(file, {"--view", "-30", "--elevation", "70"}).exitCode, 0);
        QVERIFY((saved().people[0].pictures[0].viewOfRow(0) == PictureView{.yaw = -30, .elevation = 20}));
        QCOMPARE(importSprites(file, {"--view", "270"}).exitCode, 0);
        QVERIFY(saved().people[0].pictures[0].side == PictureSide::Right);
    }

    void aFolderGivesEveryKindOfPictureOnce() {
        for (const auto& [name, source] : {std::pair("fan_1.TGA", "rle.tga"),
                                           {"fan_1.psd", "rle.psd"},
                                           {"fan_2.dds", "dxt5.dds"},
                                           {"fan_3.tiff", "lzw.tif"},
                                           {"fan_4.webp", "lossless.webp"},
                                           {"fan_5.psd", "rle.psd"}}) {
            m_scratch.write(std::string("fan/") + name, contentsOf(fixture(std::string("images/") + source)));
        }
        QCOMPARE(importSprites(m_scratch.path("fan")).exitCode, 0);
        const Project project = saved();
        std::string names;
        for (const Picture& picture : project.people[0].pictures) {
            names += picture.file.substr(picture.file.rfind('/'));
        }
        QCOMPARE(names, "/fan_1.TGA/fan_2.dds/fan_3.tiff/fan_4.webp/fan_5.psd");
    }

    void peopleStartAnywhereInALongLoopExceptInAPackWithTheLeastStagger() {
        QCOMPARE(importSprites(m_scratch.write("loop.png", numberedSheet(12, 1)), {"--grid", "12x1"}).exitCode, 0);
        RUN_CLI(exported, {"export", m_project, "-o", m_scratch.path("pack")});
        const auto framesShown = [&] {
            std::set<std::string> sprites;
            for (const CsvRecord& seat :
                 recordsIn(runCli({"trace", m_scratch.path("pack"), "crowd", "--time", "3"}).out)) {
                sprites.insert(seat.at("sprite"));
            }
            return sprites.size();
        };
        QCOMPARE(framesShown(), 12U);
        Pack pack = loadPack(m_scratch.path("pack")).value();
        for (Pack::Clip& clip : pack.crowd.persons[0].clips) {
            for (Pack::ClipView& view : clip) {
                view.stagger = 4;
            }
        }
        VERIFY_OK(writePack(pack, m_scratch.path("pack")));
        QCOMPARE(framesShown(), 4U);
    }
};

QTEST_GUILESS_MAIN(SpriteImportTest)
#include "SpriteImportTest.moc"
