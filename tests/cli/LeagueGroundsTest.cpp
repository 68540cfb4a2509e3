#include "core/edit/files/ProjectOpening.h"
#include "core/edit/models/SearchableFile.h"
#include "core/spatial/PointGrid.h"
#include "tests/support/Cli.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestData.h"
#include "tests/support/TestModel.h"

#include <QTest>

#include <algorithm>

using namespace grandstand;

namespace {

/// A real ground in centimetres, imported as a script would.
struct LeagueGround : TempFolder {
    explicit LeagueGround(const QString& file) : searchable(loadSearchableFile(file.toStdString()).value().searchable) {
        const std::string project = path("ground.grandstand");
        runCli({"new", "empty", project});
        runCli({"import", project, "model", file.toStdString(), "--find-seats"});
        seats = seatsOf(loadProject(project).value());
    }

    Shared<SearchableModel> searchable;
    std::vector<Seat> seats;
};

} // namespace

class LeagueGroundsTest : public QObject {
    Q_OBJECT

private slots:
    void hollowTiersAreSeatedOnTopAndToTheTop() {
        REQUIRE_REAL_FILE(file, "models/league/SofiStadium.fbx");
        const LeagueGround ground(file);
        const auto onUndersides = std::ranges::count_if(ground.seats, [&](const Seat& seat) {
            const auto floor = ground.searchable->rays.cast({100.0F * seat.position + 10.0F * worldUp, -worldUp}, 20);
            return !floor || floor->normal.y < 0;
        });
        const auto high = std::ranges::count_if(ground.seats, [](const Seat& seat) { return seat.position.y > 43; });
        qInfo("%zu seats, %td on no upward face, %td above 43 m", ground.seats.size(), onUndersides, high);
        QVERIFY(100 * onUndersides < std::ssize(ground.seats));
        QVERIFY(high >= 20'000);
    }

    void veryDeepStepsAreSeated() {
        REQUIRE_REAL_FILE(file, "models/league/LambeauField_Stadium.fbx");
        const LeagueGround ground(file);
        PointGrid grid;
        for (const Seat& seat : ground.seats) {
            grid.add(seat.position, 0);
        }
        constexpr int samples = 20;
        double all = 0;
        double seated = 0;
        for (const ModelObject& object : ground.searchable->objects) {
            for (std::uint32_t index = 0; index < object.triangleCount; ++index) {
                const auto [first, second, third] = ground.searchable->triangle(object, index);
                const glm::vec3 normal = glm::cross(second - first, third - first);
                for (int sample = 0; normal.y > 0.5F * glm::length(normal) && sample < samples; ++sample) {
                    const glm::vec3 onEdge = glm::mix(second, third, glm::fract(0.618F * static_cast<float>(sample)));
                    const glm::vec3 point =
                        glm::mix(first, onEdge, std::sqrt((static_cast<float>(sample) + 0.5F) / samples)) / 100.0F;
                    const double area = point.y > 3 && point.y < 32 ? glm::length(normal) : 0;
                    all += area;
                    seated += grid.hasNear(point, 0.8F, 0.8F) ? area : 0;
                }
            }
        }
        qInfo("%zu seats reach %.1f%% of the upward faces", ground.seats.size(), 100 * seated / all);
        QVERIFY(seated / all >= 0.7);
    }
};

QTEST_GUILESS_MAIN(LeagueGroundsTest)
#include "LeagueGroundsTest.moc"
