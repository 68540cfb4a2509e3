#include "core/edit/cameras/CameraRules.h"
#include "core/edit/crowd/GazeZoneRules.h"
#include "core/edit/crowd/ModeRules.h"
#include "core/edit/crowd/RegionRules.h"
#include "core/edit/crowd/TeamRules.h"
#include "core/edit/crowd/TextureAddressRules.h"
#include "core/edit/field/FieldRules.h"
#include "core/edit/items/ItemRules.h"
#include "core/edit/match/ScenarioRules.h"
#include "core/edit/models/LostSeatRules.h"
#include "core/edit/models/ModelRules.h"
#include "core/edit/stands/BlockRules.h"
#include "core/edit/stands/StandRules.h"
#include "core/edit/trees/BranchCutRules.h"
#include "core/edit/trees/BranchRules.h"
#include "core/edit/trees/GrowthLevelRules.h"
#include "core/edit/trees/LeafGroupRules.h"
#include "core/edit/trees/SpeciesRules.h"
#include "core/edit/trees/TreeRules.h"

#include <array>

namespace grandstand {

std::span<const ItemRules* const> allItemRules() {
    // Types are asked in this order, so stands are pasted before trees.
    // clang-format off
    static const std::array all{
        &fieldRules(),
        &cameraRules(),
        &teamRules(),
        &regionRules(),
        &modeRules(),
        &addressRules(),
        &gazeZoneRules(),
        &scenarioRules(),
        &standRules(),
        &blockRules(),
        &speciesRules(),
        &growthLevelRules(),
        &branchRules(),
        &cutRules(),
        &leafGroupRules(),
        &treeRules(),
        &modelRules(),
        &lostStandRules(),
        &lostBlockRules(),
    };
    // clang-format on
    return all;
}

} // namespace grandstand
