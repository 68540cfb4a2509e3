#include "core/bake/Baker.h"
#include "core/base/Hash.h"
#include "core/formats/pack/PackFiles.h"
#include "core/runtime/batches/Batches.h"
#include "core/runtime/tables/ShaderLibrary.h"
#include "core/runtime/tables/TableValidation.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <cmath>
#include <cstring>
#include <functional>
#include <limits>
#include <map>
#include <set>

using namespace grandstand;
using Json = nlohmann::json;

/// The tables that an export bakes, and how a reader checks them.
class ConstantTablesTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;

    Pack m_pack;
    Files m_files;
    Json m_manifest;

    const std::string& tableAt(const std::string& path) const {
        return m_files.at(m_manifest.at(Json::json_pointer("/tables" + path + "/file")));
    }

    static Result<> open(const Json& manifest, Files files) {
        files["pack.json"] = manifest.dump();
        const auto read = [&](const std::string& name) -> Result<std::string> { return files.at(name); };
        return readListedPack({.read = read, .recordsOnly = true}).and_then(validateTables);
    }

    /// With a checksum to match, as a faulty exporter would write it.
    Result<> openWithTable(const std::string& path, const std::string& bytes) const {
        Json manifest = m_manifest;
        Files files = m_files;
        files["forged.bin"] = bytes;
        manifest[Json::json_pointer("/tables" + path + "/file")] = "forged.bin";
        manifest["files"]["forged.bin"] = {{"bytes", bytes.size()}, {"crc32", crc32Of(bytes)}};
        return open(manifest, files);
    }

    /// `change` takes the last number of the table, and gives another.
    Result<> openWithLastNumber(const std::string& path, const std::function<float(float)>& change) const {
        std::string bytes = tableAt(path);
        char* last = &bytes[bytes.size() - sizeof(float)];
        float number = 0;
        std::memcpy(&number, last, sizeof number);
        number = change(number);
        std::memcpy(last, &number, sizeof number);
        return openWithTable(path, bytes);
    }

    Result<> openWithValue(const std::string& pointer, const Json& value) const {
        Json manifest = m_manifest;
        manifest[Json::json_pointer(pointer)] = value;
        return open(manifest, m_files);
    }

private slots:
    void initTestCase() {
        Project project = sampleProject();
        project.reeds.add({{"bed", "bed"}}).patches.add({{"patch"}});
        m_pack = *Baker().bake(project)->pack;
        m_files = encodePack(m_pack);
        m_manifest = Json::parse(m_files.at("pack.json"));
    }

    void theFilesHoldWhatThePreviewUploads() {
        std::set<BatchKind> kinds;
        BatchLister lister;
        const Batches batches = lister.of(m_pack);
        for (const Batch& batch : batches.all) {
            const std::string species = "/species/" + std::to_string(batch.source);
            const std::map<BatchKind, std::string> paths{
                {BatchKind::Spectators, "/crowd"},
                {BatchKind::Reeds, "/reeds/" + std::to_string(batch.source)},
                {BatchKind::Leaves, species + "/groups/" + std::to_string(batch.part)},
                {BatchKind::Impostors, species + "/impostors/" + std::to_string(batch.part)},
                {BatchKind::Bark, species + "/bark"}};
            for (const Shared<ShaderTable>& table : batch.tables) {
                if (table->format == TexelFormat::Floats) {
                    const std::string& baked = tableAt(paths.at(batch.kind));
                    QVERIFY2(tableOf("", TexelFormat::Floats, std::as_bytes(std::span(baked))).texels == table->texels,
                             batch.id.c_str());
                    kinds.insert(batch.kind);
                }
            }
        }
        QCOMPARE(kinds.size(), 5U);
    }

    void aBadTableIsRefusedWithItsPlace_data() {
        QTest::addColumn<bool>("mustAgree");
        for (const char* path :
             {"/crowd", "/blocks", "/reeds/0", "/species/0/bark", "/species/0/groups/0", "/species/0/impostors/0"}) {
            QTest::newRow(path) << true;
        }
        QTest::newRow("/lights") << false;
    }
    void aBadTableIsRefusedWithItsPlace() {
        QFETCH(bool, mustAgree);
        const std::string path = QTest::currentDataTag();
        const std::string place = "pack.json: /tables" + path + " ";
        const std::string& bytes = tableAt(path);
        const std::string texels = std::to_string(bytes.size() / 16);
        VERIFY_REFUSED(openWithTable(path, ""), place, "has 0 texels, not " + texels);
        VERIFY_REFUSED(openWithTable(path, bytes + std::string(16, '\0')), place, "texels, not " + texels);
        VERIFY_REFUSED(openWithTable(path, bytes.substr(4)), "forged.bin: ends in the middle of a record");
        const std::string lastTexel = "in texel " + std::to_string(bytes.size() / 16 - 1);
        for (const float bad : {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()}) {
            VERIFY_REFUSED(openWithLastNumber(path, [&](float) { return bad; }), place, "not finite " + lastTexel);
        }
        VERIFY_OK(openWithLastNumber(path, [](float number) { return std::nextafter(number, 1e9F); }));
        const Result<> changed = openWithLastNumber(path, [](float number) { return number + 0.001F; });
        QCOMPARE(!changed, mustAgree);
        if (mustAgree) {
            VERIFY_REFUSED(changed, place, "does not agree", lastTexel);
        }
    }

    void theManifestCannotChangeWithoutItsTables() {
        VERIFY_OK(openWithValue("/crowd/waveSpeed", 3));
        VERIFY_REFUSED(openWithValue("/crowd/turnLimit", 3), "/tables/crowd does not agree", "texel 1");
        VERIFY_REFUSED(openWithValue("/species/0/sway", 3), "/tables/species/0/bark does not agree");
        VERIFY_REFUSED(openWithValue("/tables/reeds", Json::array()), "/tables/reeds has 0 entries, not 1");
        VERIFY_REFUSED(openWithValue("/crowd/modes/1/amplitude", 3), "if the manifest has been edited");
        VERIFY_REFUSED(openWithValue("/tables", Json::object()), "/tables lacks \"crowd\"");

        const TempFolder scratch;
        for (const auto& [name, bytes] : m_files) {
            scratch.write(name, bytes);
        }
        Json manifest = m_manifest;
        manifest["crowd"]["turnLimit"] = 3;
        const std::string path = scratch.write("pack.json", manifest.dump());
        for (const bool pictures : {false, true}) {
            VERIFY_REFUSED(loadPack(path, pictures), "/tables/crowd does not agree");
        }
    }

    void noNumberOfATableKeepsAShaderLooping() {
        constexpr float huge = 1e9F;
        std::vector<glm::vec4> crowd(ShaderLibrary::gsMostPoseShareTexels + 4, glm::vec4(0));
        crowd[ShaderLibrary::gsCrowdListsTexel] = {0, 0, 4, huge};
        const ShaderLibrary library{.crowdTable = crowd};
        // Every share is passed, four in each texel that is read.
        QCOMPARE(library.gsPoseAt(0, 0.5F), maxPoses);
        // Eight halvings leave one of the leaves from 256 to 511 in the second slot.
        QCOMPARE(library.gsLeafInSlot(1, static_cast<int>(huge)) / 256, 1);
    }
};

QTEST_GUILESS_MAIN(ConstantTablesTest)
#include "ConstantTablesTest.moc"
