#include "app/editor/addresses/PoseThumbnails.h"

#include "app/editor/widgets/Theme.h"

#include <QPainter>

namespace grandstand {

void PoseArt::use(const Baking& baking, const Id& person) {
    const Cast& cast = baking.cast();
    m_id.clear();
    m_person.reset();
    if (cast.sheet) {
        m_id = cast.indexOf(person) >= 0 ? person : cast.roles.front().person;
        m_person = cast.persons[cast.indexOf(m_id)];
        m_thumbnails.use(cast.sheet, displayKit(baking.project()));
    }
}

void PoseArt::draw(QPainter& painter, Pose pose, Density density, const QRectF& target) {
    painter.fillRect(target, theme::line);
    if (m_person) {
        // A wide person has a larger cell, whose top is empty. Every head lies as far below the thumbnail's top.
        const double metre = target.width() / cellWidthMetres;
        const double empty = cellHeightMetres - m_person->headLine / m_person->scale;
        const double top = target.top() - metre * (empty - (cellHeightMetres - builtInHeadLine));
        painter.save();
        painter.setClipRect(target, Qt::IntersectClip);
        m_thumbnails.draw(painter, m_person->clips[Pack::clipIndex(pose, Side::Front, density)].first,
                          {target.left(), top, target.width(), metre * cellHeightMetres});
        painter.restore();
    }
}

} // namespace grandstand
