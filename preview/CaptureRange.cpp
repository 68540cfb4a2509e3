#include "preview/CaptureRange.h"

#include <QImage>

namespace grandstand {

Result<> captureFrames(OffscreenRenderer& offscreen, const Shared<Pack>& pack, const CaptureRange& range,
                       const std::function<Result<>(const QImage&)>& keep,
                       const std::function<bool(double)>& progress) {
    Frame frame = range.frame;
    Result<> done;
    for (int index = 0; done && index < range.frameCount(); ++index) {
        frame.time = range.frame.time + index / range.framesPerSecond;
        frame.view = range.viewAt(frame.time);
        done =
            offscreen.capture(pack, frame, [&](double share) { return progress((index + share) / range.frameCount()); })
                .and_then([&](const QImage& picture) { return picture.isNull() ? fail("cancelled") : keep(picture); });
    }
    return done;
}

} // namespace grandstand
