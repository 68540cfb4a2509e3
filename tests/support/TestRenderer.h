#pragma once

#include "core/base/Color.h"
#include "preview/OffscreenRenderer.h"

#include <QImage>

namespace grandstand {

/// One renderer for many pictures. Ends the test program where there is no OpenGL or a picture fails.
class TestRenderer {
public:
    TestRenderer();

    QImage render(const Shared<Pack>& pack, const Frame& frame);

private:
    std::unique_ptr<OffscreenRenderer> m_offscreen;
};

inline Color colorAt(const QImage& picture, int x, int y) {
    return rgb(picture.pixel(x, y));
}

/// What `Frame::onlyCrowd` draws on.
inline constexpr Color crowdBackground{41, 43, 48};

template <class Predicate>
int countPixels(const QImage& picture, Predicate holds) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            count += holds(colorAt(picture, x, y)) ? 1 : 0;
        }
    }
    return count;
}

} // namespace grandstand
