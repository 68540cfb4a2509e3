#pragma once

#include "core/base/UploadCache.h"
#include "core/runtime/pack/Pack.h"
#include "core/runtime/tables/ShaderTable.h"

#include <optional>

// What an engine draws of a pack. All of it is known at load.

namespace grandstand {

/// In the order in which they are best drawn, except that the characters' meshes go first.
enum class BatchKind { Spectators, Reeds, Leaves, Impostors, Bark, Characters };

/// What one material draws: a mesh at each level of detail, once or as an instance for each tree of a species.
struct Batch {
    /// Unique in its pack, and the same in the next export unless the artist renames, removes or reorders its
    /// source.
    std::string id;
    BatchKind kind = BatchKind::Spectators;
    /// Holds every instance.
    Bounds bounds;
    /// Which block, reed bed or species.
    std::uint32_t source = 0;
    /// Which of the species's leaf groups or impostors.
    std::uint32_t part = 0;
    /// The number of its first quad, which for spectators is their first seat.
    std::uint32_t firstQuad = 0;
    /// Its first level of detail, and the count of quads in each from there. Bark has a mesh of its own, and counts 0.
    int firstLevel = 0;
    std::vector<std::uint32_t> quads;
    /// The constant ones. A plant's settings come first.
    std::vector<Shared<ShaderTable>> tables;
    /// Null for bark.
    Shared<Atlas> atlas;

    bool isOfTrees() const { return kind >= BatchKind::Leaves && kind <= BatchKind::Bark; }
    std::uint32_t quadsAt(int level) const { return quads[level - firstLevel]; }
};

struct Batches {
    struct OfSpecies {
        std::vector<std::uint32_t> trees;
        std::vector<std::uint32_t> batches;
    };

    const Pack* pack = nullptr;
    /// It begins with one for each block, in the pack's order.
    std::vector<Batch> all;
    /// The characters' meshes, whose instances each view chooses. None where the pack allows none, or where their
    /// records have not been read.
    std::optional<Batch> meshes;
    /// A species that is not planted has no batches.
    std::vector<OfSpecies> species;
    std::vector<Bounds> treeBounds;
};

/// Lists the batches of one pack after another. Records that a pack shares with the last keep their tables.
class BatchLister {
public:
    /// `pack` must have its atlases. It, and the result, must last until the next call has returned.
    Batches of(const Pack& pack);
    /// `of` does this. It is for a pack whose characters' records were read after that.
    void addMeshes(Batches& batches);

private:
    template <class Record>
    Shared<ShaderTable> tableOfRecords(const char* name, TexelFormat format, const Records<Record>& records);
    Shared<ShaderTable> spritesOf(const Atlas& atlas);
    void addSpectators(Batches& batches);
    void addReeds(Batches& batches);
    void addSpecies(Batches& batches, std::uint32_t index, const std::string& name);

    UploadCache<ShaderTable> m_tables;
};

} // namespace grandstand
