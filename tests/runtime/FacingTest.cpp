#include "core/base/Hash.h"
#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/crowd/Gaze.h"
#include "core/runtime/pack/SeatLinks.h"
#include "core/runtime/tables/ShaderLibrary.h"
#include "core/templates/Templates.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SimpleCrowd.h"

#include <rapidcheck.h>

using namespace grandstand;

namespace {

/// One seat at (0, 0, -40) that is free to turn.
Project gazingAt(GazeTarget target) {
    Project project = simpleCrowdProject();
    addSimpleBlock(project, 1);
    project.crowd.edit().gazeTarget = target;
    project.crowd.edit().turnLimit = 180;
    return project;
}

std::vector<BallKey> ballOn(float x, float z) {
    return {{.position = {x, 0, z}, .carrier = {-40, 0}}};
}

double yawIn(const Project& project, const CrowdQuery& query, std::size_t seat = 0) {
    return glm::degrees(traceSeats(*packOf(project), query)[seat].yaw);
}

BillboardLayout billboardsOf(const Project& project) {
    return layOutBillboards(packOf(project)->crowd);
}

std::vector<Billboard> billboardsIn(const BillboardLayout& layout, const BlockBillboards& block, BillboardForm form) {
    const BillboardRange range = block.billboardsIn(form);
    std::vector<Billboard> billboards;
    for (std::uint32_t index = range.first; index < range.first + range.count; ++index) {
        billboards.push_back(form == BillboardForm::Single
                                 ? Billboard{.firstPlace = index, .firstSeat = index, .lastSeat = index}
                                 : layout.billboards.at(index));
    }
    return billboards;
}

} // namespace

class FacingTest : public QObject {
    Q_OBJECT

    Shared<Pack> m_stadium = packOf(withFlatArt(findTemplate("national-stadium")->build()));

private slots:
    void facesTheCentreTheBallItsCarrierOrTheCamera() {
        const CrowdQuery query{.time = 5, .ball = ballOn(40, 0)};
        VERIFY_WITHIN(yawIn(gazingAt(GazeTarget::Ball), query), 45, 0.01);
        VERIFY_WITHIN(yawIn(gazingAt(GazeTarget::Carrier), query), -45, 0.01);
        VERIFY_WITHIN(yawIn(gazingAt(GazeTarget::Camera), {.eye = {{30, 9, -70}}}), 135, 0.01);
        Project project = gazingAt(GazeTarget::Center);
        edit<Block>(project, "block 0").position.x = 30;
        VERIFY_WITHIN(yawIn(project, query), -36.87, 0.01);
    }

    void facesThePointOfTheBallsZone() {
        Project project = gazingAt(GazeTarget::Zone);
        project.zones.add({{"west"}, {{-25, 0}, {50, 60}, {-40, 0}}});
        project.zones.add({{"east"}, {{25, 0}, {50, 60}, {30, 0}}});
        VERIFY_WITHIN(yawIn(project, {.ball = ballOn(-1, 20)}), -45, 0.01);
        VERIFY_WITHIN(yawIn(project, {.ball = ballOn(1, 20)}), 36.87, 0.01);
        VERIFY_WITHIN(yawIn(project, {.ball = ballOn(55, 33)}), 36.87, 0.01);
        project.zones = {};
        VERIFY_WITHIN(yawIn(project, {.ball = ballOn(1, 20)}), 0, 0.01);
    }

    void theDefaultZonesAreThreeByThreeAndDrawnIn() {
        QCOMPARE(m_stadium->crowd.zones.size(), std::size_t{9});
        for (const int column : {-1, 0, 1}) {
            for (const int row : {-1, 0, 1}) {
                const glm::vec2 ball = glm::vec2(column, row) * glm::vec2(35, 23);
                const glm::vec2 focus = focusAt(m_stadium->crowd, ballOn(ball.x, ball.y), {}, 5);
                QVERIFY(glm::distance(focus, 0.75F * ball) < 1e-3);
            }
        }
    }

    void facesTheCentreWithTheBallOutOfPlay() {
        std::vector<BallKey> ball = ballOn(40, 0);
        ball[0].inPlay = 0;
        VERIFY_WITHIN(yawIn(gazingAt(GazeTarget::Ball), {.ball = ball}), 0, 0.01);
        VERIFY_WITHIN(yawIn(gazingAt(GazeTarget::Carrier), {.ball = ball}), 0, 0.01);
    }

    void turnsSmoothlyOverTheLastSecond() {
        const Shared<Pack> pack = packOf(gazingAt(GazeTarget::Ball));
        for (const float start : {60.0F, 7200.0F}) {
            const std::vector<BallKey> ball{{start, {0, 0, 0}}, {start, {40, 0, 0}}};
            const auto xAt = [&](double since) { return focusAt(pack->crowd, ball, {}, start + since).x; };
            VERIFY_WITHIN(xAt(-0.001), 0, 1e-4);
            VERIFY_WITHIN(xAt(0.5), 20, 2);
            VERIFY_WITHIN(xAt(1), 40, 1e-4);
            for (int step = 0; step < 1000; ++step) {
                VERIFY_WITHIN(xAt((step + 1) / 1000.0) - xAt(step / 1000.0), 0.04, 0.041);
            }
        }
    }

    void keepsWithinTheLimitOfItsRestDirection() {
        Project project = gazingAt(GazeTarget::Ball);
        project.crowd.edit().turnLimit = 20;
        edit<Block>(project, "block 0").position.x = 40;
        VERIFY_WITHIN(yawIn(project, {.ball = ballOn(-50, -30)}), -20, 0.01);
        VERIFY_WITHIN(yawIn(project, {.ball = ballOn(50, 0)}), 14.036, 0.01);
        project.crowd.edit().restDirection = RestDirection::Center;
        VERIFY_WITHIN(yawIn(project, {.ball = ballOn(-50, -30)}), -45 - 20, 0.01);
        VERIFY_WITHIN(yawIn(project, {.ball = ballOn(50, 0)}), -45 + 20, 0.01);
    }

    void aBlockCanShareItsFrontBillboardsYaw() {
        Project project = gazingAt(GazeTarget::Ball);
        edit<Block>(project, "block 0").width = 20.5;
        edit<Block>(project, "block 0").rows = 3;
        const CrowdQuery query{.ball = ballOn(10, -30)};
        VERIFY_WITHIN(yawIn(project, query, 40), 0, 0.01);
        project.crowd.edit().blockSharesYaw = true;
        const TracedSeats seats = traceSeats(*packOf(project), query);
        QCOMPARE(seats.size(), 3U * 41);
        for (const TracedSeat& seat : seats) {
            VERIFY_WITHIN(glm::degrees(seat.yaw), 45, 0.01);
        }
    }

    void theGuardOutranksTheLimitAndTurnsJustToItsEdge() {
        Project project = withFlatArt(gazingAt(GazeTarget::Center));
        project.crowd.edit().turnLimit = 0;
        project.crowd.edit().guardAngle = 20;
        const auto from = [](float degrees) {
            return CrowdQuery{.eye = glm::vec3(0, 30, -40) + 50.0F * facing(glm::radians(degrees))};
        };
        for (const auto& [eye, yaw] : {std::pair(69, 0), {80, 10}, {-85, -15}, {95, -15}, {111, 0}}) {
            VERIFY_WITHIN(yawIn(project, from(static_cast<float>(eye))), yaw, 0.1);
        }
        const Shared<Pack> pack = packOf(project);
        const Pack::Clip& clip = pack->crowd.persons[0].clips[Pack::clipIndex(0, Density::Full)];
        QVERIFY(clip.size() == 2 && clip[0].yaw == 0 && clip[1].yaw == 180 && clip[0].first != clip[1].first);
        QCOMPARE(traceSeats(*pack, from(85))[0].sprite, clip[0].first);
        QCOMPARE(traceSeats(*pack, from(95))[0].sprite, clip[1].first);
    }

    void nobodyIsEdgeOnFromAnywhereRoundTheStadium() {
        const double least = std::sin(glm::radians(m_stadium->crowd.guardAngle));
        QVERIFY(least > 0.3);
        for (int step = 0; step < 48; ++step) {
            const auto turn = static_cast<float>(step);
            const glm::vec3 eye =
                facing(fullTurn * turn / 16) * std::array{0.0F, 30.0F, 66.0F, 110.0F, 900.0F}[step % 5] +
                worldUp * (2 + 6 * turn);
            const TracedSeats seats =
                traceSeats(*m_stadium, {.time = 3.0 * step, .ball = *m_stadium->scenarios[0].match.ball, .eye = eye});
            const auto edgeOn = [&](const TracedSeat& seat) {
                const glm::dvec2 toEye = glm::normalize(glm::dvec2(inPlan(eye - seat.position)));
                return std::abs(std::sin(seat.yaw) * toEye.x + std::cos(seat.yaw) * toEye.y) < least;
            };
            QCOMPARE(std::ranges::count_if(seats, edgeOn), 0);
        }
    }

    void billboardsLeanBackOnlyForASteepView() {
        QVERIFY(glm::distance(ShaderLibrary().gsBillboardUp({}, {0, 20, 100}), worldUp) < 1e-6);
        const glm::vec3 leaning = ShaderLibrary().gsBillboardUp({}, {10, 100, 0});
        QVERIFY(leaning.x < -0.7 && leaning.y > 0.5 && leaning.z == 0);
        VERIFY_WITHIN(glm::length(ShaderLibrary().gsBillboardUp({}, {0, 100, 0})), 1, 1e-6);
    }

    void benchesAreOfTheArtistsSize() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 24, 10);
        for (const auto& [size, billboards] : {std::pair(1, 240), {5, 50}, {8, 30}, {24, 10}}) {
            project.crowd.edit().benchSize = size;
            const BillboardLayout layout = billboardsOf(project);
            const auto benches = billboardsIn(layout, layout.blocks[0], BillboardForm::Bench);
            QCOMPARE(std::ssize(benches), billboards);
            QCOMPARE(static_cast<int>(benches[0].count), size);
        }
    }

    void theFormFollowsTheView() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 24, 10);
        const BlockBillboards block = billboardsOf(project).blocks[0];
        QCOMPARE(chooseForm(block, {0, 3, -35}), BillboardForm::Single);
        QCOMPARE(chooseForm(block, {0, 20, 60}), BillboardForm::Bench);
        QCOMPARE(chooseForm(block, {0, 20, -140}), BillboardForm::Bench);
        QCOMPARE(chooseForm(block, {100, 20, -44}), BillboardForm::RakeStrip);
        project.crowd.edit().benchSize = 1;
        QCOMPARE(chooseForm(billboardsOf(project).blocks[0], {100, 20, -44}), BillboardForm::Single);
    }

    void irregularSeatsFallBackOnSingleBillboards() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 24, 10);
        Pack::Crowd crowd = packOf(project)->crowd;
        std::vector<SeatRecord> seats = *crowd.seats;
        for (int index = 0; SeatRecord & seat : seats) {
            seat.offset.z += static_cast<std::int16_t>(hashOf(index++) % 600);
        }
        crowd.seats = Records(seats);
        crowd.links = linksOf(crowd);
        QCOMPARE(chooseForm(layOutBillboards(crowd).blocks[0], {0, 20, 60}), BillboardForm::Single);
    }

    void everyFormShowsEverySeatOnceAndInItsPlace() {
        QVERIFY(rc::check([] {
            Project project = simpleCrowdProject();
            project.scenarios = {};
            project.crowd.edit().benchSize = *rc::gen::inRange(1, 25);
            for (int count = 0; count < 2; ++count) {
                Block& block = addSimpleBlock(project, *rc::gen::inRange(1, 40), *rc::gen::inRange(1, 25));
                block.curve = *rc::gen::inRange(0, 181);
                block.yaw = *rc::gen::inRange(0, 360);
                block.aisle = *rc::gen::inRange(0, 3);
            }
            const Shared<Pack> pack = packOf(project);
            const TracedSeats seats = traceSeats(*pack);
            const BillboardLayout layout = layOutBillboards(pack->crowd);
            for (const BillboardForm form : {BillboardForm::Single, BillboardForm::Bench, BillboardForm::RakeStrip}) {
                std::vector<int> shown(seats.size());
                for (const BlockBillboards& block : layout.blocks) {
                    for (const Billboard& billboard : billboardsIn(layout, block, form)) {
                        for (std::uint32_t index = 0; index < billboard.count; ++index) {
                            const std::uint32_t seat = layout.places[billboard.firstPlace + index].seat;
                            const float part = static_cast<float>(index) / std::max(1.0F, billboard.count - 1.0F);
                            const glm::vec3 drawn =
                                glm::mix(seats[billboard.firstSeat].position, seats[billboard.lastSeat].position, part);
                            RC_ASSERT(glm::distance(drawn, seats[seat].position) < 0.031F);
                            ++shown[seat];
                        }
                    }
                }
                RC_ASSERT(shown == std::vector(seats.size(), 1));
            }
        }));
    }

    void fromTheAirAQuadShowsFourSeatsOrMore() {
        const BillboardLayout layout = layOutBillboards(m_stadium->crowd);
        for (const glm::vec3 eye : {glm::vec3(-150, 235, 215), {300, 100, 0}, {0, 260, 0}}) {
            std::size_t quads = 0;
            for (const BlockBillboards& block : layout.blocks) {
                quads += billboardsIn(layout, block, chooseForm(block, eye)).size();
            }
            QVERIFY2(4 * quads < m_stadium->crowd.seats.size(), qPrintable(QString::number(quads)));
        }
    }
};

QTEST_GUILESS_MAIN(FacingTest)
#include "FacingTest.moc"
