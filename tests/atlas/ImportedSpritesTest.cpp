#include "core/atlas/AtlasPacking.h"
#include "core/bake/Baker.h"
#include "core/edit/crowd/PoseOrder.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/people/PictureImport.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TestData.h"
#include "tests/support/TestImages.h"

#include <set>

using namespace grandstand;

namespace {

/// Ten seats for `person` alone.
Project seating(const Person& person) {
    Project project = simpleCrowdProject();
    addSimpleBlock(project, 10);
    project.people = {};
    project.people.add(person);
    return project;
}

/// Ten seats for the person that a drop of `path` makes.
Project seatingDropped(const std::string& path) {
    Project project = seating({});
    project.people = {};
    if (const auto added = addPictures(project, {}, std::array{path}); !added) {
        qFatal("%s", added.error().message.c_str());
    }
    return project;
}

/// The colour half a metre up the middle of each frame of a clip.
std::vector<Color> framesOf(const Pack& pack, BuiltInPose pose, PictureSide side = PictureSide::Front) {
    const Pack::ClipView clip =
        pack.crowd.persons[0].clips[Pack::clipIndex(static_cast<int>(pose), Density::Full)][static_cast<int>(side)];
    std::vector<Color> colors;
    for (int frame = 0; frame < clip.count; ++frame) {
        colors.emplace_back(spriteOf(*pack.crowd.atlas, clip.first + frame).color.at(48, 176));
    }
    return colors;
}

/// The width and height in metres of what is solid in the first sprite, and how far up that begins.
glm::dvec3 measure(const Pack& pack) {
    const Image image = spriteOf(*pack.crowd.atlas, 0).color;
    QRect solid;
    for (int index = 0; index < std::ssize(image.texels); ++index) {
        solid |= image.texels[index].a >= 128 ? QRect(index % image.width, index / image.width, 1, 1) : QRect();
    }
    return glm::dvec3(solid.width(), solid.height(), 223 - solid.bottom()) / 96.0 * pack.crowd.persons[0].scale;
}

/// Cells of 10 x 35 px, in rows.
Image gridOf(int columns, const std::vector<Color>& cells) {
    Image image(10 * columns, 35 * static_cast<int>(cells.size()) / columns);
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        fillRectangle(image, {cell % columns * 10, cell / columns * 35, 10, 35}, cells[cell]);
    }
    return image;
}

} // namespace

class ImportedSpritesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Person personOf(const Image& image, const Picture& picture = {}) {
        Person person{{"own", "own"}};
        person.pictures.add(picture).file = savePng(m_folder, "own.png", image);
        return person;
    }

private slots:
    void aLonePictureIsUsedForEveryPoseAndSide() {
        const Shared<Pack> pack = packOf(seatingDropped(savePng(m_folder, "lone.png", gridOf(1, {pureRed}))), true);
        QCOMPARE(pack->crowd.atlas->sprites.size(), std::size_t{1});
        for (int index = 0; index < 2 * builtInPoseCount; ++index) {
            QVERIFY(framesOf(*pack, static_cast<BuiltInPose>(index / 2), static_cast<PictureSide>(index % 2)) ==
                    std::vector{pureRed});
        }
    }

    void thePaintedPartTakesTheHeightThatIsSet() {
        Image image(100, 300);
        fillRectangle(image, {30, 50, 40, 200}, pureRed);
        Person person = personOf(image);
        for (const auto& [height, reach] : {std::pair(1.2, 0.0), {1.7, 0.3}, {3.0, 0.0}}) {
            person.height = height;
            person.reach = reach;
            const Shared<Pack> pack = packOf(seating(person), true);
            QCOMPARE(pack->crowd.persons[0].headLine, height);
            QVERIFY(glm::distance(measure(*pack), {(height + reach) / 5, height + reach, 0}) < 0.025);
        }
    }

    void clearMarginsChangeNeitherTheSizeNorThePlace() {
        const auto spriteOnCanvas = [&](int width) {
            Image image(width, 168);
            fillRectangle(image, {width / 2 - 10, 0, 40, 168}, pureRed);
            return packOf(seating(personOf(image)), true);
        };
        for (const int width : {96, 168, 4000}) {
            const Shared<Pack> pack = spriteOnCanvas(width);
            QCOMPARE(pack->crowd.persons[0].scale, 1.0);
            const Image sprite = spriteOf(*pack->crowd.atlas, 0).color;
            for (int x = 0; x < 96; ++x) {
                QCOMPARE(sprite.at(x, 150).a >= 128, x >= 38 && x < 78);
            }
        }
    }

    void aPersonTooWideToShareAQuadIsNamed() {
        // At 100 px to the metre. Billboards grow in 32nds of 1 x 7/3 m.
        for (const auto& [width, benchSize, quads, warns] :
             {std::tuple(118, 8, 90, false), {122, 8, 90, true}, {122, 1, 90, false}, {122, 8, 100, false}}) {
            Project project = seating(personOf(bandedImage(width, 175, {pureRed})));
            project.crowd.edit().benchSize = benchSize;
            project.budgets.edit().quads = quads;
            const Bake bake = *Baker().bake(project, {.pictures = false});
            QCOMPARE(std::ranges::any_of(bake.problems,
                                         [](const Problem& problem) {
                                             return problem.item == "own" &&
                                                    problem.message.find("a billboard of 1.25 x 2.92 m") !=
                                                        std::string::npos;
                                         }),
                     warns);
        }
    }

    void aPictureThatStopsAtTheWaistCarriesOnDown() {
        Person person = personOf(bandedImage(40, 80, {pureRed, pureBlue}));
        person.waistUp = true;
        person.height = 0.8;
        const Shared<Pack> pack = packOf(seating(person), true);
        QVERIFY(glm::distance(measure(*pack), {0.4, 1.75, 0}) < 0.025);
        QVERIFY(framesOf(*pack, BuiltInPose::Watching) == std::vector{pureBlue});
    }

    void aFolderGivesFramesPosesAndBacks() {
        const QTemporaryDir folder;
        for (const auto& [name, color] : {std::pair("fan_clapping_10.png", pureBlue),
                                          {"fan_clapping_9.png", pureGreen},
                                          {"fan.png", pureRed},
                                          {"fan_clapping_back.png", pureYellow},
                                          {"fan_praying.png", pureWhite}}) {
            savePng(folder, name, gridOf(1, {color}));
        }
        const Shared<Pack> pack = packOf(seatingDropped(folder.path().toStdString()), true);
        QVERIFY((framesOf(*pack, BuiltInPose::Clapping) == std::vector{pureGreen, pureBlue}));
        QVERIFY(framesOf(*pack, BuiltInPose::Clapping, PictureSide::Back) == std::vector{pureYellow});
        QVERIFY(framesOf(*pack, BuiltInPose::Praying, PictureSide::Back) == std::vector{pureWhite});
        QVERIFY(framesOf(*pack, BuiltInPose::FistsUp) == std::vector{pureRed});
    }

    void aGridPlaysItsCellsAsFramesOrItsRowsAsPoses() {
        Image grid = gridOf(2, {pureRed, pureGreen, pureBlue, pureWhite});
        for (int y = 35; y < 70; ++y) {
            std::fill_n(&grid.at(10, y), 10, glm::u8vec4(0));
        }
        Picture picture{.columns = 2, .rows = 2};
        QVERIFY((framesOf(*packOf(seating(personOf(grid, picture)), true), BuiltInPose::Watching) ==
                 std::vector{pureRed, pureGreen, pureBlue}));
        picture.rowsArePoses = true;
        picture.assignRowPoses(standardPoses());
        const Shared<Pack> pack = packOf(seating(personOf(grid, picture)), true);
        QVERIFY((framesOf(*pack, BuiltInPose::Watching) == std::vector{pureRed, pureGreen}));
        QVERIFY(framesOf(*pack, BuiltInPose::Clapping) == std::vector{pureBlue});
    }

    void aSheetsRowsKeepTheirPosesWhenPosesMoveOrGo() {
        Picture sheet{.pose = "clapping", .rows = 3, .rowsArePoses = true};
        sheet.id = "sheet";
        sheet.assignRowPoses(standardPoses());
        Project project = seating(personOf(gridOf(1, {pureRed, pureGreen, pureBlue}), sheet));
        // One baker, so that its cache must notice too.
        Baker baker;
        const auto shown = [&](const Id& pose) {
            return framesOf(*baker.bake(project)->pack, static_cast<BuiltInPose>(project.poses.indexOf(pose)));
        };
        QVERIFY(shown("praying") == std::vector{pureGreen});
        movePose(project, "praying", 1);
        QVERIFY(shown("praying") == std::vector{pureGreen} && shown("arms-spread") == std::vector{pureBlue});
        removeItem(project, "clapping");
        QVERIFY(shown("praying") == std::vector{pureGreen} && shown("arms-spread") == std::vector{pureBlue});
    }

    void aLoopHasAThousandFrames() {
        std::vector<Color> frames(1000);
        for (int frame = 0; frame < 1000; ++frame) {
            frames[frame] = Color(frame % 100, frame / 100, 0);
        }
        QVERIFY(framesOf(*packOf(seating(personOf(gridOf(100, frames), {.columns = 100, .rows = 10})), true),
                         BuiltInPose::Watching) == frames);
    }

    void aStripCoversItsSeatsInOrderAndMovesAsOne() {
        const std::vector colors{pureRed, pureGreen, pureBlue, pureWhite};
        Person person = personOf(gridOf(4, colors));
        person.people = 4;
        Project project = seating(person);
        project.crowd.edit().turnLimit = 90;
        const Shared<Pack> pack = packOf(project, true);
        const TracedSeats seats = traceSeats(*pack, {.time = 0.1, .held = "goal"});
        QCOMPARE(seats.size(), 10U);
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            QVERIFY(Color(spriteOf(*pack->crowd.atlas, seats[seat].sprite).color.at(48, 176)) == colors[seat % 4]);
            QCOMPARE(seats[seat].height, seats[seat / 4 * 4].height);
            QCOMPARE(seats[seat].yaw, 0.0F);
        }
        // Each strip takes a slot of the height table, a stride on from its neighbour's.
        const CrowdSettings& crowd = *project.crowd;
        for (int strip = 0; strip < 3; ++strip) {
            const int slot = (project.stands[0].blocks[0].number + (strip + 1) * crowd.stride) % crowd.tableSize;
            const double turns = 0.1 / 0.5 + static_cast<double>(slot) / crowd.tableSize;
            VERIFY_WITHIN(seats[4 * strip].height, 1.78 + 0.15 * std::cos(2 * halfTurn * turns), 1e-4);
        }
    }

    void stripsChangeToTheirSparsePictureAsSeatsEmpty() {
        Person person = personOf(gridOf(2, {pureRed, pureRed}));
        person.people = 2;
        person.pictures.add(
            {.file = savePng(m_folder, "thin.png", gridOf(2, {pureBlue, pureBlue})), .density = Density::Sparse});
        Project project = seating(person);
        addSimpleBlock(project, 100, 60);
        edit<Region>(project, "home").occupancy = 0.7;
        const Shared<Pack> pack = packOf(project, true);
        const TracedSeats seats = traceSeats(*pack);
        std::vector<bool> sparse(pack->crowd.atlas->sprites.size());
        for (int sprite = 0; sprite < std::ssize(sparse); ++sprite) {
            sparse[sprite] = spriteOf(*pack->crowd.atlas, sprite).color.at(48, 176).b == 255;
        }
        const auto isSparse = [&](const TracedSeat& seat) { return static_cast<bool>(sparse[seat.sprite]); };
        VERIFY_WITHIN(shareOf(seats, isSparse), 0.3, 0.03);
        int wholeStrips = 0;
        for (std::size_t seat = 0; seat + 1 < seats.size(); ++seat) {
            QVERIFY(seats[seat].occupied);
            if (pack->crowd.seats[seat].person() == 0 && seats[seat].position.z == seats[seat + 1].position.z) {
                QCOMPARE(isSparse(seats[seat]), isSparse(seats[seat + 1]));
                ++wholeStrips;
            }
        }
        // A row may begin and end with half a strip.
        QVERIFY(wholeStrips >= 60 * 49);
    }

    void aMaskFileSaysWhatTakesEachColour() {
        const Color shirt(200, 40, 40);
        const Picture picture{
            .mask = savePng(m_folder, "mask.png", bandedImage(10, 40, {pureRed, pureGreen, pureWhite, Color(0)}))};
        const Shared<Pack> pack = packOf(seating(personOf(bandedImage(10, 40, {shirt}), picture)), true);
        const MaskedImage sprite = spriteOf(*pack->crowd.atlas, 0);
        // The figure fills rows 56 to 223.
        for (const auto& [y, mask] :
             {std::pair(77, glm::u8vec4(255, 0, 0, 0)), {119, {0, 255, 0, 0}}, {161, {255, 0, 0, 0}}}) {
            QVERIFY(sprite.mask.at(48, y) == mask && Color(sprite.color.at(48, y)) == Color(200));
        }
        QVERIFY(sprite.mask.at(48, 203) == glm::u8vec4(0) && Color(sprite.color.at(48, 203)) == shirt);
    }

    void aPickedColourMasksTheShirtWithItsFolds() {
        const Color skin = rgb(0xe0b293);
        Person person = personOf(bandedImage(10, 40, {skin, Color(40, 100, 200), Color(28, 70, 140), pureYellow}));
        std::tie(person.shirt, person.shirtTolerance) = std::pair(Color(40, 100, 200), 0.3);
        std::tie(person.trim, person.trimTolerance) = std::pair(pureYellow, 0.3);
        const MaskedImage sprite = spriteOf(*packOf(seating(person), true)->crowd.atlas, 0);
        QVERIFY(sprite.mask.at(48, 77) == glm::u8vec4(0) && Color(sprite.color.at(48, 77)) == skin);
        QVERIFY(sprite.mask.at(48, 119) == glm::u8vec4(255, 0, 0, 0) &&
                sprite.mask.at(48, 161) == glm::u8vec4(255, 0, 0, 0));
        QVERIFY(sprite.mask.at(48, 203) == glm::u8vec4(0, 255, 0, 0));
        QCOMPARE(sprite.color.at(48, 119).r, sprite.color.at(48, 119).b);
        VERIFY_WITHIN(sprite.color.at(48, 161).g, 0.7 * sprite.color.at(48, 119).g, 2);
    }

    void anUnusablePictureIsNamedAndABuiltInFigureReplacesIt() {
        const Picture masked{.mask = savePng(m_folder, "mask.png", Image(3, 3))};
        const std::vector<std::tuple<Image, Picture, const char*>> faults{
            {Image(10, 35), {}, "own.png: the image is wholly transparent"},
            {gridOf(1, {pureRed}), masked, "mask.png: the mask must be the size of its picture, 10 x 35 px"},
            {bandedImage(400, 35, {pureRed}), {}, "own.png: one person would be 20.0 m wide"}};
        for (const auto& [image, picture, complaint] : faults) {
            const Bake bake = *Baker().bake(seating(personOf(image, picture)), {.pictures = false});
            QVERIFY2(!bake.problems.empty() && bake.problems[0].message.find(complaint) != std::string::npos,
                     complaint);
            QCOMPARE(bake.pack->crowd.persons.size(), std::size_t{1});
        }
    }

    void aGridOrStripFinerThanItsPixelsStillBakes() {
        Person person = personOf(bandedImage(3, 40, {pureRed}), {.columns = 5, .rows = 64});
        person.people = 7;
        person.height = 0.2;
        QCOMPARE(packOf(seating(person), true)->crowd.persons.size(), std::size_t{7});
    }

    /// ImageMagick trims the file to 74 x 85 px.
    void aRealFigureKeepsItsShape() {
        REQUIRE_REAL_FILE(file, "images/fan/female_cheer1.png");
        const glm::dvec3 size = measure(*packOf(seatingDropped(file.toStdString()), true));
        QVERIFY(glm::distance(size, {1.75 * 74 / 85, 1.75, 0}) < 0.04);
    }

    void aRealStripSeatsTenPeople() {
        REQUIRE_REAL_FILE(file, "images/bench/crowd01.png");
        const Shared<Pack> pack = packOf(seatingDropped(file.toStdString()), true);
        std::set<int> sprites;
        for (const TracedSeat& seat : traceSeats(*pack)) {
            sprites.insert(seat.sprite);
        }
        QCOMPARE(sprites.size(), std::size_t{10});
        VERIFY_WITHIN(measure(*pack).x, 0.5, 0.1);
    }
};

QTEST_GUILESS_MAIN(ImportedSpritesTest)
#include "ImportedSpritesTest.moc"
