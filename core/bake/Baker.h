#pragma once

#include "core/bake/ProfileApplier.h"
#include "core/bake/crowd/SeatBaker.h"
#include "core/bake/stands/LayoutChecker.h"
#include "core/bake/trees/BuriedTrees.h"
#include "core/bake/trees/TreeBaker.h"
#include "core/venue/LightsAndBoards.h"

namespace grandstand {

struct BakeOptions {
    /// Off, no atlas is drawn. Such a pack can be traced, but neither drawn nor written.
    bool pictures = true;
    /// Leaves shade and impostors as they last were, for use during a drag. As a first bake, it draws coarse sprites.
    bool draft = false;
    /// Leaves out the blocks that the artist has hidden, for the editor's preview.
    bool skipHidden = false;
    /// Compresses the crowd's and the impostors' atlases. The preview draws such a pack; to be written it must be
    /// `decompressed`.
    bool compressesAtlases = false;
    /// Gives `Bake::catalog` a coarse atlas where there are no seats, for the editor's thumbnails.
    bool thumbnails = false;
};

struct Bake {
    Shared<Pack> pack;
    /// Of the project's values and of its files, errors first.
    std::vector<Problem> problems;
    /// The artist's files that the pack is made from.
    std::set<std::string> files;
    /// The `shapeDigestOf` each model that has found seats and could be read.
    std::map<Id, std::string> shapes;
    /// A draft's sizes and costs are not those of the exported pack.
    bool draft = false;
    /// Everybody who has a share of the seats. A pack without seats holds none of them.
    SpectatorCatalog catalog;
    /// Casts rays against the artist's models. Null where there are none, and in a draft that changes them.
    Shared<RayCaster> modelRays;
};

/// Turns projects into packs, keeping what it can from one to the next. Whatever it baked before, a project gives the
/// same bytes. Needs no OpenGL. One thread at a time may use it.
class Baker {
public:
    /// Fails only where the project passes a limit. Anything else gets a placeholder and is listed.
    Result<Bake> bake(const Project& project, const BakeOptions& options = {});

private:
    Scene placeModels(const Project& project);
    void addGround(const Project& project, std::span<const BuiltBlock> blocks, const Bounds& built, Pack& pack);
    void addScenarios(const Project& project, Pack& pack);

    AssetCache m_assets;
    SpectatorCatalogBaker m_catalog;
    ModelRays m_modelRays;
    StandBaker m_stands;
    LayoutChecker m_layout;
    BuriedTrees m_buriedTrees;
    SeatBaker m_seats;
    TreeBaker m_trees;
    ProfileApplier m_profileApplier;
    BakeCache<Model> m_ground;
    BakeCache<LightsAndBoards> m_lightsAndBoards;
    BakeCache<MatchRecording> m_matches;
};

} // namespace grandstand
