#include "core/atlas/AtlasPacking.h"
#include "core/bake/crowd/SpectatorCatalog.h"
#include "core/edit/people/PictureImport.h"
#include "core/edit/people/SpriteFileNames.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TestImages.h"

#include <QTest>

using namespace grandstand;

namespace {

/// With two poses of the artist's own, numbered 8 and 9.
Project projectWithOwnPoses() {
    Project project;
    project.poses.add({{"flag", "Waving flag"}, BuiltInPose::FistsUp});
    project.poses.add({{"lean", "lean back"}, BuiltInPose::Watching});
    return project;
}

SpectatorCatalog catalogOf(const Project& project) {
    AssetCache assets;
    return SpectatorCatalogBaker().bake(project, assets, 1, {}).value();
}

} // namespace

/// Which pictures show for which pose, and from where.
class SpriteViewsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QStringList m_names;
    SpectatorCatalog m_catalog;

    /// Makes one person of pictures with those names. Red tells them apart.
    void importPerson(const QStringList& names) {
        m_names = names;
        std::vector<std::string> paths;
        for (const QString& name : names) {
            paths.push_back(savePng(m_folder, name + ".png", bandedImage(10, 35, {Color(20 * paths.size(), 0, 0)})));
        }
        Project project = projectWithOwnPoses();
        VERIFY_OK(addPictures(project, {}, paths));
        m_catalog = catalogOf(project);
    }

    /// Each view's yaw, its elevation if it has one, and the picture that it shows.
    QString clipText(int pose, Density density = Density::Full) const {
        QStringList views;
        for (const Pack::ClipView& view : m_catalog.persons[0].clips[Pack::clipIndex(pose, density)]) {
            const int red = spriteOf(*m_catalog.atlas, view.first).color.at(48, 176).r;
            views += QString::number(view.yaw) + (view.elevation != 0 ? "/" + QString::number(view.elevation) : "") +
                     " " + m_names[(red + 10) / 20] + (view.mirrored ? " mirrored" : "");
        }
        return views.join(", ");
    }

private slots:
    void aFilesNameGivesItsPoseAndView_data() {
        QTest::addColumn<QString>("pose");
        QTest::addColumn<double>("yaw");
        QTest::addColumn<double>("elevation");
        QTest::newRow("fan_clapping_left_2") << "clapping" << 90.0 << 0.0;
        QTest::newRow("Fan Right Clapping") << "clapping" << -90.0 << 0.0;
        QTest::newRow("fanWavingFlagBackLeft") << "flag" << 135.0 << 0.0;
        QTest::newRow("fan_right-front") << "" << -45.0 << 0.0;
        QTest::newRow("fan_lean_back_1") << "lean" << 0.0 << 0.0;
        QTest::newRow("fan_lean_back_back") << "lean" << 180.0 << 0.0;
        QTest::newRow("fan_yaw45_3") << "" << 45.0 << 0.0;
        QTest::newRow("fan_yaw-45_elev-10") << "" << -45.0 << -10.0;
        QTest::newRow("fan-yaw-45-elevation-30") << "" << 45.0 << 30.0;
        QTest::newRow("fanYaw22.5") << "" << 22.5 << 0.0;
        QTest::newRow("fan_YAW_315.0001") << "" << 315.0 << 0.0;
        QTest::newRow("wright_kyaw2") << "" << 0.0 << 0.0;
        QTest::newRow("waving flag/left_1") << "flag" << 90.0 << 0.0;
    }

    void aFilesNameGivesItsPoseAndView() {
        const PictureName name(std::string("/art/") + QTest::currentDataTag() + ".png", projectWithOwnPoses().poses);
        QTEST(QString::fromStdString(name.pose.value_or("")), "pose");
        QTEST(name.viewOr({}).yaw, "yaw");
        QTEST(name.viewOr({}).elevation, "elevation");
    }

    void anImpossibleAngleIsRefused() {
        Project project;
        const std::string file = savePng(m_folder, "fan_elev120.png", bandedImage(10, 35, {pureRed}));
        VERIFY_REFUSED(addPictures(project, {}, std::array{file}), "fan_elev120.png", "elevation", "90");
    }

    void aSideIsMirroredUnlessTheOtherIsDrawn() {
        importPerson({"watching_left", "watching_front", "watching_yaw30", "watching_yaw330", "watching_elev60"});
        QCOMPARE(clipText(0), "0 watching_front, 180 watching_front, -30 watching_yaw330, 30 watching_yaw30, "
                              "90 watching_left, 0/60 watching_elev60, -90 watching_left mirrored");
    }

    void theNearestViewsStandInForTheFrontAndTheBack() {
        importPerson({"watching", "clapping_front_right", "clapping_back_right"});
        QCOMPARE(clipText(1), "0 clapping_front_right, 180 clapping_back_right, -135 clapping_back_right, "
                              "-45 clapping_front_right, 135 clapping_back_right mirrored, "
                              "45 clapping_front_right mirrored");
    }

    void aMissingPoseFallsBackByItsFigureAndThenToTheFirstPicture() {
        importPerson({"watching_back", "watching_front", "waving_flag", "waving_flag_back", "praying_back"});
        for (const int pose : {4, 8}) {
            QCOMPARE(clipText(pose), "0 waving_flag, 180 waving_flag_back");
        }
        QCOMPARE(clipText(9), "0 watching_front, 180 watching_back");
        QCOMPARE(clipText(1), "0 watching_front, 180 watching_front");
        QCOMPARE(clipText(2), "0 watching_front, 180 praying_back");
    }

    void aFirstPoseWithSideViewsStandsInWithThemAll() {
        importPerson({"watching", "watching_back", "watching_right"});
        QCOMPARE(clipText(1), "0 watching, 180 watching_back, -90 watching_right, 90 watching_right mirrored");
    }

    void theFirstPosesSparsePictureOutranksAFullOne() {
        importPerson({"watching", "watching_sparse", "clapping", "clapping_back", "clapping_left"});
        QCOMPARE(clipText(1, Density::Sparse), "0 watching_sparse, 180 watching_sparse");
        importPerson({"watching", "clapping", "clapping_back"});
        QCOMPARE(clipText(1, Density::Sparse), "0 clapping, 180 clapping_back");
    }

    void tooManyViewsAreNamed() {
        Project project;
        Picture sheet{.file = savePng(m_folder, "round.png", bandedImage(1, 1300, {pureRed})), .rows = 130};
        std::tie(sheet.rowsAreViews, sheet.yawPerRow) = std::pair(true, 1);
        project.people.add({{"fan", "fan"}}).pictures.add(sheet);
        AssetCache assets;
        VERIFY_OK(SpectatorCatalogBaker().bake(project, assets, 1, {.pictures = false}));
        VERIFY_SAYS(assets.problems().at(0).message, "round.png", "views", "256");
    }

    void builtInPeopleShareAFiguresSpritesAndAreNotDrawnAgainForAPose() {
        Project project;
        project.people.add({{"fan", "fan"}});
        AssetCache assets;
        SpectatorCatalogBaker baker;
        const SpectatorCatalog before = baker.bake(project, assets, 0, {.thumbnails = true}).value();
        project.poses = projectWithOwnPoses().poses;
        const SpectatorCatalog after = baker.bake(project, assets, 0, {.thumbnails = true}).value();
        QCOMPARE(after.atlas, before.atlas);
        const std::vector<int>& clips = after.characters.all.at(0).poseClips;
        QCOMPARE(clips.at(8), clips.at(static_cast<std::size_t>(project.poses[8].figure)));

        project.poses = {};
        project.poses.add({{"only", "only"}, BuiltInPose::Clapping});
        // A thumbnail's person is baked from the front, the side and the back.
        QCOMPARE(baker.bake(project, assets, 0, {.thumbnails = true})->atlas->sprites.size(), 3U);
    }
};

QTEST_GUILESS_MAIN(SpriteViewsTest)
#include "SpriteViewsTest.moc"
