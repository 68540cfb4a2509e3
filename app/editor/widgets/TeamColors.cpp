#include "app/editor/widgets/TeamColors.h"

#include "core/atlas/QtImage.h"

namespace grandstand {

QImage withTeamColors(const MaskedImage& picture, const Kit& kit) {
    Image image = picture.color;
    for (std::size_t index = 0; index < picture.mask.texels.size(); ++index) {
        const glm::vec2 mask = glm::vec2(picture.mask.texels[index]) / 255.0F;
        const glm::vec3 tint =
            1 - mask.x - mask.y + mask.x * unitColor(kit.primary) + mask.y * unitColor(kit.secondary);
        glm::u8vec4& texel = image.texels[index];
        texel = {Color(toTexel(unitColor(texel) * tint)), texel.a};
    }
    return asQImage(image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Kit displayKit(const Project& project) {
    return project.teams.empty() ? Kit() : Kit(project.teams[0]);
}

} // namespace grandstand
