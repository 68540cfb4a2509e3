#include "core/formats/Images.h"

#include "core/formats/Files.h"
#include "core/sprites/QtImage.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>

namespace grandstand {

Result<Image> decodeImage(std::string_view bytes, int maxSide) {
    // Qt's own limit would refuse a sheet of 8192 px, so the size is checked here.
    [[maybe_unused]] static const bool unlimited = (QImageReader::setAllocationLimit(0), true);
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    if (std::int64_t{size.width()} * size.height() > std::int64_t{maxSide} * maxSide) {
        return fail("is " + std::to_string(size.width()) + " x " + std::to_string(size.height()) +
                    " px, over the limit of " + std::to_string(maxSide) + " x " + std::to_string(maxSide));
    }
    const QImage image = size.isValid() ? reader.read() : QImage();
    if (image.isNull()) {
        return fail("is damaged, or is not a PNG or JPEG image");
    }
    return fromQImage(image);
}

Result<Image> loadImage(const std::string& path) {
    auto image = readFile(path, 512 * mebibyte).and_then([](const std::string& bytes) { return decodeImage(bytes); });
    if (!image) {
        return fail(path, image.error());
    }
    return image;
}

std::string encodePng(const Image& image) {
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    // A light compression, since a crowd's sheet has some twenty million texels.
    writer.setCompression(20);
    writer.write(asQImage(image));
    return buffer.data().toStdString();
}

} // namespace grandstand
