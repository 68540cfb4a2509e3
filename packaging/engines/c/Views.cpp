#include "core/runtime/opengl/SunView.h"
#include "packaging/engines/c/Player.h"

using namespace grandstand;

namespace {

static_assert(sizeof(gs_visible_batch) == sizeof(VisibleBatch) &&
              offsetof(gs_visible_batch, first_tree) == offsetof(VisibleBatch, firstTree) &&
              offsetof(gs_visible_batch, distance) == offsetof(VisibleBatch, distance));
static_assert(sizeof(gs_mesh_draw) == sizeof(MeshDraw) && offsetof(gs_mesh_draw, first) == offsetof(MeshDraw, first) &&
              sizeof(gs_mesh_seat) == sizeof(MeshSeat));

const gs_visible* listVisible(gs_view& view) {
    const MeshChoice& meshes = view.culling.meshes();
    view.visible = {.batches = reinterpret_cast<const gs_visible_batch*>(view.culling.visible().data()),
                    .trees = view.culling.trees().data(),
                    .batch_count = static_cast<std::uint32_t>(view.culling.visible().size()),
                    .tree_count = static_cast<std::uint32_t>(view.culling.trees().size()),
                    .mesh_draws = reinterpret_cast<const gs_mesh_draw*>(meshes.draws().data()),
                    .mesh_seats = reinterpret_cast<const gs_mesh_seat*>(meshes.seats().data()),
                    .mesh_draw_count = static_cast<std::uint32_t>(meshes.draws().size()),
                    .mesh_seat_count = static_cast<std::uint32_t>(meshes.seats().size())};
    store(meshes.range(), view.visible.mesh_range);
    return &view.visible;
}

} // namespace

gs_view::gs_view(const gs_player& owner) : player(owner), culling(owner.batches), cullingNumber(++owner.cullingCount) {}

void gs_view::cull() {
    culling.cull(camera, player.tables.season(), {}, player.hiddenChunks);
    cullingNumber = ++player.cullingCount;
}

std::optional<CullingView> gs_player::cullingViewOf(const gs_camera* camera) const {
    if (!require(camera != nullptr && isPlace(camera->eye, 3) && isPlace(camera->target, 3) &&
                     isWithin(camera->fov, 0.01, 179),
                 "the camera must be within 1,000 km, with a field of view between 0 and 180 degrees") ||
        !require(std::ranges::all_of(camera->view_projection, [](float value) { return std::isfinite(value); }),
                 "the camera's matrix must hold only finite numbers")) {
        return std::nullopt;
    }
    return CullingView{.view = {pointAt(camera->eye), pointAt(camera->target), camera->fov},
                       .viewProjection = std::bit_cast<glm::mat4>(camera->view_projection),
                       .pixelsHigh = static_cast<int>(std::min<std::uint32_t>(camera->pixels_high, INT32_MAX)),
                       .meshLimit = meshLimit};
}

gs_camera gs_look_at(const float eye[3], const float target[3], float fov, uint32_t width, uint32_t height) {
    const View view{pointAt(eye), pointAt(target), fov};
    gs_camera camera{.fov = fov, .pixels_high = height};
    store(view.eye, camera.eye);
    store(view.target, camera.target);
    store(view.viewProjection(static_cast<float>(std::max(width, 1U)) / static_cast<float>(std::max(height, 1U))),
          camera.view_projection);
    return camera;
}

gs_view* gs_create_view(const gs_player* player) try { return new gs_view(*player); } catch (const std::bad_alloc&) {
    player->require(false, "there is not enough memory for a view");
    return nullptr;
}

void gs_destroy_view(gs_view* view) {
    delete view;
}

const gs_visible* gs_cull(gs_view* view, const gs_camera* camera) {
    const gs_player& player = view->player;
    const std::optional<CullingView> sound = player.requireFrame() ? player.cullingViewOf(camera) : std::nullopt;
    if (!sound) {
        return nullptr;
    }
    view->camera = *sound;
    view->cull();
    return listVisible(*view);
}

bool gs_cull_shadows(gs_view* view, const gs_bounds* scenery, gs_shadow* shadow) {
    const gs_player& player = view->player;
    if (!player.requireFrame() || !player.requireOutput(shadow) ||
        !player.require(scenery == nullptr || (isPlace(scenery->low, 3) && isPlace(scenery->high, 3)),
                        "the scenery must be within 1,000 km")) {
        return false;
    }
    const Bounds casters =
        shadowCastersOf(player.batches, scenery != nullptr ? std::bit_cast<Bounds>(*scenery) : Bounds());
    *shadow = {};
    view->culling.clear();
    view->cullingNumber = ++player.cullingCount;
    if (const std::optional<SunView> sun = sunViewOf(casters, player.light)) {
        view->camera = static_cast<const CullingView&>(*sun);
        view->culling.cullShadowCasters(view->camera, player.tables.season());
        *shadow = {.is_cast = true, .extent = sun->extent};
        store(sun->toShadowMap, shadow->to_shadow_map);
    }
    listVisible(*view);
    return true;
}

void gs_limit_meshes(gs_player* player, uint32_t count) {
    player->meshLimit = count;
}

bool gs_hide_chunk(gs_player* player, uint32_t chunk, bool hidden) {
    if (!player->require(chunk < player->hiddenChunks.size(), "there is no such chunk")) {
        return false;
    }
    player->hiddenChunks[chunk] = hidden;
    return true;
}
