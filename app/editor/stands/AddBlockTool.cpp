#include "app/editor/stands/AddBlockTool.h"

#include "core/edit/stands/NewBlocks.h"
#include "core/edit/stands/StandDrawing.h"
#include "core/formats/tables/NameMatching.h"

namespace grandstand {

Tool::Info AddBlockTool::info() const {
    return {"Add block", "block", Qt::Key_B,
            "Click where the block's front row goes. It joins the selected stand, or starts a new one."};
}

Result<Id> AddBlockTool::add(Project& project, const Path& beside, const Spot& spot) const {
    const bool joins = beside.size() > 1 && beside[1].as<Stand>() != nullptr;
    return addBlockAt(project, joins ? beside[1].item->id : Id(), placeOf(spot.position)).map([&](const Id& id) {
        if (const std::string side = compassName(spot.position, *project.field);
            !joins && indexByName(project.stands, side) < 0) {
            project.stands.edit(project.stands.size() - 1).name = side;
            edit<Block>(project, id).name = side + " 1";
        }
        if (spot.onModel) {
            auto& block = edit<Block>(project, id);
            block.position.y = spot.position.y;
            block.structure = joins ? block.structure : Structure::Seats;
        }
        return id;
    });
}

} // namespace grandstand
