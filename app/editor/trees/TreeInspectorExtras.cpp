#include "app/editor/trees/TreeInspectorExtras.h"

#include "app/editor/trees/LeafCurvePlot.h"
#include "app/editor/widgets/Text.h"

#include <QFormLayout>

namespace grandstand {
namespace {

QString speciesSummary(const Item& species) {
    return countText(static_cast<const Species&>(species).branches.size()) + " branches";
}

QString branchSummary(const Item& item) {
    const auto& branch = static_cast<const Branch&>(item);
    return !branch.grown ? "drawn by hand" : branch.isByHand() ? "grown, then edited" : "grown";
}

bool hasLeafTable(const Item& group) {
    return static_cast<const LeafGroup&>(group).rule == LeafRule::Table;
}

} // namespace

InspectorExtras treeInspectorExtras(Document& document) {
    const auto addPlot = [&document](QFormLayout& form, const Item& group) {
        if (static_cast<const LeafGroup&>(group).rule == LeafRule::Curves) {
            insertAbove(form, "curveX", new LeafCurvePlot(document, group.id));
        }
    };
    return {{.schema = &schemaOf<Species>(), .summary = speciesSummary},
            {.schema = &schemaOf<Branch>(), .summary = branchSummary},
            {.schema = &schemaOf<Cut>(), .summary = [](const Item&) { return "cut: delete it to regrow"; }},
            {.schema = &schemaOf<LeafGroup>(), .addRows = addPlot, .hasAddButtons = hasLeafTable}};
}

} // namespace grandstand
