#pragma once

#include "app/editor/document/Document.h"

#include <QWidget>

namespace grandstand {

/// Plots the density curve of each axis of a leaf group.
class LeafCurvePlot : public QWidget {
public:
    LeafCurvePlot(const Document& document, Id group);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Document& m_document;
    Id m_group;
};

} // namespace grandstand
