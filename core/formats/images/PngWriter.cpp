#include "core/base/Hash.h"
#include "core/formats/files/Deflate.h"
#include "core/formats/images/Images.h"

#include <algorithm>
#include <cstring>

// libpng can use only zlib, and cannot choose the colours that nothing reads.

namespace grandstand {
namespace {

/// Numbered as in a PNG file. Its other two never beat these on a pack's pictures by a hundredth.
enum class PngFilter : char { None, Left, Above };

std::string bigEndianWord(std::size_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

std::string pngChunk(const std::string& typeAndData) {
    constexpr std::size_t typeBytes = 4;
    return bigEndianWord(typeAndData.size() - typeBytes) + typeAndData + bigEndianWord(crc32Of(typeAndData));
}

class PngWriter {
public:
    /// `cutOut` may be null.
    PngWriter(const Image& image, const Image* cutOut)
        : m_image(image), m_cutOut(cutOut),
          m_channels(std::ranges::all_of(image.texels, [](glm::u8vec4 texel) { return texel.a == 255; }) ? 3 : 4) {}

    std::string write() const {
        constexpr char bitsPerChannel = 8;
        constexpr char rgb = 2;
        constexpr char rgba = 6;
        std::string rows;
        rows.reserve(m_image.texels.size() * m_channels + m_image.height);
        appendRows(rows, 0, m_image.height, bestFilter());
        const std::string header = bigEndianWord(m_image.width) + bigEndianWord(m_image.height) +
                                   std::string{bitsPerChannel, m_channels == 3 ? rgb : rgba, 0, 0, 0};
        return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR" + header) + pngChunk("IDAT" + deflatedAsZlib(rows)) +
               pngChunk("IEND");
    }

private:
    /// By trying each on some bands of rows.
    PngFilter bestFilter() const {
        constexpr int bandRows = 8;
        constexpr int rowsPerBand = 128;
        const int bands = m_image.height / rowsPerBand + 1;
        return std::ranges::min({trial(PngFilter::None, bands, bandRows), trial(PngFilter::Left, bands, bandRows),
                                 trial(PngFilter::Above, bands, bandRows)})
            .second;
    }

    std::pair<std::size_t, PngFilter> trial(PngFilter filter, int bands, int bandRows) const {
        std::string rows;
        for (int band = 0; band < bands; ++band) {
            const int first = std::max(0, (2 * band + 1) * m_image.height / (2 * bands) - bandRows / 2);
            appendRows(rows, first, std::min(first + bandRows, m_image.height), filter);
        }
        return {deflated(rows).size(), filter};
    }

    /// For each column of row `y` and one more at each side, the alphas of that row and its neighbours, or-ed.
    void findPaint(int y, std::vector<std::uint8_t>& paint) const {
        const glm::u8vec4* above = &m_cutOut->at(0, std::max(y - 1, 0));
        const glm::u8vec4* own = &m_cutOut->at(0, y);
        const glm::u8vec4* below = &m_cutOut->at(0, std::min(y + 1, m_image.height - 1));
        for (int x = 0, width = m_image.width; x < width; ++x) {
            paint[x + 1] = above[x].a | own[x].a | below[x].a;
        }
    }

    void appendRows(std::string& rows, int first, int end, PngFilter filter) const {
        const std::size_t width = m_image.width;
        const std::size_t channels = m_channels;
        std::vector<std::uint8_t> paint(width + 2, 1);
        // As a decoder will have it. A trial's band starts from nothing, as the image does.
        std::vector<glm::u8vec4> above(width, glm::u8vec4(0));
        // With room for the last texel's alpha, even where that is left out.
        std::vector<char> row(width * channels + 1);
        for (int y = first; y < end; ++y) {
            if (m_cutOut != nullptr) {
                findPaint(y, paint);
            }
            const glm::u8vec4* texels = &m_image.at(0, y);
            glm::u8vec4 left(0);
            for (std::size_t x = 0; x < width; ++x) {
                const glm::u8vec4 neighbour = filter == PngFilter::Above ? above[x] : left;
                const bool isRead = (paint[x] | paint[x + 1] | paint[x + 2]) != 0;
                const glm::u8vec4 texel = isRead ? texels[x] : neighbour;
                const glm::u8vec4 stored = filter == PngFilter::None ? texel : texel - neighbour;
                std::memcpy(&row[x * channels], &stored, sizeof(stored));
                left = above[x] = texel;
            }
            rows += static_cast<char>(filter);
            rows.append(row.data(), width * channels);
        }
    }

    const Image& m_image;
    const Image* m_cutOut;
    int m_channels;
};

} // namespace

std::string encodePng(const Image& image) {
    return PngWriter(image, nullptr).write();
}

std::string encodeCutOutPng(const Image& image, const Image& cutOut) {
    return PngWriter(image, &cutOut).write();
}

} // namespace grandstand
