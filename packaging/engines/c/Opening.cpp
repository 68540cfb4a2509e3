#include "core/runtime/pack/PackReader.h"
#include "packaging/engines/c/Player.h"

#include <filesystem>
#include <fstream>

using namespace grandstand;

namespace {

Result<std::string> readFromFolder(const std::string& folder, const std::string& name) {
    const std::string joined = folder + name;
    const std::filesystem::path path(std::u8string(joined.begin(), joined.end()));
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error || size > maxPackFileBytes) {
        return fail(error ? "cannot be read: " + error.message() : "is larger than the limit of 2047 MB");
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        return fail("cannot be read");
    }
    return bytes;
}

void setError(gs_error* error, std::string_view message) {
    if (error != nullptr) {
        error->message[message.copy(error->message, sizeof(error->message) - 1)] = '\0';
    }
}

/// `open` gives a pack. Whatever it or the game's callback throws stops here.
gs_player* playerOf(gs_error* error, const auto& open) {
    try {
        Result<Pack> pack = open();
        setError(error, pack ? "" : pack.error().message);
        return pack ? new gs_player(std::move(*pack)) : nullptr;
    } catch (const std::bad_alloc&) {
        setError(error, "there is not enough memory for the pack");
    } catch (...) {
        setError(error, "reading the pack was stopped by an exception");
    }
    return nullptr;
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
    : pack(std::move(opened)), crowdPlayer(pack.crowd), match(longestOf(pack)),
      conditions(pack.scenarios.front().conditions), frameConditions(conditions), regions(placeRegions(pack.crowd)) {
    crowd.setCrowd(pack.crowd);
    plants.setPack(pack);
    DrawingNeeds needs{{&scenery, &blendedScenery}};
    crowd.listNeeds(needs);
    plants.listNeeds(needs);
    catalog.fill(pack, crowd.chunks(), plants, needs);
}

gs_player* gs_open(const char* folder, gs_error* error) {
    return playerOf(error, [&]() -> Result<Pack> {
        if (folder == nullptr || *folder == '\0') {
            return fail("no folder was given");
        }
        const std::string within = folder + std::string(std::string_view(folder).ends_with('/') ? "" : "/");
        return readPack({.read = [&](const std::string& name) { return readFromFolder(within, name); },
                         .outlinesOnly = true})
            .map_error([&](const Error& cause) { return Error{within + cause.message}; });
    });
}

gs_player* gs_open_with(gs_read_file read, void* user, gs_error* error) {
    const auto readOne = [&](const std::string& name) -> Result<std::string> {
        const void* bytes = nullptr;
        std::size_t size = 0;
        if (read == nullptr || !read(user, name.c_str(), &bytes, &size) || (bytes == nullptr && size > 0)) {
            return fail("the read callback did not give it");
        }
        return size == 0 ? std::string() : std::string(static_cast<const char*>(bytes), size);
    };
    return playerOf(error, [&] { return readPack({.read = readOne, .outlinesOnly = true}); });
}

void gs_close(gs_player* player) {
    delete player;
}

const char* gs_last_error(const gs_player* player) {
    return player->lastError;
}

const gs_contents* gs_get_contents(const gs_player* player) {
    return &player->catalog.contents();
}
