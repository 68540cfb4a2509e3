#include "core/art/spectators/BodyParts.h"

namespace grandstand::figures {

void addHeadLoft(FigureRasterizer& rasterizer, const HeadFrame& head, std::vector<Section> sections, Material material,
                 const Stencil& stencil) {
    for (Section& section : sections) {
        const glm::vec3 center = head.toBody({section.x, section.y, section.z});
        section = {center.y, section.halfWidth * head.scale.x, section.halfDepth * head.scale.z, center.z, center.x};
    }
    const Stencil inBodySpace = [&](glm::vec2 at) { return stencil(head.toLocal(at)); };
    addLoft(rasterizer, sections, material, stencil ? inBodySpace : Stencil());
}

void addHeadBlob(FigureRasterizer& rasterizer, const HeadFrame& head, const Blob& blob, Material material) {
    addBlob(rasterizer, {head.toBody(blob.center), blob.radii * head.scale, blob.fillet}, material);
}

void addHead(FigureRasterizer& rasterizer, const Figure& figure) {
    const HeadFrame& head = figure.head;
    const Physique& body = figure.person.body;
    const bool slight = figure.isFemale() || body.age == Age::Teen;

    const float neck = (slight ? 0.044F : 0.051F) + 0.012F * body.girth;
    addLimb(rasterizer, {{0, 1.475F, -0.008F}, head.toBody({0, -0.04F, -0.025F}), neck + 0.003F, neck, 0, 0.01F},
            rasterizer.material(body.skin * 0.93F));

    const Material ear = rasterizer.material([&body](const Fragment& at) {
        return body.skin * glm::vec3(1, 0.9F, 0.88F) * (1 - 0.3F * spot(at.uv, {0, 0}, {0.8F, 0.7F}));
    });
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 center(side * 0.077F - 0.3F * head.turn, -0.014F - side * 0.077F * head.lean, -0.005F);
        addHeadBlob(rasterizer, head, {center, {0.012F, 0.027F, 0.014F}}, ear);
    }

    const Material face =
        rasterizer.toViewer() > 0
            ? rasterizer.material(
                  [&figure](const Fragment& at) { return paintFace(figure, figure.head.toLocal(at.position)); },
                  Detail::Fine)
            : rasterizer.material(body.skin);
    const float jaw = (slight ? -0.004F : 0.002F) + 0.009F * body.girth + 0.003F * figure.trait("jaw");
    const float beard = figure.person.head.beard == Beard::Full ? 0.006F : 0;
    const float chin = -0.116F - 0.009F * figure.expression.mouthOpen - 2 * beard;
    addHeadLoft(rasterizer, head,
                {{chin, 0.014F + jaw, 0.03F, 0.04F, 0.7F * head.turn},
                 {chin + 0.011F, 0.032F + jaw + beard, 0.048F, 0.033F, 0.6F * head.turn},
                 {-0.075F, 0.057F + jaw + beard, 0.07F, 0.02F, 0.3F * head.turn},
                 {-0.03F, 0.071F + 0.4F * jaw, 0.09F, 0.002F},
                 {0.035F, 0.075F, 0.096F, -0.003F},
                 {0.072F, 0.067F, 0.086F, -0.005F},
                 {0.098F, 0.045F, 0.06F, -0.008F},
                 {0.108F, 0.026F, 0.035F, -0.01F},
                 {HeadFrame::skullTop, 0.008F, 0.01F, -0.01F}},
                face);
}

} // namespace grandstand::figures
