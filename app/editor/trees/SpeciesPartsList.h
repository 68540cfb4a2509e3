#pragma once

#include "app/editor/trees/SpeciesPreviewBaker.h"

#include <QTreeWidget>

namespace grandstand {

/// What the nursery's species is made of: its recipe, levels, leaf groups and cuts. A click selects one.
class PartsList : public QTreeWidget {
public:
    PartsList(Document& document, const Nursery& nursery);

private:
    void refresh();

    Document& m_document;
    const Nursery& m_nursery;
};

} // namespace grandstand
