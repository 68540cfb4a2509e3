#include "app/editor/characters/SurfaceMenu.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QMenu>

namespace grandstand {

void offerSurfaceEdits(Document& document, const Id& person, const MeshSurface& point, QWidget& parent, QPoint at,
                       const std::function<void()>& recolored) {
    auto* menu = new QMenu(&parent);
    menu->setObjectName("surfaceEdits");
    menu->setStyleSheet("QMenu::item:disabled { color: " + theme::dim.name() + " }");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addRoles = [&](QMenu& into, RecolorScope scope) {
        for (std::size_t index = 0; index < colorRoleNames.size(); ++index) {
            const auto role = static_cast<ColorRole>(index);
            into.addAction(labelOf(role), &parent, [=, &document] {
                recolor(document, person, point, scope, role);
                recolored();
            });
        }
    };
    menu->addAction(swatchIcon(qt(point.color)), "This colour becomes:")->setEnabled(false);
    addRoles(*menu, RecolorScope::Color);
    menu->addSeparator();
    addRoles(*menu->addMenu(icon("texture"), "All of the material “" + plainAction(qt(point.material)) + "” becomes"),
             RecolorScope::Material);
    menu->addAction(icon("hidden"), "Hide the part “" + plainAction(qt(point.part)) + "”", &parent,
                    [=, &document] { setPartHidden(document, person, point.part, true); });
    menu->popup(at);
}

} // namespace grandstand
