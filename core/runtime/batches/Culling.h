#pragma once

#include "core/runtime/batches/Batches.h"
#include "core/runtime/drawing/View.h"

#include <optional>

namespace grandstand {

/// A camera, as culling needs it.
struct CullingView {
    View view;
    glm::mat4 viewProjection{1};
    /// Of the whole picture.
    int pixelsHigh = 720;
    /// Whether something else hides all of a box. May be empty.
    std::function<bool(const Bounds&)> isHidden;

    /// The size on the screen of a metre at `distance`.
    float pixelsPerMetre(float distance) const;
    /// Whether any of `bounds` may show.
    bool sees(const Bounds& bounds) const;
};

/// One draw.
struct VisibleBatch {
    std::uint32_t batch = 0;
    int level = 0;
    /// Its instances among `Culling::trees()`. Spectators and reeds have none.
    std::uint32_t firstTree = 0;
    std::uint32_t treeCount = 0;
    /// In metres, to its bounds or to the middle of its nearest tree.
    float distance = 0;
};

/// From 0 to `impostorLevel`. A species with no impostor for the season keeps to its meshes.
int levelOfTree(const Batches& batches, std::size_t tree, const CullingView& view, Season season);

/// What one view sees. Only the constructor allocates, and any number of these can work on the same batches at once.
class Culling {
public:
    /// `batches` must outlive this.
    explicit Culling(const Batches& batches);

    /// `treeLevel` replaces the level of detail of every tree. `hiddenBlocks` is empty, or has a flag for each block.
    void cull(const CullingView& view, Season season, std::optional<int> treeLevel = {},
              const std::vector<bool>& hiddenBlocks = {});
    /// Trees alone, each as an impostor: the season's, or else any.
    void cullShadowCasters(const CullingView& light, Season season);
    /// Sees nothing.
    void clear();

    /// By kind, and then nearest first.
    std::span<const VisibleBatch> visible() const { return m_visible; }
    /// Indices of the pack's trees. Those of one draw are together, nearest first.
    std::span<const std::uint32_t> trees() const { return m_trees; }

private:
    struct SeenTree {
        std::uint32_t species = 0;
        int level = 0;
        float distance = 0;
        std::uint32_t tree = 0;

        auto operator<=>(const SeenTree&) const = default;
    };

    void addTrees(const CullingView& view, Season season, const auto& levelOf);

    const Batches& m_batches;
    std::vector<SeenTree> m_seenTrees;
    std::vector<std::uint32_t> m_trees;
    std::vector<VisibleBatch> m_visible;
};

} // namespace grandstand
