#pragma once

#include "core/art/spectators/FigureTexture.h"
#include "core/art/spectators/Skeleton.h"

#include <unordered_map>

namespace grandstand::figures {

/// Whether a sheet has the cell above and to the right of a column and a row.
using CellFilter = std::function<bool(int column, int row)>;

/// Joins sheets into one skinned mesh with one texture. Sheets that share knots are shaded as one surface.
class FigureMesh {
public:
    explicit FigureMesh(const Figure& figure) : skeleton(figure) {}

    /// `texels` is the size of its chart.
    void add(const Sheet& sheet, glm::ivec2 texels, Painter painter, const CellFilter& hasCell = {});
    /// Adds a sheet of the left side and its mirror image, which share a chart.
    void addPair(const Sheet& sheet, glm::ivec2 texels, Painter painter, const CellFilter& hasCell = {});
    /// Adds both faces of a piece of cloth, which share a chart unless `back` is given. `half` is from the middle of
    /// the cloth to its front.
    void addCloth(const Sheet& sheet, glm::vec3 half, glm::ivec2 texels, Painter painter, const Painter& back = {});
    /// Comes first, so that the charts of the expressions lie side by side. Returns the step between them in texels.
    glm::ivec2 addFace(const Sheet& sheet, const std::function<Painter(Expression)>& painterOf);

    /// The height of what has been added so far.
    float top() const;
    /// With body space enlarged by `scale`.
    RiggedPart part(float scale) const;

    Skeleton skeleton;
    FigureTexture texture;

private:
    enum class Copy { Plain, Mirrored, Face };

    /// Where knots meet.
    struct Junction {
        glm::vec3 position;
        glm::vec3 normal{0};
        std::vector<std::uint32_t> vertices;
    };

    void addCells(const Chart& chart, Copy copy, const CellFilter& hasCell);
    int junctionAt(glm::vec3 position);
    std::uint32_t vertexAt(int junction, const Binding& binding, glm::vec2 texel, bool isFace);

    RiggedPart m_part{.name = "body"};
    std::vector<Junction> m_junctions;
    std::unordered_map<std::uint64_t, int> m_junctionOfPlace;
};

} // namespace grandstand::figures
