#include "core/bake/Baker.h"
#include "core/formats/pack/ArchiveWriter.h"
#include "core/formats/pack/PackFiles.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <QTest>
#include <grandstand.h>

#include <set>

using namespace grandstand;

namespace {

using Player = std::unique_ptr<gs_player, void (*)(gs_player*)>;
using Files = std::map<std::string, std::string>;

bool isNeeded(const std::string& name) {
    const auto isSkipped = [&](const char* ending) { return name.ends_with(ending); };
    return name == "pack.json" ||
           (name.ends_with(".bin") &&
            std::ranges::none_of(std::array{"players.bin", "vertices.bin", "triangles.bin", "bones.bin"}, isSkipped));
}

/// A game's own files, and which of them it was asked for.
struct Game {
    Files files;
    std::set<std::string> asked;

    static bool read(void* user, const char* name, const void** bytes, std::size_t* size) {
        Game& game = *static_cast<Game*>(user);
        game.asked.insert(name);
        const auto found = game.files.find(name);
        if (found != game.files.end()) {
            *bytes = found->second.data();
            *size = found->second.size();
        }
        return found != game.files.end();
    }
};

std::string archiveOf(const Files& files) {
    return encodeArchive(archiveEntriesOf({files.begin(), files.end()})).value();
}

} // namespace

/// How the C library opens a pack, and gives a game its files.
class OpeningTest : public QObject {
    Q_OBJECT

    const Files m_sample = encodePack(*Baker().bake(sampleProject())->pack);
    std::unique_ptr<TempFolder> m_scratch;
    std::string m_archive;
    gs_error m_error{};

    /// In the way that the test's row says.
    Player open(const Files& files) {
        const std::string way = QTest::currentDataTag();
        m_scratch = std::make_unique<TempFolder>();
        m_archive = archiveOf(files);
        if (way == "memory") {
            return {gs_open_memory(m_archive.data(), m_archive.size(), &m_error), gs_close};
        }
        if (way == "archive") {
            return {gs_open(m_scratch->write("town.gspack", m_archive).c_str(), &m_error), gs_close};
        }
        for (const auto& [name, bytes] : files) {
            m_scratch->write(name, bytes);
        }
        return {gs_open(m_scratch->path().c_str(), &m_error), gs_close};
    }

    static void addWays() {
        QTest::addColumn<bool>("knowsChecksums");
        QTest::newRow("folder") << false;
        QTest::newRow("archive") << true;
        QTest::newRow("memory") << true;
    }

private slots:
    void recordsAloneAreEnough_data() { addWays(); }
    void recordsAloneAreEnough() {
        Files records = m_sample;
        std::erase_if(records, [](const auto& file) { return !isNeeded(file.first); });
        const Player player = open(records);
        QVERIFY2(player, m_error.message);
        QCOMPARE(gs_get_contents(player.get())->seat_count, 48U);
        QCOMPARE(gs_get_contents(player.get())->scenery_file, "scenery.glb");
        QVERIFY(!gs_check_files(player.get()));
        VERIFY_SAYS(gs_last_error(player.get()), "bones.bin");
        QVERIFY(gs_load_characters(player.get()) == nullptr);
        VERIFY_SAYS(gs_last_error(player.get()), "vertices.bin");
        records.erase("trees.bin");
        QVERIFY(!open(records));
        VERIFY_SAYS(m_error.message, "trees.bin");
    }

    void aPackThatItsTablesDoNotDescribeIsRefused_data() { addWays(); }
    void aPackThatItsTablesDoNotDescribeIsRefused() {
        Files files = m_sample;
        files["pack.json"] = replaced(files["pack.json"], "\"blockSharesYaw\": false", "\"blockSharesYaw\": true");
        QVERIFY(!open(files));
        VERIFY_SAYS(m_error.message, "pack.json: /tables/crowd does not agree", "texel 2");
    }

    void aCallbackIsAskedForRecordsAlone() {
        Game game{m_sample};
        const Player player(gs_open_with(Game::read, &game, nullptr), gs_close);
        QVERIFY(player && std::ranges::all_of(game.asked, isNeeded));
        QVERIFY(gs_check_files_with(player.get(), Game::read, &game));
        QCOMPARE(game.asked.size(), m_sample.size());
        game.files["scenery.glb"][9] ^= 1;
        QVERIFY(!gs_check_files_with(player.get(), Game::read, &game));
        VERIFY_SAYS(gs_last_error(player.get()), "scenery.glb", "checksum");
        QVERIFY(!gs_check_files(player.get()));
        VERIFY_SAYS(gs_last_error(player.get()), "gs_open_with");
    }

    void aFileFromAnotherExportIsFound_data() { addWays(); }
    void aFileFromAnotherExportIsFound() {
        QFETCH(bool, knowsChecksums);
        for (const std::string name : {"scenery.glb", "reference.json", "scenarios-0-players.bin"}) {
            Files files = m_sample;
            files[name].pop_back();
            QVERIFY(!open(files));
            VERIFY_SAYS(m_error.message, name, "cut short");
            files[name] += static_cast<char>(~m_sample.at(name).back());
            const Player player = open(files);
            QCOMPARE(player == nullptr, knowsChecksums);
            QVERIFY(!player || !gs_check_files(player.get()));
            VERIFY_SAYS(player ? gs_last_error(player.get()) : m_error.message, name, "checksum");
        }
    }

    void aGameGetsEveryFile_data() { addWays(); }
    void aGameGetsEveryFile() {
        const Player player = open(m_sample);
        QVERIFY(gs_check_files(player.get()));
        std::size_t size = 0;
        for (const auto& [name, bytes] : m_sample) {
            QVERIFY(gs_get_file_size(player.get(), name.c_str(), &size));
            std::string buffer(size, '\0');
            QVERIFY(gs_get_file(player.get(), name.c_str(), buffer.data(), size) && buffer == bytes);
            QVERIFY(!gs_get_file(player.get(), name.c_str(), buffer.data(), size - 1));
        }
        QVERIFY(!gs_get_file_size(player.get(), nullptr, &size) &&
                !gs_get_file(player.get(), "trees.bin", nullptr, 99));
        QVERIFY(!gs_get_file_size(player.get(), "../pack.json", &size));
        VERIFY_SAYS(gs_last_error(player.get()), "../pack.json", "no such file");
    }

    void aPackWithoutSceneryOpens_data() { addWays(); }
    void aPackWithoutSceneryOpens() {
        Pack pack = *Baker().bake(sampleProject())->pack;
        pack.scenery = pack.distant = {};
        const Player player = open(encodePack(pack));
        QVERIFY(player && gs_get_contents(player.get())->scenery_file == nullptr && gs_check_files(player.get()));
    }

    void whatIsNoArchiveIsRefused() {
        const TempFolder scratch;
        QVERIFY(gs_open(scratch.write("half.gspack", archiveOf(m_sample).substr(0, 9000)).c_str(), &m_error) ==
                nullptr);
        VERIFY_SAYS(m_error.message, "half.gspack: is cut short");
        QVERIFY(gs_open_memory(nullptr, 9, &m_error) == nullptr);
        VERIFY_SAYS(m_error.message, "is empty");
    }
};

QTEST_GUILESS_MAIN(OpeningTest)
#include "OpeningTest.moc"
