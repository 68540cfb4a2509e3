#include "app/editor/panels/Inspector.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/items/ItemRules.h"
#include "core/project/ItemLookup.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace grandstand {
namespace {

/// Whether a parameter means anything for the item as it is.
bool applies(const Node& node, const Parameter& parameter) {
    return !parameter.applies || parameter.applies(*node.item);
}

/// The key and the label of each parameter that needs an editor.
std::vector<std::string> rowsFor(const Path& path) {
    std::vector<std::string> rows;
    const auto addRow = [&](const Parameter& parameter) {
        if (applies(path.back(), parameter)) {
            rows.push_back(std::string(parameter.key) + "/" + std::string(parameter.label));
        }
    };
    std::ranges::for_each(path.back().schema->parameters, addRow);
    std::ranges::for_each(extraParametersOf(path), addRow);
    return rows;
}

} // namespace

Inspector::Inspector(Workspace& workspace, InspectorExtras extras)
    : m_workspace(workspace), m_extras(std::move(extras)), m_icon(new QLabel), m_title(plainLabel({}, "title")),
      m_summary(plainLabel({}, "hint")), m_scroll(new QScrollArea) {
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(9, 7, 9, 3);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_icon);
    row->addWidget(m_title, 1);
    row->addWidget(m_summary);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    stack(this, {header, m_scroll}, m_scroll);
    setMinimumWidth(270);
    connect(&workspace.document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(&workspace.document, &Document::changed, this, &Inspector::refresh);
}

void Inspector::rename() {
    if (auto* name = m_scroll->widget()->findChild<QLineEdit*>("name")) {
        name->setFocus();
        name->selectAll();
    }
}

void Inspector::refresh() {
    const Path path = m_workspace.document.selectedPath();
    if (m_shown != m_workspace.document.selected() || m_rows != rowsFor(path)) {
        rebuild();
        return;
    }
    const std::vector<Id> selected = m_workspace.document.selectedAlike();
    const std::size_t alike = selected.size();
    m_title->setText(qt(titleOf(path)));
    m_summary->setText(alike > 1 ? "and " + countText(alike - 1) + " more" : summaryOf(path.back()));
    for (const ParameterEditor& editor : m_editors) {
        editor.refresh(path);
    }
    markMixed(selected);
}

void Inspector::markMixed(const std::vector<Id>& ids) {
    const Node shown = m_workspace.document.selectedPath().back();
    std::vector<const Item*> items;
    for (const Path& path : pathsTo(m_workspace.document.project(), ids)) {
        items.push_back(path.back().item);
    }
    const auto* form = static_cast<QFormLayout*>(m_scroll->widget()->layout());
    for (const ParameterEditor& editor : m_editors) {
        const Parameter& parameter = *editor.parameter;
        const auto differs = [&](const Item* item) { return parameter.get(*item) != parameter.get(*shown.item); };
        if (auto* label = qobject_cast<QLabel*>(form->labelForField(editor.widget))) {
            const bool mixed = std::ranges::any_of(items, differs);
            QPalette colors = palette();
            colors.setColor(QPalette::WindowText, mixed ? theme::selection
                                                  : rulesOf(*shown.schema).isOverridden(*shown.item, parameter)
                                                      ? theme::byHand
                                                      : theme::text);
            label->setPalette(colors);
            label->setText(qt(parameter.label) + (mixed ? " ≠" : ""));
        }
    }
}

void Inspector::rebuild() {
    const int scrolled = m_shown == m_workspace.document.selected() ? m_scroll->verticalScrollBar()->value() : 0;
    QWidget* old = m_scroll->takeWidget();
    const Node node = m_workspace.document.selectedPath().back();
    m_shown = m_workspace.document.selected();
    m_rows = rowsFor(m_workspace.document.selectedPath());
    m_editors.clear();
    m_icon->setPixmap(iconOf(*node.schema).pixmap(18, 18));
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(9, 4, 9, 8);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    if (m_workspace.document.selectedAlike().size() > 1) {
        addHint(*form, "An edit sets them all. ≠ marks values that differ among them.");
    }

    m_editors = addEditors(*form, std::make_shared<SelectionBinding>(m_workspace.document),
                           [&](const Parameter& parameter) { return applies(node, parameter); });
    form->addItem(new QSpacerItem(0, 6));
    const InspectorExtra extra = extraOf(node);
    if (extra.addRows) {
        extra.addRows(*form, *node.item);
    }
    if (node.list == nullptr) {
        addHint(*form, "Click anything in the preview, the plan or the outliner to edit it here.");
    } else if (!extra.hasAddButtons || extra.hasAddButtons(*node.item)) {
        addListButtons(*form, node);
    }
    m_scroll->setWidget(page);
    m_scroll->verticalScrollBar()->setValue(scrolled);
    refresh();
    // One of the old page's own widgets may be what changed the selection.
    if (old != nullptr) {
        old->deleteLater();
    }
}

InspectorExtra Inspector::extraOf(const Node& node) const {
    const auto found = std::ranges::find(m_extras, node.schema, &InspectorExtra::schema);
    return found != m_extras.end() ? *found : InspectorExtra();
}

QString Inspector::summaryOf(const Node& node) const {
    const InspectorExtra extra = extraOf(node);
    return extra.summary ? extra.summary(*node.item) : qt(node.schema->noun);
}

void Inspector::addListButtons(QFormLayout& form, const Node& node) {
    for (const ChildList& list : node.schema->lists) {
        if (isAddable(list)) {
            auto* button = new QPushButton(icon("add"), "Add " + qt(list.schema->noun));
            connect(button, &QPushButton::clicked, this,
                    [this, &list, id = node.item->id] { addTo(m_workspace.document, id, list.key); });
            form.addRow(button);
        }
    }
}

} // namespace grandstand
