#include "core/formats/images/Images.h"
#include "core/atlas/QtImage.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/formats/images/SharedImages.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestImages.h"

#include <QBuffer>
#include <QTest>
#include <QtEndian>

using namespace grandstand;
using namespace std::string_literals;

// ImageMagick wrote the files in tests/fixtures/images. Each is 16 x 8 px in four quarters: red and green above, blue
// and clear below.

namespace {

std::string imageFixture(const std::string& name) {
    return contentsOf(fixture("images/" + name));
}

std::string withField(std::string bytes, std::size_t at, std::uint32_t value) {
    qToLittleEndian(value, bytes.data() + at);
    return bytes;
}

/// Of 4 x 4 px.
std::string ddsOf(const std::string& fourCc, const std::string& data) {
    std::string header = "DDS " + std::string(124, '\0');
    for (const auto& [at, value] : {std::pair(4, 124), {12, 4}, {16, 4}, {76, 32}, {80, 4}}) {
        header = withField(header, at, value);
    }
    return header.replace(84, 4, fourCc) + data;
}

std::string dx10Of(std::uint32_t format, const std::string& data) {
    return ddsOf("DX10", withField(std::string(20, '\0'), 0, format) + data);
}

std::string jpegOf(const Image& image) {
    QBuffer buffer;
    asQImage(image).save(&buffer, "jpg", 100);
    return buffer.data().toStdString();
}

} // namespace

class ImagesTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindGivesItsPixelsAndIsDamagedOnceCut_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"plain.tga", "rle.tga", "lzw.tif", "lossless.webp", "rle.psd", "deep.psd", "none.dds", "dxt5.dds"}) {
            QTest::newRow(name) << name;
        }
    }

    void everyKindGivesItsPixelsAndIsDamagedOnceCut() {
        QFETCH(QString, name);
        const std::string bytes = imageFixture(name.toStdString());
        const auto image = decodeImage(bytes);
        VERIFY_OK(image);
        QCOMPARE(std::pair(image->width, image->height), std::pair(16, 8));
        QVERIFY(image->at(1, 1) == glm::u8vec4(pureRed, 255) && image->at(14, 1) == glm::u8vec4(pureGreen, 255));
        QVERIFY(image->at(1, 6) == glm::u8vec4(pureBlue, 255) && image->at(14, 6).a == 0);
        VERIFY_REFUSED(decodeImage(bytes, 11), "16 x 8 px, over the limit");
        // A TIFF ends in tags that the pixels do not need.
        for (std::size_t length = 0; length < (name.endsWith("tif") ? bytes.size() / 2 : bytes.size() - 1); ++length) {
            VERIFY_REFUSED(decodeImage(bytes.substr(0, length)), "damaged");
        }
    }

    void aTgaFollowsItsHeader() {
        // Two 32-bit pixels, red and then blue, from right to left, whose fourth bytes are not alpha.
        const auto image = decodeImage("\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x20\x10\0\0\xff\0\xff\0\0\0"s);
        VERIFY_OK(image);
        QVERIFY((image->texels == std::vector{glm::u8vec4(pureBlue, 255), glm::u8vec4(pureRed, 255)}));
    }

    void eachDdsEncodingGivesItsTexels() {
        // In each block the first texel takes the second of two end values, and the others the first.
        const std::string redThenBlue = "\x00\xf8\x1f\x00\1\0\0\0"s;
        const auto channel = [](int first, int second) {
            return std::string{static_cast<char>(first), static_cast<char>(second)} + "\1\0\0\0\0\0"s;
        };
        const std::string alphas = "\x3f\0\0\0\0\0\0\0"s;
        const std::vector<std::tuple<std::string, glm::u8vec4, glm::u8vec4>> files{
            {ddsOf("DXT1", redThenBlue), {0, 0, 255, 255}, {255, 0, 0, 255}},
            {dx10Of(72, redThenBlue), {0, 0, 255, 255}, {255, 0, 0, 255}},
            {ddsOf("DXT3", alphas + redThenBlue), {0, 0, 255, 255}, {255, 0, 0, 0x33}},
            {dx10Of(77, channel(200, 90) + redThenBlue), {0, 0, 255, 90}, {255, 0, 0, 200}},
            {ddsOf("ATI1", channel(200, 90)), {90, 90, 90, 255}, {200, 200, 200, 255}},
            {dx10Of(83, channel(200, 90) + channel(30, 60)), {90, 60, 0, 255}, {200, 30, 0, 255}},
            {dx10Of(28, "\1\2\3\4\5\6\7\x08" + std::string(56, '\0')), {1, 2, 3, 4}, {5, 6, 7, 8}},
            {dx10Of(85, "\x00\xf8\xe0\x07"s + std::string(28, '\0')), {255, 0, 0, 255}, {0, 255, 0, 255}}};
        for (const auto& [bytes, first, second] : files) {
            const auto image = decodeImage(bytes);
            VERIFY_OK(image);
            QVERIFY(image->at(0, 0) == first && image->at(1, 0) == second);
            VERIFY_REFUSED(decodeImage(bytes.substr(0, bytes.size() - 1)), "cut short");
        }
    }

    void aKindThatCannotBeReadIsNamed() {
        const std::string block(16, '\0');
        VERIFY_REFUSED(decodeImage(dx10Of(98, block)), "DDS in BC7", "BC1 to BC5");
        VERIFY_REFUSED(decodeImage(dx10Of(95, block)), "BC6H");
        VERIFY_REFUSED(decodeImage(dx10Of(10, block)), "floating-point");
        VERIFY_REFUSED(decodeImage(ddsOf("BC5S", block)), "BC5S");
        VERIFY_REFUSED(decodeImage(withField(ddsOf("DXT5", block), 112, 0xfe00)), "cube map");
        VERIFY_REFUSED(decodeImage(imageFixture("cmyk.psd")), "PSD in CMYK");
    }

    void aPictureIsTurnedUprightAndATextureIsNot() {
        // EXIF orientation 6 puts the stored top on the right.
        const std::string exif = "\xff\xe1\0\x22"
                                 "Exif\0\0MM\0\x2a\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0"s;
        const TempFolder scratch;
        const std::string path =
            scratch.write("fan.jpg", jpegOf(bandedImage(48, 32, {pureRed, pureBlue})).insert(2, exif));
        const Shared<Image> texture = loadSharedImage(path).value();
        QVERIFY(texture->width == 48 && texture->at(4, 4).r > 240 && texture->at(4, 28).b > 240);
        const Shared<Image> picture = loadSharedPicture(path).value();
        QVERIFY(picture->width == 32 && picture->at(28, 4).r > 240 && picture->at(4, 4).b > 240);
        QVERIFY(loadImage(path).value() == *picture);
    }

    void aJpegThatLacksPixelsIsDamagedThoughItEndsProperly() {
        const std::string whole = jpegOf(bandedImage(400, 400, {pureRed, pureBlue, pureGreen}));
        VERIFY_OK(decodeImage(whole + "a trailer that some cameras add"));
        VERIFY_REFUSED(decodeImage(whole.substr(0, whole.size() / 2)), "damaged", "cut short");
        VERIFY_REFUSED(decodeImage(whole.substr(0, whole.size() / 2) + "\xff\xd9"), "damaged");
    }

    void aProjectFindsFilesThatAnotherMachineNamed() {
        const TempFolder scratch;
        for (const char* name : {"art/My Fan.png", "art/100%25.png", "art/100%.png", "twin/a.png", "twin/A.png"}) {
            scratch.write(name, "x");
        }
        for (const auto& [named, found] : {std::pair("art/My%20Fan.png", "art/My Fan.png"),
                                           {"art/100%25.png", "art/100%25.png"},
                                           {"ART/100%.PNG", "art/100%.png"},
                                           {R"(Art\\my fan.png)", "art/My Fan.png"},
                                           {R"(C:\\Users\\ana\\Art\\my fan.PNG)", "art/My Fan.png"},
                                           {R"(\\\\studio\\share\\art\\My Fan.png)", "art/My Fan.png"},
                                           {"twin/a.PNG", "twin/a.PNG"},
                                           {"gone/art/My Fan.png", "gone/art/My Fan.png"}}) {
            const auto project = loadProject(
                scratch.write("crowd.grandstand",
                              R"({"format": "grandstand-project", "version": 2, "people": [{"id": "p", "pictures": [)"
                              R"({"id": "q", "file": ")"s +
                                  named + R"("}]}]})"));
            VERIFY_OK(project);
            QVERIFY2(project->people[0].pictures[0].file.ends_with("/"s + found), named);
            QCOMPARE(contentsOf(project->people[0].pictures[0].file), contentsOf(scratch.path(found)));
        }
    }
};

QTEST_GUILESS_MAIN(ImagesTest)
#include "ImagesTest.moc"
