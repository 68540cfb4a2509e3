#include "core/bake/Baker.h"
#include "core/stands/checks/CrossSection.h"
#include "core/stands/checks/Sightlines.h"
#include "core/templates/Templates.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TempFolder.h"

using namespace grandstand;

namespace {

std::vector<Problem> problemsOf(const Project& project) {
    return Baker().bake(project, {.pictures = false}).value().problems;
}

std::string messagesOf(const Project& project) {
    std::string all;
    for (const Problem& problem : problemsOf(project)) {
        all += problem.message;
    }
    return all;
}

Project fixed(Project project) {
    problemsOf(project).at(0).fix(project);
    return project;
}

/// One solid block of 20 x 5 seats, whose front row is 10 m from the touchline.
Project ground(const std::function<void(Block&)>& change = [](Block&) {}) {
    Project project = simpleCrowdProject();
    Block& block = addSimpleBlock(project, 20, 5);
    block.position.z = -43.6;
    block.structure = Structure::Solid;
    change(block);
    return project;
}

const Block& blockOf(const Project& project, std::size_t stand = 0) {
    return project.stands[stand].blocks[0];
}

} // namespace

class LayoutProblemsTest : public QObject {
    Q_OBJECT

    TempFolder m_scratch;

    /// That block's seats with no steps of their own, on a model of five treads that begin 3 m up.
    Project onModel(double height, double right = 5) {
        std::string obj;
        for (int row = 0; row < 5; ++row) {
            for (const auto& [x, back] : {std::pair(-5.0, 0), {right, 0}, {right, 1}, {-5.0, 1}}) {
                obj += QString("v %1 %2 %3\n").arg(x).arg(3 + 0.4 * row).arg(-43.6 - 0.8 * (row + back)).toStdString();
            }
            obj += "f -4 -3 -2 -1\n";
        }
        Project project = ground([&](Block& block) {
            block.structure = Structure::Seats;
            block.position.y = height;
            block.rise = 0.4;
        });
        // Far enough back that rows this high still see.
        project.field.edit().width = 25;
        project.models.add({{"model"}, m_scratch.write(newId() + ".obj", obj)});
        return project;
    }

private slots:
    void templatesHaveNone() {
        for (const Template& each : allTemplates()) {
            QCOMPARE(messagesOf(each.build()), "");
        }
        QCOMPARE(messagesOf(ground()), "");
    }

    void theCValueFollowsTheWorkedExample() {
        VERIFY_WITHIN(cValueOf({10, 2}, 0.4, 0.8), 0.2222, 1e-4);
        VERIFY_WITHIN(riserFor({10, 2}, 0.09, 0.8), 0.2572, 1e-4);
        const Project project = ground([](Block& block) { block.position.y = 0.8; });
        const std::vector<float> values = sightlinesOf(layOutSeats(blockOf(project)), *project.field);
        QVERIFY(std::isnan(values[7]));
        VERIFY_WITHIN(values[27], 0.2222, 1e-4);
    }

    void aSectionTakesInTheTierAboveButNotTheNeighbours() {
        Project project = ground([](Block& block) { block.position.y = 0.8; });
        addSimpleBlock(project, 20, 5).position = {10, 0, -43.6};
        addSimpleBlock(project, 24, 3).position = {0, 7, -46};
        const std::vector<BlockCut> cuts = sectionThrough(project, blockOf(project));
        QVERIFY(cuts.size() == 2 && cuts[0].rows.size() == 5 && cuts[1].block == "block 2");
        VERIFY_WITHIN(glm::distance(cuts[0].rows[1].seat, {10.8, 1.2}), 0, 1e-4);
        VERIFY_WITHIN(cuts[0].rows[1].cValue, 0.2222, 1e-4);
        VERIFY_WITHIN(glm::distance(cuts[1].rows[2].seat, {14, 7.8}), 0, 1e-4);
    }

    void eachDimensionOutsideTheGuidelinesWarnsAndIsMended() {
        const std::vector<std::pair<std::function<void(Block&)>, std::string>> faults{
            {[](Block& block) { block.rowDepth = 0.65; }, "Rows are 0.65 m deep"},
            {[](Block& block) { block.seatWidth = 0.4; }, "Seats are 0.4 m wide"},
            {[](Block& block) { block.aisle = 0.6; }, "Aisles are 0.6 m wide"},
            {[](Block& block) { block.rise = 0.8; }, "The rake is 45°"},
            // The last eye in front is 12.4 m away and 1.5 m up: 12.4 x 1.6 / 13.2 - 1.5 = 0.003.
            {[](Block& block) { block.rise = 0.1; }, "80 seats of block \"block 0\" have a C-value as low as 3 mm"}};
        for (const auto& [spoil, message] : faults) {
            VERIFY_SAYS(messagesOf(ground(spoil)), message, "block 0");
            QCOMPARE(messagesOf(fixed(ground(spoil))), "");
        }
        VERIFY_SAYS(messagesOf(ground([](Block& block) { block.width = 14.5; })), "29 seats between aisles");
        QCOMPARE(messagesOf(ground([](Block& block) { block.width = 14; })), "");
    }

    void listedSeatsAreNotHeldToTheGuidelines() {
        const auto cramped = [](Block& block) {
            block.rowDepth = 0.6;
            block.listed = {{0, 40, {-8, 0, 0}, {8, 0, 0}}, {1, 40, {-8, 0.1, -0.6}, {8, 0.1, -0.6}}};
        };
        QCOMPARE(messagesOf(ground(cramped)), "");
    }

    void aBlockOnThePitchIsMovedOff() {
        const Project project = ground([](Block& block) { block.position.z = -32.5; });
        VERIFY_SAYS(messagesOf(project), "40 seats", "on the pitch");
        QCOMPARE(messagesOf(fixed(project)), "");
        QCOMPARE(capacityOf(fixed(project)), 100U);
    }

    void ofOverlappingBlocksTheLaterGivesWay() {
        Project project = ground();
        addSimpleBlock(project, 20, 5).position = {10, 0, -43.6};
        QCOMPARE(messagesOf(project), "");
        edit<Block>(project, "block 1").position.x = 8;
        VERIFY_SAYS(messagesOf(project), "20 seats of block \"block 1\" overlap block \"block 0\"");
        QCOMPARE(messagesOf(fixed(project)), "");
        QVERIFY(capacityOf(blockOf(fixed(project))) == 100 && capacityOf(blockOf(fixed(project), 1)) == 80);
    }

    void ofTwoSeatsInOnePlaceOnlyOneGoes() {
        Project project = ground();
        addSimpleBlock(project, 20, 5).position = blockOf(project).position + glm::dvec3(0, 0.3, 0);
        QCOMPARE(capacityOf(fixed(project)), 100U);
    }

    void aTierMustLeaveHeadroom() {
        Project project = ground();
        Block& tier = addSimpleBlock(project, 20, 1);
        tier.structure = Structure::Tier;
        tier.position = {0, 1.6 + 3.2, -43.6 - 4 * 0.8};
        QCOMPARE(messagesOf(project), "");
        edit<Block>(project, "block 1").position.y -= 1;
        VERIFY_SAYS(messagesOf(project), "20 seats of block \"block 0\" overlap");
    }

    void seatsOffTheArtistsModelAreSetOnIt() {
        QCOMPARE(messagesOf(onModel(3)), "");
        VERIFY_SAYS(messagesOf(onModel(3.7)), "100 seats", "float");
        VERIFY_SAYS(messagesOf(onModel(2.4)), "100 seats", "buried");
        for (const double height : {3.7, 2.4}) {
            VERIFY_WITHIN(blockOf(fixed(onModel(height))).position.y, 3, 0.001);
        }
    }

    void seatsPastTheEndOfTheModelAreRemoved() {
        const Project project = onModel(3, 4);
        VERIFY_SAYS(messagesOf(project), "10 seats", "float");
        QCOMPARE(messagesOf(fixed(project)), "");
        QCOMPARE(capacityOf(fixed(project)), 90U);
    }

    void aMissingModelFloatsNobody() {
        Project project = onModel(3);
        project.models.edit(0).file += ".gone.obj";
        QCOMPARE(problemsOf(project).size(), 1U);
    }
};

QTEST_GUILESS_MAIN(LayoutProblemsTest)
#include "LayoutProblemsTest.moc"
