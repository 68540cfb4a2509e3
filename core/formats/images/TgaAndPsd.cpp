#include "core/formats/images/TgaAndPsd.h"

#include "core/formats/images/ImageFaults.h"

#include <QtEndian>
#include <stb/stb_image.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

namespace grandstand {
namespace {

/// stb_image takes what lies past the end of a file for zeros, so this notes whether it asked for any.
struct StbSource {
    std::string_view rest;
    bool ranOut = false;

    static int read(void* self, char* into, int wanted) {
        StbSource& source = *static_cast<StbSource*>(self);
        const std::size_t count = source.rest.copy(into, wanted);
        source.rest.remove_prefix(count);
        source.ranOut = source.ranOut || count == 0;
        return static_cast<int>(count);
    }

    static void skip(void* self, int count) {
        std::string_view& rest = static_cast<StbSource*>(self)->rest;
        rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
    }

    static int isAtEnd(void* self) { return static_cast<StbSource*>(self)->rest.empty() ? 1 : 0; }
};

Result<Image> decodeWithStb(std::string_view bytes) {
    constexpr stbi_io_callbacks callbacks{StbSource::read, StbSource::skip, StbSource::isAtEnd};
    StbSource source{bytes};
    int width = 0;
    int height = 0;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> texels(
        stbi_load_from_callbacks(&callbacks, &source, &width, &height, &channels, STBI_rgb_alpha), stbi_image_free);
    if (source.ranOut) {
        return imageCutShort();
    }
    if (!texels) {
        return fail("is damaged: its pixels cannot be decoded");
    }
    Image image(width, height);
    std::memcpy(&image.texels[0].x, texels.get(), image.texels.size() * sizeof(glm::u8vec4));
    return image;
}

struct TgaHeader {
    static constexpr std::size_t size = 18;

    explicit TgaHeader(std::string_view bytes) : m_bytes(bytes) {}

    std::size_t byteAt(std::size_t at) const { return static_cast<unsigned char>(m_bytes[at]); }
    std::size_t wordAt(std::size_t at) const { return qFromLittleEndian<quint16>(m_bytes.data() + at); }

    std::size_t paletteKind() const { return byteAt(1); }
    /// 1 for a palette, 2 for true colour and 3 for grey.
    std::size_t colorKind() const { return byteAt(2) & ~8U; }
    bool isCompressed() const { return (byteAt(2) & 8U) != 0; }
    std::size_t width() const { return wordAt(12); }
    std::size_t height() const { return wordAt(14); }
    std::size_t bitsPerPixel() const { return byteAt(16); }
    bool declaresAlpha() const { return (byteAt(17) & 15U) != 0; }
    bool runsRightToLeft() const { return (byteAt(17) & 16U) != 0; }

    std::size_t idLength() const { return byteAt(0); }
    std::size_t paletteLength() const { return wordAt(5); }
    std::size_t bitsPerPaletteEntry() const { return byteAt(7); }
    std::size_t uncompressedFileSize() const {
        return size + idLength() + paletteKind() * paletteLength() * ((bitsPerPaletteEntry() + 7) / 8) +
               width() * height() * ((bitsPerPixel() + 7) / 8);
    }

private:
    std::string_view m_bytes;
};

} // namespace

bool isTga(std::string_view bytes) {
    if (bytes.size() < TgaHeader::size) {
        return false;
    }
    const TgaHeader header(bytes);
    const std::size_t bits = header.bitsPerPixel();
    return header.colorKind() >= 1 && header.colorKind() <= 3 &&
           header.paletteKind() == (header.colorKind() == 1 ? 1 : 0) &&
           (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

Result<Image> decodeTga(std::string_view bytes, int maxSide) {
    const TgaHeader header(bytes);
    auto image = checkImageSize(header.width(), header.height(), maxSide).and_then([&]() -> Result<Image> {
        if (!header.isCompressed() && bytes.size() < header.uncompressedFileSize()) {
            return imageCutShort();
        }
        return decodeWithStb(bytes);
    });
    if (!image) {
        return image;
    }
    // A fourth channel that the header does not call alpha, and that is all zeros, is padding.
    if (!header.declaresAlpha() && std::ranges::all_of(image->texels, [](glm::u8vec4 texel) { return texel.a == 0; })) {
        std::ranges::for_each(image->texels, [](glm::u8vec4& texel) { texel.a = 255; });
    }
    for (int y = 0; header.runsRightToLeft() && y < image->height; ++y) {
        std::reverse(&image->at(0, y), &image->at(0, y) + image->width);
    }
    return image;
}

bool isPsd(std::string_view bytes) {
    return bytes.starts_with("8BPS");
}

Result<Image> decodePsd(std::string_view bytes, int maxSide) {
    constexpr std::size_t headerSize = 26;
    constexpr std::size_t rgbMode = 3;
    constexpr auto modeNames =
        std::to_array<std::string_view>({"bitmap", "greyscale", "indexed", "RGB", "CMYK", "unknown", "unknown",
                                         "multichannel", "duotone", "Lab", "unknown"});
    constexpr int versionOffset = 4;
    constexpr int modeOffset = 24;
    if (bytes.size() < headerSize) {
        return imageCutShort();
    }
    const auto wordAt = [&](std::size_t at) -> std::size_t { return qFromBigEndian<quint16>(bytes.data() + at); };
    const auto longAt = [&](std::size_t at) -> std::size_t { return qFromBigEndian<quint32>(bytes.data() + at); };
    const auto unread = [](const std::string& kind) {
        return fail("is " + kind + ", which cannot be read; save it as an 8-bit RGB PSD, or as a PNG");
    };
    if (wordAt(versionOffset) != 1) {
        return unread("a PSB file");
    }
    if (wordAt(modeOffset) != rgbMode) {
        return unread("a PSD in " + std::string(modeNames[std::min(wordAt(modeOffset), modeNames.size() - 1)]) +
                      " mode");
    }
    // The palette, the resources and the layers each begin with their length. The picture follows them.
    std::size_t picture = headerSize;
    for (int section = 0; section < 3 && picture + 4 <= bytes.size(); ++section) {
        picture += 4 + longAt(picture);
    }
    if (picture + 4 > bytes.size()) {
        return imageCutShort();
    }
    constexpr int depthOffset = 22;
    constexpr int widthOffset = 18;
    constexpr int heightOffset = 14;
    // stb_image unpacks every compressed picture as if it had 8 bits.
    const std::size_t bits = wordAt(depthOffset);
    const bool isCompressed = wordAt(picture) != 0;
    if (bits != 8 && (bits != 16 || isCompressed)) {
        return unread((isCompressed ? "a compressed PSD of " : "a PSD of ") + std::to_string(bits) + " bits a channel");
    }
    return checkImageSize(longAt(widthOffset), longAt(heightOffset), maxSide).and_then([&] {
        return decodeWithStb(bytes);
    });
}

} // namespace grandstand
