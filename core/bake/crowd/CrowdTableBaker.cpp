#include "core/bake/crowd/CrowdTableBaker.h"

#include <numeric>

namespace grandstand {
namespace {

PoseMix mixOr(const Address* address, const PoseMix& fallback) {
    const bool usable =
        address != nullptr && std::accumulate(address->weights.begin(), address->weights.end(), 0.0) > 0;
    return usable ? static_cast<const PoseMix&>(*address) : fallback;
}

} // namespace

Pack::Crowd bakeCrowdTables(const Project& project) {
    const CrowdSettings& settings = *project.crowd;
    Pack::Crowd crowd{static_cast<const CrowdBehaviour&>(settings)};
    crowd.field = project.field->frame();
    const PoseMix watching{{1}};
    for (const Mode& mode : project.modes) {
        const PoseMix full = mixOr(project.addressOf(mode.id, Density::Full), watching);
        crowd.modes.push_back({mode, mode.name, {full, mixOr(project.addressOf(mode.id, Density::Sparse), full)}});
    }
    if (crowd.modes.empty()) {
        crowd.modes.push_back({{.amplitude = 0, .center = 1.3}, "watching", {watching, watching}});
    }
    for (const Rule& rule : project.rules) {
        if (const int mode = project.modes.indexOf(rule.mode); mode >= 0) {
            crowd.rules.push_back({rule, mode});
        }
    }
    for (const Region& region : project.regions) {
        crowd.regions.push_back({region, region.name, project.teams.indexOf(region.team)});
        crowd.regions.back().side = region.followedSide();
    }
    for (const GazeZone& zone : project.zones) {
        crowd.zones.push_back(zone);
    }
    crowd.restMode = std::max(0, project.modes.indexOf(settings.restMode));
    crowd.waveMode = project.modes.indexOf(settings.waveMode);
    crowd.waveTeam = project.teams.indexOf(settings.waveTeam);
    crowd.waveInterval = crowd.waveInterval > 0 ? std::max(crowd.waveInterval, 1.0) : 0;
    return crowd;
}

} // namespace grandstand
