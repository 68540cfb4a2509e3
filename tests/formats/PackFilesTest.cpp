#include "core/formats/pack/PackFiles.h"
#include "tests/support/CombinedSteps.h"

#include "core/atlas/AtlasPacking.h"
#include "core/export/Exports.h"
#include "core/project/ItemPath.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <QImage>
#include <QImageReader>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

using namespace grandstand;

namespace {

Result<> exportTo(const Project& project, const std::string& folder) {
    return Baker().bake(project).and_then([&](const Bake& bake) { return exportPack(project, bake, folder); });
}

/// CRC-32 as zlib defines it, a bit at a time.
std::uint32_t plainCrc(const std::string& bytes) {
    std::uint32_t crc = 0xffffffff;
    for (const unsigned char byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1) ^ ((crc & 1) * 0xedb88320);
        }
    }
    return ~crc;
}

template <class T>
T numberAt(const std::string& bytes, std::size_t offset) {
    return qFromLittleEndian<T>(bytes.substr(offset, sizeof(T)).data());
}

} // namespace

class PackFilesTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;
    Files m_sample;

    static void lay(const Files& files, const TempFolder& scratch) {
        for (const auto& [name, bytes] : files) {
            scratch.write(name, bytes);
        }
    }

private slots:
    void initTestCase() {
        const TempFolder scratch;
        VERIFY_OK(exportTo(sampleProject(), scratch.path("new/folders")));
        m_sample = scratch.files("new/folders");
    }

    void twoExportsGiveTheSameBytes() {
        const TempFolder scratch;
        VERIFY_OK(exportTo(sampleProject(), scratch.path()));
        QVERIFY(scratch.files() == m_sample);
    }

    void readingLosesNothing() {
        const TempFolder scratch;
        lay(m_sample, scratch);
        for (const std::string& path : {scratch.path(), scratch.path("pack.json")}) {
            const auto pack = loadPack(path);
            VERIFY_OK(pack);
            QVERIFY(encodePack(*pack) == m_sample);
        }
    }

    void theManifestListsEveryFileWithItsChecksum() {
        const QJsonObject listed =
            QJsonDocument::fromJson(QByteArray::fromStdString(m_sample["pack.json"]))["files"].toObject();
        QCOMPARE(listed.size() + 1, std::ssize(m_sample));
        for (const QString& name : listed.keys()) {
            const std::string& bytes = m_sample.at(name.toStdString());
            QCOMPARE(listed[name]["bytes"].toInteger(), std::ssize(bytes));
            QCOMPARE(listed[name]["crc32"].toInteger(), plainCrc(bytes));
            QVERIFY(!name.endsWith(".png") || !QImage::fromData(QByteArray::fromStdString(bytes)).isNull());
        }
    }

    void recordsLieAsDocumented() {
        const std::string& seats = m_sample["crowd-seats.bin"];
        QCOMPARE(seats.size(), 48U * 16);
        // The first seat of the south block, in millimetres from the middle of its seats; it faces half a turn.
        QCOMPARE(numberAt<qint16>(seats, 24 * 16), 1750);
        QCOMPARE(numberAt<qint16>(seats, 24 * 16 + 2), -400);
        QCOMPARE(numberAt<qint16>(seats, 24 * 16 + 4), -800);
        QCOMPARE(numberAt<quint16>(seats, 24 * 16 + 6), 32768);
        QCOMPARE(numberAt<quint8>(seats, 24 * 16 + 10), 2);
        QCOMPARE(m_sample["trees.bin"].size(), 24U);
        QCOMPARE(numberAt<float>(m_sample["trees.bin"], 8), -44.0F);
        QCOMPARE(numberAt<float>(m_sample["trees.bin"], 16), 1.0F);
        QCOMPARE(m_sample["species-0-groups-0-leaves.bin"].size(), 30U * 24);
        QCOMPARE(m_sample["scenarios-0-players.bin"].size(), (5400U * 2 + 1) * 88);
        const std::string& events = m_sample["scenarios-0-events.bin"];
        QCOMPARE(numberAt<double>(events, events.size() - 24), 5400.0);
        QCOMPARE(numberAt<quint8>(events, events.size() - 8), 13);
    }

    void anAtlasOfSeveralPagesIsWrittenAPictureAPage() {
        // No more than four such cells fit on a page.
        constexpr int count = 5;
        const glm::ivec2 cell(2047, 1367);
        const auto colorOf = [](int sprite) { return glm::u8vec4(50 * sprite, 255 - 50 * sprite, 9, 255); };
        Pack pack = *Baker().bake(sampleProject())->pack;
        const Shared<Atlas> written = pack.species[0].groups[0].atlas = share(
            packWholeCells(count, [&](int sprite) { return MaskedImage{Image(cell.x, cell.y, colorOf(sprite))}; }));
        QCOMPARE(written->pages, 2);
        const TempFolder scratch;
        VERIFY_OK(writePack(pack, scratch.path()));
        std::size_t pages = 0;
        for (const auto& [name, bytes] : scratch.files()) {
            if (name.ends_with(".png")) {
                const QSize size = QImageReader(QString::fromStdString(scratch.path(name))).size();
                QVERIFY2(size.isValid() && size.width() <= 4096 && size.height() <= 4096, name.c_str());
                pages += name.starts_with("species-0-groups-0-sheet-color-") ? 1 : 0;
            }
        }
        QCOMPARE(pages, 2 * written->color.size());
        const auto read = loadPack(scratch.path());
        VERIFY_OK(read);
        const Atlas& atlas = *read->species[0].groups[0].atlas;
        QCOMPARE(atlas.pages, 2);
        for (int sprite = 0; sprite < count; ++sprite) {
            QCOMPARE(std::ranges::count(spriteOf(atlas, sprite).color.texels, colorOf(sprite)), cell.x * cell.y);
        }
    }

    void anExportRemovesItsOwnStaleFilesAndNoOthers() {
        const TempFolder scratch;
        const Files foreign{{"pack.json.meta", "Unity's"}, {"species-9-bark.glb", "not listed"}, {".hidden", "x"}};
        lay(foreign, scratch);
        lay(m_sample, scratch);
        Project treeless = sampleProject();
        treeless.trees = {};
        treeless.species = {};
        VERIFY_OK(exportTo(treeless, scratch.path()));
        Files expected = encodePack(*Baker().bake(treeless)->pack);
        QVERIFY(m_sample.contains("species-0-bark.glb") && !expected.contains("species-0-bark.glb"));
        expected.insert(foreign.begin(), foreign.end());
        QVERIFY(scratch.files() == expected);
    }

    void aForeignFileInTheWayIsNotOverwritten() {
        for (const std::string name : {"scenery.glb", "pack.json"}) {
            const TempFolder scratch;
            const std::string path = scratch.write(name, "somebody's work");
            VERIFY_REFUSED(exportTo(sampleProject(), scratch.path()), path, "would be overwritten");
            QVERIFY(scratch.files() == (Files{{name, "somebody's work"}}));
            VERIFY_REFUSED(exportTo(sampleProject(), path), path, "the folder cannot be made");
        }
    }

    void anExportThatRunsOutOfRoomKeepsTheOldPack() {
        const TempFolder scratch;
        lay(m_sample, scratch);
        Project changed = sampleProject();
        edit<Block>(changed, "north").rows = 4;
        Result<> exported;
        if (!underFileSizeLimit(5'000, [&] { exported = exportTo(changed, scratch.path()); })) {
            QSKIP("This system has no limit on the size of files");
        }
        VERIFY_REFUSED(exported, scratch.path(), "cannot be written");
        QVERIFY(scratch.files() == m_sample);
    }

    void damageToAnyFileIsRefusedByName() {
        const TempFolder scratch;
        lay(m_sample, scratch);
        for (const auto& [name, bytes] : m_sample) {
            const std::string path = scratch.write(name, bytes.substr(0, bytes.size() / 2));
            VERIFY_REFUSED(loadPack(scratch.path(), false), path, name == "pack.json" ? "line" : "cut short");
            if (std::string flipped = bytes; name != "pack.json") {
                flipped[bytes.size() / 2] ^= 1;
                scratch.write(name, flipped);
                VERIFY_REFUSED(loadPack(scratch.path(), false), path, "checksum");
            }
            QVERIFY(QFile::remove(QString::fromStdString(path)));
            VERIFY_REFUSED(loadPack(scratch.path(), false), path, "cannot be read");
            scratch.write(name, bytes);
        }
    }

    void aManifestThatCannotBePlayedIsRefused() {
        const TempFolder scratch;
        lay(m_sample, scratch);
        const std::vector<std::array<std::string, 3>> changes{
            {"\"version\": 2", "\"version\": 3", "version 3, newer"},
            {"grandstand-pack", "other-pack", "not a Grandstand pack"},
            {"\"tableSize\": 32", "\"tableSize\": 0", "/crowd/tableSize must be from 1 to 64"},
            {"\"tableSize\": 32", "\"tableSize\": \"32\"", "/crowd/tableSize must be a whole number"},
            {"\"restMode\": 0", "\"restMode\": 64", "/crowd/restMode names a mode that does not exist"},
            {"\"period\": 4.0", "\"period\": 0", "period"},
            {"\"benchSize\"", "\"bench\"", "/crowd lacks \"benchSize\""},
            {"\"cellWidth\": 48", "\"cellWidth\": 16", "outside its page or its cell"},
            {"offset:i16x3", "offset:i32x3", "unknown layout"},
            {"\"file\": \"trees.bin\"", "\"file\": \"../trees.bin\"", "a file in the pack's folder"},
        };
        for (const auto& [from, to, cause] : changes) {
            const std::string path = scratch.write("pack.json", replaced(m_sample["pack.json"], from, to));
            VERIFY_REFUSED(loadPack(scratch.path()), path, cause);
        }
    }

    void matchesCanBeLeftOut() {
        const TempFolder scratch;
        Project project = sampleProject();
        project.exportMatches = false;
        VERIFY_OK(exportTo(project, scratch.path()));
        const Pack::Scenario scenario = loadPack(scratch.path()).value().scenarios.at(0);
        QCOMPARE(scenario.name, "matchday");
        QCOMPARE(scenario.match.events.size() + scenario.match.ball.size() + scenario.match.players.size(), 0U);
    }

    void aMissingTextureIsNamedBeforeItsPath() {
        const TempFolder scratch;
        scratch.write("sign.mtl", "newmtl Paint\nmap_Kd maps/paint.png\n");
        Project project;
        project.models.add(
            {{"model", "Sign"},
             scratch.write("sign.obj", "mtllib sign.mtl\nusemtl Paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")});
        const std::vector<Problem> problems = Baker().bake(project, {.pictures = false}).value().problems;
        const auto warning = std::ranges::find(problems, "model", &Problem::item);
        QVERIFY(warning != problems.end());
        QVERIFY(warning->message.starts_with(R"(The texture "paint.png" of model "Sign" cannot be read)"));
        VERIFY_SAYS(warning->message, scratch.path("maps/paint.png"));
    }

    void missingFilesAreListedAndThePackHasPlaceholders() {
        const TempFolder scratch;
        Project project = sampleProject();
        project.models.add({{"model", "Roof"}, scratch.path("roof.fbx")});
        project.people.edit(0).pictures.add({{"picture"}, scratch.path("fan.png")});
        edit<LeafGroup>(project, "leaves").image = scratch.write("leaf.png", "not a picture");
        edit<Species>(project, "sapling").barkImage = scratch.path("bark.png");
        const Bake bake = Baker().bake(project).value();
        std::map<Id, std::string> listed;
        Project mended = project;
        for (const Problem& problem : bake.problems) {
            listed[problem.item] = problem.message;
            problem.fix(mended);
        }
        QCOMPARE(listed.size(), 4U);
        VERIFY_SAYS(listed["model"], scratch.path("roof.fbx"), "no such file", "stands in");
        VERIFY_SAYS(listed["picture"], scratch.path("fan.png"), "cannot be read");
        VERIFY_SAYS(listed["leaves"], scratch.path("leaf.png"), "damaged");
        VERIFY_SAYS(listed["sapling"], scratch.path("bark.png"));
        QVERIFY(listed["model"].starts_with("The file of model \"Roof\" cannot be read"));
        QVERIFY(listed["picture"].starts_with("The picture \"fan.png\" cannot be read"));
        QVERIFY(Baker().bake(mended, {.pictures = false})->problems.empty());

        VERIFY_REFUSED(exportPack(project, bake, scratch.path("pack")), "missing, damaged or changed");
        VERIFY_OK(exportAs(project, bake, {.path = scratch.path("pack"), .allowsAllMissing = true}));
        const Pack pack = loadPack(scratch.path("pack")).value();
        QCOMPARE(pack.scenery.back().name, "Roof");
        QCOMPARE(pack.scenery.back().model->triangleCount(), 12U);
        QCOMPARE(pack.species[0].leafCount(), 30U);
    }

    void aProjectWithABrokenReferenceIsNotExported() {
        const TempFolder scratch;
        Project project = sampleProject();
        edit<Tree>(project, "tree").species = "gone";
        VERIFY_REFUSED(exportTo(project, scratch.path("pack")), "this error first", "species of tree");
        QVERIFY(scratch.files().empty());
    }

    void whatTheRangesAllowMakesAPackThatReadsBack() {
        Project lowest = sampleProject();
        Project highest = lowest;
        forEachItem(sampleProject(), [&](const Path& path) {
            for (const Parameter& parameter : path.back().schema->parameters) {
                const bool isNumber = std::holds_alternative<double>(parameter.get(*path.back().item));
                // The sample's own count and detail keep the pack small.
                if (isNumber && parameter.key != "count" && parameter.key != "perMetre" &&
                    parameter.key != "spriteWidth") {
                    parameter.set(editItem(lowest, path.back().item->id), parameter.range.low);
                    parameter.set(editItem(highest, path.back().item->id), parameter.range.high);
                }
            }
        });
        for (const Project& project : {lowest, highest, Project()}) {
            const TempFolder scratch;

            VERIFY_OK(exportTo(project, scratch.path()));
            VERIFY_OK(loadPack(scratch.path()));
        }
    }
};

QTEST_GUILESS_MAIN(PackFilesTest)
#include "PackFilesTest.moc"
