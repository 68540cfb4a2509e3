#include "core/base/Hash.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/tables/TableImport.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/logs/MatchLog.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/tables/SeatListReader.h"
#include "core/project/checks/Problem.h"
#include "core/project/checks/ProjectChecks.h"
#include "core/runtime/batches/Culling.h"
#include "core/runtime/batches/FrameTables.h"
#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/crowd/Spectator.h"
#include "core/runtime/pack/ArchiveReader.h"
#include "core/runtime/pack/PackReader.h"
#include "core/runtime/tables/TableValidation.h"
#include "core/templates/StarterProject.h"

#include <QString>

#include <map>

// A libFuzzer program for the reader that GRANDSTAND_READER names. Besides surviving, each must keep its promise.

namespace grandstand {
namespace {

void promise(bool kept) {
    if (!kept) {
        std::abort();
    }
}

/// What opens can be checked and saved, and opens again as the same.
void fuzzProject(std::string_view text) {
    if (const auto project = decodeProject(text, "/")) {
        checkProject(*project);
        const std::string saved = encodeProject(*project, "/");
        const auto again = decodeProject(saved, "/");
        promise(again && encodeProject(*again, "/") == saved);
    }
}

/// A pack that the reader lets through can be played with no further checks.
void play(const Pack& pack) {
    const Batches batches = BatchLister().of(pack);
    const Pack::Scenario& scenario = pack.scenarios.front();
    FrameTables tables(pack);
    tables.update(
        {.inputs = {*scenario.match.events, {}, *scenario.match.ball}, .conditions = scenario.conditions, .time = 22});
    const View view;
    Culling(batches).cull({.view = view, .viewProjection = view.viewProjection(1)}, tables.season());
    promise(layOutBillboards(pack.crowd).blocks.size() == pack.crowd.blocks.size());
    forEachSpectator(pack.crowd, tables.crowd(), view.eye,
                     [&](const Pack::Block&, int, const SeatRecord&, const Spectator& each) {
                         promise(each.sprite >= 0 && std::cmp_less(each.sprite, pack.crowd.atlas->sprites.size()));
                     });
}

/// The input is a manifest and then, after a zero byte, a file's name, another zero and bytes to lay over its start.
/// Other files come from the frozen pack or, for version 2, from the folder "exported". Checksums are made to agree, or
/// nothing behind them would be reached.
void fuzzPack(std::string_view input) {
    const auto takePart = [&] {
        const std::string_view part = input.substr(0, input.find('\0'));
        input.remove_prefix(std::min(input.size(), part.size() + 1));
        return std::string(part);
    };
    std::string manifest = takePart();
    const std::string changedName = takePart();
    const std::string folder = manifest.find("\"version\": 2") != std::string::npos ? "exported/"
                                                                                    : GRANDSTAND_SOURCE_DIR
                                   "/tests/fixtures/version-1/pack/";
    const auto frozen = [&](const std::string& name) { return readFile(folder + name, maxPackFileBytes); };
    std::string changed = isPackFileName(changedName) ? frozen(changedName).value_or("") : "";
    if (const std::string checksum = std::to_string(crc32Of(changed)); !changed.empty()) {
        input.copy(changed.data(), changed.size());
        if (const std::size_t at = manifest.find(checksum); at != std::string::npos) {
            manifest.replace(at, checksum.size(), std::to_string(crc32Of(changed)));
        }
    }
    const auto read = [&](const std::string& name) {
        promise(isPackFileName(name));
        return name == manifestName ? manifest : name == changedName ? changed : frozen(name);
    };
    std::ignore = readPack({.read = read});
    // It is played whatever its tables hold, or few changes to a manifest would get that far.
    if (const auto listed = readListedPack({.read = read, .recordsOnly = true})) {
        std::ignore = validateTables(*listed);
        play(listed->pack);
    }
}

/// The input is a ZIP archive. What opens from its records alone gives each file as listed, or refuses it.
void fuzzArchive(std::string_view bytes) {
    const auto archive = openPackArchiveIn(bytes);
    if (!archive) {
        return;
    }
    PackSource source = sourceOf(**archive);
    std::ignore = readPack(source);
    source.recordsOnly = true;
    for (const auto& [name, listed] : readListedPack(source).value_or(ListedPack()).files) {
        promise(isPackFileName(name));
        if (const auto file = source.read(name)) {
            promise(checkAgainstListing(*file, listed).has_value());
        }
    }
}

/// What a table takes in, a project file can hold.
void fuzzTables(std::string_view text) {
    static const Project starter = starterProject();
    for (const Table& table : allTables) {
        if (const auto project = applyTable(starter, table, text)) {
            promise(decodeProject(encodeProject(*project, "/"), "/").has_value());
        }
    }
    for (const SeatList::Entry& seat : parseSeatList(text).value_or(SeatList()).entries) {
        promise(std::isfinite(glm::length(seat.position) + seat.yaw.value_or(0)));
    }
}

/// Events are in order, and within the ranges that a project file allows.
void fuzzLogs(std::string_view text) {
    const MatchLog log = parseMatchLog(text, {105, 68}, {"Reds", "Blues"}).value_or(MatchLog());
    promise(std::ranges::is_sorted(log.events, {}, &ScriptedEvent::time));
    for (const ScriptedEvent& event : log.events) {
        for (const Parameter& parameter : schemaOf<ScriptedEvent>().parameters) {
            promise(parameter.validate(parameter.get(event)).has_value());
        }
    }
}

} // namespace
} // namespace grandstand

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace grandstand;
    static const auto fuzz = std::map<std::string, void (*)(std::string_view)>{
        {"project", fuzzProject},
        {"pack", fuzzPack},
        {"archive", fuzzArchive},
        {"tables", fuzzTables},
        {"logs", fuzzLogs}}.at(qEnvironmentVariable("GRANDSTAND_READER").toStdString());
    fuzz({data, size});
    return 0;
}
