#include "core/runtime/opengl/DrawSink.h"

namespace grandstand {

void UniformSink::setRenderContext(const RenderContext& renderContext) {
    set("viewProjection", renderContext.viewProjection);
    set("eye", renderContext.view.eye);
    set("sunDirection", renderContext.light.sunDirection);
    set("sunColor", renderContext.light.sunColor);
    set("ambient", renderContext.light.ambient);
    set("crowdTint", renderContext.light.crowdTint);
    set("hazeColor", renderContext.light.horizon);
    set("visibility", renderContext.light.visibility);
    set("floodlit", renderContext.light.floodlit);
    set("litField", renderContext.litField.extent);
    set("fieldCenter", renderContext.litField.center);
    set("fieldAxis", renderContext.litField.axis);
}

} // namespace grandstand
