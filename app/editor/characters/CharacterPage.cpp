#include "app/editor/characters/CharacterPage.h"

#include "app/editor/widgets/Text.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace grandstand {

CharacterPage::CharacterPage(Workspace& workspace, ShownCharacter& shown)
    : m_document(workspace.document), m_shown(shown), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins(9, 7, 9, 8);
    connect(&shown, &ShownCharacter::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

void CharacterPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

const Person* CharacterPage::ownPerson() const {
    const Person* person = m_shown.person();
    return person != nullptr && person->hasModel() ? person : nullptr;
}

QLabel* CharacterPage::addText(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    m_column->addWidget(label);
    return label;
}

QTreeWidget* CharacterPage::addList(const char* name, const QStringList& headings) {
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setHeaderLabels(headings);
    list->setHeaderHidden(headings.size() == 1);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setTextElideMode(Qt::ElideMiddle);
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list->setMinimumHeight(100);
    m_column->addWidget(list, 1);
    return list;
}

QFormLayout* CharacterPage::addForm() {
    auto* holder = new QWidget;
    auto* form = new QFormLayout(holder);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(3);
    m_column->addWidget(holder);
    return form;
}

} // namespace grandstand
