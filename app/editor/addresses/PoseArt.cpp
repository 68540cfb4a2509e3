#include "app/editor/addresses/PoseArt.h"

#include "app/editor/widgets/Theme.h"

#include <QPainter>

namespace grandstand {

void PoseArt::use(const Baking& baking, const Id& person) {
    m_id = person;
    m_person.reset();
    if (const Shared<Pack>& pack = baking.pack(); pack && pack->crowd.sheet && !pack->crowd.persons.empty()) {
        const auto& persons = pack->crowd.persons;
        const Person* wanted = baking.project().people.find(person);
        const auto found = std::ranges::find(persons, wanted != nullptr ? wanted->name : "", &Pack::Person::name);
        m_person = found != persons.end() ? *found : persons.front();
        m_thumbnails.use(pack->crowd.sheet, displayKit(baking.project()));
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
