#include "app/editor/people/SpriteThumbnails.h"

#include "core/atlas/AtlasPacking.h"
#include "core/atlas/CharacterRasterizer.h"
#include "core/runtime/pack/SpriteCell.h"

#include <QPainter>

namespace grandstand {

QRectF cellAround(const Pack::Person& person, const PackCharacters& characters, QPointF feet, double metre) {
    const QSizeF size = QSizeF(cellWidthMetres, cellHeightMetres) * person.scale * metre;
    const double ground = person.isCharacter() ? characters.all[person.character].grounds.front() : 0;
    return {feet + QPointF(-size.width() / 2, ground * metre - size.height()), size};
}

double headInSprite(const Pack::Person& person, const PackCharacters& characters, int sprite) {
    if (person.isCharacter()) {
        const PackCharacter& character = characters.all[person.character];
        for (const CharacterClip& clip : character.clips) {
            const int stance = (sprite - person.firstSprite - clip.firstSprite) / character.spritesPerStance(clip);
            if (stance < std::ssize(clip.stances)) {
                return clip.stances[stance];
            }
        }
    }
    return person.headLine;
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
        image = withTeamColors(withOwnShading(spriteOf(*m_atlas, sprite)), m_kit)
                    .scaledToWidth(width, Qt::SmoothTransformation);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, image);
}

} // namespace grandstand
