#include "core/bake/DrawableModel.h"

#include "core/bake/OversizeTextures.h"
#include "core/performance/MeshOrdering.h"
#include "core/performance/ParallelFor.h"
#include "core/seatfinding/model/SearchableModel.h"

namespace grandstand {

DrawableModel::DrawableModel(ImportedModel imported) : ImportedModel(std::move(imported)), shape(shapeDigestOf(model)) {
    parallelFor(objects.size(), [&](std::size_t index) {
        const ModelObject& object = objects[index];
        if (ModelPart& part = model.parts[object.part]; part.opacity != Opacity::Blended) {
            orderTriangles(std::span(part.mesh.indices)
                               .subspan(std::size_t{3} * object.firstTriangle, std::size_t{3} * object.triangleCount));
        }
    });
    for (ModelPart& part : model.parts) {
        orderVertices(part.mesh);
    }
    shrinkOversizeTextures(model);
}

} // namespace grandstand
