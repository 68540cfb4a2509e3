#include "app/editor/addresses/PoseArt.h"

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
        const double share = target.height() / target.width() * cellWidthMetres / cellHeightMetres;
        m_thumbnails.draw(painter, m_person->clips[Pack::clipIndex(pose, Side::Front, density)].first, target, share);
    }
}

} // namespace grandstand
