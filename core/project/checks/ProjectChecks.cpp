#include "core/project/checks/ProjectChecks.h"

#include "core/project/checks/CrowdChecks.h"
#include "core/project/checks/MatchChecks.h"
#include "core/project/checks/NameChecks.h"
#include "core/project/checks/PeopleChecks.h"
#include "core/project/checks/ReferenceChecks.h"
#include "core/project/checks/SeatPaintChecks.h"
#include "core/project/checks/TreeChecks.h"

namespace grandstand {

std::vector<Problem> checkProject(const Project& project) {
    Problems problems;
    for (const auto check :
         {checkReferences, checkPaintedRegions, checkLostSeats, checkBranchLoops, checkLeavesHaveBranches,
          checkRepeatedModeNames, checkPoseAndEventNames, checkRepeatedAddresses, checkStride, checkModesHaveSprites,
          checkRulesCanWin, checkJumps, checkPoseRows, checkScenariosHaveTeams, checkSidesHaveFans, checkPitchSize}) {
        check(project, problems);
    }
    return problems;
}

} // namespace grandstand
