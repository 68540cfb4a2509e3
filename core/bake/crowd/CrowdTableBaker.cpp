#include "core/bake/crowd/CrowdTableBaker.h"

namespace grandstand {
namespace {

Pack::PoseMix mixOf(const Address& address, const List<Pose>& poses) {
    Pack::PoseMix mix{static_cast<const PosePlayback&>(address)};
    for (const Pose& pose : poses) {
        mix.weights.push_back(address.weightOf(pose.id));
    }
    return mix;
}

Pack::PoseMix mixOr(const Address* address, const List<Pose>& poses, const Pack::PoseMix& fallback) {
    return address != nullptr && address->totalWeight() > 0 ? mixOf(*address, poses) : fallback;
}

} // namespace

Pack::Crowd bakeCrowdTables(const Project& project) {
    const CrowdSettings& settings = *project.crowd;
    Pack::Crowd crowd{static_cast<const CrowdBehaviour&>(settings)};
    crowd.field = project.field->frame();
    for (const Pose& pose : project.poses) {
        crowd.poses.push_back(pose.name);
    }
    for (const CustomEvent& event : project.customEvents) {
        crowd.events.push_back(event.name);
    }
    Address atRest;
    atRest.setWeight(poseShowing(project.poses, BuiltInPose::Watching).id, 1);
    const Pack::PoseMix watching = mixOf(atRest, project.poses);
    for (const Mode& mode : project.modes) {
        const Pack::PoseMix full = mixOr(project.addressOf(mode.id, Density::Full), project.poses, watching);
        crowd.modes.push_back(
            {mode, mode.name, {full, mixOr(project.addressOf(mode.id, Density::Sparse), project.poses, full)}});
    }
    if (crowd.modes.empty()) {
        crowd.modes.push_back({{.amplitude = 0, .center = 1.3}, "watching", {watching, watching}});
    }
    for (const Rule& rule : project.rules) {
        const auto event = rule.event.kindAmong(project.customEvents);
        if (const int mode = project.modes.indexOf(rule.mode); mode >= 0 && event) {
            crowd.rules.push_back({rule, static_cast<int>(*event), mode});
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
