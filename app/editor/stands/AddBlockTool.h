#pragma once

#include "app/editor/tools/PlacingTool.h"

namespace grandstand {

/// A block like the last of the selected stand, facing the field.
class AddBlockTool : public PlacingTool {
public:
    using PlacingTool::PlacingTool;
    Info info() const override;

protected:
    Result<Id> add(Project& project, const Path& beside, const Spot& spot) const override;
};

} // namespace grandstand
