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
        m_poses = baking.project().poses;
        m_thumbnails.use(catalog.atlas, displayKit(baking.project()));
    }
}

void PoseThumbnails::draw(QPainter& painter, const Id& pose, Density density, const QRectF& target) {
    painter.fillRect(target, theme::line);
    const int clip = Pack::clipIndex(m_poses.indexOf(pose), density);
    if (m_person && clip >= 0 && clip < std::ssize(m_person->clips)) {
        // A wide person has a larger cell, whose top is empty. Every head lies as far below the thumbnail's top.
        const double metre = target.width() / cellWidthMetres;
        const double empty = cellHeightMetres - m_person->headLine / m_person->scale;
        const double top = target.top() - metre * (empty - (cellHeightMetres - builtInHeadLine));
        painter.save();
        painter.setClipRect(target, Qt::IntersectClip);
        m_thumbnails.draw(painter, m_person->clips[clip].front().first,
                          {target.left(), top, target.width(), metre * cellHeightMetres});
        painter.restore();
    }
}

} // namespace grandstand
