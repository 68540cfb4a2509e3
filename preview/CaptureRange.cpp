#include "preview/CaptureRange.h"

#include <QImage>

namespace grandstand {

Result<> shoot(Offscreen& offscreen, const Shared<Pack>& pack, const Take& take,
               const std::function<Result<>(const QImage&)>& keep, const std::function<bool(double)>& progress) {
    Frame frame = take.frame;
    Result<> done;
    for (int index = 0; done && index < take.frameCount(); ++index) {
        frame.time = take.frame.time + index / take.framesPerSecond;
        frame.view = take.viewAt(frame.time);
        done =
            offscreen.capture(pack, frame, [&](double share) { return progress((index + share) / take.frameCount()); })
                .and_then([&](const QImage& picture) { return picture.isNull() ? fail("cancelled") : keep(picture); });
    }
    return done;
}

} // namespace grandstand
