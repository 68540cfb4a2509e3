#include "app/editor/trees/PlantingPanel.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/forms/SettingsForm.h"
#include "app/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QToolBar>

namespace grandstand {

PlantingPanel::PlantingPanel(Document& document, PlantingToolset& toolset)
    : m_document(document), m_toolset(toolset),
      m_form(new SettingsForm(document, toolset.settings, schemaOf<Planting>())) {
    m_form->layout()->setContentsMargins(9, 7, 9, 7);
    QToolBar* tools = panelBar();
    tools->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    for (QStringList names{"One", "Line", "Scatter", "Reeds"}; QAction * tool : toolset.tools()) {
        tool->setIconText(names.takeFirst());
        tools->addAction(tool);
    }
    QToolBar* beds = panelBar();
    addLabelled(*beds, makeAction(this, "add", "New bed", [&] {
        addTo(document, document.project().id, "reeds");
        emit document.inspectorWanted();
    }));
    addLabelled(*beds, makeAction(this, "reed-bed", "Edit its look", [&] {
        const List<ReedBed>& all = document.project().reeds;
        all.empty() ? addTo(document, document.project().id, "reeds")
                    : document.select(all[std::max(0, all.indexOf(toolset.settings.bed))].id);
        emit document.inspectorWanted();
    }));
    m_bedButtons = beds;
    auto* rest = new QWidget;
    stack(this, {tools, m_form, beds, rest}, rest);
    connect(&document, &Document::selectionChanged, this, &PlantingPanel::followSelection);
    connect(&document, &Document::historyChanged, this, &PlantingPanel::showSettings);
    connect(m_form, &SettingsForm::changed, this, &PlantingPanel::showSettings);
    for (QAction* tool : toolset.tools()) {
        connect(tool, &QAction::triggered, this, &PlantingPanel::showSettings);
    }
    showSettings();
}

void PlantingPanel::followSelection() {
    for (const Node& node : m_document.selectedPath()) {
        if (const auto* tree = node.as<Tree>()) {
            m_toolset.settings.species = tree->species;
        } else if (node.as<Species>() != nullptr || node.as<ReedBed>() != nullptr) {
            (node.as<Species>() != nullptr ? m_toolset.settings.species : m_toolset.settings.bed) = node.item->id;
        }
    }
    showSettings();
}

void PlantingPanel::showSettings() {
    Planting& planting = m_toolset.settings;
    const auto keepChosen = [](Id& chosen, const ItemList& all) {
        chosen = all.empty() ? Id() : all.items()[std::max(0, all.indexOf(chosen))]->id;
    };
    keepChosen(planting.species, m_document.project().species);
    keepChosen(planting.bed, m_document.project().reeds);
    const bool reeds = m_toolset.reeds->isChecked();
    for (const std::string_view key : {"species", "scale", "scaleVariation", "variant", "variants"}) {
        m_form->setShown(key, !reeds);
    }
    m_form->setShown("spacing", m_toolset.treeLine->isChecked() || m_toolset.scatter->isChecked());
    m_form->setShown("brush", m_toolset.scatter->isChecked());
    m_form->setShown("bed", reeds);
    m_form->setShown("reedBrush", reeds);
    m_form->setShown("margin", !reeds && planting.keepOff);
    m_bedButtons->setVisible(reeds);
    m_form->refresh();
}

} // namespace grandstand
