#include "core/art/spectators/SpectatorArt.h"

#include "core/art/spectators/BodyParts.h"

namespace grandstand {

int figureCount() {
    return static_cast<int>(figures::people().size());
}

int figureFrameCount(BuiltInPose pose) {
    return pose == BuiltInPose::Watching || pose == BuiltInPose::Praying || pose == BuiltInPose::HeadInHands ? 1 : 2;
}

MaskedImage drawFigure(int figure, BuiltInPose pose, int frame, FigureSide side, int cellWidth) {
    using namespace figures;
    const Figure posed = posedFigure(figure, pose, frame % figureFrameCount(pose));
    FigureRasterizer rasterizer(cellWidth, side, posed.scale);
    addLegs(rasterizer, posed);
    addTorso(rasterizer, posed);
    addArms(rasterizer, posed);
    addHead(rasterizer, posed);
    addHair(rasterizer, posed);
    addHat(rasterizer, posed);
    addProps(rasterizer, posed);
    return rasterizer.shade();
}

} // namespace grandstand
