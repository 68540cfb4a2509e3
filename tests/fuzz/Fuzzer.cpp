#include "core/base/Hash.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/tables/TableImport.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/logs/MatchLog.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/tables/SeatListReader.h"
#include "core/project/checks/Problem.h"
#include "core/project/checks/ProjectChecks.h"
#include "core/runtime/pack/ArchiveReader.h"
#include "core/runtime/pack/PackReader.h"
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

/// The input is a manifest and then, after a zero byte, a file's name, another zero and bytes to lay over its start.
/// Other files come from the frozen pack. Checksums are made to agree, or nothing behind them would be reached.
void fuzzPack(std::string_view input) {
    const auto takePart = [&] {
        const std::string_view part = input.substr(0, input.find('\0'));
        input.remove_prefix(std::min(input.size(), part.size() + 1));
        return std::string(part);
    };
    std::string manifest = takePart();
    const std::string changedName = takePart();
    const auto frozen = [](const std::string& name) {
        return readFile(GRANDSTAND_SOURCE_DIR "/tests/fixtures/version-1/pack/" + name, maxPackFileBytes);
    };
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
    for (const bool recordsOnly : {false, true}) {
        std::ignore = readPack({.read = read, .recordsOnly = recordsOnly});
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
