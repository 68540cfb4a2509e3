#include "app/editor/characters/ColorsPage.h"

#include "app/editor/characters/CharacterEdits.h"
#include "app/editor/document/DeleteWithNotice.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QFormLayout>
#include <QPushButton>
#include <QTreeWidget>

namespace grandstand {
namespace {

QString coverageOf(const Recoloring& recoloring) {
    const QString material = recoloring.material.empty() ? "any material" : qt(recoloring.material);
    return recoloring.tolerance > 0 ? qt(recoloring.color).name() + " in " + material : "All of " + material;
}

} // namespace

ColorsPage::ColorsPage(Workspace& workspace, ShownCharacter& shown)
    : CharacterPage(workspace, shown), m_remove(new QPushButton(icon("delete"), "Remove")) {
    addText("Click the mesh to make a colour or a material take the team's colours, or vary from look to look.");
    m_list = addList("recolorings", {"What", "Becomes"});
    m_form = addForm();
    m_column->addWidget(m_remove);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ColorsPage::refresh);
    connect(m_remove, &QPushButton::clicked, this,
            [this] { removeItems(m_document, "Remove a recolouring", {m_edited}); });
}

void ColorsPage::refresh() {
    const QSignalBlocker quiet(m_list);
    const List<Recoloring> all = ownPerson() != nullptr ? ownPerson()->recolorings : List<Recoloring>();
    int current = std::min(std::max(m_list->currentIndex().row(), 0), static_cast<int>(all.size()) - 1);
    setRowCount(*m_list->invisibleRootItem(), all.size());
    const std::vector<Id> before = std::exchange(m_listed, {});
    for (int index = 0; const Recoloring& each : all) {
        current = std::ranges::count(before, each.id) == 0 ? index : current;
        m_listed.push_back(each.id);
        QTreeWidgetItem& row = *m_list->topLevelItem(index++);
        row.setIcon(0, swatchIcon(qt(each.color)));
        row.setText(0, each.tolerance > 0 ? qt(each.color).name() : coverageOf(each));
        row.setToolTip(0, plainTip(coverageOf(each)));
        row.setText(1, labelOf(each.role));
    }
    m_list->setCurrentItem(m_list->topLevelItem(current));
    showEditorsOf(current >= 0 ? all[current].id : Id());
}

void ColorsPage::showEditorsOf(const Id& recoloring) {
    if (std::exchange(m_edited, recoloring) != recoloring) {
        // One of the old editors may be what has made this change.
        QWidget* old = m_form->parentWidget();
        old->hide();
        old->deleteLater();
        m_form = addForm();
        m_column->addWidget(m_remove);
        m_editors.clear();
        if (!recoloring.empty()) {
            m_editors = addEditors(*m_form, std::make_shared<SelectionBinding>(m_document, recoloring),
                                   [](const Parameter&) { return true; });
        }
    }
    for (const ParameterEditor& editor : m_editors) {
        editor.refresh(pathTo(m_document.project(), recoloring));
    }
    m_remove->setVisible(!recoloring.empty());
}

} // namespace grandstand
