#include "preview/passes/SceneryPass.h"
#include "core/runtime/drawing/FrustumCulling.h"
#include "core/runtime/opengl/SunView.h"

namespace grandstand {

void SceneryPass::setPack(const Pack& pack) {
    std::unordered_map<Id, const Model*> distant;
    for (const Piece& piece : pack.distant) {
        distant[piece.source] = piece.model.get();
    }
    std::vector<Placed> pieces;
    for (const Scene* scene : {&pack.scenery, &pack.venue.hall}) {
        for (const Piece& piece : *scene) {
            const auto model = m_uploads.get(*piece.model);
            pieces.push_back(
                {.model = model,
                 .transform = piece.transform,
                 .bounds = transformed(model->bounds, piece.transform),
                 .encloses = scene == &pack.venue.hall,
                 .distant = distant.contains(piece.source) ? m_uploads.get(*distant[piece.source]) : nullptr});
        }
    }
    m_pieces = std::move(pieces);
    m_uploads.forgetUnused();
}

Bounds SceneryPass::casterBounds() const {
    Bounds all;
    for (const Placed& piece : m_pieces) {
        all.add(castsShadow(piece.bounds) ? piece.bounds : Bounds());
    }
    return all;
}

void SceneryPass::addOccluders(const FrameContext& context, Occlusion& occlusion) const {
    for (const Placed& piece : m_pieces) {
        if (!piece.encloses && isInView(context.viewProjection, piece.bounds)) {
            occlusion.add(piece.model->occluders, piece.transform);
        }
    }
}

void SceneryPass::drawCasters(const FrameContext& context, Programs& programs) {
    Program& program = programs.use("depth", "", context);
    for (const Placed& piece : m_pieces) {
        program.set("model", piece.transform);
        for (UploadedModel::Part& part : piece.model->parts) {
            if (part.opacity == Opacity::Opaque && castsShadow(piece.bounds)) {
                part.mesh.draw();
            }
        }
    }
}

void SceneryPass::draw(const FrameContext& context, Programs& programs, Opacity opacity) {
    std::vector<std::pair<float, const Placed*>> visible;
    for (const Placed& piece : m_pieces) {
        const auto holdsEye = [&] {
            return piece.model->bounds.distanceTo(glm::inverse(piece.transform) * glm::vec4(context.view.eye, 1)) == 0;
        };
        if (piece.encloses ? holdsEye() : context.sees(piece.bounds)) {
            // By the far side, so that the ground comes after all that stands on it.
            visible.emplace_back(glm::distance(context.frame.view.eye, piece.bounds.center()) + piece.bounds.radius(),
                                 &piece);
        }
    }
    std::sort(visible.begin(), visible.end());
    if (opacity == Opacity::Blended) {
        std::ranges::reverse(visible);
    }
    // Slopes hide the walls under them.
    for (const std::string_view kind : {"TEXTURED SLOPE ", "", "TEXTURED "}) {
        Program* program = nullptr;
        for (const auto& [distance, piece] : visible) {
            const bool isSmall =
                context.pixelsPerMetre(piece->bounds.distanceTo(context.view.eye)) < distantPixelsPerMetre;
            const bool isDistant = piece->distant && context.simplifies && isSmall;
            for (UploadedModel::Part& part : (isDistant ? piece->distant : piece->model)->parts) {
                const bool textured = part.texture != nullptr;
                if (part.opacity != opacity || kind != (!textured ? "" : isDistant ? "TEXTURED SLOPE " : "TEXTURED ")) {
                    continue;
                }
                if (program == nullptr) {
                    program = &programs.use(
                        "mesh", "RELAYED " + std::string(kind) + (opacity == Opacity::Cutout ? "CUTOUT" : ""), context);
                }
                program->set("model", piece->transform);
                if (textured) {
                    program->set("picture", *part.texture);
                }
                part.mesh.draw();
            }
        }
    }
}

} // namespace grandstand
