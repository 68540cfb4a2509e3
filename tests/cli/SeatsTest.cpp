#include "core/base/Text.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/formats/models/import/ModelImport.h"
#include "core/seatfinding/rows/Row.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestData.h"
#include "tests/support/TestModel.h"

#include <QTest>

using namespace grandstand;

namespace {

/// A new `empty` project.
struct Job : TempFolder {
    Job() { runCli({"new", "empty", project}); }

    std::vector<Seat> seats() const { return seatsOf(loadProject(project).value()); }

    std::string project = path("ground.grandstand");
};

/// The level triangles of the shared stadium at the heights of its rows, in metres.
std::vector<Triangle> treadsOf(const Model& stadium) {
    std::vector<Triangle> treads;
    const Mesh& mesh = stadium.parts.at(0).mesh;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) {
            return mesh.vertices[mesh.indices[first + index]].position / 100.0F;
        };
        const glm::vec3 normal = unitOr(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), {});
        const float y = corner(0).y;
        if (normal.y > 0.99F && ((y > 8.1F && y < 17.8F) || (y > 20.7F && y < 29.6F))) {
            treads.push_back({corner(0), corner(1), corner(2)});
        }
    }
    return treads;
}

bool liesOn(glm::vec3 point, const Triangle& tread) {
    const auto isInside = [&](std::size_t side) {
        return glm::cross(tread[(side + 1) % 3] - tread[side], point - tread[side]).y >= 0;
    };
    const glm::vec3 normal = glm::cross(tread[1] - tread[0], tread[2] - tread[0]);
    return std::abs(glm::dot(point - tread[0], normal)) < 0.05F * normal.y && isInside(0) && isInside(1) && isInside(2);
}

/// The share of the treads' area that has no seat within 1.5 m.
double bareShare(const std::vector<Triangle>& treads, const std::vector<Seat>& seats) {
    constexpr int samples = 200;
    PointGrid grid;
    for (const Seat& seat : seats) {
        grid.add(seat.position, 0);
    }
    double bare = 0;
    double all = 0;
    for (const Triangle& tread : treads) {
        const double area = glm::length(glm::cross(tread[1] - tread[0], tread[2] - tread[0]));
        for (int sample = 0; sample < samples; ++sample) {
            const glm::vec3 onEdge = glm::mix(tread[1], tread[2], glm::fract(0.618F * static_cast<float>(sample)));
            bool seated = false;
            grid.visitNear(glm::mix(tread[0], onEdge, std::sqrt((static_cast<float>(sample) + 0.5F) / samples)), 1.5F,
                           [&](std::size_t, glm::vec3 offset) { seated = seated || glm::length(offset) <= 1.5F; });
            bare += seated ? 0 : area;
            all += area;
        }
    }
    return bare / all;
}

} // namespace

class SeatsTest : public QObject {
    Q_OBJECT

private slots:
    void theRealStadiumIsSeatedWithNoHelp() {
        REQUIRE_REAL_FILE(stadium, "models/stadium/scene.gltf");
        const Job job;
        RUN_CLI(found, {"import", job.project, "model", stadium.toStdString(), "--scale", "0.01", "--find-seats"});
        const std::vector<Seat> seats = job.seats();
        const std::vector<Triangle> treads = treadsOf(importModel(stadium.toStdString()).value().model);
        double onTreads = 0;
        double facingPitch = 0;
        for (const Seat& seat : seats) {
            onTreads += std::ranges::any_of(treads, [&](const Triangle& tread) { return liesOn(seat.position, tread); })
                            ? 1
                            : 0;
            const glm::vec2 toPitch = glm::clamp(inPlan(seat.position), {-45, -23}, {45, 23}) - inPlan(seat.position);
            facingPitch += glm::dot(inPlan(facing(seat.yaw)), glm::normalize(toPitch)) > 0.6F ? 1 : 0;
        }
        const double bare = bareShare(treads, seats);
        qInfo("%zu seats, %.0f on treads, %.0f facing the pitch, %.2f%% bare", seats.size(), onTreads, facingPitch,
              100 * bare);
        QVERIFY(seats.size() >= 28'000 && seats.size() <= 42'000);
        QVERIFY(onTreads / seats.size() >= 0.98 && facingPitch / seats.size() >= 0.99 && bare < 0.1);
        // Its stairs climb from the middle of each side.
        QVERIFY(std::ranges::none_of(seats, [](const Seat& seat) {
            return std::min(std::abs(seat.position.x), std::abs(seat.position.z)) < 1;
        }));
        RUN_CLI(checked, {"check", job.project});
        for (const char* fault : {"on the pitch", "float", "buried", "overlap"}) {
            QVERIFY2(checked.out.find(fault) == std::string::npos, checked.out.c_str());
        }
    }

    void fourFormatsOfTheRealStandGiveTheSameRows() {
        // The files differ in their origins, and in which way the stand faces.
        const auto fromFirst = [](const std::vector<Seat>& seats, std::size_t index) {
            return placement({}, -seats[0].yaw) * glm::vec4(seats[index].position - seats[0].position, 0);
        };
        std::vector<Seat> first;
        for (const std::string format : {"glb", "obj", "dae", "fbx"}) {
            REQUIRE_REAL_FILE(glb, "models/grandstand/grandStand.glb");
            const Job job;
            RUN_CLI(found, {"import", job.project, "model", glb.chopped(3).toStdString() + format, "--scale",
                            format == "fbx" ? "1" : "10", "--find-seats"});
            const std::vector<Seat> seats = job.seats();
            first = first.empty() ? seats : first;
            QVERIFY(seats.size() == first.size() && seats.back().row == 6 && seats.back().position.y < 6);
            for (std::size_t index = 0; index < seats.size(); ++index) {
                QCOMPARE(seats[index].row, first[index].row);
                VERIFY_WITHIN(glm::distance(fromFirst(seats, index), fromFirst(first, index)), 0, 0.01);
            }
        }
    }

    void aChangedModelIsReloaded() {
        const Job job;
        const std::string model = job.write("ground.obj", fourStands().obj());
        RUN_CLI(found, {"import", job.project, "model", model, "--find-seats", "--part", "North", "--part", "East"});
        VERIFY_SAYS(found.err, "3600 seats", "2 stands");
        job.write("ground.obj", fourStands({0, 0, -0.4F}).obj());
        RUN_CLI(reloaded, {"reload", job.project});
        VERIFY_SAYS(reloaded.err, "0 added, 2160 moved and 0 lost");
        RUN_CLI(again, {"import", job.project, "model", model, "--find-seats", "--part", "East"});
        VERIFY_SAYS(again.err, "0 added, 0 moved and 2160 lost");
        QCOMPARE(loadProject(job.project).value().models.size(), 1U);

        const std::string before = contentsOf(job.project);
        const CliRun bare = runCli({"reload", job.project, "--file", fixture("models/sign.obj")});
        QVERIFY(bare.exitCode == 1 && contentsOf(job.project) == before);
        QCOMPARE(runCli({"reload", job.project, "--model", "other"}).exitCode, 1);
        QCOMPARE(runCli({"import", job.project, "model", model, "--aisles-every", "20"}).exitCode, 2);
        QCOMPARE(runCli({"import", job.project, "seats", model, "--find-seats"}).exitCode, 2);
    }

    void aModelInCentimetresIsToldItsScale() {
        const Job job;
        TestModel ground = fourStands();
        ground.transform(placement({}, 0, 100));
        const std::string model = job.write("ground.obj", ground.obj());
        const std::string before = contentsOf(job.project);
        const CliRun refused = runCli({"import", job.project, "model", model, "--find-seats"});
        QVERIFY(refused.exitCode == 1 && contentsOf(job.project) == before);
        VERIFY_SAYS(refused.err, model, "at scale 0.01");
        RUN_CLI(warned, {"import", job.project, "model", model});
        VERIFY_SAYS(warned.err, "warning", "15000 x 11000 m", "at scale 0.01");
    }

    void aRingOfEightyThousandBecomesRowsAndBlocks() {
        constexpr int rows = 72;
        std::string csv = "x,y,z\n";
        std::size_t count = 0;
        for (int row = 0; row < rows; ++row) {
            const float radius = 64 + 0.8F * static_cast<float>(row);
            for (int seat = 0, seats = static_cast<int>(fullTurn * radius / 0.5F); seat < seats; ++seat, ++count) {
                const glm::vec3 place =
                    facing(fullTurn * static_cast<float>(seat) / static_cast<float>(seats)) * radius;
                csv += formatFixed(place.x, 3) + "," + formatFixed(1 + 0.4 * row, 3) + "," + formatFixed(place.z, 3) +
                       "\n";
            }
        }
        const Job job;
        RUN_CLI(added, {"import", job.project, "seats", job.write("ring.csv", csv)});
        const Project project = loadProject(job.project).value();
        QCOMPARE(project.stands.size(), 4U);
        const std::vector<Seat> seats = seatsOf(project);
        QVERIFY(seats.size() == count && count > 80'000);
        for (const Seat& seat : seats) {
            VERIFY_WITHIN(glm::length(inPlan(seat.position)), 64 + 0.8 * seat.row, 0.01);
            VERIFY_WITHIN(wrapAngle(seat.yaw - yawOf(-seat.position)), 0, 0.02);
            QVERIFY(seat.column < 34);
        }
    }
};

QTEST_GUILESS_MAIN(SeatsTest)
#include "SeatsTest.moc"
