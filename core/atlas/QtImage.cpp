#include "core/atlas/QtImage.h"

#include <cstring>

namespace grandstand {

QImage asQImage(const Image& image) {
    return {reinterpret_cast<const uchar*>(image.texels.data()), image.width, image.height, QImage::Format_RGBA8888};
}

Image fromQImage(const QImage& image) {
    const QImage bytes = image.convertToFormat(QImage::Format_RGBA8888);
    Image copy(bytes.width(), bytes.height());
    for (int y = 0; y < copy.height; ++y) {
        std::memcpy(&copy.at(0, y).x, bytes.constScanLine(y), sizeof(glm::u8vec4) * copy.width);
    }
    return copy;
}

Image resized(const Image& image, int width, int height) {
    const QImage weighted = asQImage(image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return fromQImage(weighted.scaled(width, height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

Image resizedUnweighted(const Image& image, int width, int height) {
    // Qt leaves the channels of a premultiplied picture as they are.
    const QImage channels(reinterpret_cast<const uchar*>(image.texels.data()), image.width, image.height,
                          QImage::Format_RGBA8888_Premultiplied);
    QImage scaled = channels.scaled(width, height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    scaled.reinterpretAsFormat(QImage::Format_RGBA8888);
    return fromQImage(scaled);
}

} // namespace grandstand
