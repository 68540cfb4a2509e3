#include "core/export/Exports.h"
#include "core/formats/pack/ArchiveWriter.h"
#include "core/formats/pack/PackFiles.h"
#include "tests/support/Cli.h"
#include "tests/support/CombinedSteps.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <QProcess>
#include <QTest>

#include <cstring>

using namespace grandstand;

namespace {

/// Runs Info-ZIP's programs, which stand for the tools that users have.
bool runsIn(const TempFolder& scratch, const QString& folder, const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(scratch.path(folder.toStdString())));
    process.start(program, arguments);
    return process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
}

} // namespace

/// A pack as one file.
class PackArchiveTest : public QObject {
    Q_OBJECT

    const TempFolder m_scratch;
    const Project m_project = sampleProject();
    const Bake m_bake = Baker().bake(m_project).value();
    std::vector<ArchiveEntry> m_entries;
    std::string m_archive;

    Result<> exportTo(const std::string& path, const Progress& progress = {}) const {
        return exportAs(m_project, m_bake, {ExportFormat::Archive, path}, progress);
    }

    Result<Pack> load(const std::string& bytes) const { return loadPack(m_scratch.write("bad.gspack", bytes), false); }

    /// The sample with more entries.
    std::string archiveWith(const std::vector<ArchiveEntry>& more) const {
        std::vector<ArchiveEntry> entries = m_entries;
        entries.insert(entries.end(), more.begin(), more.end());
        return encodeArchive(entries).value();
    }

    /// With the directory's record of `name` changed at `offset`.
    std::string withDirectoryField(const std::string& name, std::size_t offset, std::uint32_t value) const {
        constexpr std::size_t recordBytes = 46;
        std::string bytes = m_archive;
        std::memcpy(&bytes[bytes.rfind(name) - recordBytes + offset], &value, sizeof(value));
        return bytes;
    }

private slots:
    void initTestCase() {
        VERIFY_OK(exportTo(m_scratch.path("new/town.gspack")));
        VERIFY_OK(exportPack(m_project, m_bake, m_scratch.path("town")));
        m_archive = m_scratch.read("new/town.gspack");
        m_entries = archiveEntriesOf(encodePack(*m_bake.pack, {}, {}).value());
    }

    void unzippingGivesTheFolder() {
        QVERIFY(runsIn(m_scratch, ".", "unzip", {"-q", "new/town.gspack", "-d", "unzipped"}));
        QVERIFY(m_scratch.files("unzipped") == m_scratch.files("town"));
        QVERIFY(encodePack(loadPack(m_scratch.path("new/town.gspack")).value()) == m_scratch.files("town"));
    }

    void theBytesAreTheSameInAnyTimeZoneAndLetterCase() {
        RUN_CLI(made, {"new", "empty", m_scratch.path("empty.grandstand")});
        for (const auto& [zone, name] : {std::pair("EAST-13", "a.gspack"), {"WEST+11", "b.GSPack"}}) {
            qputenv("TZ", zone);
            RUN_CLI(exported, {"export", m_scratch.path("empty.grandstand"), "-o", m_scratch.path(name)});
        }
        qunsetenv("TZ");
        QVERIFY(m_scratch.read("a.gspack").starts_with("PK") &&
                m_scratch.read("a.gspack") == m_scratch.read("b.GSPack"));
    }

    void commandsReadItAsTheyReadTheFolder() {
        for (std::vector<std::string> command : {std::vector<std::string>{"info", m_scratch.path("town"), "--json"},
                                                 {"check", m_scratch.path("town")},
                                                 {"trace", m_scratch.path("town"), "crowd", "--time", "24"}}) {
            RUN_CLI(ofFolder, command);
            command[1] = m_scratch.path("new/town.gspack");
            RUN_CLI(ofArchive, command);
            QCOMPARE(ofArchive.out, ofFolder.out);
        }
    }

    void aFolderThatAUserZippedOpens() {
        m_scratch.write("__MACOSX/town/._pack.json", "resource fork");
        QVERIFY(runsIn(m_scratch, "town", "zip", {"-qr", "../flat.zip", "."}));
        QVERIFY(runsIn(m_scratch, ".", "zip", {"-qr", "enclosed.zip", "town", "__MACOSX"}));
        QVERIFY(runsIn(m_scratch, ".", "zip", {"-qr", "-fz", "wide.zip", "town"}));
        for (const char* name : {"flat.zip", "enclosed.zip", "wide.zip"}) {
            QVERIFY(isPackPath(m_scratch.path(name)));
            VERIFY_OK(loadPack(m_scratch.path(name), false));
        }
    }

    void whatIsNotAWholePackIsNamedAsSuch() {
        VERIFY_REFUSED(load(""), "bad.gspack: is empty");
        VERIFY_REFUSED(load("{}"), "bad.gspack: is not a ZIP archive");
        VERIFY_REFUSED(load("version https://git-lfs.github.com/spec/v1"), "Git LFS");
        for (const std::size_t kept : {std::size_t{4}, m_archive.size() / 2, m_archive.size() - 1}) {
            VERIFY_REFUSED(load(m_archive.substr(0, kept)), "bad.gspack: is cut short");
        }
        VERIFY_REFUSED(load(encodeArchive({{"notes.txt"}}).value()), "without a pack.json");
        VERIFY_REFUSED(load(encodeArchive({{"a/b/pack.json"}}).value()), "one folder down", "unzip it");
        VERIFY_REFUSED(load(encodeArchive({{"a/pack.json"}, {"b/pack.json"}}).value()), "more than one pack");
        VERIFY_REFUSED(loadPack(m_scratch.path("absent.gspack")), "absent.gspack: cannot be read");
        QVERIFY(runsIn(m_scratch, "town", "zip", {"-qr", "-P", "secret", "../locked.zip", "."}));
        VERIFY_REFUSED(loadPack(m_scratch.path("locked.zip")), "locked.zip", "is encrypted");
    }

    void damageToAnyFileIsRefusedByName() {
        for (const ArchiveEntry& entry : m_entries) {
            std::string bytes = m_archive;
            bytes[bytes.find(entry.name + entry.stored) + entry.name.size() + entry.stored.size() / 2] ^= 1;
            VERIFY_REFUSED(load(bytes), "bad.gspack: " + entry.name + ": is damaged");
        }
    }

    void namesAreBounded() {
        for (const std::string name : {"../up", "a/../../up", "/root", "C:\\up", "..\\up"}) {
            VERIFY_REFUSED(load(archiveWith({{name}})), "leads out of the archive");
        }
        VERIFY_REFUSED(load(archiveWith({{"a\x1b[2J"}})), "bad.gspack: \"a");
        VERIFY_REFUSED(load(archiveWith({{std::string(513, 'a')}})), "longer than the limit of 512");
        std::string twice = archiveWith({{"trees.bim"}});
        twice[twice.rfind("trees.bim") + 8] = 'n';
        VERIFY_REFUSED(load(twice), "\"trees.bin\": is in the archive twice");
    }

    void sizesAreBounded() {
        constexpr std::size_t methodAt = 10;
        constexpr std::size_t sizeAt = 24;
        constexpr int bzip2 = 12;
        VERIFY_REFUSED(load(withDirectoryField("scenery.glb", sizeAt, 3U << 30)), "scenery.glb", "limit of 2047 MB");
        VERIFY_REFUSED(load(withDirectoryField("scenery.glb", sizeAt, 1U << 30)), "would expand to 1,02");
        VERIFY_REFUSED(load(withDirectoryField("pack.json", sizeAt, 65U << 20)), "pack.json", "limit of 64 MB");
        VERIFY_REFUSED(load(withDirectoryField("pack.json", sizeAt, 100)), "pack.json: is damaged");
        VERIFY_REFUSED(load(withDirectoryField("scenery.glb", methodAt, bzip2)), "other than Deflate");
    }

    void theListOfFilesIsBounded() {
        const auto archiveOf = [](int count, std::size_t nameBytes) {
            std::vector<ArchiveEntry> entries;
            for (int index = 0; index < count; ++index) {
                entries.push_back({std::to_string(index) + std::string(nameBytes, 'a')});
            }
            return encodeArchive(entries).value();
        };
        VERIFY_REFUSED(load(archiveOf(65'536, 0)), "limit of 65,535 files");
        VERIFY_REFUSED(load(archiveOf(300, 60'000)), "list of files", "limit of 16 MB");
    }

    void onlyAPackIsOverwritten() {
        for (const std::string& bytes : {std::string("somebody's work"), encodeArchive({{"notes.txt"}}).value(),
                                         encodeArchive(archiveEntriesOf({{"pack.json", "{}"}})).value()}) {
            VERIFY_REFUSED(exportTo(m_scratch.write("mine.gspack", bytes)), "mine.gspack: is not a pack");
            QVERIFY(m_scratch.read("mine.gspack") == bytes);
        }
        for (const std::string& bytes : {std::string(), m_archive.substr(0, 1000), archiveWith({{"older"}})}) {
            VERIFY_OK(exportTo(m_scratch.write("mine.gspack", bytes)));
            QVERIFY(m_scratch.read("mine.gspack") == m_archive);
        }
        VERIFY_REFUSED(exportTo(m_scratch.path("town")), "is a folder");
        VERIFY_REFUSED(OverwriteGuard().check(m_scratch.path("mine.gspack")), "is a pack");
    }

    void anExportThatStopsKeepsTheOldPack() {
        const TempFolder scratch;
        const std::string path = scratch.write("town.gspack", archiveWith({{"older"}}));
        const auto before = scratch.files();
        VERIFY_REFUSED(exportTo(path, [](double share) { return share < 1; }), "cancelled");
        Result<> exported;
        if (underFileSizeLimit(5'000, [&] { exported = exportTo(path); })) {
            VERIFY_REFUSED(exported, path, "cannot be written");
        }
        QVERIFY(scratch.files() == before);
    }
};

QTEST_GUILESS_MAIN(PackArchiveTest)
#include "PackArchiveTest.moc"
