#pragma once

#include "core/bake/Baker.h"
#include "core/formats/pack/PackFiles.h"

#include <QtGlobal>
#include <grandstand.h>

// Opens packs through the C interface, and counts what it draws.

namespace grandstand {

using Player = std::unique_ptr<gs_player, void (*)(gs_player*)>;
using OwnedView = std::unique_ptr<gs_view, void (*)(gs_view*)>;
using Point = std::array<float, 3>;
using Files = std::map<std::string, std::string>;

/// A `gs_read_file` whose `user` is some `Files`.
inline bool readFromFiles(void* user, const char* name, const void** bytes, std::size_t* size) {
    const Files& all = *static_cast<Files*>(user);
    if (!all.contains(name)) {
        return false;
    }
    *bytes = all.at(name).data();
    *size = all.at(name).size();
    return true;
}

inline Player openPack(Files files, gs_error* error = nullptr) {
    return {gs_open_with(readFromFiles, &files, error), gs_close};
}

/// Ends the test program where the pack is refused.
inline Player playerOf(const Pack& pack) {
    gs_error error{};
    Player player = openPack(encodePack(pack), &error);
    if (!player) {
        qFatal("%s", error.message);
    }
    return player;
}

inline Player playerOf(const Project& project) {
    return playerOf(*Baker().bake(project).value().pack);
}

inline OwnedView viewOf(const Player& player) {
    return {gs_create_view(player.get()), gs_destroy_view};
}

inline gs_camera cameraAt(Point eye, Point target) {
    return gs_look_at(eye.data(), target.data(), 40, 1280, 720);
}

inline glm::vec3 vectorOf(const float* values) {
    return {values[0], values[1], values[2]};
}

/// Why a call failed, or nothing if it worked.
inline std::string refusal(const Player& player, bool worked) {
    return worked ? "" : gs_last_error(player.get());
}

struct DrawCounter {
    std::size_t draws = 0;
    std::size_t quads = 0;
    std::size_t barkInstances = 0;
    std::size_t meshes = 0;

    static void drawCharacters(void* user, std::uint32_t /*character*/, std::uint32_t /*level*/, std::uint32_t count) {
        static_cast<DrawCounter*>(user)->meshes += count;
    }

    bool draw(const Player& player, const OwnedView& view, std::initializer_list<gs_pass> passes) {
        const auto drawQuads = [](void* user, std::uint32_t count) {
            ++static_cast<DrawCounter*>(user)->draws;
            static_cast<DrawCounter*>(user)->quads += count;
        };
        const auto drawBark = [](void* user, std::uint32_t, std::uint32_t, std::uint32_t count) {
            ++static_cast<DrawCounter*>(user)->draws;
            static_cast<DrawCounter*>(user)->barkInstances += count;
        };
        const gs_renderer renderer{.user = this,
                                   .use_program = [](void*, std::uint32_t) {},
                                   .set_uniform = [](void*, const char*, gs_uniform_type, const void*) {},
                                   .set_texture = [](void*, const char*, std::uint32_t) {},
                                   .draw_quads = drawQuads};
        return std::ranges::all_of(
            passes, [&](gs_pass pass) { return gs_draw_view(player.get(), view.get(), pass, &renderer, drawBark); });
    }
};

} // namespace grandstand
