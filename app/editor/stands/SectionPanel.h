#pragma once

#include "app/editor/document/Document.h"

#include <QWidget>

class QLabel;

namespace grandstand {

class SectionPlot;

/// The section through the selected block, and a way to give the selection the rise that a C-value needs.
class SectionPanel : public QWidget {
public:
    explicit SectionPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void setRiseFor(double cValue);

    Document& m_document;
    SectionPlot* m_plot;
    QLabel* m_summary;
    QAction* m_setRise;
};

} // namespace grandstand
