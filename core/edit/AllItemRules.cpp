#include "core/edit/cameras/CameraEditRules.h"
#include "core/edit/crowd/GazeZoneEditRules.h"
#include "core/edit/crowd/ModeEditRules.h"
#include "core/edit/crowd/PoseEditRules.h"
#include "core/edit/crowd/RegionEditRules.h"
#include "core/edit/crowd/TeamEditRules.h"
#include "core/edit/crowd/TextureAddressEditRules.h"
#include "core/edit/field/FieldEditRules.h"
#include "core/edit/items/ItemRules.h"
#include "core/edit/match/CustomEventEditRules.h"
#include "core/edit/match/ScenarioEditRules.h"
#include "core/edit/models/LostSeatEditRules.h"
#include "core/edit/models/ModelEditRules.h"
#include "core/edit/people/PictureEditRules.h"
#include "core/edit/stands/BlockEditRules.h"
#include "core/edit/stands/StandEditRules.h"
#include "core/edit/trees/BranchCutEditRules.h"
#include "core/edit/trees/BranchEditRules.h"
#include "core/edit/trees/GrowthLevelEditRules.h"
#include "core/edit/trees/LeafGroupEditRules.h"
#include "core/edit/trees/SpeciesEditRules.h"
#include "core/edit/trees/TreeEditRules.h"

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
        &poseRules(),
        &pictureRules(),
        &customEventRules(),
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
