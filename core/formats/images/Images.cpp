#include "core/formats/images/Images.h"

#include "core/atlas/QtImage.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/images/Dds.h"
#include "core/formats/images/ImageFaults.h"
#include "core/formats/images/JpegCheck.h"
#include "core/formats/images/TgaAndPsd.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace grandstand {
namespace {

Result<Image> decodeWithQt(std::string_view bytes, int maxSide, ImageOrientation orientation) {
    // Qt's own limit would refuse a sheet of 8192 px, so the size is checked here.
    [[maybe_unused]] static const bool unlimited = (QImageReader::setAllocationLimit(0), true);
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(orientation == ImageOrientation::Upright);
    const QSize size = reader.size();
    if (const auto fits = size.isValid() ? checkImageSize(size.width(), size.height(), maxSide) : Result<>(); !fits) {
        return tl::unexpected(fits.error());
    }
    // Qt reads a damaged JPEG or a short BMP without complaint, and fills in the rest.
    if (const auto whole = isJpeg(bytes) ? checkJpeg(bytes) : Result<>(); !whole) {
        return tl::unexpected(whole.error());
    }
    if (bytes.starts_with("BM") && bytes.size() > 6 && qFromLittleEndian<quint32>(bytes.data() + 2) > bytes.size()) {
        return imageCutShort();
    }
    const QImage image = size.isValid() ? reader.read() : QImage();
    if (image.isNull()) {
        return fail("is damaged, or is not a PNG, JPEG, TGA, DDS, TIFF, WebP, PSD or BMP image");
    }
    return fromQImage(image);
}

} // namespace

Result<Image> decodeImage(std::string_view bytes, int maxSide, ImageOrientation orientation) {
    return isDds(bytes)   ? decodeDds(bytes, maxSide)
           : isPsd(bytes) ? decodePsd(bytes, maxSide)
           : isTga(bytes) ? decodeTga(bytes, maxSide)
                          : decodeWithQt(bytes, maxSide, orientation);
}

Result<Image> loadImage(const std::string& path) {
    return readFile(path, maxImageFileBytes)
        .and_then([](const std::string& bytes) { return decodeImage(bytes, maxImageSide, ImageOrientation::Upright); })
        .map_error(errorIn(path));
}

} // namespace grandstand
