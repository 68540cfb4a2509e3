#pragma once

#include "core/formats/OverwriteGuard.h"

#include <memory>

class QImage;

namespace grandstand {

/// Takes the pictures of a still or a clip, and writes them. Errors name the file.
class VideoWriter {
public:
    /// One picture, in the format of the name's extension, or else as PNG.
    static Result<std::unique_ptr<VideoWriter>> still(const std::string& path, const OverwriteGuard& guard);
    /// A video where the name ends in .mp4, which needs ffmpeg. Otherwise a picture a frame: "goal.png" gives
    /// "goal-0000.png" and on.
    static Result<std::unique_ptr<VideoWriter>> clip(const std::string& path, int width, int height,
                                                     double framesPerSecond, const OverwriteGuard& guard);

    /// A video that was not finished leaves no file, and any earlier one as it was.
    virtual ~VideoWriter() = default;

    virtual Result<> add(const QImage& picture) = 0;
    virtual Result<> finish() { return {}; }
};

bool isVideoName(const std::string& path);

/// Whether ffmpeg is on the search path.
bool canWriteVideo();

} // namespace grandstand
