#include "app/editor/textureaddresses/PoseThumbnails.h"

#include "app/editor/widgets/Theme.h"
#include "core/runtime/pack/SpriteCell.h"

#include <QPainter>

namespace grandstand {

void PoseThumbnails::use(const BackgroundBaker& baking, const Id& person) {
    const SpectatorCatalog& catalog = baking.catalog();
    m_id.clear();
    m_person.reset();
    if (catalog.atlas) {
        m_id = catalog.indexOf(person) >= 0 ? person : catalog.occupants.front().person;
        m_person = catalog.persons[catalog.indexOf(m_id)];
        m_characters = catalog.characters;
        m_poses = baking.project().poses;
        m_thumbnails.use(catalog.atlas, displayKit(baking.project()));
    }
}

void PoseThumbnails::draw(QPainter& painter, const Id& pose, Density density, const QRectF& target) {
    painter.fillRect(target, theme::line);
    const int index = m_poses.indexOf(pose);
    if (!m_person || index < 0) {
        return;
    }
    // Every head lies as far below the thumbnail's top. Flat art fits its width, and a character is as tall as any.
    const double usualMetre = target.width() / cellWidthMetres;
    const double metre =
        m_person->isCharacter() ? usualMetre * builtInHeadLine / m_person->headLine : usualMetre / m_person->scale;
    const QPointF feet(target.center().x(),
                       target.top() + usualMetre * (cellHeightMetres - builtInHeadLine) + metre * m_person->headLine);
    painter.save();
    painter.setClipRect(target, Qt::IntersectClip);
    m_thumbnails.draw(painter, frontSpriteOf(*m_person, m_characters, index, density),
                      cellAround(*m_person, m_characters, feet, metre));
    painter.restore();
}

} // namespace grandstand
