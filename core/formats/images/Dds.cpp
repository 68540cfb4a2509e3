#include "core/formats/images/Dds.h"

#include "core/atlas/QtImage.h"
#include "core/formats/images/ImageFaults.h"

#include <QtEndian>
#include <squish.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace grandstand {
namespace {

/// How a DDS file stores its texels: in blocks, or else as words of `bits` with a mask for each channel.
struct DdsEncoding {
    /// 1 to 5 for BC1 to BC5.
    int blockKind = 0;
    std::uint32_t bits = 0;
    /// Of red, green, blue and alpha.
    std::array<std::uint64_t, 4> masks{};
    bool isPremultiplied = false;

    std::size_t bytesPerBlock() const { return blockKind == 1 || blockKind == 4 ? 8 : 16; }
    std::size_t bytesFor(std::size_t width, std::size_t height) const {
        return blockKind > 0 ? (width + 3) / 4 * ((height + 3) / 4) * bytesPerBlock() : width * height * (bits / 8);
    }
};

constexpr std::size_t ddsHeaderSize = 128;
constexpr std::size_t dx10HeaderSize = 20;

/// Where the headers' fields are, in bytes from the start of the file.
namespace ddsOffset {
constexpr std::size_t height = 12;
constexpr std::size_t width = 16;
constexpr std::size_t formatFlags = 80;
constexpr std::size_t fourCc = 84;
constexpr std::size_t bitsPerPixel = 88;
constexpr std::size_t redMask = 92;
constexpr std::size_t greenMask = 96;
constexpr std::size_t blueMask = 100;
constexpr std::size_t alphaMask = 104;
constexpr std::size_t caps2 = 112;
constexpr std::size_t dxgiFormat = 128;
constexpr std::size_t miscFlags2 = 144;
} // namespace ddsOffset

std::uint32_t ddsField(std::string_view bytes, std::size_t at) {
    return qFromLittleEndian<quint32>(bytes.data() + at);
}

tl::unexpected<Error> unreadDds(const std::string& kind) {
    return fail("is a DDS " + kind +
                ", which cannot be read; save it as a flat texture, uncompressed or in BC1 to BC5");
}

/// `format` is a DXGI_FORMAT. Most have three numbers in a row: typeless, linear and sRGB.
Result<DdsEncoding> dxgiEncoding(std::uint32_t format) {
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        DdsEncoding encoding;
    };
    constexpr DdsEncoding bgra{.bits = 32, .masks = {0xff0000, 0xff00, 0xff, 0xff000000}};
    constexpr DdsEncoding bgrx{.bits = 32, .masks = {0xff0000, 0xff00, 0xff, 0}};
    constexpr auto readable =
        std::to_array<Run>({{11, 11, {0, 64, {0xffff, 0xffff0000, 0xffff00000000, 0xffff000000000000}}},
                            {23, 24, {0, 32, {0x3ff, 0xffc00, 0x3ff00000, 0xc0000000}}},
                            {27, 29, {0, 32, {0xff, 0xff00, 0xff0000, 0xff000000}}},
                            {35, 35, {0, 32, {0xffff, 0xffff0000, 0, 0}}},
                            {48, 49, {0, 16, {0xff, 0xff00, 0, 0}}},
                            {56, 56, {0, 16, {0xffff, 0xffff, 0xffff, 0}}},
                            {60, 61, {0, 8, {0xff, 0xff, 0xff, 0}}},
                            {65, 65, {0, 8, {0, 0, 0, 0xff}}},
                            {70, 72, {1}},
                            {73, 75, {2}},
                            {76, 78, {3}},
                            {79, 80, {4}},
                            {82, 83, {5}},
                            {85, 85, {0, 16, {0xf800, 0x7e0, 0x1f, 0}}},
                            {86, 86, {0, 16, {0x7c00, 0x3e0, 0x1f, 0x8000}}},
                            {87, 87, bgra},
                            {88, 88, bgrx},
                            {90, 91, bgra},
                            {92, 93, bgrx},
                            {115, 115, {0, 16, {0xf00, 0xf0, 0xf, 0xf000}}}});
    for (const Run& run : readable) {
        if (format >= run.first && format <= run.last) {
            return run.encoding;
        }
    }
    constexpr std::array<std::uint32_t, 9> floats{2, 6, 10, 16, 26, 34, 41, 54, 67};
    return unreadDds(format >= 97 && format <= 99             ? "in BC7"
                     : format >= 94 && format <= 96           ? "in BC6H"
                     : format == 81                           ? "in signed BC4"
                     : format == 84                           ? "in signed BC5"
                     : std::ranges::count(floats, format) > 0 ? "of floating-point values"
                                                              : "in DXGI format " + std::to_string(format));
}

/// Files from before DirectX 10 name their encoding by four letters, or by a D3DFORMAT number in their place.
Result<DdsEncoding> fourCcEncoding(std::string_view code) {
    constexpr int dxgiSixteenBitRgba = 11;
    static const std::map<std::string_view, DdsEncoding> readable{
        {"DXT1", {1}}, {"DXT2", {.blockKind = 2, .isPremultiplied = true}},
        {"DXT3", {2}}, {"DXT4", {.blockKind = 3, .isPremultiplied = true}},
        {"DXT5", {3}}, {"ATI1", {4}},
        {"BC4U", {4}}, {"ATI2", {5}},
        {"BC5U", {5}}};
    if (const auto found = readable.find(code); found != readable.end()) {
        return found->second;
    }
    const std::uint32_t number = ddsField(code, 0);
    if (constexpr std::uint32_t sixteenBitRgba = 36; number == sixteenBitRgba) {
        return dxgiEncoding(dxgiSixteenBitRgba);
    }
    const bool isText = std::ranges::all_of(code, [](char letter) { return letter >= ' ' && letter <= '~'; });
    return unreadDds(isText                           ? "in " + std::string(code)
                     : number >= 111 && number <= 116 ? "of floating-point values"
                                                      : "in Direct3D format " + std::to_string(number));
}

Result<DdsEncoding> maskedEncoding(std::string_view bytes) {
    constexpr std::uint32_t hasAlpha = 0x1;
    constexpr std::uint32_t alphaOnly = 0x2;
    constexpr std::uint32_t palette = 0x20;
    constexpr std::uint32_t trueColor = 0x40;
    constexpr std::uint32_t yuv = 0x200;
    constexpr std::uint32_t luminance = 0x20000;
    const std::uint32_t flags = ddsField(bytes, ddsOffset::formatFlags);
    if ((flags & (alphaOnly | trueColor | luminance)) == 0 || (flags & palette) != 0) {
        return unreadDds((flags & palette) != 0 ? "with a palette"
                         : (flags & yuv) != 0   ? "in YUV"
                                                : "of signed values");
    }
    DdsEncoding encoding{.bits = ddsField(bytes, ddsOffset::bitsPerPixel)};
    if (encoding.bits == 0 || encoding.bits > 32 || encoding.bits % 8 != 0) {
        return fail("is damaged: it claims " + std::to_string(encoding.bits) + " bits a pixel");
    }
    const bool isGrey = (flags & luminance) != 0;
    encoding.masks = {ddsField(bytes, ddsOffset::redMask),
                      ddsField(bytes, isGrey ? ddsOffset::redMask : ddsOffset::greenMask),
                      ddsField(bytes, isGrey ? ddsOffset::redMask : ddsOffset::blueMask),
                      (flags & (hasAlpha | alphaOnly)) != 0 ? ddsField(bytes, ddsOffset::alphaMask) : 0};
    return encoding;
}

void unpackMasked(Image& image, const char* data, const DdsEncoding& encoding) {
    for (glm::u8vec4& texel : image.texels) {
        std::array<char, 8> stored{};
        std::copy_n(data, encoding.bits / 8, stored.begin());
        data += encoding.bits / 8;
        const std::uint64_t word = qFromLittleEndian<quint64>(stored.data());
        texel = {0, 0, 0, 255};
        for (int channel = 0; channel < 4; ++channel) {
            if (const std::uint64_t mask = encoding.masks[channel]; mask != 0) {
                const int shift = std::countr_zero(mask);
                const std::uint64_t most = mask >> shift;
                texel[channel] = static_cast<std::uint8_t>((((word & mask) >> shift) * 255 + most / 2) / most);
            }
        }
    }
}

/// libsquish decodes neither BC4 nor BC5. Each of their channels is coded as BC3 codes alpha, so it is read as that.
void unpackChannels(Image& image, const char* data, const DdsEncoding& encoding) {
    const std::size_t blocks = encoding.bytesFor(image.width, image.height) / encoding.bytesPerBlock();
    const bool isGrey = encoding.blockKind == 4;
    std::vector<char> asBc3(16 * blocks);
    Image alphas(image.width, image.height);
    std::ranges::fill(image.texels, glm::u8vec4(0, 0, 0, 255));
    for (int channel = 0; channel < (isGrey ? 1 : 2); ++channel) {
        for (std::size_t block = 0; block < blocks; ++block) {
            std::copy_n(data + block * encoding.bytesPerBlock() + std::size_t{8} * channel, 8, &asBc3[16 * block]);
        }
        squish::DecompressImage(&alphas.texels[0].x, image.width, image.height, asBc3.data(), squish::kDxt5);
        for (std::size_t index = 0; index < image.texels.size(); ++index) {
            std::fill_n(&image.texels[index][channel], isGrey ? 3 : 1, alphas.texels[index].a);
        }
    }
}

Image unpackDds(int width, int height, const char* data, const DdsEncoding& encoding) {
    Image image(width, height);
    if (encoding.blockKind == 0) {
        unpackMasked(image, data, encoding);
    } else if (encoding.blockKind <= 3) {
        constexpr std::array<int, 3> kinds{squish::kDxt1, squish::kDxt3, squish::kDxt5};
        squish::DecompressImage(&image.texels[0].x, width, height, data, kinds[encoding.blockKind - 1]);
    } else {
        unpackChannels(image, data, encoding);
    }
    if (encoding.isPremultiplied) {
        return fromQImage(QImage(&image.texels[0].x, width, height, QImage::Format_RGBA8888_Premultiplied));
    }
    return image;
}

} // namespace

bool isDds(std::string_view bytes) {
    return bytes.starts_with("DDS ");
}

Result<Image> decodeDds(std::string_view bytes, int maxSide) {
    constexpr std::uint32_t hasFourCc = 0x4;
    constexpr std::uint32_t cubeMap = 0x200;
    constexpr std::uint32_t volume = 0x200000;
    constexpr std::uint32_t premultipliedAlpha = 2;
    if (bytes.size() < ddsHeaderSize) {
        return imageCutShort();
    }
    const std::string_view code =
        (ddsField(bytes, ddsOffset::formatFlags) & hasFourCc) != 0 ? bytes.substr(ddsOffset::fourCc, 4) : "";
    const bool isDx10 = code == "DX10";
    const std::size_t start = ddsHeaderSize + (isDx10 ? dx10HeaderSize : 0);
    if (bytes.size() < start) {
        return imageCutShort();
    }
    if (const std::uint32_t shape = ddsField(bytes, ddsOffset::caps2); (shape & (cubeMap | volume)) != 0) {
        return unreadDds((shape & cubeMap) != 0 ? "cube map" : "volume");
    }
    auto encoding = isDx10         ? dxgiEncoding(ddsField(bytes, ddsOffset::dxgiFormat))
                    : code.empty() ? maskedEncoding(bytes)
                                   : fourCcEncoding(code);
    if (!encoding) {
        return tl::unexpected(encoding.error());
    }
    constexpr unsigned alphaModeMask = 7U;
    if (isDx10) {
        encoding->isPremultiplied = (ddsField(bytes, ddsOffset::miscFlags2) & alphaModeMask) == premultipliedAlpha;
    }
    const std::uint32_t height = ddsField(bytes, ddsOffset::height);
    const std::uint32_t width = ddsField(bytes, ddsOffset::width);
    return checkImageSize(width, height, maxSide).and_then([&]() -> Result<Image> {
        if (bytes.size() - start < encoding->bytesFor(width, height)) {
            return imageCutShort();
        }
        return unpackDds(static_cast<int>(width), static_cast<int>(height), bytes.data() + start, *encoding);
    });
}

} // namespace grandstand
