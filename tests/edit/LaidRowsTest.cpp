#include "core/edit/models/LaidRows.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/models/FoundSeatsUpdate.h"
#include "core/edit/models/SeatingReport.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/items/PaintLayers.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/templates/Templates.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestModel.h"

#include <QTest>

#include <map>

using namespace grandstand;

namespace {

struct Brushed {
    explicit Brushed(const TestModel& ground) : searchable(ground.searchable()) {
        project.models.add({{"model", "ground"}});
    }

    /// One stroke, with a dab at each of `points`.
    std::size_t stroke(std::initializer_list<glm::vec3> points, float radius) {
        const ModelProbe modelProbe(*searchable, project.models[0]);
        const auto cast = [&](glm::vec3 from, glm::vec3 way, float reach) { return modelProbe.cast(from, way, reach); };
        RowLayer layer{SurfaceProbe(cast), FieldOutline(*project.field), SeatIndex(project)};
        std::vector<Row> rows;
        for (const glm::vec3 point : points) {
            std::ranges::move(layer.dab(point, radius, {}), std::back_inserter(rows));
        }
        return addLaidRows(project, "model", rows).value();
    }

    SeatingReport search(const std::string& parts) {
        project.models.edit(0).parts = parts;
        return seatModel(project, "model", findSeats(*searchable, project.models[0]).value(), searchable.get()).value();
    }

    /// With the name of each one's region.
    std::vector<std::pair<Seat, Id>> laid() const {
        std::vector<std::pair<Seat, Id>> seats;
        for (const Stand& stand : project.stands) {
            for (const Block& block : stand.blocks) {
                for (const Seat& seat : block.laid ? layOutSeats(block).seats : std::vector<Seat>()) {
                    seats.emplace_back(seat, valueAt(block, regionLayer, seat.row, seat.column));
                }
            }
        }
        return seats;
    }

    float closestPair() const { return grandstand::closestPair(seatsOf(project)); }

    Project project = findTemplate("empty")->build();
    Shared<SearchableModel> searchable;
};

/// On the seventh tread of the north stand of `fourStands`.
glm::vec3 onNorthStand(float x) {
    return {x, 3.4F, -45.2F};
}

} // namespace

class LaidRowsTest : public QObject {
    Q_OBJECT

private slots:
    void rowsJoinAcrossStrokes_data() {
        QTest::addColumn<Silhouette>("section");
        QTest::addColumn<float>("height");
        QTest::addColumn<float>("slope");
        QTest::newRow("steps") << stepsFrom({40, 1}, 12) << 3.4F << 0.5F;
        QTest::newRow("slope") << Silhouette{{40, 0.8F}, {49.6F, 5.6F}} << 3.4F << 0.5F;
        // Its rows are counted from the touchline at z = -34, and so lie 0.4 m further back.
        QTest::newRow("floor") << Silhouette{{38, 2}, {70, 2}} << 2.0F << 0.0F;
    }

    void rowsJoinAcrossStrokes() {
        QFETCH(Silhouette, section);
        QFETCH(float, height);
        QFETCH(float, slope);
        TestModel ground;
        ground.extrude("Stand", section, -30, 30);
        Brushed brushed(ground);
        // A seat takes 0.5 by 0.8 m.
        const auto first = static_cast<float>(brushed.stroke({{-3, height, -45.2F}}, 3));
        QVERIFY2(std::abs(first * 0.4F / (halfTurn * 9) - 1) < 0.2F, qPrintable(QString::number(first)));
        QCOMPARE(brushed.stroke({{-3, height, -45.2F}}, 3), 0U);
        brushed.stroke({{-1, height, -45.2F}, {1, height, -45.2F}, {3, height, -45.2F}}, 3);

        std::map<long, std::vector<float>> rows;
        for (const auto& [seat, region] : brushed.laid()) {
            const float back = -seat.position.z - (slope > 0 ? 45.2F : 44.8F);
            QVERIFY(std::abs(std::remainder(back, 0.8F)) < 0.02F && std::abs(seat.yaw) < 0.02F);
            QVERIFY(std::abs(seat.position.y - height - slope * back) < 0.02F);
            rows[std::lround(back / 0.8F)].push_back(seat.position.x);
        }
        for (long row = -2; row <= 2; ++row) {
            std::ranges::sort(rows[row]);
            QVERIFY(rows[row].front() < -4 && rows[row].back() > 4);
            for (std::size_t seat = 1; seat < rows[row].size(); ++seat) {
                QVERIFY(std::abs(rows[row][seat] - rows[row][seat - 1] - 0.5F) < 0.01F);
            }
        }
        QVERIFY(brushed.project.stands.size() == 1 && brushed.project.stands[0].blocks.size() == 1);
    }

    void aFloorFacesTheFieldFromEverySide() {
        TestModel ground;
        ground.floor("Ground", {100, 100}, 0);
        Brushed brushed(ground);
        brushed.stroke({{70, 0, 5}, {0, 0, 60}}, 2);
        QVERIFY(brushed.laid().size() > 40);
        for (const auto& [seat, region] : brushed.laid()) {
            QVERIFY(glm::dot(facing(seat.yaw), seat.position.x > 30 ? glm::vec3(-1, 0, 0) : glm::vec3(0, 0, -1)) >
                    0.999F);
        }
    }

    void foundSeatsAreNeverDoubled() {
        Brushed brushed(fourStands());
        brushed.search("South");
        QCOMPARE(brushed.stroke({{0, 3.4F, 45.2F}}, 4), 0U);
        const std::size_t laid = brushed.stroke({onNorthStand(0)}, 3);
        VERIFY_SAYS(brushed.search("North; South").notes.at(0), "where you have laid rows");
        QCOMPARE(brushed.laid().size(), laid);
        QVERIFY(brushed.closestPair() > 0.37F);
        // At each end of a laid row, a seat may be lost to the gap.
        QVERIFY(capacityOf(brushed.project) <= 2U * 2160 && capacityOf(brushed.project) >= 2U * 2160 - 18);
    }

    void laidSeatsKeepTheirPaintAndFollowTheirModel() {
        Brushed brushed(fourStands());
        brushed.search("South; East");
        const std::size_t painted = brushed.stroke({onNorthStand(0)}, 3);
        const Id region = brushed.project.regions[0].id;
        const Id block = brushed.project.stands[2].blocks[0].id;
        edit<Block>(brushed.project, block).region = region;
        for (int row = 0; row < 2; ++row) {
            paintOver(edit<Block>(brushed.project, block).paint, {row, 0, 2, brushed.project.regions[1].id});
        }
        const auto before = brushed.laid();
        // A disc of 3 m, at 0.5 x 0.8 m a seat.
        VERIFY_WITHIN(painted, 9 * halfTurn / 0.4, 14);
        QCOMPARE(before.size(), painted);
        brushed.stroke({onNorthStand(-3)}, 3);
        QCOMPARE(brushed.project.stands[2].blocks[0].id, block);
        const auto areAt = [&](const glm::mat4& matrix) {
            const auto now = brushed.laid();
            return std::ranges::all_of(before, [&](const auto& old) {
                return std::ranges::any_of(now, [&](const auto& seat) {
                    const glm::vec3 expected = matrix * glm::vec4(old.first.position, 1);
                    return glm::distance(seat.first.position, expected) < 0.03F && seat.second == old.second;
                });
            });
        };
        QVERIFY(areAt(glm::mat4(1)));

        const TempFolder folder;
        VERIFY_OK(saveProject(brushed.project, folder.path("laid.grandstand")));
        brushed.project = loadProject(folder.path("laid.grandstand")).value();
        QCOMPARE(brushed.search("South; East").changes->lost, 0U);
        QVERIFY(areAt(glm::mat4(1)));

        // The stand is raised in its file, and then the whole model is moved there.
        TestModel changed = fourStands({0, 0.3F, 0});
        brushed.searchable = changed.searchable();
        brushed.search("South; East");
        QVERIFY(areAt(placement({0, 0.3F, 0}, 0)));
        changed.transform(placement({7, 0, 11}, 0));
        brushed.searchable = changed.searchable();
        brushed.search("South; East");
        const glm::mat4 inFile = placement({7, 0.3F, 11}, 0);
        QVERIFY(areAt(inFile));

        const Schema& schema = schemaOf<PlacedModel>();
        VERIFY_OK(setParameter(brushed.project, "model", *schema.parameter("yaw"), 90.0));
        VERIFY_OK(setParameter(brushed.project, "model", *schema.parameter("scale"), 1.25));
        brushed.search("South; East");
        QVERIFY(areAt(placement({}, halfTurn / 2, 1.25F) * inFile));
    }
};

QTEST_GUILESS_MAIN(LaidRowsTest)
#include "LaidRowsTest.moc"
