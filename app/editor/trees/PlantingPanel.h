#pragma once

#include "app/editor/tools/Toolbox.h"

#include <QWidget>

namespace grandstand {

class SettingsForm;

/// The planting tools, and the settings of the one in use. Selecting a species, a tree or a bed chooses it.
class PlantingPanel : public QWidget {
public:
    PlantingPanel(Document& document, Toolbox& toolbox);

private:
    void followSelection();
    void showSettings();

    Document& m_document;
    Toolbox& m_toolbox;
    SettingsForm* m_form;
    QWidget* m_bedButtons;
};

} // namespace grandstand
