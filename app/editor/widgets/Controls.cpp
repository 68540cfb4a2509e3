#include "app/editor/widgets/Controls.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QWheelEvent>

namespace grandstand {
namespace {

class SteadyCombo : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

QToolBar* panelBar() {
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    return bar;
}

void addSpacer(QToolBar& bar, const QString& hint) {
    QLabel* label = plainLabel(hint, "hint");
    label->setIndent(8);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* spacer = new QWidget;
    stack(spacer, {label}, label);
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(spacer);
}

QAction* makeAction(QObject* owner, const QString& iconName, const QString& text, const std::function<void()>& run,
                    const QKeySequence& shortcut) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, owner);
    action->setShortcut(shortcut);
    if (run) {
        QObject::connect(action, &QAction::triggered, owner, run);
    }
    return action;
}

void addLabelled(QToolBar& bar, QAction* action, QMenu* menu) {
    bar.addAction(action);
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (menu != nullptr) {
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
    }
}

QBoxLayout* stack(QWidget* owner, std::initializer_list<QWidget*> parts, QWidget* stretching) {
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    for (QWidget* part : parts) {
        layout->addWidget(part, part == stretching ? 1 : 0);
    }
    return layout;
}

QComboBox* steadyCombo() {
    auto* combo = new SteadyCombo;
    combo->setFocusPolicy(Qt::TabFocus);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(6);
    combo->setMaxVisibleItems(20);
    return combo;
}

void setChoices(QComboBox& combo, const QStringList& choices, int current) {
    QStringList shown;
    for (int index = 0; index < combo.count(); ++index) {
        shown += combo.itemText(index);
    }
    if (shown != choices) {
        combo.clear();
        combo.addItems(choices);
    }
    combo.setCurrentIndex(current);
}

void setRowCount(QTreeWidgetItem& parent, std::size_t count) {
    while (std::cmp_greater(parent.childCount(), count)) {
        delete parent.takeChild(parent.childCount() - 1);
    }
    while (std::cmp_less(parent.childCount(), count)) {
        parent.addChild(new QTreeWidgetItem);
    }
}

void finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
        field->clearFocus();
    }
}

} // namespace grandstand
