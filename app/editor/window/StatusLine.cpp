#include "app/editor/window/StatusLine.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/window/SpriteBakeStatus.h"
#include "core/stands/seats/SeatLayout.h"

#include <QLabel>

namespace grandstand {

StatusLine::StatusLine(Workspace& workspace) {
    setSizeGripEnabled(false);
    QLabel* busy = plainLabel({}, "hint");
    QLabel* counts = plainLabel();
    counts->setObjectName("counts");
    counts->setContentsMargins(8, 0, 8, 0);
    addPermanentWidget(busy);
    addPermanentWidget(new SpriteBakeStatus(workspace.baking));
    addPermanentWidget(counts);
    const BackgroundBaker& baking = workspace.baking;
    connect(&baking, &BackgroundBaker::busyChanged, this, [busy, &baking] {
        busy->setText(baking.isExporting() ? "Exporting…" : baking.isCurrent() ? "" : "Baking…");
    });
    const Document& document = workspace.document;
    connect(&document, &Document::changed, this, [counts, &document] {
        const Shared<Pack>& pack = document.viewedPack();
        counts->setText("Seats: " + countText(pack ? pack->crowd.seats.size() : capacityOf(document.project())) +
                        "    Trees: " + countText(pack ? pack->trees.size() : document.project().trees.size()));
    });
}

} // namespace grandstand
