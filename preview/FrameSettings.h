#pragma once

#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/drawing/View.h"
#include "core/runtime/opengl/DrawSink.h"
#include "core/runtime/pack/Pack.h"

#include <optional>

namespace grandstand {

/// `Best` is multisampled.
enum class Quality { Fast, Best };

/// `Guarded` colours the leaves that the edge-on guard is turning, and greys the rest.
enum class LeafDisplay { Natural, Guarded, Hidden };

/// Shows how the crowd is made up, in place of how it looks.
enum class Inspection { None, Regions, Blocks, Modes, GazeZones, Billboards };
inline constexpr std::array<std::string_view, 6> inspectionNames{"none",  "regions",    "blocks",
                                                                 "modes", "gaze-zones", "cards"};

/// A rectangle of a picture, in pixels from its bottom left.
struct Tile {
    glm::ivec2 origin{0};
    glm::ivec2 size{0};
};

/// Which picture of a pack to draw.
struct Frame {
    View view;
    glm::ivec2 size{1280, 720};
    double time = 0;
    /// Which of the pack's scenarios.
    std::size_t scenario = 0;
    Quality quality = Quality::Best;
    /// Replaces the scenario's time of day.
    std::optional<double> hour;
    std::optional<int> heldMode;
    /// Spectators alone, on a flat background.
    bool onlyCrowd = false;
    /// Draws every block in one form whatever the view, and nobody as a mesh, to compare the forms.
    std::optional<BillboardForm> form;
    /// Likewise draws as a slab every block that can be one.
    bool forcesSlabs = false;
    /// Lets a `Fast` picture use slabs and the far scenery, and any picture leave out what is hidden.
    bool allowsShortcuts = true;
    /// Draws every tree at one level of detail whatever its size.
    std::optional<int> treeLevel;
    LeafDisplay leaves = LeafDisplay::Natural;
    Inspection inspection = Inspection::None;
    /// For regions, blocks, modes or forms of billboard, by their index. They repeat where there are too few.
    std::vector<Color> marks;
    /// Draws this part alone, so that a picture may be larger than a framebuffer.
    std::optional<Tile> tile;

    Tile drawnPart() const { return tile.value_or(Tile{{0, 0}, size}); }
};

class Texture;

/// What the sun sees, as the shaders of `shadow.glsl` take it.
struct SunShadow {
    const Texture* map = nullptr;
    glm::mat4 fromWorld{1};
    float texelMetres = 0;
};

/// A frame with what every pass needs of it worked out.
struct FrameContext : RenderContext {
    const Frame& frame;
    const Pack::Scenario& scenario;
    /// Allows slabs and the far scenery, which suit a picture that is not multisampled.
    bool simplifies = false;
    SunShadow shadow;

    bool multisampled() const { return frame.quality == Quality::Best; }
};

} // namespace grandstand
