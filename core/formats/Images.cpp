#include "core/formats/Images.h"

#include "core/formats/Files.h"
#include "core/sprites/QtImage.h"

#include <QBuffer>
#include <QImageReader>
#include <png.h>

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
    auto image =
        readFile(path, maxImageFileBytes).and_then([](const std::string& bytes) { return decodeImage(bytes); });
    if (!image) {
        return fail(path, image.error());
    }
    return image;
}

std::string encodePng(const Image& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGBA,
                  // A crowd's sheet has some twenty million texels, and Qt's writer tries every filter on each.
                  .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    const auto bytes = std::make_unique_for_overwrite<char[]>(size);
    const bool written = png_image_write_to_memory(&png, bytes.get(), &size, 0, image.texels.data(), 0, nullptr) != 0;
    return {bytes.get(), written ? size : 0};
}

} // namespace grandstand
