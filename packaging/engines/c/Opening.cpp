#include "core/runtime/pack/ArchiveReader.h"
#include "core/runtime/pack/PackReader.h"
#include "core/runtime/tables/TableValidation.h"
#include "packaging/engines/c/Player.h"

#include <filesystem>

using namespace grandstand;

namespace {

void setError(gs_error* error, std::string_view message) {
    if (error != nullptr) {
        error->message[message.copy(error->message, sizeof(error->message) - 1)] = '\0';
    }
}

/// Whatever `work` or the game's callback throws stops here.
Result<> withoutExceptions(const auto& work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory for the pack");
    } catch (...) {
        return fail("reading the pack was stopped by an exception");
    }
}

PackSource sourceOfCallback(gs_read_file read, void* user) {
    return {.read = [=](const std::string& name) -> Result<std::string> {
        const void* bytes = nullptr;
        std::size_t size = 0;
        if (read == nullptr || !read(user, name.c_str(), &bytes, &size) || (bytes == nullptr && size > 0)) {
            return fail("the read callback did not give it");
        }
        return size == 0 ? std::string() : std::string(static_cast<const char*>(bytes), size);
    }};
}

Result<OpenedFiles> filesOfArchive(Result<std::unique_ptr<PackStorage>> archive, const std::string& name) {
    if (!archive) {
        return fail(name, archive.error());
    }
    return OpenedFiles{.storage = std::move(*archive), .place = name + ": "};
}

Result<OpenedFiles> filesAt(const std::string& path) {
    const std::filesystem::path native(std::u8string(path.begin(), path.end()));
    if (std::error_code error; std::filesystem::is_directory(native, error)) {
        return OpenedFiles{.storage = openPackFolder(native), .place = path + (path.ends_with('/') ? "" : "/")};
    }
    return filesOfArchive(openPackArchive(native), path);
}

/// `open` gives the files. Where they have no storage, `callback` reads them.
gs_player* playerOf(gs_error* error, const auto& open, const PackSource& callback = {}) {
    gs_player* player = nullptr;
    const Result<> opened = withoutExceptions([&]() -> Result<> {
        Result<OpenedFiles> files = open();
        if (!files) {
            return tl::unexpected(files.error());
        }
        PackSource source = files->storage ? sourceOf(*files->storage) : callback;
        source.recordsOnly = true;
        Result<ListedPack> listed = readListedPack(source);
        if (const Result<> valid = listed.and_then(validateTables); !valid) {
            return fail(files->place + valid.error().message);
        }
        files->listed = std::move(listed->files);
        player = new gs_player(std::move(listed->pack));
        player->files = std::move(*files);
        return {};
    });
    setError(error, opened ? "" : opened.error().message);
    return player;
}

/// Whether `work` succeeds. If not, its error is the player's last.
bool attempt(gs_player& player, const auto& work) {
    const Result<> done = withoutExceptions(work);
    if (!done) {
        setError(&player.files.error, done.error().message);
    }
    return player.require(done.has_value(), player.files.error.message);
}

Result<FileEntry> listedEntryOf(const OpenedFiles& files, const char* name) {
    if (name == nullptr) {
        return fail("no file was named");
    }
    const auto found = files.listed.find(name);
    return found == files.listed.end() ? fail(files.place + name + ": the pack has no such file")
                                       : Result<FileEntry>(found->second);
}

/// `whole` has the listed size.
Result<> readChecked(OpenedFiles& files, const std::string& name, std::span<char> whole) {
    if (!files.storage) {
        return fail("the pack was opened with gs_open_with, so only the game can read its files");
    }
    const FileEntry& listed = files.listed.at(name);
    return files.storage->entryOf(name)
        .and_then([&](const FileEntry& found) { return checkAgainstListing(found, listed); })
        .and_then([&] { return files.storage->readInto(name, whole); })
        .and_then([&] { return checkAgainstListing(std::string_view(whole.data(), whole.size()), listed); })
        .map_error(errorIn(files.place + name));
}

/// Stops at the first that fails.
bool checkEachFile(gs_player& player, const auto& check) {
    return std::ranges::all_of(player.files.listed, [&](const auto& file) {
        return attempt(player, [&] { return check(file.first, file.second); });
    });
}

/// Reads the pack again, with the characters' records, so that they are checked against all the rest.
Result<> loadCharacters(gs_player& player, PackSource source) {
    source.recordsOnly = true;
    source.needsCharacterMeshes = true;
    const Result<ListedPack> listed = readListedPack(source);
    if (!listed) {
        return fail(player.files.place + listed.error().message);
    }
    const FileEntry manifest = listed->files.find(manifestName)->second;
    if (const auto same = checkAgainstListing(manifest, player.files.listed.find(manifestName)->second); !same) {
        return fail(player.files.place + std::string(manifestName) + ": has changed since the pack was opened");
    }
    PackCharacters& characters = player.pack.crowd.characters;
    characters.vertices = listed->pack.crowd.characters.vertices;
    characters.triangles = listed->pack.crowd.characters.triangles;
    characters.bones = listed->pack.crowd.characters.bones;
    BatchLister().addMeshes(player.batches);
    if (player.batches.meshes) {
        DrawingNeeds needs;
        player.crowd.characters().listNeeds(needs);
        player.contents.addCharacters(*player.batches.meshes, player.pack, needs);
    }
    return {};
}

const gs_characters* charactersOf(gs_player& player, const auto& sourceOfPlayer) {
    const auto load = [&] { return loadCharacters(player, sourceOfPlayer()); };
    player.hasLoadedCharacters =
        player.hasLoadedCharacters || mostMeshesOf(player.pack.crowd) == 0 || attempt(player, load);
    return player.hasLoadedCharacters ? &player.contents.characters() : nullptr;
}

/// One that has the most events of any, and the most keys of the ball.
MatchRecording longestOf(const Pack& pack) {
    const auto most = [&](auto member) {
        return std::ranges::max(pack.scenarios, {},
                                [&](const Pack::Scenario& each) { return (each.match.*member).size(); })
                   .match.*
               member;
    };
    return {.events = most(&MatchRecording::events), .ball = most(&MatchRecording::ball)};
}

std::vector<gs_region> placeRegions(const Pack::Crowd& crowd) {
    std::vector<gs_region> regions(crowd.regions.size());
    std::vector<glm::dvec3> sums(regions.size(), glm::dvec3(0));
    for (auto seat = crowd.seats.begin(); const Pack::Block& block : crowd.blocks) {
        for (const auto end = seat + block.seatCount(); seat != end; ++seat) {
            sums[seat->region] += block.positionOf(*seat);
            ++regions[seat->region].seat_count;
        }
    }
    for (std::size_t index = 0; gs_region & region : regions) {
        store(glm::vec3(sums[index++] / std::max<double>(region.seat_count, 1)), region.center);
    }
    return regions;
}

} // namespace

gs_player::gs_player(Pack opened)
    : pack(std::move(opened)), batches(BatchLister().of(pack)), tables(pack), match(longestOf(pack)),
      conditions(pack.scenarios.front().conditions), hiddenChunks(pack.crowd.blocks.size()),
      regions(placeRegions(pack.crowd)), ownView(*this) {
    crowd.setBatches(batches);
    plants.setBatches(batches);
    DrawingNeeds needs{{&scenery, &blendedScenery, &sceneryCasters}};
    crowd.listNeeds(needs);
    plants.listNeeds(needs);
    contents.fill(batches, tables, needs);
}

gs_player* gs_open(const char* path, gs_error* error) {
    return playerOf(error,
                    [&] { return path == nullptr || *path == '\0' ? fail("no pack was named") : filesAt(path); });
}

gs_player* gs_open_memory(const void* archive, size_t size, gs_error* error) {
    const std::string_view bytes(static_cast<const char*>(archive), archive == nullptr ? 0 : size);
    return playerOf(error, [&] { return filesOfArchive(openPackArchiveIn(bytes), "the pack in memory"); });
}

gs_player* gs_open_with(gs_read_file read, void* user, gs_error* error) {
    return playerOf(error, [] { return OpenedFiles(); }, sourceOfCallback(read, user));
}

bool gs_get_file_size(gs_player* player, const char* name, size_t* size) {
    return player->requireOutput(size) && attempt(*player, [&] {
               return listedEntryOf(player->files, name).map([&](const FileEntry& listed) { *size = listed.bytes; });
           });
}

bool gs_get_file(gs_player* player, const char* name, void* buffer, size_t capacity) {
    std::size_t size = 0;
    return gs_get_file_size(player, name, &size) && (size == 0 || player->requireOutput(buffer)) &&
           player->require(capacity >= size, "the buffer is smaller than the file") &&
           attempt(*player, [&] { return readChecked(player->files, name, {static_cast<char*>(buffer), size}); });
}

bool gs_check_files(gs_player* player) {
    return checkEachFile(*player, [&](const std::string& name, const FileEntry& listed) {
        // Left unwritten, the memory for a file that turns out to be missing costs nothing.
        const auto bytes = std::make_unique_for_overwrite<char[]>(listed.bytes);
        return readChecked(player->files, name, {bytes.get(), listed.bytes});
    });
}

bool gs_check_files_with(gs_player* player, gs_read_file read, void* user) {
    return checkEachFile(*player, [&](const std::string& name, const FileEntry& listed) {
        return sourceOfCallback(read, user)
            .read(name)
            .and_then([&](const std::string& bytes) { return checkAgainstListing(bytes, listed); })
            .map_error(errorIn(name));
    });
}

const gs_characters* gs_load_characters(gs_player* player) {
    if (!player->require(player->files.storage != nullptr,
                         "the pack was opened with gs_open_with, so it needs gs_load_characters_with")) {
        return nullptr;
    }
    return charactersOf(*player, [&] { return sourceOf(*player->files.storage); });
}

const gs_characters* gs_load_characters_with(gs_player* player, gs_read_file read, void* user) {
    return charactersOf(*player, [&] { return sourceOfCallback(read, user); });
}

void gs_close(gs_player* player) {
    delete player;
}

const char* gs_last_error(const gs_player* player) {
    return player->lastError;
}

const gs_contents* gs_get_contents(const gs_player* player) {
    return &player->contents.listing();
}
