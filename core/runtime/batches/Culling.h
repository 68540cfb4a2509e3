#pragma once

#include "core/runtime/batches/Batches.h"
#include "core/runtime/batches/MeshChoice.h"

#include <optional>

namespace grandstand {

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
    /// It is empty where the batches have no meshes.
    const MeshChoice& meshes() const { return m_meshes; }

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
    MeshChoice m_meshes;
};

} // namespace grandstand
