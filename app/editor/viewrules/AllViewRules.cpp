#include "app/editor/viewrules/CameraViewRules.h"
#include "app/editor/viewrules/FieldViewRules.h"
#include "app/editor/viewrules/GazeZoneViewRules.h"
#include "app/editor/viewrules/ModelViewRules.h"
#include "app/editor/viewrules/ReedBedViewRules.h"
#include "app/editor/viewrules/RegionViewRules.h"
#include "app/editor/viewrules/ScriptedEventViewRules.h"
#include "app/editor/viewrules/SpeciesViewRules.h"
#include "app/editor/viewrules/StandViewRules.h"
#include "app/editor/viewrules/TreeViewRules.h"

#include <array>

namespace grandstand {

std::span<const ViewRules* const> allViewRules() {
    // clang-format off
    static const std::array all{
        &modelViewRules(),
        &fieldViewRules(),
        &cameraViewRules(),
        &regionViewRules(),
        &standViewRules(),
        &reedBedViewRules(),
        &speciesViewRules(),
        &treeViewRules(),
        &gazeZoneViewRules(),
        &scriptedEventViewRules(),
    };
    // clang-format on
    return all;
}

} // namespace grandstand
