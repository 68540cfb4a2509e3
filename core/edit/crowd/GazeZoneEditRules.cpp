#include "core/edit/crowd/GazeZoneEditRules.h"

#include "core/edit/items/TurnAndShift.h"

namespace grandstand {
namespace {

/// `motion` is in field space.
Result<> moveZone(GazeZone& zone, const Motion& motion) {
    for (glm::dvec2* place : {&zone.center, &zone.point}) {
        const glm::dvec3 point = movedBy({place->x, 0, place->y}, motion);
        *place = {point.x, point.z};
    }
    const Schema& schema = schemaOf<GazeZone>();
    return schema.parameter("center")->validate(zone.center).and_then([&] {
        return schema.parameter("point")->validate(zone.point);
    });
}

class GazeZoneRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    Result<> move(Project& project, std::span<const Id> chosen, const Motion& motion) const override {
        const FieldFrame field = project.field->frame();
        const Motion onField{
            .shift = field.rotation().toField(motion.shift), .turn = motion.turn, .pivot = field.toField(motion.pivot)};
        const IdSet ids(chosen.begin(), chosen.end());
        Result<> done;
        for (std::size_t index = 0; index < project.zones.size() && done; ++index) {
            if (ids.contains(project.zones[index].id)) {
                done = moveZone(project.zones.edit(index), onField);
            }
        }
        return done;
    }
};

} // namespace

const ItemRules& gazeZoneRules() {
    static const GazeZoneRules rules(schemaOf<GazeZone>());
    return rules;
}

} // namespace grandstand
