#include "core/edit/field/FieldMoving.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

Result<> moveField(Project& project, const Motion& motion) {
    const Field was = *project.field;
    Field& field = project.field.edit();
    const glm::dvec3 spot = movedBy({was.center.x, was.level, was.center.y}, motion);
    field.center = {spot.x, spot.z};
    field.level = spot.y;
    field.yaw = tidy(std::remainder(was.yaw + motion.turn, 360));
    followField(project, was);
    const Schema& schema = schemaOf<Field>();
    return schema.parameter("center")->validate(field.center).and_then([&] {
        return schema.parameter("level")->validate(field.level);
    });
}

void followField(Project& project, const Field& was) {
    const Field& now = *project.field;
    if (now.frame() == was.frame() && now.level == was.level) {
        return;
    }
    for (std::size_t index = 0; index < project.cameras.size(); ++index) {
        Camera& camera = project.cameras.edit(index);
        for (glm::dvec3* point : {&camera.eye, &camera.target}) {
            const glm::dvec3 lifted = was.frame().toField(*point) + glm::dvec3(0, now.level - was.level, 0);
            *point = glm::clamp(tidy(now.frame().toWorld(lifted)), worldRange.low, worldRange.high);
        }
    }
}

} // namespace grandstand
