#include "app/editor/window/AllInspectorExtras.h"

#include "app/editor/models/ModelInspectorExtras.h"
#include "app/editor/people/PersonInspectorExtras.h"
#include "app/editor/stands/StandInspectorExtras.h"
#include "app/editor/trees/TreeInspectorExtras.h"

namespace grandstand {

InspectorExtras allInspectorExtras(Workspace& workspace) {
    Document& document = workspace.document;
    InspectorExtras all;
    for (const InspectorExtras& extras : {standInspectorExtras(document), treeInspectorExtras(document),
                                          personInspectorExtras(workspace), modelInspectorExtras(document)}) {
        all.insert(all.end(), extras.begin(), extras.end());
    }
    return all;
}

} // namespace grandstand
