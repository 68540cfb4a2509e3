#include "core/art/spectators/SpectatorArt.h"

#include "core/art/spectators/BodyParts.h"

namespace grandstand {

int figureCount() {
    return static_cast<int>(figures::people().size());
}

int figureFrameCount(Pose pose) {
    return pose == Pose::Watching || pose == Pose::Praying || pose == Pose::HeadInHands ? 1 : 2;
}

MaskedImage drawFigure(int figure, Pose pose, int frame, Side side, int cellWidth) {
    using namespace figures;
    const Figure posed = posedFigure(figure, pose, frame % figureFrameCount(pose));
    Relief relief(cellWidth, side, posed.scale);
    addLegs(relief, posed);
    addTorso(relief, posed);
    addArms(relief, posed);
    addHead(relief, posed);
    addHair(relief, posed);
    addHat(relief, posed);
    addProps(relief, posed);
    return relief.develop();
}

} // namespace grandstand
