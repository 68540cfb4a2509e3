#pragma once

#include "app/editor/widgets/TeamColors.h"
#include "core/runtime/pack/Pack.h"

#include <QHash>
#include <QImage>

class QPainter;

namespace grandstand {

/// Where the cell of a level sprite lies if the middle of its tread is at `feet`. A metre is `metre` pixels.
QRectF cellAround(const Pack::Person& person, const PackCharacters& characters, QPointF feet, double metre);

/// How many metres over its tread the head is in one of the person's sprites.
double headInSprite(const Pack::Person& person, const PackCharacters& characters, int sprite);

/// Draws sprites of a pack's crowd in panels.
class SpriteThumbnails {
public:
    /// Keeps what it has tinted for as long as the atlas and the kit stay the same.
    void use(const Shared<Atlas>& atlas, const Kit& kit);

    /// Draws a sprite's cell into `target`.
    void draw(QPainter& painter, int sprite, const QRectF& target);

private:
    Shared<Atlas> m_atlas;
    Kit m_kit;
    QHash<int, QImage> m_tinted;
};

} // namespace grandstand
