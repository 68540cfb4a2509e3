#pragma once

#include "app/editor/trees/PlantingToolset.h"

#include <QWidget>

namespace grandstand {

class SettingsForm;

/// The planting tools, and the settings of the one in use. Selecting a species, a tree or a bed chooses it.
class PlantingPanel : public QWidget {
public:
    PlantingPanel(Document& document, PlantingToolset& toolset);

private:
    void followSelection();
    void showSettings();

    Document& m_document;
    PlantingToolset& m_toolset;
    SettingsForm* m_form;
    QWidget* m_bedButtons;
};

} // namespace grandstand
