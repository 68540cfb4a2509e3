/* The Grandstand runtime: plays a pack's crowd, trees and reeds in a game.
 *
 * Units are metres, seconds and degrees, with Y up and right-handed axes as in glTF. A yaw of t faces (sin t, 0, cos
 * t). Text is UTF-8, and matrices are column-major.
 *
 * There is no global state, and the runtime reads no clock. Calls that take a const player, and gs_cull with a view
 * each, may run on any threads at once, while no other call uses that player. Otherwise one thread at a time may use a
 * player. Only the calls that open, create or read files allocate. Pointers that a player returns belong to it, and
 * stay valid until it is closed.
 *
 * An engine draws the contents' batches with the shader library, and needs gs_evaluate and perhaps gs_cull. A game on
 * plain OpenGL can call gs_draw instead.
 *
 * A call that returns false or NULL has changed nothing, and gs_last_error says why. Every call that takes a
 * player refuses a number that is NaN or infinite. */
#ifndef GRANDSTAND_H
#define GRANDSTAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(GS_BUILDING_SHARED)
#define GS_API __declspec(dllexport)
#elif defined(__GNUC__)
#define GS_API __attribute__((visibility("default")))
#else
#define GS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-using) */

/* ---- Opening a pack ---- */

typedef struct gs_player gs_player;

typedef struct gs_error {
    /* Names the file and the place at fault. */
    char message[512];
} gs_error;

/* Gives the whole of one of the pack's files, or returns false. `name` is a plain file name, never a path. The bytes
 * must stay valid until the next call, or until the function that was given it returns. */
typedef bool (*gs_read_file)(void* user, const char* name, const void** bytes, size_t* size);

/* Each reads the manifest and the records that the library plays, and checks their sizes, checksums and indices. It
 * does not read pictures, meshes, bones, reference.json or the players' tracks, and those may be absent. A pack that is
 * cut short, mixed from two exports or newer than this library is refused, as far as that shows without reading them:
 * by their sizes in a folder, and by their sizes and stated checksums in an archive. The player begins as after
 * gs_begin(player, 0, false). `error` may be NULL.
 *
 * `path` is a .gspack archive, which stays open until gs_close, or a pack's folder. */
GS_API gs_player* gs_open(const char* path, gs_error* error);
/* The bytes of a .gspack archive. They are not copied. They must stay valid for as long as the game calls gs_get_file
 * or gs_check_files. */
GS_API gs_player* gs_open_memory(const void* archive, size_t size, gs_error* error);
/* `read` and `user` are not kept. */
GS_API gs_player* gs_open_with(gs_read_file read, void* user, gs_error* error);

/* The pack's files are "pack.json" and those that it names, such as gs_contents.scenery_file. These four calls are for
 * loading, and may allocate. */
GS_API bool gs_get_file_size(gs_player* player, const char* name, size_t* size);
/* Writes the whole file to `buffer`, and checks its size and checksum. After a failure, the buffer may hold anything.
 * It fails for a player from gs_open_with, whose game has the files. */
GS_API bool gs_get_file(gs_player* player, const char* name, void* buffer, size_t capacity);
/* Each reads every file, and fails at the first that is missing or has the wrong size or checksum. The second is for a
 * player from gs_open_with. */
GS_API bool gs_check_files(gs_player* player);
GS_API bool gs_check_files_with(gs_player* player, gs_read_file read, void* user);

/* Takes NULL. */
GS_API void gs_close(gs_player* player);

/* Why the last call that failed did so. */
GS_API const char* gs_last_error(const gs_player* player);

/* ---- What the pack holds ---- */

typedef struct gs_bounds {
    float low[3], high[3];
} gs_bounds;

/* A block of seats. Chunk i is batch i. */
typedef struct gs_chunk {
    /* Holds the people too. */
    gs_bounds bounds;
    uint32_t first_seat, seat_count;
} gs_chunk;

typedef struct gs_species {
    const char* name;
    /* A GLB with a node for each level of detail, the finest first, or NULL. */
    const char* bark_file;
    uint32_t group_count;
} gs_species;

typedef struct gs_tree {
    gs_bounds bounds;
    /* From the tree's own space to the world. */
    float model[16];
    uint32_t species;
} gs_tree;

typedef struct gs_viewpoint {
    const char* name;
    float eye[3], target[3];
    /* From the top of the picture to the bottom. */
    float fov;
} gs_viewpoint;

typedef enum gs_texture_format {
    /* Unfiltered 2D textures. */
    GS_R32F,
    GS_RGBA32F,
    GS_R32UI,
    GS_RG32UI,
    GS_RGB32UI,
    GS_RGBA32UI,
    /* 2D array textures from PNG files, clamped and filtered linearly within the nearest mip level. Upload them as
     * RGBA8, not as sRGB, and do not premultiply. A mask has a character's normal in blue and alpha. With only red
     * and green, gs_draw lights characters' billboards evenly. */
    GS_SHEET_COLORS,
    GS_SHEET_MASKS
} gs_texture_format;

typedef enum gs_texture_use {
    GS_CONSTANT,
    /* Upload `texels` again whenever it is bound. `height` is then the rows in use, and never more than at first. */
    GS_EVERY_FRAME,
    /* What GS_PASS_STATES draws into. It is texture 0. */
    GS_TARGET
} gs_texture_use;

/* For gs_draw. An engine needs only the sheets, which its batches name. */
typedef struct gs_texture {
    gs_texture_format format;
    gs_texture_use use;
    /* Of one layer, at the finest level. */
    uint32_t width, height;
    uint32_t layers;
    /* NULL for a sheet and for the target. */
    const void* texels;
    /* A sheet's PNG files, the finest mip level first. Each level has file_count / level_count of them, which is 1
     * unless the sheet is too large for one picture. They share the layers equally, one below another. */
    const char* const* files;
    uint32_t file_count, level_count;
} gs_texture;

/* GLSL that needs only a first line: "#version 330 core", or "#version 300 es" with highp float and int. Add
 * "#define MULTISAMPLED" where cut-outs are drawn with alpha to coverage, and "#define SHADOWED" to take the sun's
 * shadows, as gs_cull_shadows describes. The output is tone mapped, for a plain
 * 8-bit target. Meshes have their position, normal, texture coordinates and colour at locations 0 to 3. */
typedef struct gs_program {
    /* Its two files in share/grandstand/shaders, without their extensions, and what is defined for them. */
    const char* name;
    const char* defines;
    const char* vertex;
    const char* fragment;
} gs_program;

typedef enum gs_table_format { GS_TABLE_RGBA8, GS_TABLE_RGBA32F } gs_table_format;

/* An unfiltered 2D texture that the shader library reads. shader-library.md gives each one's layout. */
typedef struct gs_table {
    /* Its sampler's, such as "gs_seats". */
    const char* name;
    gs_table_format format;
    uint32_t width, height;
    const void* texels;
    /* NULL for a constant table. Each update refills what the shaders will read of the others, and moves what they held
     * here, for motion vectors. */
    const void* previous_texels;
} gs_table;

/* The contents' tables begin with this many frame tables, which every batch shares. */
enum { GS_FRAME_TABLE_COUNT = 3 };

typedef enum gs_batch_kind { GS_SPECTATORS, GS_REEDS, GS_LEAVES, GS_IMPOSTORS, GS_BARK, GS_CHARACTERS } gs_batch_kind;

/* The arguments of the shader library's gsTree, and the tree's index in the contents. */
typedef struct gs_instance {
    float position[3], yaw, scale;
    uint32_t tree;
} gs_instance;

/* What one material draws. */
typedef struct gs_batch {
    /* Unique in the pack, and the same in the next export unless the artist renames, removes or reorders its source. */
    const char* id;
    gs_batch_kind kind;
    /* Holds every instance. */
    gs_bounds bounds;
    /* Which chunk, reed bed or species, and then which of the species's leaf groups or impostors. */
    uint32_t source, part;
    /* The season that impostors show. A pack has them for the seasons of its scenarios. */
    uint32_t season;
    /* Its levels of detail. Leaves and bark have 0 to 2, impostors have 3, and the others have 0. */
    uint32_t first_level, level_count;
    /* For each of those, the quads that gs_write_mesh gives. Bark has none: its meshes are in the species's file. */
    uint32_t quad_counts[3];
    /* Its constant tables, as indices into the contents' tables. */
    const uint32_t* tables;
    uint32_t table_count;
    /* Its "gs_colors" and "gs_masks" among the contents' textures, or -1. */
    int32_t colors, masks;
    /* Every tree of its species. Spectators and reeds have none, and are drawn once. */
    const gs_instance* instances;
    uint32_t instance_count;
} gs_batch;

typedef struct gs_names {
    const char* const* names;
    uint32_t count;
} gs_names;

typedef struct gs_contents {
    const char* name;
    /* Its length and width. `field_center` and `field_yaw` say where it lies. */
    float field_size[2];
    float field_level;
    /* GLB files, or NULL. The hall is to be drawn while the eye is within it. */
    const char* scenery_file;
    const char* hall_file;
    gs_names teams, regions, modes, scenarios, reed_beds;
    const gs_chunk* chunks;
    const gs_species* species;
    const gs_tree* trees;
    const gs_viewpoint* viewpoints;
    const gs_texture* textures;
    const gs_program* programs;
    uint32_t seat_count, chunk_count, species_count, tree_count, viewpoint_count, texture_count, program_count;
    /* The X and Z of the centre spot, and the field's turn about it. At a yaw of t, its length runs along
     * (cos t, 0, -sin t). */
    float field_center[2], field_yaw;
    /* The events begin with those of gs_event, in its order. */
    gs_names events, poses;
    const gs_batch* batches;
    const gs_table* tables;
    uint32_t batch_count, table_count;
    /* One for each of the trees, in their order. */
    const gs_instance* instances;
} gs_contents;

GS_API const gs_contents* gs_get_contents(const gs_player* player);

typedef struct gs_mesh_vertex {
    /* About where it is at rest, in the tree's own space for a tree. The shader does not read it, but engines work out
     * bounds from it, and some drop triangles that have no area. */
    float position[3];
    /* What the shader library's vertex functions take: the corner; the seat, slot or reed; and the batch's `source`.
     * Keep the last two at full precision. */
    float corner[2], quad, source;
} gs_mesh_vertex;

/* Writes the mesh of one level of a batch, which never changes. `capacity` is in vertices, and there are four for each
 * quad. Quad q has the indices 4q + {0, 1, 2, 0, 2, 3}. */
GS_API bool gs_write_mesh(const gs_player* player, uint32_t batch, uint32_t level, gs_mesh_vertex* vertices,
                          size_t capacity);

/* ---- The characters' meshes, for the people nearest to the camera ---- */

/* gs_draw's programs take these members at the locations 0, 1, 6, 2, 3, 4 and 5. `is_face` and `bones` are whole
 * numbers, and the other integers are normalised. */
typedef struct gs_character_vertex {
    float position[3];
    int8_t normal[3];
    uint8_t is_face;
    uint16_t uv[2];
    uint8_t color[4], bones[4], weights[4];
} gs_character_vertex;

typedef struct gs_character {
    uint32_t first_vertex, vertex_count;
    /* For each level of detail, the finest first. */
    uint32_t first_triangles[3], triangle_counts[3];
} gs_character;

typedef struct gs_characters {
    /* The one material of every mesh. Its tables include "gs_bones", and its sheets hold the skins. */
    gs_batch batch;
    const gs_character* characters;
    const gs_character_vertex* vertices;
    /* Three for each triangle. They count from its character's first vertex. Never cull them by their winding. */
    const uint16_t* indices;
    /* All are 0 where the pack has no characters, or allows no meshes. */
    uint32_t character_count, vertex_count, triangle_count;
    /* The most meshes that one view can have. */
    uint32_t most_meshes;
} gs_characters;

/* Reads the meshes and their bones. Until then everybody is a billboard. It adds to the contents' tables, textures and
 * programs, so call it before you upload those. From then on gs_cull chooses meshes. A second call reads nothing. The
 * second form is for a player from gs_open_with. */
GS_API const gs_characters* gs_load_characters(gs_player* player);
GS_API const gs_characters* gs_load_characters_with(gs_player* player, gs_read_file read, void* user);

/* Draws at most `count` people as meshes, for a game's quality setting. It cannot raise `most_meshes`. It holds from
 * the next gs_cull or update. */
GS_API void gs_limit_meshes(gs_player* player, uint32_t count);

/* ---- The match ---- */

typedef enum gs_event {
    GS_KICK_OFF,
    GS_PASS,
    GS_TURNOVER,
    GS_ATTACK,
    GS_SHOT,
    GS_SAVE,
    GS_MISS,
    GS_GOAL,
    GS_THROW_IN,
    GS_CORNER,
    GS_FREE_KICK,
    GS_PENALTY,
    GS_OUT,
    GS_PERIOD_END,
    GS_WAVE,
    GS_LULL,
    GS_POINT,
    GS_BEAT
} gs_event;

typedef enum gs_side { GS_HOME, GS_AWAY, GS_NEITHER } gs_side;
typedef enum gs_season { GS_SPRING, GS_SUMMER, GS_AUTUMN, GS_WINTER } gs_season;
typedef enum gs_weather { GS_CLEAR, GS_OVERCAST, GS_RAIN } gs_weather;

/* Events, scores and the ball may be posted in any order of time, and as often as every frame. A player keeps the whole
 * match in about 9 MB, so any moment can be replayed. Once it holds 131,072 keys of the ball, it drops those that lie
 * on the line between their neighbours. Once it holds as many events, it drops old ones that closely follow another
 * of the same kind and side. */

/* Forgets all that was posted, and takes a scenario's conditions and kits. With `recorded`, its match is posted too. */
GS_API bool gs_begin(gs_player* player, uint32_t scenario, bool recorded);

/* Times count from the first kick-off, from 0 to 10^7. `side` is the side that acts or, for a goal, that it counts for.
 */
GS_API bool gs_post_event(gs_player* player, double time, gs_event event, gs_side side);

/* Any of the contents' events, with A to Z in either case. `place` is its X and Z in the world, or NULL. A wave starts
 * at the block nearest to its place. */
GS_API bool gs_post_named_event(gs_player* player, double time, const char* name, gs_side side, const float place[2]);

/* The score sets who leaves early. It holds from `time` until the next score in time. Before the earliest
 * one, the score is the count of GS_GOAL events. */
GS_API bool gs_post_score(gs_player* player, double time, uint32_t home, uint32_t away);

/* The crowd turns to follow it; once a frame will do. A late key is put in its place and leaves newer ones alone.
 * Keys posted at most 0.25 s apart replace any between them, so a game that rewinds overwrites the stretch that it
 * plays again. The first key ends a recorded match's track.
 * `position` is in the world, as the seats and the camera are, wherever the field lies. `carrier` is the X and Z there
 * of the player who has the ball, or NULL. */
GS_API bool gs_post_ball(gs_player* player, double time, const float position[3], const float carrier[2], bool in_play);

typedef struct gs_conditions {
    /* Which of the pack's teams play, or -1. */
    int32_t home_team, away_team;
    /* Scales every region's occupancy, from 0 to 1. */
    float attendance;
    /* From 0 to 24. */
    float hour;
    gs_season season;
    gs_weather weather;
    /* A strength from 0 to 1, which is a gale; the yaw that it blows towards; and the share that comes in gusts. */
    float wind_strength, wind_direction, wind_gusts;
} gs_conditions;

/* Changes show from the next update. */
GS_API gs_conditions gs_get_conditions(const gs_player* player);
GS_API bool gs_set_conditions(gs_player* player, const gs_conditions* conditions);
/* Colours are sRGB, as 0xrrggbb. */
GS_API bool gs_set_kit(gs_player* player, uint32_t team, uint32_t primary, uint32_t secondary);

/* ---- A frame ---- */

typedef struct gs_camera {
    float eye[3], target[3];
    float fov;
    /* The picture's height, which with `fov` sets the levels of detail, and who is a mesh. */
    uint32_t pixels_high;
    /* To OpenGL's clip space. A game may put its own here. */
    float view_projection[16];
} gs_camera;

/* The camera that the editor's preview would use. */
GS_API gs_camera gs_look_at(const float eye[3], const float target[3], float fov, uint32_t width, uint32_t height);

typedef struct gs_region {
    /* From 0 at rest to 1 at full passion in the mode that reaches highest. For the volume of its sound. */
    float excitement;
    /* The share of its seats that are taken. */
    float fill;
    /* Its latest mode, which tells a groan from a chant. */
    uint32_t mode;
    /* The middle of its seats, and their number. */
    float center[3];
    uint32_t seat_count;
} gs_region;

typedef struct gs_frame {
    /* One for each of the contents' regions. */
    const gs_region* regions;
    /* The X and Z that the crowd faces, and where a wave's crest is, in turns round the ground. */
    float focus[2], crest;
    /* Linear, for lighting the rest of the game alike. `sun_direction` points towards the sun or, at night and
     * indoors, the floodlights. */
    float sun_direction[3], sun_color[3], ambient[3], zenith[3], horizon[3];
    /* From 0 by day to 1 where the floodlights give all the light. */
    float floodlit;
    float wind_force[3];
} gs_frame;

/* The update: fills the frame tables, and works out the frame that all the calls below use. It depends only on what was
 * posted, the conditions and `time`, so time may run backwards, and every view and pass shares it. Its cost does not
 * grow with the number of seats. A crowd that watches the camera faces the eye of each view, whatever `focus` says. */
GS_API const gs_frame* gs_evaluate(gs_player* player, double time);

/* For a game with one view: updates, and makes `camera` the player's own, which gs_draw, gs_get_spectator and the calls
 * that write quads use. */
GS_API const gs_frame* gs_update(gs_player* player, double time, const gs_camera* camera);

/* ---- Culling, for any number of views ---- */

typedef struct gs_view gs_view;

/* Destroy each view before its player. gs_destroy_view takes NULL. */
GS_API gs_view* gs_create_view(const gs_player* player);
GS_API void gs_destroy_view(gs_view* view);

/* One draw. */
typedef struct gs_visible_batch {
    uint32_t batch, level;
    /* Its instances among the view's `trees`. */
    uint32_t first_tree, tree_count;
    /* To its bounds, or to the middle of its nearest tree. */
    float distance;
} gs_visible_batch;

/* What the shader library's gsCharacterVertex takes of an instance. */
typedef struct gs_mesh_seat {
    uint32_t seat, chunk;
} gs_mesh_seat;

/* One instanced draw of a character's mesh. */
typedef struct gs_mesh_draw {
    uint32_t character, level;
    /* Its instances among the view's `mesh_seats`. */
    uint32_t first, count;
} gs_mesh_draw;

typedef struct gs_visible {
    /* By kind, and then nearest first. */
    const gs_visible_batch* batches;
    /* Indices into the contents' trees, and into their instances. */
    const uint32_t* trees;
    uint32_t batch_count, tree_count;
    /* There are none before gs_load_characters. */
    const gs_mesh_draw* mesh_draws;
    const gs_mesh_seat* mesh_seats;
    uint32_t mesh_draw_count, mesh_seat_count;
    /* gsCharacterVertex takes both. gsSpectatorVertex takes the second, and hides the characters within it. */
    float mesh_range[2];
} gs_visible;

/* What `camera` sees in the last update's season, and each tree's level of detail. The result belongs to the view. */
GS_API const gs_visible* gs_cull(gs_view* view, const gs_camera* camera);

typedef struct gs_shadow {
    /* False at night and under full cloud. The rest is then 0, and the view sees nothing. */
    bool is_cast;
    /* From the world to the shadow map's texture coordinates and depth. */
    float to_shadow_map[16];
    /* The metres that the map spans. */
    float extent;
} gs_shadow;

/* Makes `view` the sun's, for GS_PASS_SHADOW_CASTERS. `scenery` holds what the game itself will draw into the map, and
 * may be NULL. The map needs drawing again only when the conditions change.
 * For a program with SHADOWED, bind the map as the shadow sampler "shadowMap", and set "toShadowMap", and "shadowTexel"
 * to `extent` over the map's width in texels. */
GS_API bool gs_cull_shadows(gs_view* view, const gs_bounds* scenery, gs_shadow* shadow);

/* ---- Drawing with plain OpenGL, in the preview's light ---- */

typedef enum gs_uniform_type { GS_INT, GS_FLOAT, GS_IVEC2, GS_VEC2, GS_VEC3, GS_MAT4 } gs_uniform_type;

/* The game's side of drawing. Names are constants whose addresses may serve as keys. Ignore any that a program lacks.
 */
typedef struct gs_renderer {
    void* user;
    /* Programs and textures are indices into the contents' lists. */
    void (*use_program)(void* user, uint32_t program);
    /* `values` are int32_t or float, and last only for the call. */
    void (*set_uniform)(void* user, const char* name, gs_uniform_type type, const void* values);
    void (*set_texture)(void* user, const char* name, uint32_t texture);
    /* Indexed triangles with no attributes, never culled by their winding. Quad q has the indices
     * 4q + {0, 1, 2, 0, 2, 3}. */
    void (*draw_quads)(void* user, uint32_t count);
    /* That node of the species's bark, or its last if it has fewer, with its texture bound as "picture". */
    void (*draw_bark)(void* user, uint32_t species, uint32_t level);
} gs_renderer;

typedef enum gs_pass {
    /* Comes before GS_PASS_CROWD, for each view. Bind the whole of texture 0 as the target, with no depth test and no
       blending. */
    GS_PASS_STATES,
    /* These test and write depth, and do not blend. */
    GS_PASS_CROWD,
    GS_PASS_FOLIAGE,
    GS_PASS_BARK,
    /* Only readies a program for the game's own draws of the scenery, which set "model" and bind "picture". It drops
     * what is under half opaque. */
    GS_PASS_SCENERY,
    /* Likewise for the scenery whose alpha mode is BLEND, such as glass, and drops nothing. Draw it last, with blending
     * and without writing depth. */
    GS_PASS_BLENDED_SCENERY,
    /* Draws the trees' depths into the bound shadow map, and then readies a program for the game's own casters, which
     * set "model". */
    GS_PASS_SHADOW_CASTERS
} gs_pass;

/* Makes one pass's draws of what the player's own camera sees. */
GS_API bool gs_draw(gs_player* player, gs_pass pass, const gs_renderer* renderer);

/* As `draw_bark`, with `count` instances. */
typedef void (*gs_draw_bark_instances)(void* user, uint32_t species, uint32_t level, uint32_t count);

/* Likewise for what a view saw when it was last culled. With no `draw_instances`, bark takes a draw for each tree. */
GS_API bool gs_draw_view(gs_player* player, const gs_view* view, gs_pass pass, const gs_renderer* renderer,
                         gs_draw_bark_instances draw_instances);

/* Draws `count` instances of one level of a character's mesh. `user` is the renderer's. */
typedef void (*gs_draw_character_instances)(void* user, uint32_t character, uint32_t level, uint32_t count);

/* From the next GS_PASS_STATES, GS_PASS_CROWD draws the nearest people as meshes with this callback. It needs
 * gs_load_characters. With NULL, as at first, it draws everybody as a billboard. */
GS_API bool gs_set_character_drawing(gs_player* player, gs_draw_character_instances draw_instances);

/* Leaves a chunk out of culling, and so of gs_draw, for a game that knows what hides it. It holds from the next gs_cull
 * or update. */
GS_API bool gs_hide_chunk(gs_player* player, uint32_t chunk, bool hidden);

/* ---- Drawing without custom shaders ---- */

typedef struct gs_vertex {
    float position[3];
    /* In the whole of the sheet's finest level, with its layers one below another, from the top left. */
    float uv[2];
    /* sRGB. `color` multiplies the sheet. A spectator is that product times (1 - r - g + r * first + g * second), where
     * r and g are the mask's: one plain pass and two added ones. A wave's crest is brighter in `color`; where that
     * would pass white, the rest of the wave is darker instead. */
    uint8_t color[4], first[4], second[4];
} gs_vertex;

/* The caller's buffer. Each quad is four vertices, anticlockwise from its bottom left, to be cut out at half alpha. */
typedef struct gs_quads {
    gs_vertex* vertices;
    /* In quads. Those past the capacity are counted and not written, so a capacity of 0 asks how many there are. */
    uint32_t capacity, count;
    /* Set to the sheet's colours and mask among the contents' textures, or -1. */
    int32_t colors, masks;
} gs_quads;

/* Each writes the frame's quads in the world, as the camera sees them. */
GS_API bool gs_write_spectators(gs_player* player, uint32_t chunk, gs_quads* quads);
/* The raised cards of a display, which have a colour and no texture. */
GS_API bool gs_write_display_cards(gs_player* player, uint32_t chunk, gs_quads* quads);
/* At the tree's level of detail, or its coarsest with leaves. The season thins them, but does not turn their hue. */
GS_API bool gs_write_leaves(gs_player* player, uint32_t tree, uint32_t group, gs_quads* quads);
GS_API bool gs_write_reeds(gs_player* player, uint32_t bed, gs_quads* quads);

/* ---- Single values, for 3D characters and for checking a port ---- */

typedef struct gs_spectator {
    /* On the tread: at the seat or, for somebody who has risen from a chair, in front of it. */
    float position[3];
    /* From the tread to the head line. */
    float height;
    /* The billboard's: after the edge-on guard or, for a character, towards the eye. */
    float yaw;
    uint32_t region, mode, pose, sprite;
    bool occupied;
} gs_spectator;

GS_API bool gs_get_spectator(gs_player* player, uint32_t seat, gs_spectator* spectator);
/* `count` seats from `first`, as `eye` sees them. With no `eye`, `yaw` is the way that they look, and sprites are the
 * front ones. */
GS_API bool gs_get_spectators(const gs_player* player, uint32_t first, uint32_t count, const float eye[3],
                              gs_spectator* spectators);

/* Which way a leaf faces, without wind, for an eye that looks at the tree's origin. All in the tree's own space. */
GS_API bool gs_get_leaf_normal(gs_player* player, uint32_t species, uint32_t group, uint32_t leaf, const float eye[3],
                               float normal[3]);

/* Where the frame's wind takes a point of a tree, in its own space. */
GS_API bool gs_sway(gs_player* player, uint32_t tree, const float point[3], float swayed[3]);

/* NOLINTEND(modernize-use-using) */
#ifdef __cplusplus
}
#endif

#endif
