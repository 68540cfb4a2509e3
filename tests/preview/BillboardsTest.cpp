#include "core/atlas/AtlasPacking.h"
#include "core/runtime/drawing/PlainQuads.h"
#include "core/runtime/match/Lighting.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TestImages.h"
#include "tests/support/TestRenderer.h"

using namespace grandstand;

namespace {

constexpr int pixelsPerMetre = 100;
constexpr int treadRow = 250;

/// Looks level at the textbook row through a long lens, from its front or its back.
Frame levelFrame(int seats, double time = 0, float side = 1) {
    constexpr float distance = 200;
    return {.view = {{0, 1, -40 + side * distance}, {0, 1, -40}, glm::degrees(2 * std::atan(1.5F / distance))},
            .size = {seats * pixelsPerMetre / 2, 3 * pixelsPerMetre},
            .time = time,
            .quality = Quality::Fast,
            .onlyCrowd = true};
}

int columnOf(std::size_t seat) {
    return static_cast<int>(seat) * pixelsPerMetre / 2 + pixelsPerMetre / 4;
}

/// The pure colour that a pixel is a shade of, or black for the background.
Color hueOf(Color color) {
    const int most = std::max({color.r, color.g, color.b});
    return color == crowdBackground ? Color(0)
                                    : Color(glm::greaterThan(glm::ivec3(color), glm::ivec3(most / 2))) * Color(255);
}

/// Where pixels of `hue` begin and end in a seat's column, in metres over the tread. Both are 0 where there is none.
glm::dvec2 spanOf(const QImage& picture, std::size_t seat, Color hue) {
    std::vector<int> rows;
    for (int y = 0; y < picture.height(); ++y) {
        if (hueOf(colorAt(picture, columnOf(seat), y)) == hue) {
            rows.push_back(treadRow - y);
        }
    }
    return rows.empty() ? glm::dvec2(0) : glm::dvec2(rows.back() - 1, rows.front()) / double{pixelsPerMetre};
}

/// The colour of each seat's chest.
std::vector<Color> chestsIn(const QImage& picture) {
    std::vector<Color> colors;
    while (columnOf(colors.size()) < picture.width()) {
        colors.push_back(colorAt(picture, columnOf(colors.size()), treadRow - 110));
    }
    return colors;
}

} // namespace

class BillboardsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    TestRenderer m_studio;

    /// Makes a sprite 0.35 m wide and 1.75 m high, in equal bands.
    std::string post(std::initializer_list<Color> bands) {
        return savePng(m_folder, QString::fromStdString(newId()) + ".png", bandedImage(70, 350, bands));
    }

    Project rowOf(int seats, std::initializer_list<Color> bands) {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, seats);
        project.people.edit(0).pictures.add({{"picture"}, post(bands)});
        return project;
    }

    Shared<Pack> playing(const Project& project, const CrowdQuery& match) {
        Pack pack = *packOf(project, true);
        pack.scenarios[0].match = {Records(match.events), Records(match.ball)};
        return share(std::move(pack));
    }

    /// Four rows of eight. From 45° they are green on the left and blue on the right, and from -45° the mirror image of
    /// that. From 135° they are red, from -135° yellow, and from high above 45° magenta.
    Shared<Pack> seenFromFiveSides() {
        Project project = rowOf(8, {pureRed});
        edit<Block>(project, "block 0").rows = 4;
        Image halves = bandedImage(70, 350, {pureGreen});
        fillRectangle(halves, {35, 0, 35, 350}, pureBlue);
        for (const std::string& file :
             {savePng(m_folder, "halves.png", halves), post({pureYellow}), post({pureMagenta})}) {
            project.people.edit(0).pictures.add({{newId()}, file});
        }
        Pack pack = *packOf(project, true);
        std::ranges::fill(pack.crowd.persons[0].clips, Pack::Clip{{.first = 1, .yaw = 45},
                                                                  {.first = 1, .yaw = -45, .mirrored = true},
                                                                  {.first = 0, .yaw = 135},
                                                                  {.first = 2, .yaw = -135},
                                                                  {.first = 3, .yaw = 45, .elevation = 60}});
        return share(std::move(pack));
    }

private slots:
    void everyFormShowsTheNearestView_data() {
        QTest::addColumn<BillboardForm>("form");
        QTest::addColumn<bool>("forcesSlabs");
        QTest::newRow("single") << BillboardForm::Single << false;
        QTest::newRow("bench") << BillboardForm::Bench << false;
        QTest::newRow("strip") << BillboardForm::RakeStrip << false;
        QTest::newRow("slab") << BillboardForm::Single << true;
    }

    void everyFormShowsTheNearestView() {
        QFETCH(BillboardForm, form);
        QFETCH(bool, forcesSlabs);
        const Shared<Pack> pack = seenFromFiveSides();
        const auto from = [&](float yaw, float elevation) {
            Frame frame = levelFrame(16);
            frame.view.eye =
                frame.view.target + 200.0F * (facing(glm::radians(yaw)) * std::cos(glm::radians(elevation)) +
                                              worldUp * std::sin(glm::radians(elevation)));
            frame.form = form;
            frame.forcesSlabs = forcesSlabs;
            return m_studio.render(pack, frame);
        };
        for (const auto& [yaw, elevation, hue] : {std::tuple(135.0F, 0.0F, pureRed),
                                                  {-135, 0, pureYellow},
                                                  {-135, 35, pureYellow},
                                                  {45, 35, pureMagenta}}) {
            const QImage picture = from(yaw, elevation);
            const int drawn = countPixels(picture, [](Color color) { return color != crowdBackground; });
            QVERIFY(drawn > 10000);
            QCOMPARE(countPixels(picture, [wanted = hue](Color color) { return hueOf(color) == wanted; }), drawn);
        }
        for (const auto& [yaw, left, right] : {std::tuple(45.0F, pureGreen, pureBlue), {-45, pureBlue, pureGreen}}) {
            const QImage picture = from(yaw, 0);
            std::vector<Color> hues;
            for (int x = 0; x < picture.width(); ++x) {
                hues.push_back(hueOf(colorAt(picture, x, treadRow - 125)));
            }
            std::erase(hues, Color(0));
            QVERIFY(hues.size() > 100);
            QCOMPARE(formatColor(hues[4]), formatColor(left));
            QCOMPARE(formatColor(hues[hues.size() - 5]), formatColor(right));
        }
    }

    void aMirroredPlainQuadStillFacesTheEye() {
        const Shared<Pack> pack = seenFromFiveSides();
        CrowdPlayer player(pack->crowd);
        const CrowdFrame& frame = player.evaluate({.conditions = pack->scenarios[0].conditions});
        for (const float side : {1.0F, -1.0F}) {
            const PlainQuad quad = quadsOf(pack->crowd, frame, 0, 0, glm::vec3(100 * side, 1, 60)).value().figure;
            const glm::vec3 normal =
                glm::normalize(glm::cross(quad.corners[1] - quad.corners[0], quad.corners[3] - quad.corners[0]));
            VERIFY_WITHIN(glm::distance(normal, glm::normalize(glm::vec3(side, 0, 1))), 0, 0.001);
            // The sprite is 0.35 m of a cell of 1 m.
            VERIFY_WITHIN(quad.right - quad.left, 0.35 * side, 0.03);
            VERIFY_WITHIN(glm::distance(quad.corners[0], quad.corners[1]), std::abs(quad.right - quad.left), 0.001);
        }
    }

    void drawsAnyNumberOfPoses() {
        for (const int count : {1, 14}) {
            Project project = rowOf(8, {pureRed});
            project.poses.ownItems().resize(1);
            for (std::size_t address = 0; address < project.addresses.size(); ++address) {
                project.addresses.edit(address).weights = {{"watching", 1}};
            }
            for (int pose = 1; pose < count; ++pose) {
                const Id id = std::to_string(pose);
                project.poses.add({{id, id}});
                project.people.edit(0).pictures.add({{newId()}, post({pose == 13 ? pureBlue : pureGreen}), id});
                edit<Address>(project, "watching poses").weights = {{id, 1}};
            }
            const std::vector<Color> chests = chestsIn(m_studio.render(packOf(project, true), levelFrame(8)));
            QCOMPARE(std::ranges::count(chests, count == 1 ? pureRed : pureBlue, hueOf), 8);
        }
    }

    void drawsTheWorkedExample() {
        Project project = rowOf(8, {pureGreen});
        edit<Block>(project, "block 0").number = 2;
        project.crowd.edit().tableSize = 8;
        project.crowd.edit().stride = 3;
        static_cast<Vibration&>(edit<Mode>(project, "watching")) = {.amplitude = 0.2, .period = 0.5, .center = 1.7};
        const QImage picture = m_studio.render(packOf(project, true), levelFrame(8, 0.1));
        for (std::size_t seat = 0;
             const double height : {1.7908, 1.7618, 1.5218, 1.8902, 1.6092, 1.6382, 1.8782, 1.5098}) {
            VERIFY_WITHIN(spanOf(picture, seat++, pureGreen).y, height, 0.006);
        }
    }

    void drawsTheRuntimesHeightsInEveryForm() {
        Project project = rowOf(24, {pureGreen});
        edit<Block>(project, "block 0").paint = {{0, 6, 6, "away"}, {0, 18, 6, "neutral"}};
        static_cast<Temperament&>(edit<Region>(project, "home")) = {0.7, Stance::Standing, 0.7};
        project.crowd.edit().personalDelay = 1;
        project.crowd.edit().waveWidth = 3;
        project.crowd.edit().tableSize = 64;
        for (std::size_t mode = 0; mode < project.modes.size(); ++mode) {
            project.modes.edit(mode).blend = 1;
            project.modes.edit(mode).spread = 0.5;
        }
        CrowdQuery query{.events = {eventAt(7200, EventKind::Wave), eventAt(7203, EventKind::Attack, TeamSide::Away),
                                    eventAt(7203.5, EventKind::Goal, TeamSide::Home)}};
        for (const WaveKind kind : {WaveKind::Pulse, WaveKind::Ring}) {
            project.crowd.edit().waveKind = kind;
            const Shared<Pack> pack = playing(project, query);
            QCOMPARE(pack->crowd.seats.size(), 24U);
            for (int step = 0; step < 45; ++step) {
                query.time = 7200 + 0.35 * step;
                Frame frame = levelFrame(24, query.time);
                frame.form = static_cast<BillboardForm>(step % 3);
                const QImage picture = m_studio.render(pack, frame);
                for (std::size_t index = 0; const TracedSeat& seat : traceSeats(*pack, query)) {
                    VERIFY_WITHIN(spanOf(picture, index++, pureGreen).y, seat.occupied ? seat.height : 0, 0.007);
                }
            }
        }
    }

    void everyFormStepsForwardAsPeopleRise() {
        Project project = rowOf(8, {pureGreen});
        edit<Block>(project, "block 0").rows = 4;
        Frame frame = levelFrame(16);
        // From 45° to the side, where a step shows at 1/√2 of its length.
        frame.view.eye = {141.42F, 1, -40 + 141.42F};
        const auto middleOfCrowd = [&](const Pack& pack) {
            const QImage picture = m_studio.render(share(Pack(pack)), frame);
            QRect covered;
            for (int x = 0; x < picture.width(); ++x) {
                covered |= hueOf(colorAt(picture, x, treadRow - 125)) == pureGreen ? QRect(x, 0, 1, 1) : QRect();
            }
            return QRectF(covered).center().x() / pixelsPerMetre;
        };
        for (const auto& [height, risen] : {std::pair(1.3, 0.0), {1.45, 0.5}, {1.7, 1.0}}) {
            edit<Mode>(project, "watching").center = height;
            const Shared<Pack> plain = packOf(project, true);
            Pack withChairs = *plain;
            withChairs.crowd.blocks[0].standingStep = 0.4F;
            for (const auto& [form, forcesSlabs] : {std::pair(BillboardForm::Single, false),
                                                    {BillboardForm::Bench, false},
                                                    {BillboardForm::RakeStrip, false},
                                                    {BillboardForm::Single, true}}) {
                frame.form = form;
                frame.forcesSlabs = forcesSlabs;
                VERIFY_WITHIN(middleOfCrowd(*plain) - middleOfCrowd(withChairs), 0.4 * risen / std::sqrt(2.0), 0.02);
            }
        }
    }

    void aLongLoopShowsTheRuntimesFrames() {
        const std::array hues{pureRed, pureGreen, pureBlue, pureYellow, pureMagenta, pureWhite};
        Project project = rowOf(48, {hues[0]});
        for (std::size_t frame = 1; frame < hues.size(); ++frame) {
            project.people.edit(0).pictures.add({{newId()}, post({hues[frame]})});
        }
        const Shared<Pack> pack = packOf(project, true);
        const std::vector<Color> chests = chestsIn(m_studio.render(pack, levelFrame(48)));
        const TracedSeats seats = traceSeats(*pack);
        QCOMPARE(std::ranges::max(seats, {}, &TracedSeat::sprite).sprite, 5);
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            QVERIFY(hueOf(chests[seat]) == hues[seats[seat].sprite]);
        }
    }

    void aSpriteIsCroppedAndNeverStretched() {
        // Seven bands of 0.25 m.
        Project project = rowOf(2, {pureRed, pureGreen, pureBlue, pureBlue, pureBlue, pureBlue, pureBlue});
        for (const double height : {0.8, 1.3, 1.75, 2.1}) {
            edit<Mode>(project, "watching").center = height;
            for (const BillboardForm form : {BillboardForm::Single, BillboardForm::Bench}) {
                Frame frame = levelFrame(2);
                frame.form = form;
                const QImage picture = m_studio.render(packOf(project, true), frame);
                QVERIFY(glm::distance(spanOf(picture, 0, pureRed), {height - 0.25, height}) < 0.015);
                QVERIFY(glm::distance(spanOf(picture, 0, pureGreen), {height - 0.5, height - 0.25}) < 0.015);
                QVERIFY(glm::distance(spanOf(picture, 0, pureBlue), {std::max(0.0, height - 1.75), height - 0.5}) <
                        0.015);
            }
        }
    }

    void drawsTheRuntimesPosesFramesAndSides() {
        Project project = rowOf(24, {pureRed});
        List<Picture>& pictures = project.people.edit(0).pictures;
        pictures.add({{"a"}, post({pureGreen}), "clapping"});
        pictures.add({{"b"}, post({pureBlue}), "clapping"});
        pictures.add({{"c"}, post({pureYellow}), "head-in-hands"});
        pictures.add({{"d"}, post({pureMagenta}), "clapping", PictureSide::Back});
        pictures.add({{"e"}, post({pureWhite}), "clapping", PictureSide::Front, Density::Sparse});
        Address& watching = edit<Address>(project, "watching poses");
        watching.weights = {{"watching", 1}, {"clapping", 3}, {"head-in-hands", 1}};
        watching.playback = Playback::Cycle;
        edit<Block>(project, "block 0").paint = {{0, 12, 12, "away"}};
        edit<Region>(project, "away").occupancy = 0.45;
        const Shared<Pack> pack = playing(project, {});
        QCOMPARE(pack->crowd.seats.size(), 24U);
        for (int step = 0; step < 12; ++step) {
            const Frame frame = levelFrame(24, 7200 + 0.37 * step, step % 3 == 0 ? -1 : 1);
            std::vector<Color> chests = chestsIn(m_studio.render(pack, frame));
            if (step % 3 == 0) {
                std::ranges::reverse(chests);
            }
            for (std::size_t index = 0;
                 const auto& seat : traceSeats(*pack, {.time = frame.time, .eye = frame.view.eye})) {
                const Color sprite = spriteOf(*pack->crowd.atlas, seat.sprite).color.at(48, 150);
                QVERIFY(hueOf(chests[index++]) == (seat.occupied ? sprite : Color(0)));
            }
        }
    }

    void aTurnedBillboardNarrowsAsFarAsTheGuardAllows() {
        Project project = rowOf(1, {pureGreen});
        project.crowd.edit().gazeTarget = GazeTarget::Ball;
        project.crowd.edit().guardAngle = 30;
        for (const auto& [limit, width] : {std::pair(0, 35.0), {45, 35 * std::sqrt(0.5)}, {85, 35 * 0.5}}) {
            project.crowd.edit().turnLimit = limit;
            const QImage picture = m_studio.render(playing(project, {.ball = {{0, {40, 0, -40}}}}), levelFrame(1));
            const auto isDrawn = [](Color color) { return color != crowdBackground; };
            VERIFY_WITHIN(countPixels(picture.copy(0, 200, 50, 1), isDrawn), width, 1.5);
        }
    }

    void clothesTakeTheKitAndNeutralsWearEverydayColours() {
        Project project = rowOf(40, {pureWhite});
        edit<Picture>(project, "picture").mask = post({pureRed, pureGreen});
        const auto shareWearing = [&](const Project& dressed, Color hue) {
            return shareOf(chestsIn(m_studio.render(packOf(dressed, true), levelFrame(40))), [&](Color color) {
                return hueOf(color) == hue && std::min({color.r, color.g, color.b}) < 30;
            });
        };
        static_cast<Kit&>(edit<Team>(project, "team home")) = {pureGreen, pureMagenta};
        const QImage picture = m_studio.render(packOf(project, true), levelFrame(40));
        for (std::size_t seat = 0; seat < 40; ++seat) {
            const auto [first, second] =
                std::pair(spanOf(picture, seat, pureGreen), spanOf(picture, seat, pureMagenta));
            VERIFY_WITHIN(std::min(first.y, second.y), 1.3 - 0.875, 0.02);
            VERIFY_WITHIN(std::max(first.y, second.y), 1.3, 0.02);
        }
        QVERIFY(shareWearing(project, pureGreen) > 0.7);
        edit<Region>(project, "home").passion = 0.5;
        VERIFY_WITHIN(shareWearing(project, pureGreen), 0.25, 0.15);
        edit<Region>(project, "home").team.clear();
        for (const Color chest : chestsIn(m_studio.render(packOf(project, true), levelFrame(40)))) {
            QVERIFY(std::min({chest.r, chest.g, chest.b}) > 0.3 * std::max({chest.r, chest.g, chest.b}));
        }
    }

    /// The screen shows the square root of light.
    void shadeTintAndTheHourColourASpectator() {
        Project project = rowOf(1, {Color(160)});
        const auto chest = [&](std::optional<double> hour = {}) {
            Frame frame = levelFrame(1);
            frame.hour = hour;
            return glm::dvec3(chestsIn(m_studio.render(packOf(project, true), frame))[0]);
        };
        const glm::dvec3 plain = chest();
        const glm::vec3 night = lightingOf({.hour = 23}, {}).crowdTint / lightingOf({}, {}).crowdTint;
        QVERIFY(glm::distance(chest(23), plain * glm::dvec3(glm::sqrt(night))) < 4);
        edit<Block>(project, "block 0").brightness = 0.25;
        VERIFY_WITHIN(chest().g, plain.g / 2, 4);
        edit<Block>(project, "block 0").brightness = 1;
        edit<Block>(project, "block 0").tint = {255, 128, 255};
        QVERIFY(glm::distance(chest(), plain * glm::dvec3(1, 0.5, 1)) < 4);
    }

    void aBrightSpriteKeepsItsHue() {
        const Color skin(255, 215, 177);
        const glm::dvec3 drawn = chestsIn(m_studio.render(packOf(rowOf(1, {skin}), true), levelFrame(1)))[0];
        QVERIFY(glm::distance(drawn, glm::dvec3(skin)) < 18);
    }

    void aCrestCatchesTheLight() {
        const Shared<Pack> pack = packOf(rowOf(60, {Color(100)}), true);
        Frame frame = levelFrame(60, 1);
        frame.heldMode = modeCalled(*pack, "wave");
        const auto [rest, crest] =
            std::ranges::minmax(chestsIn(m_studio.render(pack, frame)), {}, [](Color color) { return color.g; });
        QVERIFY(crest.g > 1.25 * rest.g);
    }

    void aMagentaNeighbourInTheAtlasNeverShows() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 24, 10);
        // The green sprite fills its cell, and has magenta on all four sides.
        const std::string magenta = savePng(m_folder, "magenta.png", bandedImage(96, 224, {pureMagenta}));
        Person& person = project.people.edit(0);
        person.height = 7.0 / 3 - 1e-6;
        person.pictures.add({{"green"}, savePng(m_folder, "green.png", bandedImage(96, 224, {pureGreen})), "fists-up"});
        for (int index = 0; index < 50; ++index) {
            person.pictures.add({{newId()}, magenta, index < 25 ? "clapping" : "head-in-hands"});
        }
        edit<Mode>(project, "watching").center = 2.5;
        const Shared<Pack> pack = playing(project, {});
        for (int step = 0; step < 16; ++step) {
            const float distance = 3 * std::pow(1.5F, static_cast<float>(step));
            const Frame frame{
                .view = {glm::vec3(0, 1, -40) + glm::vec3(step % 3 * 0.6F, 0.3F, 1) * distance, {0, 1, -40}, 20},
                .size = {320, 240},
                .quality = static_cast<Quality>(step % 2),
                .onlyCrowd = true};
            const QImage picture = m_studio.render(pack, frame);
            QVERIFY(countPixels(picture, [](Color color) { return color.g > 100; }) > 0);
            QCOMPARE(countPixels(picture, [](Color color) { return color.r > color.g; }), 0);
        }
    }

    void anEmptySeatShowsItsChair() {
        Project project = rowOf(4, {pureGreen});
        edit<Block>(project, "block 0").structure = Structure::Seats;
        project.stands.edit(0).seatColor = pureMagenta;
        edit<Region>(project, "home").occupancy = 0;
        Frame frame = levelFrame(4);
        frame.onlyCrowd = false;
        VERIFY_WITHIN(spanOf(m_studio.render(playing(project, {}), frame), 1, pureMagenta).y, 0.8, 0.05);
    }
};

QTEST_MAIN(BillboardsTest)
#include "BillboardsTest.moc"
