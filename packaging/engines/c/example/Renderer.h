#pragma once

#include "Meshes.h"
#include "Passes.h"
#include "Programs.h"
#include "ShadowMap.h"

#include <grandstand.h>

#include <span>
#include <vector>

constexpr int samplesPerPixel = 4;

/// It is multisampled, and has a depth buffer.
struct Target {
    /// The window's is 0.
    GLuint framebuffer = 0;
    int width = 0;
    int height = 0;
};

/// All that a game with OpenGL 3.3 needs to draw a pack with the runtime's shaders. Throws where it cannot be made.
class Renderer {
public:
    explicit Renderer(gs_player* player);

    /// Call it when the conditions change. The next frame then draws the shadow map again.
    void forgetShadows() { m_shadowsAreStale = true; }

    /// Draws the frame of the last update from each viewpoint, side by side. Throws where the driver could not.
    void draw(const gs_frame& frame, std::span<const gs_viewpoint> viewpoints, const Target& target);

private:
    /// What `m_view` sees.
    void drawWorld(Programs& programs);

    gs_player* m_player;
    View m_view;
    Passes m_passes;
    std::vector<Node> m_scenery;
    Programs m_plain;
    Programs m_shadowed;
    ShadowMap m_shadowMap;
    bool m_shadowsAreStale = true;
    bool m_hasShadows = false;
};
