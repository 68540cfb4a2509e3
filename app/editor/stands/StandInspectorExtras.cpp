#include "app/editor/stands/StandInspectorExtras.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/stands/seats/SeatLayout.h"

#include <QFormLayout>
#include <QPushButton>

namespace grandstand {
namespace {

template <class Seated>
QString seatsSummary(const Item& item) {
    return countText(capacityOf(static_cast<const Seated&>(item))) + " seats";
}

void addEditBlocksButton(QFormLayout& form, Document& document) {
    auto* button = new QPushButton(icon("block"), document.selectedAlike().size() > 1 ? "Edit all their blocks"
                                                                                      : "Edit all its blocks");
    button->setToolTip("Selects them, to set their rows, rise, entrances and the rest at once");
    QObject::connect(button, &QPushButton::clicked, button, [&document] {
        std::vector<Id> blocks;
        std::ranges::transform(blocksAmong(document.project(), document.selected()), std::back_inserter(blocks),
                               &Block::id);
        document.selectAll(blocks);
    });
    form.addRow(button);
}

} // namespace

InspectorExtras standInspectorExtras(Document& document) {
    return {{.schema = &schemaOf<Block>(), .summary = seatsSummary<Block>},
            {.schema = &schemaOf<Stand>(),
             .summary = seatsSummary<Stand>,
             .addRows = [&document](QFormLayout& form, const Item&) { addEditBlocksButton(form, document); }}};
}

} // namespace grandstand
