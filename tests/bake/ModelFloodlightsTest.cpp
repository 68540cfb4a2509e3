#include "core/venue/ModelFloodlights.h"
#include "core/bake/Baker.h"
#include "core/edit/models/FieldFit.h"
#include "core/edit/models/SearchableFile.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestModel.h"

using namespace grandstand;

namespace {

/// Four masts 80 m from the centre, each with a head 8 m wide from 30 to 35 m up, whose face is 0.5 m nearer.
TestModel groundWithMasts(const std::string& mastName) {
    TestModel ground = fourStands();
    for (const float degrees : {50.0F, 130.0F, -130.0F, -50.0F}) {
        TestModel::Object& mast = ground.objects.emplace_back(TestModel::Object{mastName});
        mast.addBox({{-0.4F, 0, -80.4F}, {0.4F, 30, -79.6F}});
        mast.addBox({{-4, 30, -80.5F}, {4, 35, -79.5F}});
        mast.transform(placement({}, glm::radians(degrees)));
    }
    return ground;
}

std::vector<Pack::Panel> lampsOn(const TestModel& ground) {
    const Shared<SearchableModel> model = ground.searchable();
    return modelFloodlights(*model->model, model->objects, glm::mat4(1), {});
}

Project projectWithImported(const std::string& path) {
    Project project;
    std::vector<std::string> notes;
    placeModel(project, {.file = path}, loadSearchableFile(path).value(), notes).value();
    return project;
}

std::vector<Pack::Panel> bakedLamps(Baker& baker, const Project& project) {
    return baker.bake(project, {.pictures = false}).value().pack->venue.lamps;
}

} // namespace

class ModelFloodlightsTest : public QObject {
    Q_OBJECT

    TempFolder m_scratch;
    Baker m_baker;

private slots:
    void aPanelCoversTheHeadOfEachMastAndFacesTheField() {
        const std::vector<Pack::Panel> lamps = lampsOn(groundWithMasts("Floodlight"));
        QCOMPARE(lamps.size(), 4U);
        for (const Pack::Panel& lamp : lamps) {
            VERIFY_WITHIN(lamp.size.x, 8, 0.05);
            // The foot of the head is found to within a slice of 0.5 m.
            VERIFY_WITHIN(lamp.size.y, 5, 0.5);
            VERIFY_WITHIN(lamp.center.y, 32.5, 0.25);
            VERIFY_WITHIN(glm::length(inPlan(lamp.center)), 79.3, 0.15);
            VERIFY_WITHIN(std::remainder(lamp.yaw - glm::degrees(yawOf(-lamp.center)), 360), 0, 0.2);
        }
    }

    void lampsAreKnownByTheirNames() {
        for (const char* name : {"SM_FloodLight_02", "Lamp.003", "stadium lights", "LightPanel", "Light",
                                 "Floodlight_DesignA", "Husky lamps"}) {
            QVERIFY2(lampsOn(groundWithMasts(name)).size() == 4, name);
        }
        for (const char* name :
             {"LightGrey", "Concrete_Light", "Skylight", "Clamp", "Scoreboard lights", "ExitSign_Lamp", "Mast"}) {
            QVERIFY2(lampsOn(groundWithMasts(name)).empty(), name);
        }
    }

    void aLowLampIsLeftDarkAndALongStripIsCutIntoBanks() {
        TestModel ground;
        ground.objects.emplace_back(TestModel::Object{"Lamp"}).addBox({{0, 3, 50}, {1, 4, 51}});
        QVERIFY(lampsOn(ground).empty());
        ground.objects.emplace_back(TestModel::Object{"Lights"}).addBox({{-29.9F, 20, -45}, {29.9F, 21, -44}});
        const std::vector<Pack::Panel> lamps = lampsOn(ground);
        QCOMPARE(lamps.size(), 60U / 6);
        for (const Pack::Panel& lamp : lamps) {
            VERIFY_WITHIN(lamp.center.z, -43.8, 0.15);
        }
    }

    void aMaterialThatEmitsLightIsALamp_data() {
        QTest::addColumn<QString>("emission");
        QTest::addColumn<int>("banks");
        QTest::newRow("bright") << "1 1 0.9" << 4;
        QTest::newRow("faint") << "0.1 0.1 0.1" << 0;
    }
    void aMaterialThatEmitsLightIsALamp() {
        QFETCH(const QString, emission);
        QFETCH(const int, banks);
        const std::string folder = QTest::currentDataTag();
        m_scratch.write(folder + "/a.mtl",
                        "newmtl Grey\nKd 0.5 0.5 0.5\nnewmtl White\nKe " + emission.toStdString() + "\n");
        const std::string text = replaced(groundWithMasts("Mast").obj(), "o Mast\n", "o Mast\nusemtl White\n");
        const Project project =
            projectWithImported(m_scratch.write(folder + "/a.obj", "mtllib a.mtl\nusemtl Grey\n" + text));
        QCOMPARE(std::ssize(bakedLamps(m_baker, project)), banks);
        QCOMPARE(project.models[0].floodlights, banks > 0);
    }

    void anOlderModelStaysDarkUntilAskedAndItsLampsFollowIt() {
        Project project;
        project.models.add({{"model", "Ground"}, m_scratch.write("old.obj", groundWithMasts("Floodlight").obj())});
        QVERIFY(bakedLamps(m_baker, project).empty());
        project.models.edit(0).floodlights = true;
        QCOMPARE(bakedLamps(m_baker, project).size(), 4U);
        project.models.edit(0).offset.y = 10;
        VERIFY_WITHIN(bakedLamps(m_baker, project).at(0).center.y, 42.5, 0.25);
    }

    void theArtistIsAskedToNameLampsThatAreNotFound() {
        Project project = projectWithImported(m_scratch.write("own.obj", groundWithMasts("Flutlicht.001").obj()));
        project.models.edit(0).floodlights = true;
        const std::vector<Problem> problems = m_baker.bake(project, {.pictures = false}).value().problems;
        const auto warning = std::ranges::find(problems, project.models[0].id, &Problem::item);
        QVERIFY(warning != problems.end());
        VERIFY_SAYS(warning->message, "No floodlights", "Lamp names");
        project.models.edit(0).lampNames = "Strahler; flutlicht";
        QCOMPARE(bakedLamps(m_baker, project).size(), 4U);
        warning->fix(project);
        QVERIFY(!project.models[0].floodlights);
    }
};

QTEST_GUILESS_MAIN(ModelFloodlightsTest)
#include "ModelFloodlightsTest.moc"
