#include "core/edit/cameras/CameraEditRules.h"

#include "core/edit/items/TurnAndShift.h"

namespace grandstand {
namespace {

class CameraRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    void initialize(Project& project, Item& item, std::size_t /*index*/) const override {
        auto& camera = static_cast<Camera&>(item);
        for (glm::dvec3* point : {&camera.eye, &camera.target}) {
            *point = tidy(project.field->frame().toWorld(*point + glm::dvec3(0, project.field->level, 0)));
        }
    }
};

} // namespace

const ItemRules& cameraRules() {
    static const CameraRules rules(schemaOf<Camera>());
    return rules;
}

} // namespace grandstand
