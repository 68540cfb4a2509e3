#pragma once

#include "Meshes.h"
#include "Passes.h"
#include "Programs.h"

#include <grandstand.h>

#include <vector>

/// The sun's shadows of the scenery and the trees, which every view shares.
class ShadowMap {
public:
    /// Keeps a reference to `scenery`.
    ShadowMap(gs_player* player, const std::vector<Node>& scenery);

    /// After an update, draws the map with the `plain` programs and hands it to the `shadowed` ones. Returns false
    /// where the sun casts no shadow.
    bool draw(Passes& passes, Programs& plain, const Programs& shadowed);

private:
    gs_player* m_player;
    View m_sun;
    std::vector<const Node*> m_casters;
    gs_bounds m_bounds = emptyBounds;
    GLuint m_framebuffer = 0;
};
