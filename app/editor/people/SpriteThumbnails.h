#pragma once

#include "core/project/Project.h"
#include "core/runtime/pack/Pack.h"

#include <QHash>
#include <QImage>

class QPainter;

namespace grandstand {

/// `picture` with the team's colours in its mask.
QImage withTeamColors(const MaskedImage& picture, const Kit& kit);

/// The colours in which panels show people: the first team's.
Kit displayKit(const Project& project);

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
