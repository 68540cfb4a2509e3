#pragma once

#include "OpenGl.h"

#include <array>
#include <string>
#include <vector>

/// One node of a pack's GLB file, on the GPU. A real game has its own loader for these.
struct Node {
    struct Part {
        GLuint array = 0;
        GLuint texture = 0;
        GLsizei indexCount = 0;
        bool blended = false;
    };

    std::array<float, 16> model{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    std::vector<Part> parts;

    /// Either the parts that are blended, or the others. Binds each one's texture to unit 0.
    void draw(bool blended = false) const;
};

/// None where `file` is null. Throws where it cannot be read.
std::vector<Node> loadNodes(const std::string& folder, const char* file);
