#include "core/runtime/pack/PackReader.h"
#include "core/base/Hash.h"
#include "core/formats/images/Images.h"
#include "core/formats/models/glb/Glb.h"
#include "core/formats/pack/PackFiles.h"
#include "core/runtime/crowd/BillboardLayout.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SimpleCrowd.h"

#include <QRegularExpression>
#include <QTest>
#include <nlohmann/json.hpp>

using namespace grandstand;
using Json = nlohmann::json;

namespace {

using Files = std::map<std::string, std::string>;

Result<Pack> readFrom(const Files& files, bool pictures = true) {
    PackSource source{[&](const std::string& name) -> Result<std::string> {
        return files.contains(name) ? Result<std::string>(files.at(name)) : fail("is missing");
    }};
    if (pictures) {
        source.decodeImage = [](std::string_view bytes) { return decodeImage(bytes); };
        source.decodeScene = decodeGlb;
    }
    return readPack(source);
}

QString complaintAbout(const Files& files) {
    const auto pack = readFrom(files);
    return pack ? "" : QString::fromStdString(pack.error().message);
}

Files withValue(Files files, const std::string& pointer, const Json& value) {
    Json manifest = Json::parse(files["pack.json"]);
    manifest[Json::json_pointer(pointer)] = value;
    files["pack.json"] = manifest.dump();
    return files;
}

/// With a checksum to match, as a faulty exporter would write it.
Files withFile(Files files, const std::string& name, const std::string& bytes) {
    files[name] = bytes;
    return withValue(files, "/files/" + name, {{"bytes", bytes.size()}, {"crc32", crc32Of(bytes)}});
}

template <class Record>
Files withRecord(const Files& files, const std::string& name, std::size_t index, const Record& record) {
    std::string bytes = files.at(name);
    return withFile(
        files, name,
        bytes.replace(index * sizeof record, sizeof record, reinterpret_cast<const char*>(&record), sizeof record));
}

} // namespace

#define VERIFY_COMPLAINT(files, file, cause)                                                                           \
    do {                                                                                                               \
        const QString complaint = complaintAbout(files);                                                               \
        QVERIFY2(complaint.startsWith(QString::fromStdString(file) + ": ") && complaint.contains(cause),               \
                 qPrintable(complaint + " should say: " + (cause)));                                                   \
    } while (false)

class PackReaderTest : public QObject {
    Q_OBJECT

    Files m_files;

private slots:
    void initTestCase() {
        Project project = withFlatArt(simpleCrowdProject());
        project.people.add({{"figure", "figure"}});
        project.crowd.edit().characterMemory = 4;
        addSimpleBlock(project, 6, 2).structure = Structure::Solid;
        project.crowd.edit().spriteWidth = 48;
        project.crowd.edit().waveInterval = 5;
        project.crowd.edit().turnLimit = 30;
        project.zones.add({{"zone"}});
        Pack pack = *packOf(project, true);
        pack.scenarios[0].match = {Records<MatchEvent>({eventAt(1, EventKind::Goal, TeamSide::Home)}),
                                   Records<BallKey>(std::vector<BallKey>(1))};
        m_files = encodePack(pack);
    }

    void readsBackAllThatWasWritten() {
        const auto pack = readFrom(m_files);
        QVERIFY(pack && encodePack(*pack) == m_files);
        QCOMPARE(m_files["crowd-seats.bin"].size(), std::size_t{12 * 16});
    }

    void needsNoDecodersToEvaluateACrowd() {
        const auto pack = readFrom(m_files, false);
        QVERIFY(pack && !pack->crowd.atlas && pack->scenery.empty());
        QCOMPARE(traceSeats(*pack).back().height, 1.3F);
    }

    void ignoresWhatALaterWriterAdds() { QVERIFY(readFrom(withValue(m_files, "/crowd/drums", 3))); }

    void namesAFileThatIsMissingCutShortOrChanged() {
        for (const auto& [name, bytes] : m_files) {
            Files files = m_files;
            files.erase(name);
            VERIFY_COMPLAINT(files, name, "is missing");
            if (!bytes.empty()) {
                files[name] = bytes.substr(0, bytes.size() / 2);
                VERIFY_COMPLAINT(files, name, name == "pack.json" ? "parse error" : "cut short");
                files[name] = bytes;
                files[name][0] ^= 1;
                VERIFY_COMPLAINT(files, name, name == "pack.json" ? "parse error" : "checksum");
            }
        }
    }

    void namesTheValueAtFault() {
        const std::vector<std::tuple<const char*, Json, const char*>> faults{
            {"/format", "other", "not a Grandstand pack"},
            {"/version", 3, "version 3, newer"},
            {"/crowd/modes/1/shape", "zigzag", "/crowd/modes/1/shape must be cosine, bounce or noise"},
            {"/crowd/modes/1/center", "high", "/crowd/modes/1/center must be a number"},
            {"/crowd/modes/1/period", 0, "/crowd/modes/1/period must be at least 0.001"},
            {"/crowd/modes/1/center", 1e6, "/crowd/modes/1/center must be from -20 to 20"},
            {"/crowd/tableSize", 65, "/crowd/tableSize must be from 1 to 64"},
            {"/crowd/waveSpeed", 0, "/crowd/waveSpeed must be at least 0.01"},
            {"/crowd/turnLimit", -1, "/crowd/turnLimit must be at least 0"},
            {"/crowd/guardAngle", 91, "/crowd/guardAngle must be from 0 to 45"},
            {"/crowd/rules/0/mode", 5, "/crowd/rules/0/mode names a mode that does not exist"},
            {"/crowd/blocks/0/rows/0", 7, "/crowd/blocks has rows that do not add up"},
            {"/crowd/persons/0/clips/0/0/first", 500, "/crowd/persons/0/clips/0/0 names a sprite that does not exist"},
            {"/crowd/sheet/pageWidth", 4096, "/crowd/sheet/color/0 is not the size"},
            {"/crowd/seats/layout", "x:f32", "unknown layout"},
            {"/crowd/seats/file", "../crowd-seats.bin", "in the pack's folder"},
            {"/scenarios", Json::array(), "/scenarios must not be empty"}};
        for (const auto& [pointer, value, cause] : faults) {
            VERIFY_COMPLAINT(withValue(m_files, pointer, value), "pack.json", cause);
        }
    }

    void checksWhatAFileHoldsAsWellAsItsChecksum() {
        const std::string seats = m_files["crowd-seats.bin"];
        VERIFY_COMPLAINT(withFile(m_files, "crowd-seats.bin", seats + "x"), "crowd-seats.bin", "middle of a record");
        VERIFY_COMPLAINT(withFile(m_files, "crowd-seats.bin", std::string(seats.size(), '\xff')), "pack.json",
                         "/crowd/seats record 0 names a region");
        VERIFY_COMPLAINT(withRecord(m_files, "crowd-seats.bin", 7, SeatRecord{.look = 1000}), "pack.json",
                         "/crowd/seats record 7 names a person");
        VERIFY_COMPLAINT(withRecord(m_files, "trees.bin", 0, TreeRecord()), "pack.json",
                         "/trees record 0 names a species");
        VERIFY_COMPLAINT(withFile(m_files, "crowd-sheet-color-0.png", "text"), "crowd-sheet-color-0.png", "image");
        VERIFY_COMPLAINT(withFile(m_files, "scenery.glb", "text"), "scenery.glb", "");
        const BallKey lost{.position = glm::vec3(std::numeric_limits<float>::quiet_NaN())};
        VERIFY_COMPLAINT(withFile(m_files, "scenarios-0-ball.bin", {reinterpret_cast<const char*>(&lost), sizeof lost}),
                         "pack.json", "/scenarios/0/ball record 0 has no place");
    }

    void refusesViewsEventsAndPosesThatCannotBePlayed() {
        const Json view = {{"first", 0}, {"count", 1}};
        std::vector<std::string> events(eventNames.begin(), eventNames.end());
        events.resize(256, "horn");
        QVERIFY(readFrom(withValue(m_files, "/crowd/events", events)));
        QVERIFY(readFrom(withValue(m_files, "/crowd/persons/0/clips/0", std::vector(256, view))));
        events.emplace_back("horn");
        const std::vector<std::tuple<const char*, Json, const char*>> faults{
            {"/crowd/persons/0/clips/0", Json::array(), "/crowd/persons/0/clips/0 has no views"},
            {"/crowd/persons/0/clips/0", std::vector(257, view), "/crowd/persons/0/clips/0 has no views, or too many"},
            {"/crowd/persons/0/clips/0", view, "/crowd/persons/0/clips/0 must be a list"},
            {"/crowd/persons/0/clips/0/0/count", 0, "/crowd/persons/0/clips/0/0/count must be at least 1"},
            {"/crowd/persons/0/clips/0/0/first", -1, "/crowd/persons/0/clips/0/0/first must be at least 0"},
            {"/crowd/persons/0/clips/0/0/stagger", -1, "/crowd/persons/0/clips/0/0/stagger must be from 0"},
            {"/crowd/persons/0/clips/0/0/yaw", 361, "/crowd/persons/0/clips/0/0/yaw must be from -360 to 360"},
            {"/crowd/persons/0/clips/0/0/elevation", -91,
             "/crowd/persons/0/clips/0/0/elevation must be from -90 to 90"},
            {"/crowd/persons/0/clips/0/0/mirrored", 1, "/crowd/persons/0/clips/0/0/mirrored must be true or false"},
            {"/crowd/persons/0/clips/16", Json::array({view}), "/crowd/persons/0/clips must have two"},
            {"/crowd/events/7", "score", "/crowd/events must begin with the standard"},
            {"/crowd/events", Json::array({"kick-off"}), "/crowd/events must begin with the standard"},
            {"/crowd/events", events, "/crowd/events has too many"},
            {"/crowd/rules/0/event", 18, "/crowd/rules/0/event names an event that does not exist"},
            {"/crowd/rules/0/event", "goal", "/crowd/rules/0/event must be a whole number"},
            {"/crowd/poses", Json::array(), "/crowd/poses has no poses"},
            {"/crowd/poses", std::vector<std::string>(257, "pose"), "/crowd/poses has no poses, or too many"},
            {"/crowd/poses/8", "ninth", "/crowd/modes/0/poses/0/weights must have a weight for each"},
            {"/crowd/modes/0/poses/1/weights/3", -1, "/crowd/modes/0/poses/1/weights has a negative"},
            {"/crowd/sheet/pageHeight", 4097, "/crowd/sheet/pageHeight must be from 1 to 4096"},
            {"/crowd/sheet/pages", 0, "/crowd/sheet/pages must be from 1 to 256"},
            {"/crowd/sheet/color/1", Json::array(), "/crowd/sheet/color/1 must share the pages"},
            {"/crowd/sheet/mask", Json::array(), "/crowd/sheet/mask must not be empty"}};
        for (const auto& [pointer, value, cause] : faults) {
            VERIFY_COMPLAINT(withValue(m_files, pointer, value), "pack.json", cause);
        }
        const MatchEvent unknown{.kind = static_cast<EventKind>(18)};
        VERIFY_COMPLAINT(withRecord(m_files, "scenarios-0-events.bin", 0, unknown), "pack.json",
                         "/scenarios/0/events record 0 names an event");
    }

    void aSpriteMustLieOnItsPageAndInItsCell() {
        const Json sheet = Json::parse(m_files["pack.json"])["crowd"]["sheet"];
        const glm::ivec2 page(sheet["pageWidth"].get<int>(), sheet["pageHeight"].get<int>());
        const glm::ivec2 cell(48, 112);
        const auto with = [&](const SpriteRecord& sprite) {
            return withRecord(m_files, sheet["sprites"]["file"], 1, sprite);
        };
        QCOMPARE(complaintAbout(with({.onPage = page - 1, .inCell = cell - 1})), "");
        for (const SpriteRecord& sprite : std::vector<SpriteRecord>{{.onPage = {page.x, 0}},
                                                                    {.onPage = page - 1, .size = {1, 2}},
                                                                    {.size = {0, 1}},
                                                                    {.size = {49, 1}},
                                                                    {.inCell = {0, 112}},
                                                                    {.page = 1}}) {
            VERIFY_COMPLAINT(with(sprite), "pack.json", "/crowd/sheet/sprites record 1 lies outside");
        }
    }

    void linksMustCoverTheirBlock() {
        // Two benches of six seats, and six strips of two.
        const std::string links = m_files["crowd-links.bin"];
        QVERIFY(withRecord(m_files, "crowd-links.bin", 0, LinkRecord{6, 2, 6})["crowd-links.bin"] == links);
        // With the record at which the fault shows.
        const std::vector<std::pair<LinkRecord, int>> faults{{{0, 2, 6}, 0}, {{5, 2, 6}, 5}, {{13, 2, 6}, 0},
                                                             {{6, 1, 6}, 0}, {{6, 3, 6}, 5}, {{6, 2, 12}, 0}};
        for (const auto& [link, record] : faults) {
            VERIFY_COMPLAINT(withRecord(m_files, "crowd-links.bin", 0, link), "pack.json",
                             QString("/crowd/links record %1 ").arg(record));
        }
        VERIFY_COMPLAINT(withFile(m_files, "crowd-links.bin", links.substr(4)), "pack.json",
                         "/crowd/links must have a record for each seat");
    }

    void whateverItAcceptsCanBeEvaluated() {
        const Json values = Json::parse(m_files["pack.json"]).flatten();
        int accepted = 0;
        for (const auto& entry : values.items()) {
            const QString pointer = QString::fromStdString(entry.key());
            // One of each list's items stands for the rest.
            if (!entry.value().is_number() || pointer.startsWith("/files") ||
                pointer.contains(QRegularExpression("/([2-9]|[1-9][0-9])(/|$)"))) {
                continue;
            }
            for (const int value : {-1, 0, 1'000'000'000}) {
                const auto pack = readFrom(withValue(m_files, entry.key(), value), false);
                if (!pack) {
                    const QString complaint = QString::fromStdString(pack.error().message);
                    QVERIFY2(pointer == "/version" || complaint.startsWith("pack.json: /"), qPrintable(complaint));
                    continue;
                }
                ++accepted;
                QCOMPARE(layOutBillboards(pack->crowd).places.size(), std::size_t{24});
                const MatchRecording& match = pack->scenarios[0].match;
                const TracedSeats seats = traceSeats(*pack, {12, *match.events, *match.ball, glm::vec3(9)});
                QCOMPARE(seats.size(), 12U);
                for (const TracedSeat& seat : seats) {
                    const Pack::Person& person = pack->crowd.persons.at(seat.record.person());
                    const auto holdsSprite = [&](const Pack::ClipView& view) {
                        return seat.sprite >= view.first && seat.sprite < view.first + view.count;
                    };
                    QVERIFY2(std::isfinite(seat.height + seat.yaw), qPrintable(pointer));
                    QVERIFY2(person.isCharacter()
                                 ? seat.sprite >= person.firstSprite &&
                                       seat.sprite < person.firstSprite +
                                                         pack->crowd.characters.all.at(person.character).spriteCount()
                                 : std::ranges::any_of(person.clips.at(Pack::clipIndex(seat.pose, Density::Full)),
                                                       holdsSprite),
                             qPrintable(pointer));
                }
            }
        }
        QVERIFY(accepted > 50);
    }
};

QTEST_GUILESS_MAIN(PackReaderTest)
#include "PackReaderTest.moc"
