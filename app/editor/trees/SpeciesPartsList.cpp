#include "app/editor/trees/SpeciesPartsList.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QHeaderView>

namespace grandstand {
namespace {

struct PartRow {
    Id id;
    const Schema* schema = nullptr;
    QString title;
    QString note;
};

std::vector<PartRow> partsOf(const Species& species) {
    std::vector<PartRow> rows{{species.id, &schemaOf<Species>(), "Shape and bark"}};
    for (const GrowthLevel& level : species.levels) {
        rows.push_back({level.id, &schemaOf<GrowthLevel>(), QString::number(rows.size()) + "  " + qt(level.name),
                        "× " + countText(level.count)});
    }
    for (const LeafGroup& group : species.leafGroups) {
        rows.push_back({group.id, &schemaOf<LeafGroup>(), qt(group.name), countText(leafCountOf(species, group))});
    }
    for (const Cut& cut : species.cuts) {
        rows.push_back({cut.id, &schemaOf<Cut>(), qt(cut.name), "cut"});
    }
    return rows;
}

} // namespace

SpeciesPartsList::SpeciesPartsList(Document& document, const SpeciesPreviewBaker& previewBaker)
    : m_document(document), m_previewBaker(previewBaker) {
    setObjectName("parts");
    setHeaderHidden(true);
    setColumnCount(2);
    setRootIsDecorated(false);
    setStatusTip("Click a part to edit it in the inspector. Deleting a cut brings its branch back.");
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(&previewBaker, &SpeciesPreviewBaker::changed, this, &SpeciesPartsList::refresh);
    connect(&document, &Document::selectionChanged, this, &SpeciesPartsList::refresh);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const QTreeWidgetItem* row = selectedItems().value(0)) {
            m_document.select(row->data(0, Qt::UserRole).toString().toStdString());
        }
    });
}

void SpeciesPartsList::refresh() {
    const QSignalBlocker quiet(this);
    const std::vector<PartRow> parts =
        m_previewBaker.species() != nullptr ? partsOf(*m_previewBaker.species()) : std::vector<PartRow>();
    const Path path = m_document.selectedPath();
    const Id& selected = path[std::min<std::size_t>(2, path.size() - 1)].item->id;
    setRowCount(*invisibleRootItem(), parts.size());
    for (int index = 0; const PartRow& part : parts) {
        QTreeWidgetItem& row = *topLevelItem(index++);
        if (row.data(0, Qt::UserRole) != qt(part.id)) {
            row.setData(0, Qt::UserRole, qt(part.id));
            row.setIcon(0, iconOf(*part.schema));
            row.setSizeHint(0, {0, 22});
            row.setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            row.setForeground(1, theme::dim);
        }
        row.setText(0, part.title);
        row.setText(1, part.note);
        row.setSelected(part.id == selected);
    }
}

} // namespace grandstand
