#pragma once

#include "app/editor/paint/PaintToolset.h"

#include <QWidget>

class QTreeWidget;

namespace grandstand {

class SettingsForm;

/// The layer and the brush, over a legend with seat counts. A click on the legend chooses what to paint with.
class PaintPanel : public QWidget {
public:
    PaintPanel(Document& document, PaintToolset& paint);

private:
    void showSettings();
    void showLegend();

    PaintToolset& m_paint;
    SettingsForm* m_form;
    QTreeWidget* m_legend;
    QWidget* m_regionButtons;
};

} // namespace grandstand
