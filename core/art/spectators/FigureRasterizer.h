#pragma once

#include "core/art/spectators/FigureSide.h"
#include "core/art/spectators/Paint.h"
#include "core/base/Image.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace grandstand::figures {

/// A visible point of a shape, in body space: metres from between the feet, Y up, the chest facing +Z.
struct Fragment {
    glm::vec3 position;
    glm::vec2 uv; ///< What each shape says it is.
};

using Painter = std::function<Paint(const Fragment&)>;

/// `Fine` paints every sample rather than once a texel.
enum class Detail { Coarse, Fine };

enum class Material : std::uint8_t { None };

/// Where the line of sight meets a shape, in body space.
struct Hit {
    float z;
    glm::vec3 normal;
    glm::vec2 uv;
    float fillet = 0; ///< Depth within which the surface melts into what is already there.
};

/// An orthographic depth buffer over one cell. Painting and lighting wait until only visible samples are left.
class FigureRasterizer {
public:
    /// Body space is enlarged by `scale` about the feet.
    FigureRasterizer(int cellWidth, FigureSide side, float scale);

    /// The sign of Z on the side that is seen.
    float toViewer() const { return m_toViewer; }

    Material material(Painter painter, Detail detail = Detail::Coarse);
    Material material(const Paint& paint);

    /// Adds a shape that lies between two heights. `rowAt(y)` gives its slice: an object with the bounds `left` and
    /// `right`, and a call operator from x to `std::optional<Hit>`.
    template <class RowAt>
    void add(float bottom, float top, Material material, const RowAt& rowAt) {
        const int lastRow = std::min(static_cast<int>(rowOf(bottom)), m_depths.height - 1);
        for (int row = std::max(static_cast<int>(rowOf(top)) + 1, 0); row <= lastRow; ++row) {
            const auto slice = rowAt(yOf(row));
            const int last = std::min(static_cast<int>(columnOf(slice.right)), m_depths.width - 1);
            for (int column = std::max(static_cast<int>(columnOf(slice.left)) + 1, 0); column <= last; ++column) {
                if (const std::optional<Hit> hit = slice(xOf(column))) {
                    store(column, row, *hit, material);
                }
            }
        }
    }

    /// Paints and lights what has been added.
    MaskedImage shade() const;

private:
    static constexpr int samplesAcrossTexel = 2;
    static constexpr float farAway = -100;

    struct Surface {
        glm::vec3 normal;
        glm::vec2 uv;
    };
    struct Finish {
        Painter painter;
        Detail detail;
    };

    float xOf(int column) const { return (static_cast<float>(column) - m_origin.x) * m_sampleSize; }
    float yOf(int row) const { return (m_origin.y - static_cast<float>(row)) * m_sampleSize; }
    float columnOf(float x) const { return m_origin.x + x / m_sampleSize; }
    float rowOf(float y) const { return m_origin.y - y / m_sampleSize; }
    std::size_t indexOf(int column, int row) const { return static_cast<std::size_t>(row) * m_depths.width + column; }

    void store(int column, int row, const Hit& hit, Material material) {
        const std::size_t index = indexOf(column, row);
        float& depth = m_depths.texels[index];
        Surface& surface = m_surfaces[index];
        const float lead = hit.z * m_toViewer - depth;
        glm::vec3 normal = hit.normal;
        if (std::abs(lead) < hit.fillet) {
            normal = glm::mix(surface.normal, normal, 0.5F + 0.5F * lead / hit.fillet);
            surface.normal = normal;
        }
        if (lead > 0) {
            depth += lead;
            surface = {normal, hit.uv};
            m_materials.texels[index] = material;
        }
    }

    struct Light;
    struct TexelSum;
    Light lightAt(int column, int row) const;
    TexelSum shadeTexel(int x, int y) const;

    float m_toViewer;
    float m_sampleSize;
    glm::vec2 m_origin;
    Raster<float> m_depths; ///< Greater is nearer. Columns run along +X whichever side is seen.
    Raster<Material> m_materials;
    std::unique_ptr<Surface[]> m_surfaces; ///< Uninitialised where there is no material.
    std::vector<Finish> m_finishes;
};

} // namespace grandstand::figures
