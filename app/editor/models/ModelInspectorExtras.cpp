#include "app/editor/models/ModelInspectorExtras.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/stands/seats/SeatLayout.h"

#include <QFormLayout>
#include <QPushButton>

namespace grandstand {
namespace {

QString lostSeatsSummary(const Item& stand) {
    return countText(capacityOf(static_cast<const LostStand&>(stand))) + " lost seats";
}

} // namespace

InspectorExtras modelInspectorExtras(Document& document) {
    const auto addDiscard = [&document](QFormLayout& form, const Item&) {
        addHint(form, "The model no longer has these seats. If a reload finds them again, they come back with their "
                      "paint, names and settings.");
        auto* discard = new QPushButton(icon("delete"), "Discard them");
        QObject::connect(discard, &QPushButton::clicked, discard, [&document] { removeSelection(document); });
        form.addRow(discard);
    };
    return {
        {.schema = &schemaOf<LostStand>(), .summary = lostSeatsSummary, .addRows = addDiscard},
        {.schema = &lostBlockSchema(), .addRows = addDiscard},
        {.schema = &schemaOf<DeletedBlock>(),
         .summary = [](const Item&) { return "delete this and reload to restore it"; }},
        {.schema = &schemaOf<DismissedArea>(), .summary = [](const Item&) { return "delete this to list it again"; }}};
}

} // namespace grandstand
