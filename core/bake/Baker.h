#pragma once

#include "core/bake/BakeOptions.h"
#include "core/bake/ProfileApplier.h"
#include "core/bake/crowd/SeatBaker.h"
#include "core/bake/stands/LayoutChecker.h"
#include "core/bake/trees/BuriedTrees.h"
#include "core/bake/trees/TreeBaker.h"
#include "core/venue/LightsAndBoards.h"

namespace grandstand {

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
    /// Fails only where the project passes a limit, or on a cancel. Anything else gets a placeholder and is listed.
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
