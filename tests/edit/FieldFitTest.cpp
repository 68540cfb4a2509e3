#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/models/ModelPlacement.h"
#include "core/edit/models/SearchableFile.h"
#include "core/edit/models/SeatListImport.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/templates/Templates.h"
#include "tests/support/Cli.h"
#include "tests/support/CombinedSteps.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestData.h"
#include "tests/support/TestModel.h"

using namespace grandstand;

namespace {

const glm::vec3 farPlace(210, 7, -130);

/// A ground whose field belongs at the origin, along X, at height 0.
TestModel groundOfKind(const QString& kind) {
    const Silhouette steps = stepsFrom({0, 1}, 12);
    TestModel ground = fourStands();
    const auto without = [&](const QStringList& names) {
        std::erase_if(ground.objects, [&](const TestModel::Object& each) { return names.contains(each.name.c_str()); });
    };
    if (kind == "no floor") {
        without({"Pitch"});
        ground.transform(placement({0, -0.6F, 0}, 0));
    } else if (kind == "horseshoe") {
        without({"East"});
    } else if (kind == "facing stands") {
        without({"East", "West"});
    } else if (kind == "corner") {
        without({"East", "South"});
        ground.objects[1].transform(placement({0, 0, -1}, 0));
    } else if (kind == "stray steps") {
        ground.extrude("Steps", stepsFrom({0, 0.4F}, 3), -2.5F, 2.5F).transform(placement({20, 0, -12}, 0.5F));
    } else if (kind == "one stand by a pitch") {
        ground = {};
        ground.floor("Pitch", {52.5F, 34}, 0);
        ground.extrude("Stand", steps, -10, 40).transform(placement({0, 0, -48}, 0));
    } else if (kind == "rounded" || kind == "oversized" || kind == "oval") {
        ground = {};
        ground.floor("Floor", {170, 150}, 0);
        ground.sweep("Bowl", steps,
                     kind == "oversized" ? Rim{{90, 50}, 40}
                     : kind == "oval"    ? Rim{{0, 0}, 58, 12}
                                         : Rim());
        ground.objects[1].transform(glm::mat4(glm::mat3(kind == "oval" ? 1.3F : 1, 0, 0, 0, 1, 0, 0, 0, 1)));
    }
    return ground;
}

Project seatedOn(const SearchableFile& file, const PlacedModel& placed,
                 Project project = findTemplate("empty")->build()) {
    std::vector<std::string> notes;
    const Id model = placeModel(project, placed, file, notes).value();
    seatAndFitField(project, model, findSeats(*file.searchable, placed).value(), *file.searchable).value();
    return project;
}

Project seatedOn(const TestModel& ground, const Project& project = findTemplate("empty")->build()) {
    return seatedOn({ground.searchable()}, {.file = "ground.obj"}, project);
}

int seatsOnPitchOf(const Project& project) {
    const Field& field = *project.field;
    const auto yaw = static_cast<float>(glm::radians(field.yaw));
    return static_cast<int>(std::ranges::count_if(seatsOf(project), [&](const Seat& seat) {
        const glm::vec3 arm = seat.position - atHeight(field.center, 0);
        return std::abs(glm::dot(arm, across(yaw))) < field.length / 2 &&
               std::abs(glm::dot(arm, facing(yaw))) < field.width / 2;
    }));
}

/// Closes `venue` in with four walls and a flat roof.
void addHall(TestModel& venue, glm::vec2 half, float height) {
    venue.floor("Ceiling", half, height);
    for (const float turn : {0.0F, 1.0F, 2.0F, 3.0F}) {
        const glm::vec2 reach = turn == 0 || turn == 2 ? half : glm::vec2(half.y, half.x);
        venue.extrude("Wall", {{reach.y, 0}, {reach.y, height}}, -reach.x, reach.x)
            .transform(placement({0, 0, 0}, turn * halfTurn / 2));
    }
}

bool hasCamerasInHall(const Project& project, glm::vec2 half, float height) {
    return std::ranges::all_of(
        std::array{"broadcast", "director", "behind the goal", "touchline", "aerial"}, [&](const char* name) {
            const glm::vec3 eye = called(project.cameras, name).eye;
            return std::abs(eye.x) < half.x && std::abs(eye.z) < half.y && eye.y > 1 && eye.y < height;
        });
}

} // namespace

class FieldFitTest : public QObject {
    Q_OBJECT

private slots:
    void theFieldGoesToTheGround_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<double>("yaw");
        for (const char* kind : {"four stands", "no floor", "horseshoe", "facing stands", "corner", "stray steps",
                                 "one stand by a pitch", "rounded", "oversized", "oval"}) {
            for (const double yaw : {37.0, 90.0, -122.0}) {
                QTest::addRow("%s at %g", kind, yaw) << QString(kind) << yaw;
            }
        }
    }

    void theFieldGoesToTheGround() {
        QFETCH(QString, kind);
        QFETCH(double, yaw);
        TestModel ground = groundOfKind(kind);
        ground.transform(placement(farPlace, static_cast<float>(glm::radians(yaw))));
        const Project project = seatedOn(ground);
        const Field& field = *project.field;
        VERIFY_WITHIN(glm::distance(field.center, glm::dvec2(inPlan(farPlace))), 0, 1);
        VERIFY_WITHIN(std::remainder(field.yaw - yaw, 180), 0, 1);
        VERIFY_WITHIN(field.level, farPlace.y, 0.05);
        QCOMPARE(field.length, 105.0);
        QCOMPARE(field.width, 68.0);
        QVERIFY(project.models[0].offset == glm::dvec3(0) && project.models[0].yaw == 0);
        VERIFY_WITHIN(glm::distance(called(project.cameras, "aerial").target, glm::dvec3(farPlace)), 0, 1.1);
        QVERIFY(!project.stands.empty());
        for (const Stand& stand : project.stands) {
            const double facesSouth = std::cos(glm::radians(stand.blocks[stand.blocks.size() / 2].yaw - field.yaw));
            QVERIFY(kind == "stray steps" || stand.name.starts_with("North") == (facesSouth > 0.75));
        }
    }

    void aLoneStandHasTheFieldInFrontOfIt() {
        TestModel stand;
        stand.extrude("Stand", stepsFrom({0, 1}, 12), -20, 20);
        TestModel theatre;
        for (const float turn : {-0.6F, 0.0F, 0.6F}) {
            theatre.extrude("Stalls", stepsFrom({16, 1}, 12), -4.5F, 4.5F).transform(placement({0, 0, 16}, turn));
        }
        for (TestModel ground : {stand, theatre}) {
            const float yaw = glm::radians(140.0F);
            ground.transform(placement(farPlace, yaw));
            const Project project = seatedOn(ground);
            const glm::vec3 arm = atHeight(project.field->center, farPlace.y) - farPlace;
            VERIFY_WITHIN(project.field->yaw, 140, 0.5);
            VERIFY_WITHIN(glm::dot(arm, across(yaw)), 0, 0.5);
            // Half the width, the run-off, and a little more.
            VERIFY_WITHIN(glm::dot(arm, facing(yaw)), 34 + 5 + 4, 4);
            QVERIFY(project.field->length == 105 && seatsOnPitchOf(project) == 0);
        }
    }

    void aFieldShrinksToAStage() {
        TestModel theatre;
        theatre.floor("Floor", {15, 18}, 0);
        theatre.extrude("Stalls", stepsFrom({0, 0.4F}, 12), -10, 10);
        theatre.extrude("Back wall", {{-16, 0}, {-16, 12}}, -15, 15);
        const Project project = seatedOn(theatre);
        const Field& field = *project.field;
        QVERIFY(field.center.y - field.width / 2 > 0 && field.center.y + field.width / 2 < 16 && field.width > 9);
    }

    void anArenaHasItsFieldOverTheCourtAndItsCamerasInside() {
        TestModel arena;
        arena.floor("Floor", {40, 34}, 0);
        arena.floor("Court", {14, 7.5F}, 0.03F);
        arena.sweep("Tier", stepsFrom({0, 0.3F}, 14, 0.85F, 0.3F), Rim{{14, 7}, 6});
        addHall(arena, {40, 34}, 16);
        Project imported = findTemplate("empty")->build();
        std::vector<std::string> notes;
        VERIFY_OK(placeModel(imported, {.file = "arena.obj"}, {arena.searchable()}, notes));
        for (const Project& project : {imported, seatedOn(arena)}) {
            VERIFY_WITHIN(project.field->level, 0.06, 1e-6);
            VERIFY_WITHIN(std::remainder(project.field->yaw, 180), 0, 1);
            QVERIFY(project.field->length >= 28 && project.field->width >= 15 && project.field->width < 26);
            QVERIFY(hasCamerasInHall(project, {40, 34}, 16));
        }
    }

    void aTheatreHasItsFieldOnTheStageAndItsCamerasInside() {
        TestModel theatre;
        theatre.floor("Floor", {13, 18}, 0);
        theatre.extrude("Stalls", stepsFrom({-4, 0.2F}, 20, 0.9F, 0.15F), -10, 10);
        theatre.extrude("Stage", {{-18, 1}, {-8, 1}, {-8, 0}}, -9, 9);
        addHall(theatre, {13, 18}, 15);
        const Project project = seatedOn(theatre);
        const Field& field = *project.field;
        VERIFY_WITHIN(field.level, 1.03, 1e-6);
        VERIFY_WITHIN(glm::distance(field.center, glm::dvec2(0, 13)), 0, 0.3);
        // The stage is 18 x 10 m, and the run-off takes 1 m all round.
        VERIFY_WITHIN(field.length, 15.5, 0.51);
        VERIFY_WITHIN(field.width, 7.5, 0.51);
        QVERIFY(!field.grounds && hasCamerasInHall(project, {13, 18}, 15));
    }

    void theGroundsLieOverAStandsOwnFloor() {
        TestModel ground;
        ground.floor("Apron", {20, 3}, 0).transform(placement({0, 0, -41}, 0));
        ground.extrude("Stand", stepsFrom({44, 1}, 12), -20, 20);
        const Project project = seatedOn(ground);
        QVERIFY(project.field->frame() == FieldFrame());
        VERIFY_WITHIN(project.field->level, 0.03, 1e-6);
    }

    void theNoteNamesTheAxesOfTheCentre() {
        TestModel ground = fourStands();
        ground.transform(placement(farPlace, 0));
        Project project = findTemplate("empty")->build();
        std::vector<std::string> notes;
        VERIFY_OK(placeModel(project, {.file = "ground.obj"}, {ground.searchable()}, notes));
        VERIFY_SAYS(notes.at(0), "centre at X 210, Z -130");
    }

    void aStandThatWasModelledByTheFieldLeavesIt() {
        TestModel ground;
        ground.extrude("Stand", stepsFrom({44, 1}, 12), 5, 45);
        QVERIFY(seatedOn(ground).field->frame() == FieldFrame());
    }

    void aFieldThatTheArtistPlacedStays() {
        const SearchableFile file{groundOfKind("oversized").searchable()};
        Project project = findTemplate("empty")->build();
        std::vector<std::string> notes;
        const Id model = placeModel(project, {.file = "ground.obj"}, file, notes).value();
        project.field.edit().center = {20, 5};
        VERIFY_OK(
            seatAndFitField(project, model, findSeats(*file.searchable, project.models[0]).value(), *file.searchable));
        QVERIFY(project.field->center == glm::dvec2(20, 5));
    }

    void aGroundThatIsMovedTakesItsFieldAlong() {
        Project project = seatedOn(fourStands());
        const Id model = project.models[0].id;
        VERIFY_OK(setParameter(project, model, *schemaOf<PlacedModel>().parameter("offset"), glm::dvec3(300, 2, 40)));
        VERIFY_OK(setParameter(project, model, *schemaOf<PlacedModel>().parameter("yaw"), 25.0));
        QVERIFY(project.field->center == glm::dvec2(300, 40) && project.field->yaw == 25);
        VERIFY_WITHIN(project.field->level, 2.03, 1e-6);
    }

    void listedSeatsOnTheFlatFaceTheField() {
        Project project = findTemplate("empty")->build();
        project.field.edit().center = {300, 0};
        project.field.edit().yaw = 90;
        const TempFolder scratch;
        VERIFY_OK(importSeatFile(project, scratch.write("seats.csv", "x,y,z\n260,1,-0.5\n260,1,0\n260,1,0.5\n")));
        QCOMPARE(project.stands[0].name, std::string("North"));
        QCOMPARE(capacityOf(project), 3U);
        for (const Seat& seat : seatsOf(project)) {
            VERIFY_WITHIN(seat.position.x, 260, 0.005);
            VERIFY_WITHIN(facing(seat.yaw).x, 1, 1e-4);
        }
    }

    void theCommandLineCentresAndTurnsOnlyWhenAsked() {
        TestModel ground = fourStands();
        ground.transform(placement(farPlace, glm::radians(30.0F)));
        const TempFolder scratch;
        const std::string file = scratch.write("ground.obj", ground.obj());
        const auto imported = [&](std::vector<std::string> words) {
            const std::string path = scratch.path("ground.grandstand");
            runCli({"new", "empty", path, "--force"});
            words.insert(words.begin(), {"import", path, "model", file, "--find-seats"});
            runCli(words);
            return loadProject(path).value();
        };
        const Project plain = imported({});
        QVERIFY(plain.field->center == glm::dvec2(210, -130) && plain.field->yaw == 30);
        QVERIFY(plain.models[0].offset == glm::dvec3(0));

        const Project centred = imported({"--center"});
        QVERIFY(centred.field->frame() == FieldFrame() && centred.models[0].yaw == -30);
        QVERIFY(capacityOf(centred) == 7200 && seatsOnPitchOf(centred) == 0);

        const Project turned = imported({"--yaw", "-90"});
        QVERIFY(turned.field->center == glm::dvec2(130, 210) && turned.field->yaw == -60);

        const Project both = imported({"--center", "--yaw", "15"});
        QVERIFY(both.field->center == glm::dvec2(0) && both.field->yaw == 45);
        QCOMPARE(runCli({"import", scratch.path("ground.grandstand"), "seats", file, "--center"}).exitCode, 2);
    }

    void realGroundsHaveNoSeatOnThePitch_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"ArrowHead_Stadium", "LambeauField_Stadium", "SofiStadium"}) {
            QTest::newRow(name) << QString(name);
        }
    }

    void realGroundsHaveNoSeatOnThePitch() {
        QFETCH(QString, name);
        const QString path = realFile("models/league/" + name + ".fbx");
        if (path.isEmpty()) {
            QSKIP("Set GRANDSTAND_TEST_DATA to the folder that holds models/league");
        }
        const SearchableFile file = loadSearchableFile(path.toStdString()).value();
        const Project project = seatedOn(file, ModelPlacement().appliedTo(path.toStdString(), file));
        QCOMPARE(seatsOnPitchOf(project), 0);
        QCOMPARE(project.field->length, 105.0);
        Bounds seats;
        std::ranges::for_each(seatsOf(project), [&](const Seat& seat) { seats.add(seat.position); });
        VERIFY_WITHIN(glm::distance(glm::vec2(project.field->center), inPlan(seats.center())), 0,
                      0.25 * seats.radius());
    }
};

QTEST_GUILESS_MAIN(FieldFitTest)
#include "FieldFitTest.moc"
