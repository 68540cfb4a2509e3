#include "app/editor/models/FindSeatsDialog.h"
#include "app/editor/models/ModelImportDialog.h"
#include "app/editor/models/ModelSizePreview.h"
#include "app/editor/plan/PlanView.h"
#include "core/edit/models/ModelNames.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/edit/trees/Planting.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/templates/Templates.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TestModel.h"
#include "tests/support/TestRenderer.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QThreadPool>

using namespace grandstand;

namespace {

constexpr std::size_t allSeats = std::size_t{12} * (180 + 180 + 120 + 120);

class ModelDriver : public EditorDriver {
public:
    ModelDriver() : EditorDriver(findTemplate("empty")->build()) {}

    QString write(const QString& name, const std::string& text) const {
        if (!writeFile(file(name).toStdString(), text)) {
            qFatal("The file could not be written.");
        }
        return file(name);
    }

    void dropModel(const TestModel& ground, const QString& name = "ground.obj") {
        dropFile(*window, {5, 5}, write(name, ground.obj()));
        awaitResult();
    }

    /// Gives what the open dialog then says.
    std::string awaitResult() const {
        waitUntil([this] {
            return std::ranges::any_of(window->findChildren<QDialog*>(), [](const QDialog* each) {
                return each->isVisible() && dynamic_cast<const LivePreviewDialog*>(each) != nullptr;
            });
        });
        waitUntil([this] { return !find<LivePreviewDialog>().findChild<QProgressBar*>()->isVisible(); });
        return find<QLabel>("message").text().toStdString();
    }

    void answer(const QString& text) { click(buttonIn(find<LivePreviewDialog>(), text)); }

    void seat(const TestModel& ground) { seatFile(write("ground.obj", ground.obj())); }

    void seatFile(const QString& path) {
        dropFile(*window, {5, 5}, path);
        awaitResult();
        answer("Import");
        awaitResult();
        answer("Keep seats");
    }

    std::size_t seats() const { return capacityOf(project()); }
};

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void theDialogListsWhatIsLeftOut() {
        TestModel ground = fourStands();
        ground.floor("UCX_Ground_00", {80, 60}, 9);
        ModelDriver artist;
        artist.dropModel(ground);
        VERIFY_SAYS(artist.awaitResult(), "Left out 1 collision hull: \"UCX_Ground_00\".");
    }

    void aModelIsNamedInTheDialog() {
        QCOMPARE(proposedModelName("/art/old_town_park/source/scene.gltf"), "old town park");
        QCOMPARE(proposedModelName("/art/arena/Untitled (2).fbx"), "arena");
        QCOMPARE(proposedModelName("/art/arena/north_stand.fbx"), "north_stand");
        QCOMPARE(proposedModelName("/home/ann/Downloads/models/scene.glb"), "scene");
        ModelDriver artist;
        QVERIFY(QDir().mkpath(artist.file("Riverside")));
        artist.dropModel(fourStands(), "Riverside/scene.obj");
        auto& name = *artist.find<ModelImportDialog>().findChild<QLineEdit*>("name");
        QCOMPARE(name.text(), "Riverside");
        name.selectAll();
        QTest::keyClicks(&name, "Town ground");
        QTest::keyClick(&name, Qt::Key_Return);
        QCOMPARE(artist.steps(), 1U);
        QCOMPARE(artist.project().models[0].name, "Town ground");
    }

    void theFigureStandsOnTheFarStand() {
        for (const int rows : {5, 12}) {
            // Separate stands with no floor between them.
            TestModel ground;
            for (const float turn : {0.0F, 0.25F, 0.5F, 0.75F}) {
                ground.extrude("Stand", stepsFrom({50, 1}, rows), -30, 30).transform(placement({}, turn * fullTurn));
            }
            ModelDriver artist;
            artist.dropModel(ground);
            const glm::vec3 feet = artist.find<ModelSizePreview>().person();
            QVERIFY(std::abs(feet.x) < 30 && feet.z < -50);
            VERIFY_WITHIN(feet.y, 1 + 0.4 * std::floor((-50 - feet.z) / 0.8), 0.01);
        }
    }

    void keepSeatsStaysWhereItIs() {
        ModelDriver artist;
        artist.seat(fourStands());
        artist.trigger("Find seats");
        auto& dialog = artist.find<FindSeatsDialog>();
        const auto place = [&] { return EditorDriver::buttonIn(dialog, "Keep seats").mapToGlobal(QPoint()); };
        const QPoint first = place();
        artist.awaitResult();
        QCOMPARE(place(), first);
        dialog.findChild<QCheckBox*>("addAisles")->click();
        VERIFY_SAYS(artist.awaitResult(), "Lost in");
        QCOMPARE(place(), first);
    }

    void aStrayModelIsSquaredUpSeatedAndUndone() {
        // In centimetres, with Z up, askew and far from the origin.
        TestModel ground = fourStands();
        ground.transform(glm::mat4(glm::mat3(1, 0, 0, 0, 0, 1, 0, -1, 0)) *
                         placement({9000, 700, -4000}, glm::radians(20.0F), 100));
        ModelDriver artist;
        const std::string before = artist.saved();
        artist.dropModel(ground);
        QCOMPARE(artist.find<QComboBox>("units").currentText(), "Centimetres");
        QVERIFY(artist.project().models[0].offset == glm::dvec3(0));
        QVERIFY(artist.project().field->center == glm::dvec2(90, -40) && artist.project().field->yaw == 20);
        artist.find<QCheckBox>("centre").setChecked(true);
        const glm::vec3 feet = artist.find<ModelSizePreview>().person();
        VERIFY_WITHIN(feet.y, 1 + 0.4 * std::floor((-40 - feet.z) / 0.8), 0.41);
        artist.answer("Import");
        VERIFY_SAYS(artist.awaitResult(), "7,200 seats", "treads");
        QCOMPARE(artist.pack().crowd.seats.size(), allSeats);
        artist.answer("Keep seats");
        QCOMPARE(artist.steps(), 2U);
        Bounds bounds;
        for (const Seat& seat : seatsOf(artist.project())) {
            bounds.add(seat.position);
        }
        VERIFY_WITHIN(glm::distance(bounds.low, {-69.2F, 1, -49.2F}) + glm::distance(bounds.high, {69.2F, 5.4F, 49.2F}),
                      0, 0.4);

        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(artist.seats() == 0 && artist.project().models.size() == 1);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.saved(), before);
    }

    void theFieldIsMovedAndTurnedInThePlan() {
        ModelDriver artist;
        artist.press(Qt::Key_M);
        EditorDriver::waitUntil([&] { return artist.plan().width() > 500; });
        const std::string before = artist.saved();
        artist.workspace.document.select(Id(artist.project().field->id));
        const auto drag = [&](QPoint from, QPoint to) { artist.trace(artist.plan(), {from, (from + to) / 2, to}); };
        drag(artist.onPlan(0, -34), artist.onPlan(-34, 0));
        QCOMPARE(artist.project().field->yaw, 90.0);
        drag(artist.onPlan(0, 0), artist.onPlan(20, -10));
        VERIFY_WITHIN(glm::distance(artist.project().field->center, {20, -10}), 0, 0.8);
        // The broadcast camera was 62 m to the south.
        VERIFY_WITHIN(artist.project().cameras[0].eye.x, 82, 0.6);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.saved(), before);
    }

    void aBlockLiesOnADroppedModel() {
        TestModel decks;
        decks.floor("Deck", {9, 7.5}, 3);
        decks.floor("Roof", {9, 7.5}, 12);
        decks.transform(placement({0, 0, -47.5}, 0, 1));
        ModelDriver artist;
        artist.dropModel(decks);
        QVERIFY(!artist.find<QCheckBox>("centre").isChecked());
        artist.find<QCheckBox>("find").setChecked(false);
        QTest::keyClick(&artist.find<ModelImportDialog>(), Qt::Key_Return);
        EditorDriver::waitUntil([&] { return artist.plan().models().area().contains(0, -43); });
        artist.press(Qt::Key_B);
        artist.click(artist.plan(), artist.onPlan(0, -43));
        QCOMPARE(artist.project().stands[0].blocks[0].position.y, 3.0);
    }

    void cancellingAnImportLeavesNothing() {
        ModelDriver artist;
        const std::string before = artist.saved();
        artist.dropModel(fourStands());
        QCOMPARE(artist.project().models.size(), 1U);
        artist.press(Qt::Key_Escape);
        QCOMPARE(artist.saved(), before);

        EditorDriver::dropFile(*artist.window, {5, 5}, artist.write("bad.gltf", "not what it says"));
        EditorDriver::waitUntil([&] { return artist.notice().contains("bad.gltf"); });
        QVERIFY(artist.saved() == before && artist.steps() == 0 && !artist.workspace.document.inGesture());
    }

    void choicesAreRememberedAndAbsurdOnesQuestioned() {
        ModelDriver artist;
        artist.dropModel(fourStands());
        auto& units = artist.find<QComboBox>("units");
        QTest::keyClick(&units, Qt::Key_Down);
        QTest::keyClick(&units, Qt::Key_Down);
        VERIFY_SAYS(artist.awaitResult(), "not life size", "at scale 1, in place of 0.001");
        QTest::keyClick(&units, Qt::Key_End);
        artist.find<QCheckBox>("find").click();
        artist.answer("Import");
        QVERIFY(artist.project().models[0].scale == 0.3048 && !artist.workspace.document.inGesture());

        artist.dropModel(fourStands());
        QCOMPARE(artist.find<QComboBox>("units").currentText(), "Feet");
        QVERIFY(!artist.find<QCheckBox>("find").isChecked());
    }

    void settingsShowLiveAndCancelRestores() {
        ModelDriver artist;
        artist.seat(fourStands());
        const std::string before = artist.saved();
        artist.trigger("Find seats");
        VERIFY_SAYS(artist.awaitResult(), "0 added, 0 moved and 0 lost");
        auto& parts = artist.find<QListWidget>("parts");
        parts.findItems("North", Qt::MatchExactly).at(0)->setCheckState(Qt::Unchecked);
        VERIFY_SAYS(artist.awaitResult(), "2,160 lost");
        const std::size_t threeStands = allSeats - 2160;
        QCOMPARE(artist.seats(), threeStands);
        auto& aisles = *artist.find<FindSeatsDialog>().findChild<QCheckBox*>("addAisles");
        aisles.click();
        artist.awaitResult();
        QVERIFY(artist.seats() < threeStands * 95 / 100 && artist.seats() > threeStands * 85 / 100);

        // While a search is running.
        aisles.click();
        artist.answer("Cancel");
        BackgroundJob::pool().waitForDone();
        artist.settle();
        QVERIFY(artist.saved() == before && artist.steps() == 2);
    }

    void aToolSaysThatItWaitsForTheDialog() {
        ModelDriver artist;
        artist.seat(fourStands());
        artist.trigger("Find seats");
        artist.awaitResult();
        artist.trigger("Remove seats");
        artist.click(artist.find<PlanView>());
        VERIFY_SAYS(artist.notice().toStdString(), "Finish or cancel the open dialog");
        QCOMPARE(artist.seats(), allSeats);
    }

    void aModelWithoutSeatsCannotBeAccepted() {
        TestModel yard;
        yard.floor("Yard", {50, 50}, 0);
        ModelDriver artist;
        artist.seat(yard);
        VERIFY_SAYS(artist.awaitResult(), "No seatable surface");
        QCOMPARE(artist.steps(), 1U);
    }

    void aSavedModelIsReloadedWithItsPaint() {
        ModelDriver artist;
        artist.seat(fourStands());
        artist.workspace.document.change("Paint", [](Project& project) {
            paintSeats(project, {{-20, -45}, {20, -45}, 10}, project.regions[2].id);
            return Result<>();
        });
        const auto painted = [&] { return std::ranges::count(*artist.pack().crowd.seats, 2, &SeatRecord::region); };
        const auto count = painted();
        const std::string before = artist.saved();
        artist.write("ground.obj", fourStands({0.4F, 0, 0}).obj());
        EditorDriver::waitUntil([&] { return artist.steps() == 4; });
        VERIFY_SAYS(artist.notice().toStdString(), "0 added, 2,160 moved and 0 lost");
        QVERIFY(count > 1000 && painted() == count && artist.saved() != before);

        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.settle();
        BackgroundJob::pool().waitForDone();
        artist.settle();
        QCOMPARE(artist.saved(), before);
        artist.trigger("Reload models");
        EditorDriver::waitUntil([&] { return artist.steps() == 4; });

        artist.workspace.document.set(artist.project().models[0].id, *schemaOf<PlacedModel>().parameter("seatWidth"),
                                      0.6);
        EditorDriver::waitUntil([&] { return artist.steps() == 6; });
        QCOMPARE(artist.seats(), allSeats * 5 / 6);
    }

    void aModelThatIsSavedWithAPauseIsReadWhole() {
        ModelDriver artist;
        artist.seat(fourStands());
        artist.settle();
        TestModel half = fourStands();
        half.objects.pop_back();
        artist.write("ground.obj", half.obj());
        QTest::qWait(1000);
        artist.write("ground.obj", fourStands({0.4F, 0, 0}).obj());
        EditorDriver::waitUntil([&] { return artist.steps() > 2; });
        VERIFY_SAYS(artist.notice().toStdString(), "0 added, 2,160 moved and 0 lost");
    }

    void lostSeatsAreMarkedUntilTheyReturnOrAreDiscarded() {
        ModelDriver artist;
        artist.seat(fourStands());
        artist.settle();
        const std::string before = artist.saved();
        const auto planShows = [&](QColor color) {
            const QImage plan = artist.plan().grab().toImage();
            return countPixels(plan, [&](Color pixel) {
                       return glm::distance(glm::vec3(pixel), glm::vec3(rgb(color.rgb()))) < 30;
                   }) > 50;
        };
        const auto reload = [&](const TestModel& ground) {
            const std::size_t steps = artist.steps();
            artist.write("ground.obj", ground.obj());
            EditorDriver::waitUntil([&] { return artist.steps() > steps; });
            artist.settle();
            return artist.find<QLabel>("notice").property("role").toString();
        };
        TestModel three = fourStands();
        three.objects.pop_back();
        QVERIFY(!planShows(theme::lost));
        QCOMPARE(reload(three), "bad");
        QVERIFY(planShows(theme::lost) && !planShows(theme::added));
        QCOMPARE(reload(fourStands()), "good");
        QVERIFY(!planShows(theme::lost) && planShows(theme::added));
        QCOMPARE(artist.saved(), before);

        reload(three);
        artist.trigger("Problems");
        artist.clickButton("Discard them");
        EditorDriver::waitUntil([&] { return artist.project().models[0].lostStands.empty(); });
        QVERIFY(!planShows(theme::lost));
    }

    void aChangedBufferIsReloadedWhileAStepAwaitsRedo() {
        ModelDriver artist;
        const auto writeBuffer = [&](glm::vec3 shift) {
            std::string bytes;
            for (const ModelPart& part : fourStands(shift).model().parts) {
                for (const auto index : part.mesh.indices) {
                    bytes.append(reinterpret_cast<const char*>(&part.mesh.vertices[index].position), sizeof(glm::vec3));
                }
            }
            artist.write("ground.bin", bytes);
            return bytes.size();
        };
        const std::size_t size = writeBuffer({0, 0, 0});
        const QString gltf = QString(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": %1}],
            "bufferViews": [{"buffer": 0, "byteLength": %2}], "buffers": [{"uri": "ground.bin", "byteLength": %2}]})")
                                 .arg(size / sizeof(glm::vec3))
                                 .arg(size);
        artist.seatFile(artist.write("ground.gltf", gltf.toStdString()));
        Document& document = artist.workspace.document;
        document.set(artist.project().id, *schemaOf<Project>().parameter("name"), std::string("Undone"));
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.settle();
        writeBuffer({0.4F, 0, 0});
        EditorDriver::waitUntil([&] { return artist.notice().contains("Reloaded"); });
        VERIFY_SAYS(artist.notice().toStdString(), "0 added, 2,160 moved and 0 lost");
    }

    void aModelThatOnlyMovesKeepsItsSeatsAsTheyWereLeft() {
        ModelDriver artist;
        artist.seat(fourStands());
        Document& document = artist.workspace.document;
        document.select(artist.project().stands[0].blocks[0].id);
        artist.trigger("Delete");
        QCOMPARE(artist.project().models[0].deletedBlocks.size(), 1U);
        artist.settle();
        const std::size_t left = artist.seats();
        const std::string copy = artist.write("copy.obj", fourStands().obj()).toStdString();
        document.set(artist.project().models[0].id, *schemaOf<PlacedModel>().parameter("file"), copy);
        const auto steps = artist.steps();
        artist.settle();
        BackgroundJob::pool().waitForDone();
        artist.settle();
        QVERIFY(left < allSeats);
        QCOMPARE(artist.seats(), left);
        QCOMPARE(artist.steps(), steps);
    }

    void aModelThatChangedWhileClosedIsNamedFirstAmongTheProblems() {
        ModelDriver artist;
        artist.seat(fourStands());
        const auto firstProblem = [](const Project& project) {
            const std::vector<Problem> problems = Baker().bake(project, {.pictures = false})->problems;
            return problems.empty() ? "" : problems.front().message;
        };
        const Project closed = artist.project();
        QVERIFY(firstProblem(closed).find("has changed") == std::string::npos);
        QVERIFY(saveProject(closed, artist.file("closed.grandstand").toStdString()));
        QVERIFY(artist.workspace.document.save(artist.file("other.grandstand")));
        artist.write("ground.obj", fourStands({0, 0.4F, 0}).obj());
        VERIFY_SAYS(firstProblem(closed), "has changed since its seats were found");
        artist.window->start(artist.file("closed.grandstand"));
        artist.settle();
        QCOMPARE(artist.steps(), 0U);
        artist.trigger("Problems");
        artist.clickButton("Reload models");
        EditorDriver::waitUntil([&] { return artist.notice().contains("Reloaded"); });
        QVERIFY(firstProblem(artist.project()).find("has changed") == std::string::npos);
    }

    void noTreeGrowsWhereAFoundBlockWas() {
        ModelDriver artist;
        artist.seat(fourStands());
        const Block gone = artist.project().stands[0].blocks[0];
        artist.workspace.document.select(gone.id);
        artist.trigger("Delete");
        const Planter planter(artist.project(), {.margin = 0});
        const glm::dvec3 middle = boundsOf(gone).center();
        QVERIFY(planter.clearance({middle.x, middle.z}) > 0);
        QVERIFY(!planter.allowsTreeAt(middle));
        QVERIFY(planter.allowsTreeAt({200, middle.y, 0}));
    }

    void droppedSeatsAreOneStep() {
        ModelDriver artist;
        const std::string before = artist.saved();
        EditorDriver::dropFile(*artist.window, {5, 5},
                               artist.write("seats.csv", "x,y,z\n0,1,-40\n0.5,1,-40\n1,1,-40\n"));
        EditorDriver::waitUntil([&] { return artist.notice().contains("3 seats"); });
        QCOMPARE(artist.pack().crowd.seats.size(), 3U);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        EditorDriver::dropFile(*artist.window, {5, 5}, artist.write("bad.csv", "x,y,z\n0,high,-40\n"));
        EditorDriver::waitUntil([&] { return artist.notice().contains("row 2, column B"); });
        QCOMPARE(artist.saved(), before);
    }
};

QTEST_MAIN(ModelsTest)
#include "ModelsTest.moc"
