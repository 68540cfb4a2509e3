#pragma once

#include "preview/OffscreenRenderer.h"

namespace grandstand {

/// A still, or a run of pictures.
struct CaptureRange {
    /// The first picture, apart from its view.
    Frame frame;
    std::function<View(double time)> viewAt;
    /// 0 for a still.
    double seconds = 0;
    double framesPerSecond = 30;

    int frameCount() const { return std::max(1, static_cast<int>(std::lround(seconds * framesPerSecond))); }
};

/// Hands each picture to `keep`. `progress` is told the share that is done, and stops the work by returning false,
/// which is an error.
Result<> captureFrames(OffscreenRenderer& offscreen, const Shared<Pack>& pack, const CaptureRange& range,
                       const std::function<Result<>(const QImage&)>& keep, const std::function<bool(double)>& progress);

} // namespace grandstand
