#include "core/runtime/batches/Culling.h"

#include "core/runtime/plants/TreeLod.h"

namespace grandstand {
namespace {

/// The index of the impostor for `season`, or the count of them.
std::size_t impostorIndex(const Pack::Species& species, Season season) {
    return std::ranges::find(species.impostors, season, &Impostor::season) - species.impostors.begin();
}

int coarsestLevelOf(const Pack::Species& species, Season season) {
    return impostorIndex(species, season) < species.impostors.size() ? impostorLevel : meshLevelCount - 1;
}

bool showsAt(const Batch& batch, const Pack::Species& species, int level, Season season) {
    if (batch.kind == BatchKind::Impostors) {
        return level == impostorLevel && batch.part == impostorIndex(species, season) % species.impostors.size();
    }
    return level < impostorLevel && (batch.kind == BatchKind::Bark ||
                                     (batch.quadsAt(level) > 0 && species.groups[batch.part].lookIn(season).share > 0));
}

} // namespace

int levelOfTree(const Batches& batches, std::size_t tree, const CullingView& view, Season season) {
    const TreeRecord& record = batches.pack->trees[tree];
    const Pack::Species& species = batches.pack->species[record.species];
    const float distance = glm::distance(view.view.eye, batches.treeBounds[tree].center());
    const float reach = (species.hull.radius > 0 ? reachOf(species.hull) : species.bounds.radius()) * record.scale;
    return distance < 2 * reach
               ? 0
               : std::min(detailLevel(reach * view.pixelsPerMetre(distance)), coarsestLevelOf(species, season));
}

Culling::Culling(const Batches& batches) : m_batches(batches), m_meshes(batches.pack->crowd) {
    m_seenTrees.reserve(batches.treeBounds.size());
    m_trees.reserve(batches.treeBounds.size());
    m_visible.reserve(batches.all.size() * meshLevelCount);
}

void Culling::addTrees(const CullingView& view, Season season, const auto& levelOf) {
    m_seenTrees.clear();
    for (std::uint32_t tree = 0; const Bounds& bounds : m_batches.treeBounds) {
        if (view.sees(bounds)) {
            m_seenTrees.push_back({.species = m_batches.pack->trees[tree].species,
                                   .level = levelOf(tree),
                                   .distance = glm::distance(view.view.eye, bounds.center()),
                                   .tree = tree});
        }
        ++tree;
    }
    std::ranges::sort(m_seenTrees, std::less());
    m_trees.clear();
    while (m_trees.size() < m_seenTrees.size()) {
        const auto first = static_cast<std::uint32_t>(m_trees.size());
        const SeenTree& nearest = m_seenTrees[first];
        for (const SeenTree& seen : std::span(m_seenTrees).subspan(first)) {
            if (seen.species != nearest.species || seen.level != nearest.level) {
                break;
            }
            m_trees.push_back(seen.tree);
        }
        for (const std::uint32_t batch : m_batches.species[nearest.species].batches) {
            if (showsAt(m_batches.all[batch], m_batches.pack->species[nearest.species], nearest.level, season)) {
                m_visible.push_back({.batch = batch,
                                     .level = nearest.level,
                                     .firstTree = first,
                                     .treeCount = static_cast<std::uint32_t>(m_trees.size()) - first,
                                     .distance = nearest.distance});
            }
        }
    }
}

void Culling::cull(const CullingView& view, Season season, std::optional<int> treeLevel,
                   const std::vector<bool>& hiddenBlocks) {
    m_visible.clear();
    for (std::uint32_t index = 0; index < m_batches.all.size(); ++index) {
        const Batch& batch = m_batches.all[index];
        const bool isHidden = index < hiddenBlocks.size() && hiddenBlocks[index];
        if (!batch.isOfTrees() && !isHidden && view.sees(batch.bounds)) {
            m_visible.push_back({.batch = index, .distance = batch.bounds.distanceTo(view.view.eye)});
        }
    }
    if (m_batches.meshes) {
        m_meshes.choose(view, hiddenBlocks);
    }
    addTrees(view, season, [&](std::uint32_t tree) {
        const Pack::Species& species = m_batches.pack->species[m_batches.pack->trees[tree].species];
        return treeLevel ? std::min(*treeLevel, coarsestLevelOf(species, season))
                         : levelOfTree(m_batches, tree, view, season);
    });
    std::ranges::sort(m_visible, {}, [&](const VisibleBatch& each) {
        return std::tuple(m_batches.all[each.batch].kind, each.distance, each.batch);
    });
}

void Culling::clear() {
    m_visible.clear();
    m_trees.clear();
    m_meshes.clear();
}

void Culling::cullShadowCasters(const CullingView& light, Season season) {
    clear();
    addTrees(light, season, [](std::uint32_t) { return impostorLevel; });
}

} // namespace grandstand
