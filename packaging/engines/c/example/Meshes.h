#pragma once

#include "OpenGl.h"

#include <grandstand.h>

#include <array>
#include <cfloat>
#include <initializer_list>
#include <vector>

constexpr gs_bounds emptyBounds{.low = {FLT_MAX, FLT_MAX, FLT_MAX}, .high = {-FLT_MAX, -FLT_MAX, -FLT_MAX}};

void include(gs_bounds& bounds, const float point[3]);

enum class Opacity { Opaque, CutOut, Blended };

/// One node of a pack's GLB file, on the GPU. A real game has its own loader for these.
struct Node {
    struct Part {
        GLuint array = 0;
        GLuint texture = 0;
        GLsizei indexCount = 0;
        Opacity opacity = Opacity::Opaque;
    };

    std::array<float, 16> model{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    /// In the world.
    gs_bounds bounds = emptyBounds;
    std::vector<Part> parts;

    /// The parts that have one of `opacities`. Binds each one's texture as the picture.
    void draw(std::initializer_list<Opacity> opacities, GLsizei instances = 1) const;
};

/// None where `file` is null. Throws where it cannot be read.
std::vector<Node> loadNodes(gs_player* player, const char* file);
