#include "tests/support/TestImages.h"

#include "core/atlas/QtImage.h"

namespace grandstand {

void fillRectangle(Image& image, const QRect& rectangle, Color color) {
    for (int y = rectangle.top(); y <= rectangle.bottom(); ++y) {
        std::fill_n(&image.at(rectangle.left(), y), rectangle.width(), glm::u8vec4(color, 255));
    }
}

Image bandedImage(int width, int height, std::initializer_list<Color> bands) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        fillRectangle(image, {0, y, width, 1}, bands.begin()[y * std::ssize(bands) / height]);
    }
    return image;
}

std::string savePng(const QTemporaryDir& folder, const QString& name, const Image& image) {
    if (!asQImage(image).save(folder.filePath(name), "png")) {
        qFatal("%s cannot be written", qPrintable(folder.filePath(name)));
    }
    return folder.filePath(name).toStdString();
}

} // namespace grandstand
