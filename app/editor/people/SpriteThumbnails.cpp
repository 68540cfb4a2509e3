#include "app/editor/people/SpriteThumbnails.h"

#include "core/atlas/AtlasPacking.h"
#include "core/atlas/QtImage.h"

#include <QPainter>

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

void SpriteThumbnails::use(const Shared<Atlas>& atlas, const Kit& kit) {
    if (atlas != m_atlas || kit.primary != m_kit.primary || kit.secondary != m_kit.secondary) {
        m_atlas = atlas;
        m_kit = kit;
        m_tinted.clear();
    }
}

void SpriteThumbnails::draw(QPainter& painter, int sprite, const QRectF& target) {
    const int width = qRound(target.width() * painter.device()->devicePixelRatio());
    QImage& image = m_tinted[sprite];
    if (image.width() != width) {
        image = withTeamColors(spriteOf(*m_atlas, sprite), m_kit).scaledToWidth(width, Qt::SmoothTransformation);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, image);
}

} // namespace grandstand
