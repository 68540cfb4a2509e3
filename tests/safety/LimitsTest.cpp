#include "core/base/Hash.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/images/Images.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"

#include <QProcess>
#include <QtEndian>

using namespace grandstand;

namespace {

std::string projectWith(const std::string& members) {
    return R"({"format": "grandstand-project", "version": 1, )" + members + "}";
}

/// `count` items with ids of their own.
std::string listOf(int count, const std::string& members) {
    std::string list = "[";
    for (int index = 0; index < count; ++index) {
        list += R"({"id": "i)" + std::to_string(index) + R"(", )" + members + "},";
    }
    list.back() = ']';
    return list;
}

/// Of 100 rows of 100 seats each.
std::string withBlocks(int count) {
    return projectWith(R"("regions": [{"id": "r"}], "stands": [{"id": "s", "blocks": )" +
                       listOf(count, R"("rows": 100, "width": 50, "seatWidth": 0.5, "aisle": 0, "structure": "none")") +
                       "}]");
}

std::string withLeaves(int count) {
    return projectWith(R"("species": [{"id": "s", "leafGroups": [{"id": "g", "count": )" + std::to_string(count) +
                       "}]}]");
}

std::string withTrees(int count) {
    return projectWith(R"("species": [{"id": "s"}], "trees": )" + listOf(count, R"("species": "s")"));
}

/// A PNG whose header claims a size.
std::string pngClaiming(quint32 side) {
    std::string png = encodePng(Image(1, 1));
    qToBigEndian(side, &png[16]);
    qToBigEndian(side, &png[20]);
    qToBigEndian(crc32Of(std::string_view(png).substr(12, 17)), &png[29]);
    return png;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

    TempFolder m_scratch;

    /// What grandstand-cli says, after its exit code, with 1 GB of memory and 10 s of a processor.
    std::string capped(const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(m_scratch.path()));
        process.setProcessChannelMode(QProcess::MergedChannels);
        // A sanitiser reserves terabytes, and runs several times as long.
        const QStringList caps =
            GRANDSTAND_SANITIZED ? QStringList{"--cpu=100"} : QStringList{"--cpu=10", "--data=1000000000"};
        process.start("prlimit", caps + QStringList{GRANDSTAND_CLI} + arguments);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return (ended ? "exit " + std::to_string(process.exitCode()) : "killed") + "\n" +
               process.readAll().toStdString();
    }

    std::string infoOf(const std::string& project) const {
        m_scratch.write("big.grandstand", project);
        return capped({"info", "big.grandstand"});
    }

    void writeHollow(const std::string& name, std::int64_t bytes) const {
        QVERIFY(QFile::resize(QString::fromStdString(m_scratch.write(name, "")), bytes));
    }

private slots:
    void seats() {
        VERIFY_SAYS(infoOf(withBlocks(201)), "exit 1", "big.grandstand", "2000000");
        VERIFY_SAYS(infoOf(withBlocks(10'000)), "exit 1", "big.grandstand", "2000000");
    }

    void leavesAndTrees() {
        VERIFY_SAYS(infoOf(withLeaves(1'000'001)), "exit 1", "/leafGroups/0/count", "1000000");
        VERIFY_SAYS(infoOf(withTrees(100'001)), "exit 1", "/trees", "100000");
    }

    void whatIsAtTheLimitsOpens() {
        for (const std::string& project : {withBlocks(200), withLeaves(1'000'000), withTrees(100'000)}) {
            m_scratch.write("big.grandstand", project);
            VERIFY_SAYS(capped({"table", "big.grandstand", "vibration"}), "exit 0");
        }
    }

    void images() {
        m_scratch.write("big.grandstand",
                        projectWith(R"("people": [{"id": "p", "pictures": [{"id": "f", "file": "fan.png"}]}])"));
        for (const quint32 side : {8193, 60'000}) {
            m_scratch.write("fan.png", pngClaiming(side));
            VERIFY_SAYS(capped({"check", "big.grandstand"}), "exit 1", "fan.png", "8192");
        }
    }

    void nesting() {
        const std::string deep = std::string(1'000'000, '[') + std::string(1'000'000, ']');
        VERIFY_SAYS(infoOf(projectWith(R"("name": )" + deep)), "exit 1", "nested too deeply");
        m_scratch.write("pack/pack.json", deep);
        VERIFY_SAYS(capped({"info", "pack"}), "exit 1", "pack.json", "nested too deeply");
    }

    void fileSizes() {
        writeHollow("hollow.grandstand", 257 * mebibyte);
        VERIFY_SAYS(capped({"info", "hollow.grandstand"}), "exit 1", "hollow.grandstand", "256 MB");
        m_scratch.write("small.grandstand", projectWith(R"("name": "small")"));
        for (const auto& [kind, file, limit] : {std::tuple("vibration", "hollow.csv", "1 MB"),
                                                {"match", "hollow.csv", "16 MB"},
                                                {"seats", "hollow.csv", "256 MB"},
                                                {"model", "hollow.glb", "2 GB"}}) {
            writeHollow(file, 3000 * mebibyte);
            VERIFY_SAYS(capped({"import", "small.grandstand", kind, file}), "exit 1", file, limit);
        }
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "LimitsTest.moc"
