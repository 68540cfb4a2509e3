#include "core/formats/Images.h"

#include "core/formats/Files.h"
#include "core/sprites/QtImage.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>
#include <png.h>

namespace grandstand {
namespace {

/// Qt reads such a JPEG or BMP without complaint, and fills in the rest.
bool isCutShort(std::string_view bytes) {
    const auto byteAt = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(bytes[at]); };
    if (bytes.starts_with("BM") && bytes.size() > 6) {
        return qFromLittleEndian<quint32>(bytes.data() + 2) > bytes.size();
    }
    constexpr std::string_view startOfImage = "\xff\xd8";
    constexpr std::string_view endOfImage = "\xff\xd9";
    constexpr std::size_t marker = 0xff;
    constexpr std::size_t startOfScan = 0xda;
    if (!bytes.starts_with(startOfImage)) {
        return false;
    }
    // The segments before the first scan may hold a thumbnail, which has an end of its own.
    std::size_t at = startOfImage.size();
    while (at + 4 <= bytes.size() && byteAt(at) == marker && byteAt(at + 1) != startOfScan) {
        at += byteAt(at + 1) == marker ? 1 : 2 + qFromBigEndian<quint16>(bytes.data() + at + 2);
    }
    return bytes.find(endOfImage, at) == std::string_view::npos;
}

} // namespace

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
    if (isCutShort(bytes)) {
        return fail("is damaged: it is cut short");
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
