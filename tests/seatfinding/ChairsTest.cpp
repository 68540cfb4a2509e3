#include "core/edit/models/SearchableFile.h"
#include "core/formats/models/glb/Glb.h"
#include "core/seatfinding/SeatFinder.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestModel.h"

#include <QTest>

#include <algorithm>
#include <iterator>
#include <set>

using namespace grandstand;

namespace {

/// Facing +Z, with its pivot on the floor under the front of its pan.
TestModel::Object chair(const std::string& name) {
    TestModel::Object object{name, {}, {0, 0, 0.1F}};
    object.addBox({{-0.22F, 0.38F, -0.2F}, {0.22F, 0.44F, 0.2F}});
    object.addBox({{-0.22F, 0.44F, -0.25F}, {0.22F, 0.85F, -0.2F}});
    object.addBox({{-0.03F, 0, -0.03F}, {0.03F, 0.38F, 0.03F}});
    return object;
}

} // namespace

class ChairsTest : public QObject {
    Q_OBJECT

private slots:
    void chairsGiveTheirPivotsAndFacing() {
        for (const char* name : {"Chair", "Object"}) {
            TestModel ground;
            ground.extrude("Stand", stepsFrom({0, 1}, 6), -10, 10);
            std::vector<glm::vec3> pivots;
            for (int index = 0; index < 6 * 30; ++index) {
                const int row = index / 30;
                TestModel::Object& copy = ground.objects.emplace_back(chair(name + std::to_string(index)));
                copy.transform(placement(glm::vec3(-8 + 0.55 * (index % 30), 1 + 0.4 * row, -0.45 - 0.8 * row), 0.1F));
                pivots.push_back(placement({}, 2) * glm::vec4(copy.pivot, 1));
                // Bins are as many, and as large.
                ground.objects.emplace_back(TestModel::Object{"Bin"})
                    .addBox({{index, 0, 20}, {index + 0.5, 0.8, 20.5}});
            }
            ground.transform(placement({}, 2));
            const std::vector<Seat> seats = seatsOf(findSeats(*ground.searchable(), {}).value().stands);
            QCOMPARE(seats.size(), pivots.size());
            for (std::size_t index = 0; index < seats.size(); ++index) {
                VERIFY_WITHIN(glm::distance(seats[index].position, pivots[index]), 0, 0.01);
                VERIFY_WITHIN(wrapAngle(seats[index].yaw - 2.1F), 0, 0.01);
            }
            const std::vector<std::string> parts = ground.searchable()->partOfObject;
            QCOMPARE(std::set(parts.begin(), parts.end()), (std::set<std::string>{"Bin", name, "Stand"}));
        }
    }

    void chairsMergedIntoTheStandAreToldApart() {
        TestModel ground;
        ground.extrude("Theatre", stepsFrom({0, 1}, 6, 1.1F), -10, 10);
        std::vector<glm::vec3> places;
        for (int index = 0; index < 6 * 20; ++index) {
            const int row = index / 20;
            TestModel::Object copy = chair("");
            places.emplace_back(-6 + 0.6 * (index % 20), 1 + 0.4 * row, -0.7 - 1.1 * row);
            copy.transform(placement(places.back(), 0));
            std::ranges::copy(copy.triangles, std::back_inserter(ground.objects[0].triangles));
        }
        ground.transform(placement({}, 0.5F));
        const auto found = findSeats(*ground.searchable(), {});
        QCOMPARE(found.value().onChairs, places.size());
        QCOMPARE(found->count(), places.size());
        for (std::size_t index = 0; const Seat& seat : seatsOf(found->stands)) {
            VERIFY_WITHIN(glm::distance(seat.position, glm::vec3(placement({}, 0.5F) * glm::vec4(places[index++], 1))),
                          0, 0.04);
            VERIFY_WITHIN(seat.yaw, 0.5, 0.01);
        }
    }

    void aRoofOverChairsGetsNoSeats() {
        TestModel hall;
        Silhouette section = stepsFrom({4, 0.4F}, 8, 1.2F);
        section.insert(section.end(), {{13.6F, 8.6F}, {0, 5}, {0, 0}, {4, 0}});
        hall.extrude("Hall", section, -5, 5);
        for (int index = 0; index < 8 * 12; ++index) {
            const int row = index / 12;
            hall.objects.emplace_back(chair("Chair"))
                .transform(placement(glm::vec3(-3.85 + 0.7 * (index % 12), 0.4 + 0.4 * row, -4.7 - 1.2 * row), 0));
        }
        const auto found = findSeats(*hall.searchable(), {});
        QCOMPARE(found.value().onChairs, 96U);
        QCOMPARE(found->count(), 96U);
    }

    void aFileGivesItsPivotsOrElseItsChairsBases() {
        const Shared<Model> one = share(TestModel{{chair("Chair")}}.model());
        Scene instances;
        TestModel flattened;
        for (int index = 0; index < 20; ++index) {
            const glm::mat4 place = placement({40, 2, 0.5 * index}, -halfTurn / 2);
            instances.push_back({.name = "Seat." + std::to_string(index), .model = one, .transform = place});
            flattened.objects.emplace_back(chair(instances.back().name)).transform(place);
        }
        const TempFolder scratch;
        // The chair reaches 0.25 m back from its origin and 0.2 m forward.
        for (const auto& [path, x] : {std::pair(scratch.write("chairs.glb", encodeGlb(instances)), 40.0),
                                      {scratch.write("chairs.obj", flattened.obj()), 40.025}}) {
            const auto found = findSeats(*loadSearchableFile(path).value().searchable, {});
            VERIFY_OK(found);
            const std::vector<Seat> seats = seatsOf(found->stands);
            QCOMPARE(seats.size(), 20U);
            for (const Seat& seat : seats) {
                VERIFY_WITHIN(glm::distance(seat.position, glm::vec3(x, 2, 0.5 * seat.column)), 0, 0.005);
                VERIFY_WITHIN(seat.yaw, -halfTurn / 2, 0.01);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ChairsTest)
#include "ChairsTest.moc"
