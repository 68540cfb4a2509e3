#include "core/formats/images/Images.h"
#include "core/formats/pack/PackFiles.h"
#include "core/spatial/RayCaster.h"
#include "tests/support/Cli.h"
#include "tests/support/CliRender.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestData.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace grandstand;

namespace {

/// Rows of one depth and rise on the north side of the real stadium, as measured from its triangles.
struct Rake {
    double front;
    double height;
    int rows;
    double rowDepth;
    double rise;
};
constexpr std::array<Rake, 4> rakes{{{28.89, 9.41, 10, 1.071, 0.456},
                                     {39.6, 14.07, 9, 0.853, 0.4425},
                                     {48.65, 21.28, 11, 1.497, 0.465},
                                     {65.12, 26.36, 8, 1.179, 0.446}}};

/// The treads of `rakes` as an OBJ file in centimetres.
std::string treadsAsObj() {
    QString obj;
    for (const Rake& rake : rakes) {
        for (int row = 0; row < rake.rows; ++row) {
            obj += QString("v -4500 %1 %2\nv 4500 %1 %2\nv 4500 %1 %3\nv -4500 %1 %3\nf -4 -3 -2 -1\n")
                       .arg(100 * (rake.height + row * rake.rise))
                       .arg(-100 * (rake.front + row * rake.rowDepth))
                       .arg(-100 * (rake.front + (row + 1) * rake.rowDepth));
        }
    }
    return obj.toStdString();
}

/// Edits an `empty` project as a script would: a home and an away block on each rake, one person and one tree.
std::string withStandsFanAndTree(const std::string& json, const QString& fan, const QString& twig) {
    QJsonObject project = QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
    QJsonArray blocks;
    for (const Rake& rake : rakes) {
        for (const int region : {0, 2}) {
            blocks += QJsonObject{{"id", QString::number(blocks.size())},
                                  {"number", blocks.size()},
                                  {"region", project.value("regions")[region]["id"]},
                                  {"position", QJsonArray{region == 0 ? -18 : 18, rake.height, -rake.front}},
                                  {"width", 21.2},
                                  {"rows", rake.rows},
                                  {"rowDepth", rake.rowDepth},
                                  {"rise", rake.rise},
                                  {"structure", "none"}};
        }
    }
    const auto one = [](const QJsonObject& item) { return QJsonArray{item}; };
    project["field"] =
        QJsonObject{{"length", 86}, {"width", 44}, {"level", 4.85}, {"pitch", false}, {"grounds", false}};
    project["stands"] = one({{"id", "stand"}, {"blocks", blocks}});
    project["people"] = one({{"id", "fan"}, {"pictures", one({{"id", "picture"}, {"file", fan}})}});
    project["species"] = one({{"id", "bush"},
                              {"leafGroups", one({{"id", "leaves"}, {"count", 40}, {"image", twig}})},
                              {"branches", one({{"id", "stem"}, {"elevation", 90}, {"length", 4}})}});
    project["trees"] = one({{"id", "tree"}, {"species", "bush"}, {"position", QJsonArray{0, 4.85, 0}}});
    return QJsonDocument(project).toJson().toStdString();
}

/// The share of strongly coloured pixels whose hue is within 20° of `hue`.
double shareOfHue(const QImage& picture, int hue) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QColor color = picture.pixelColor(x, y);
            count += std::abs(color.hue() - hue) <= 20 && color.saturation() > 130 ? 1 : 0;
        }
    }
    return static_cast<double>(count) / picture.width() / picture.height();
}

void verifySeatsOnTreadsAndAGoal(const std::string& pack) {
    RUN_CLI(trace, {"trace", pack, "crowd", "--time", "24"});
    const auto seats = recordsIn(trace.out);
    QCOMPARE(seats.size(), 2U * 38 * 40);
    const RayCaster scenery(loadPack(pack).value().scenery);
    for (const CsvRecord& seat : seats) {
        const auto below = scenery.cast({{seat.number("x"), seat.number("y") + 1, seat.number("z")}});
        VERIFY_WITHIN(below ? below->distance : 0, 1, 0.5);
        QCOMPARE(seat.at("mode"), seat.number("x") < 0 ? "goal" : "dismay");
    }
}

/// From an artist's files to pictures of a goal, in which the fan's shirt and the twig show by their hues.
void playThrough(const std::string& model, const QString& fan, int fanHue, const QString& twig, int twigHue) {
    const TempFolder scratch;
    const std::string project = scratch.path("ground.grandstand");
    const std::string pack = scratch.path("pack");
    RUN_CLI(made, {"new", "empty", project});
    RUN_CLI(imported, {"import", project, "model", model, "--scale", "0.01"});
    scratch.write("ground.grandstand", withStandsFanAndTree(contentsOf(project), fan, twig));
    RUN_CLI(checked, {"check", project});
    // The real stadium comes without its textures.
    RUN_CLI(exported, {"export", project, "-o", pack, "--allow-missing"});
    verifySeatsOnTreadsAndAGoal(pack);

    const auto shot = [](const std::string& input, const char* time, const char* eye, const char* target) {
        return rendered(input, {"--size", "320x180", "--time", time, "--eye", eye, "--target", target});
    };
    const QImage goal = shot(pack, "24", "-18,15,-22", "-18,12,-33");
    QVERIFY(shareOfHue(goal, fanHue) > 0.02);
    // An export rounds the meshes, which moves a few pixels at their edges.
    QVERIFY(shareThatDiffers(goal, shot(project, "24", "-18,15,-22", "-18,12,-33")) < 0.002);
    // People who stand show more of themselves than people who sit.
    QVERIFY(shareOfHue(goal, fanHue) > shareOfHue(shot(pack, "5", "-18,15,-22", "-18,12,-33"), fanHue));
    QVERIFY(shareOfHue(shot(pack, "24", "0,8,-7", "0,8,0"), twigHue) > 0.02);
}

} // namespace

class WholeJobTest : public QObject {
    Q_OBJECT

private slots:
    void ownFilesPlayFromAPack() {
        const TempFolder art;
        const auto png = [&](const std::string& name, glm::u8vec4 color) {
            return QString::fromStdString(art.write(name, encodePng(Image(16, 64, color))));
        };
        playThrough(art.write("treads.obj", treadsAsObj()), png("fan.png", {230, 0, 230, 255}), 300,
                    png("twig.png", {230, 115, 0, 255}), 30);
    }

    void realFilesPlayFromAPack() {
        REQUIRE_REAL_FILE(stadium, "models/stadium/scene.gltf");
        REQUIRE_REAL_FILE(fan, "images/fan/female_cheer1.png");
        REQUIRE_REAL_FILE(twig, "images/twig/oak_color.png");
        playThrough(stadium.toStdString(), fan, 200, twig, 90);
    }

    void theNationalStadiumExportsTheSameBytesAndLooksTheSame() {
        const TempFolder scratch;
        const std::string project = scratch.path("stadium.grandstand");
        RUN_CLI(made, {"new", "national-stadium", project});
        RUN_CLI(first, {"export", project, "-o", scratch.path("first")});
        RUN_CLI(second, {"export", project, "-o", scratch.path("second")});
        QVERIFY(scratch.files("first") == scratch.files("second"));
        const std::vector<std::string> shot{"--time", "24", "--size", "640x360", "--camera", "aerial"};
        const QImage picture = rendered(project, shot);
        QVERIFY(shareOfHue(picture, 100) > 0.05);
        QVERIFY(shareThatDiffers(picture, rendered(scratch.path("first"), shot)) < 0.002);
    }
};

QTEST_GUILESS_MAIN(WholeJobTest)
#include "WholeJobTest.moc"
