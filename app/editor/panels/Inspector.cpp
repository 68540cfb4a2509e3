#include "app/editor/panels/Inspector.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/people/PictureImport.h"
#include "app/editor/people/TeamColorPicker.h"
#include "app/editor/trees/LeafCurvePlot.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/stands/Transforms.h"
#include "core/project/ItemLookup.h"
#include "core/stands/seats/SeatLayout.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace grandstand {
namespace {

QString summaryOf(const Node& node) {
    if (const auto* block = node.as<Block>()) {
        return countText(capacityOf(*block)) + " seats";
    }
    if (const auto* stand = node.as<Stand>()) {
        return countText(capacityOf(*stand)) + " seats";
    }
    if (const auto* lost = node.as<LostStand>()) {
        return countText(capacityOf(*lost)) + " lost seats";
    }
    if (const auto* species = node.as<Species>()) {
        return countText(species->branches.size()) + " branches";
    }
    if (const auto* branch = node.as<Branch>()) {
        return !branch->grown ? "drawn by hand" : branch->isByHand() ? "grown, then edited" : "grown";
    }
    return node.as<Cut>() != nullptr             ? "cut: delete it to regrow"
           : node.as<DeletedBlock>() != nullptr  ? "delete this and reload to restore it"
           : node.as<DismissedArea>() != nullptr ? "delete this to list it again"
                                                 : qt(node.schema->noun);
}

/// Whether a parameter means anything for the item as it is.
bool applies(const Node& node, const Parameter& parameter) {
    return !parameter.applies || parameter.applies(*node.item);
}

std::vector<bool> allApplying(const Node& node) {
    std::vector<bool> applying;
    for (const Parameter& parameter : node.schema->parameters) {
        applying.push_back(applies(node, parameter));
    }
    return applying;
}

/// Puts `widget` on a row of its own, above the editor of the parameter `key`.
void insertAbove(QFormLayout& form, const char* key, QWidget* widget) {
    int row = 0;
    form.getWidgetPosition(form.parentWidget()->findChild<QWidget*>(key), &row, nullptr);
    form.insertRow(row, widget);
}

} // namespace

Inspector::Inspector(Workspace& workspace)
    : m_workspace(workspace), m_icon(new QLabel), m_title(plainLabel({}, "title")), m_summary(plainLabel({}, "hint")),
      m_scroll(new QScrollArea) {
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
    if (m_shown != m_workspace.document.selected() || m_applying != allApplying(path.back())) {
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
        const Parameter& parameter = *shown.schema->parameter(editor.widget->objectName().toStdString());
        const auto differs = [&](const Item* item) { return parameter.get(*item) != parameter.get(*shown.item); };
        if (auto* label = qobject_cast<QLabel*>(form->labelForField(editor.widget))) {
            const bool mixed = std::ranges::any_of(items, differs);
            QPalette colors = palette();
            colors.setColor(QPalette::WindowText, mixed                               ? theme::selection
                                                  : overridesRecipe(shown, parameter) ? theme::byHand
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
    m_applying = allApplying(node);
    m_editors.clear();
    m_icon->setPixmap(iconOf(*node.schema).pixmap(18, 18));
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(9, 4, 9, 8);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    if (m_workspace.document.selectedAlike().size() > 1) {
        QLabel* hint = plainLabel("An edit sets them all. ≠ marks values that differ among them.", "hint");
        hint->setWordWrap(true);
        form->addRow(hint);
    }

    addParameters(*form, node);
    addListButtons(*form, node);
    m_scroll->setWidget(page);
    m_scroll->verticalScrollBar()->setValue(scrolled);
    refresh();
    // One of the old page's own widgets may be what changed the selection.
    if (old != nullptr) {
        old->deleteLater();
    }
}

void Inspector::addParameters(QFormLayout& form, const Node& node) {
    m_editors = addEditors(form, std::make_shared<SelectionBinding>(m_workspace.document),
                           [&](const Parameter& parameter) { return applies(node, parameter); });
    if (const auto* person = node.as<Person>(); person != nullptr && !person->pictures.empty()) {
        insertAbove(form, "shirt", new TeamColorPicker(m_workspace, person->id));
    } else if (const auto* group = node.as<LeafGroup>(); group != nullptr && group->rule == LeafRule::Curves) {
        insertAbove(form, "curveX", new LeafCurvePlot(m_workspace.document, group->id));
    }
}

void Inspector::addListButtons(QFormLayout& form, const Node& node) {
    Document& document = m_workspace.document;
    form.addItem(new QSpacerItem(0, 6));
    if (node.list == nullptr) {
        QLabel* hint = plainLabel("Click anything in the preview, the plan or the outliner to edit it here.", "hint");
        hint->setWordWrap(true);
        form.addRow(hint);
        return;
    }
    if (const Path path = document.selectedPath(); path.size() > 2 && path[2].as<LostStand>() != nullptr) {
        QLabel* hint = plainLabel("The model no longer has these seats. If a reload finds them again, they come back "
                                  "with their paint, names and settings.",
                                  "hint");
        hint->setWordWrap(true);
        auto* discard = new QPushButton(icon("delete"), "Discard them");
        connect(discard, &QPushButton::clicked, this, [&document] { removeSelection(document); });
        form.addRow(hint);
        form.addRow(discard);
    }
    if (node.as<Stand>() != nullptr) {
        auto* button = new QPushButton(icon("block"), document.selectedAlike().size() > 1 ? "Edit all their blocks"
                                                                                          : "Edit all its blocks");
        button->setToolTip("Selects them, to set their rows, rise, entrances and the rest at once");
        connect(button, &QPushButton::clicked, this, [&document] {
            std::vector<Id> blocks;
            std::ranges::transform(blocksAmong(document.project(), document.selected()), std::back_inserter(blocks),
                                   &Block::id);
            document.selectAll(blocks);
        });
        form.addRow(button);
    }
    for (const ChildList& list : node.schema->lists) {
        const bool pictures = list.schema == &schemaOf<Picture>();
        if (const auto* group = node.as<LeafGroup>();
            group != nullptr ? group->rule != LeafRule::Table : !pictures && !isAddable(list)) {
            continue;
        }
        auto* button = new QPushButton(icon("add"), pictures ? "Add pictures…" : "Add " + qt(list.schema->noun));
        connect(button, &QPushButton::clicked, this, [this, &document, &list, pictures, id = node.item->id] {
            pictures ? importPictures(document, askForFiles(this, "Add pictures", imageFiles()), id)
                     : addTo(document, id, list.key);
        });
        form.addRow(button);
    }
}

} // namespace grandstand
