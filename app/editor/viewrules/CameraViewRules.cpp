#include "app/editor/viewrules/CameraViewRules.h"

namespace grandstand {
namespace {

class CameraViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    std::vector<Handle> handles(const Document& document, const ViewProjection& projection) const override {
        const Node node = document.selectedPath().back();
        const auto* camera = node.as<Camera>();
        if (camera == nullptr || !projection.isPlan()) {
            return {};
        }
        Handle aim = pointHandle(node, "target", camera->target, camera->target);
        aim.verb = "Aim";
        aim.shape = Handle::Shape::Diamond;
        return {pointHandle(node, "eye", camera->eye, camera->target), aim};
    }
};

} // namespace

const ViewRules& cameraViewRules() {
    static const CameraViewRules rules(schemaOf<Camera>());
    return rules;
}

} // namespace grandstand
