#include "preview/ReedPass.h"

#include "core/runtime/Wind.h"

namespace grandstand {

void ReedPass::setPack(const Pack& pack) {
    std::vector<UploadedBed> beds;
    for (const ReedCards& bed : pack.reeds) {
        beds.push_back({&bed,
                        m_textures.get(bed.sheet.get(), [&](Texture& texture) { texture.setSheetColors(*bed.sheet); }),
                        m_textures.get(&*bed.cards,
                                       [&](Texture& texture) { texture.setRecords(Texture::wordQuads, *bed.cards); })});
    }
    m_beds = std::move(beds);
    m_textures.forgetUnused();
}

void ReedPass::draw(const FrameContext& context, Programs& programs, Quads& quads) const {
    const WindFrame wind = windAt(context.scenario.conditions, context.frame.time);
    for (const auto& [bed, sheet, cards] : m_beds) {
        if (!isInView(context.viewProjection, bed->bounds)) {
            continue;
        }
        Program& program = programs.use("reed", "", context);
        program.set("reeds", *cards);
        program.set("colors", *sheet);
        program.setCellsOf(*bed->sheet);
        program.set("reedSize", glm::vec2(bed->size));
        program.set("amplitude", bed->amplitude);
        program.set("phase", reedPhase(*bed, context.frame.time));
        program.set("level", bed->horizontal ? facing(static_cast<float>(glm::radians(bed->yaw))) : glm::vec3(0));
        program.set("firstColor", unitColor(bed->color));
        program.set("secondColor", unitColor(bed->secondColor));
        program.set("windForce", wind.force);
        program.set("gustPhase", wind.phases.w);
        program.set("gusts", wind.gusts);
        quads.draw(bed->cards.size());
    }
}

} // namespace grandstand
