#pragma once

#include "app/editor/trees/SpeciesPreviewBaker.h"

#include <QTreeWidget>

namespace grandstand {

/// What the nursery's species is made of: its recipe, levels, leaf groups and cuts. A click selects one.
class SpeciesPartsList : public QTreeWidget {
public:
    SpeciesPartsList(Document& document, const SpeciesPreviewBaker& previewBaker);

private:
    void refresh();

    Document& m_document;
    const SpeciesPreviewBaker& m_previewBaker;
};

} // namespace grandstand
