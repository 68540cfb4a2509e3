#include "core/art/plants/PlantArt.h"
#include "core/art/spectators/SpectatorArt.h"
#include "core/atlas/AtlasPacking.h"
#include "core/atlas/Mips.h"
#include "core/atlas/QtImage.h"
#include "core/atlas/RasterCopy.h"
#include "core/templates/Templates.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TestImages.h"

using namespace grandstand;

namespace {

/// Which of a character's eight yaws.
enum class Side { Front = 0, Back = 4 };

bool isSolid(glm::u8vec4 texel) {
    return texel.a >= 128;
}

/// The share of a picture that a GPU would draw at a size of `pixels`, cropped to `shown`: filtered bilinearly, clamped
/// at the edges and cut at one half.
double drawnShare(const Image& image, glm::ivec2 pixels, const TexelRectangle& shown) {
    int drawn = 0;
    const glm::ivec2 last(image.width - 1, image.height - 1);
    for (int y = shown.corner.y; y < shown.corner.y + shown.size.y; ++y) {
        for (int x = shown.corner.x; x < shown.corner.x + shown.size.x; ++x) {
            const glm::vec2 at = glm::clamp((glm::vec2(x, y) + 0.5F) * glm::vec2(last + 1) / glm::vec2(pixels) - 0.5F,
                                            glm::vec2(0), glm::vec2(last));
            const glm::ivec2 low(at);
            const glm::ivec2 high = glm::min(low + 1, last);
            const glm::vec2 part = at - glm::vec2(low);
            const auto row = [&](int index) {
                return glm::mix<float>(image.at(low.x, index).a, image.at(high.x, index).a, part.x);
            };
            drawn += glm::mix(row(low.y), row(high.y), part.y) >= 127.5F ? 1 : 0;
        }
    }
    return static_cast<double>(drawn) / (pixels.x * pixels.y);
}

/// In red and white.
Image inTeamColors(MaskedImage sprite) {
    for (std::size_t index = 0; glm::u8vec4 & texel : sprite.color.texels) {
        const int kept = 255 - sprite.mask.texels[index++].x;
        texel = {texel.r, texel.g * kept / 255, texel.b * kept / 255, texel.a};
    }
    return sprite.color;
}

/// The share of the texels solid in either picture that plainly differ.
double difference(const Image& first, const Image& second) {
    int solid = 0;
    int different = 0;
    for (std::size_t index = 0; index < first.texels.size(); ++index) {
        const glm::u8vec4 one = first.texels[index];
        const glm::u8vec4 other = second.texels[index];
        if (isSolid(one) || isSolid(other)) {
            ++solid;
            different += glm::distance(glm::vec4(one), glm::vec4(other)) > 30 ? 1 : 0;
        }
    }
    return static_cast<double>(different) / solid;
}

/// The solid texels of a cell, in widths of the cell from the middle of its bottom edge.
Bounds extentOf(const Image& image) {
    Bounds bounds;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (isSolid(image.at(x, y))) {
                bounds.add(glm::vec3(x + 0.5 - image.width / 2.0, image.height - y - 0.5, 0) /
                           static_cast<float>(image.width));
            }
        }
    }
    return bounds;
}

/// The built-in people at the default detail, with a block to seat them in.
Project seatedTemplate() {
    Project project = findTemplate("empty")->build();
    project.crowd.edit().fitsCharacterMemory = false;
    project.crowd.edit().characterMemory = 512;
    project.stands.add({{"stand", "Stand"}}).blocks.add({{"block", "Block"}});
    return project;
}

} // namespace

class AtlasTest : public QObject {
    Q_OBJECT

    const Pack::Crowd m_crowd = packOf(seatedTemplate(), true)->crowd;
    const Atlas& m_atlas = *m_crowd.atlas;

    const PackCharacter& characterOf(std::size_t person) const {
        return m_crowd.characters.all[m_crowd.persons[person].character];
    }

    const CharacterClip& clipOf(std::size_t person, BuiltInPose pose) const {
        return characterOf(person).clips[characterOf(person).poseClips[static_cast<int>(pose)]];
    }

    /// Standing, and seen from level.
    MaskedImage cellOf(std::size_t person, BuiltInPose pose, Side side = Side::Front, int frame = 0) const {
        const CharacterClip& clip = clipOf(person, pose);
        return spriteOf(m_atlas, m_crowd.persons[person].firstSprite + clip.firstSprite +
                                     static_cast<int>(side) * clip.frames + frame);
    }

    Image imageOf(std::size_t person, BuiltInPose pose, Side side = Side::Front, int frame = 0) const {
        return inTeamColors(cellOf(person, pose, side, frame));
    }

    /// In metres from the middle of the tread.
    Bounds standingExtentOf(std::size_t person, BuiltInPose pose) const {
        const Bounds cell = extentOf(cellOf(person, pose).color);
        const auto scale = static_cast<float>(m_crowd.persons[person].scale);
        const glm::vec3 tread(0, characterOf(person).grounds.front(), 0);
        return {cell.low * scale - tread, cell.high * scale - tread};
    }

private slots:
    void initTestCase() {
        QCOMPARE(std::ssize(m_crowd.persons), figureCount());
        QCOMPARE(characterOf(0).yaws, 8);
    }

    void builtInMeshesAreSmallWellWeightedAndAsTallAsTheHeadLine() {
        for (int figure = 0; figure < figureCount(); ++figure) {
            const Character character = builtInCharacter(figure);
            for (std::size_t bone = 0; bone < humanoidBoneNames.size(); ++bone) {
                QVERIFY(character.humanoid[static_cast<HumanoidBone>(bone)] > 0);
            }
            QCOMPARE(character.model.parts.size(), std::size_t{1});
            const RiggedPart& body = character.model.parts.front();
            QVERIFY(body.vertices.size() < 2300 && body.indices.size() / 3 <= 3500);
            const std::vector<Joint>& joints = character.model.joints;
            const std::vector<glm::mat4> atRest = skinMatricesOf(joints, restPoseOf(joints));
            Bounds bounds;
            for (const RiggedVertex& vertex : body.vertices) {
                bounds.add(vertex.position);
                VERIFY_WITHIN(glm::dot(vertex.weights, glm::vec4(1)), 1, 1e-5);
                QVERIFY(std::is_sorted(&vertex.weights.x, &vertex.weights.x + 4, std::greater()));
                VERIFY_WITHIN(glm::length(vertex.normal), 1, 1e-4);
                VERIFY_WITHIN(glm::distance(skinned(vertex, atRest).position, vertex.position), 0, 1e-5);
            }
            VERIFY_WITHIN(bounds.low.y, 0, 1e-3);
            VERIFY_WITHIN(bounds.high.y, 1.735, 0.035);
        }
    }

    void builtInTexturesAreSmallAndHaveFourFaces() {
        for (int figure = 0; figure < figureCount(); ++figure) {
            const Character character = builtInCharacter(figure);
            const Image texture = character.drawTexture(0).color;
            QVERIFY(texture.width <= 256 && texture.height <= 320);
            QCOMPARE(shareOf(texture.texels, isSolid), 1.0);
            Bounds face;
            for (const RiggedVertex& vertex : character.model.parts.front().vertices) {
                const glm::vec2 texel = vertex.uv * float{characterTextureSide};
                QVERIFY(texel.x < static_cast<float>(texture.width) && texel.y < static_cast<float>(texture.height));
                if (vertex.isFace) {
                    face.add(glm::vec3(texel, 0));
                }
            }
            QVERIFY(!face.empty());
            std::vector<Image> others;
            for (int expression = 0; expression < expressionCount; ++expression) {
                const glm::vec2 shift = character.faceStep * static_cast<float>(expression * characterTextureSide);
                const Image image =
                    cropped(texture, glm::ivec2(glm::vec2(face.low) + shift), glm::ivec2(face.high - face.low));
                for (const Image& other : others) {
                    VERIFY_WITHIN(difference(image, other), 0.16, 0.15);
                }
                others.push_back(image);
            }
        }
    }

    void atLeast24PeopleDifferInEveryPose() {
        QVERIFY(m_crowd.persons.size() >= 24);
        for (int pose = 0; pose < builtInPoseCount; ++pose) {
            for (const Side side : {Side::Front, Side::Back}) {
                std::vector<Image> others;
                for (std::size_t person = 0; person < m_crowd.persons.size(); ++person) {
                    const Image image = imageOf(person, static_cast<BuiltInPose>(pose), side);
                    for (const Image& other : others) {
                        QVERIFY(difference(image, other) > 0.2);
                    }
                    others.push_back(image);
                }
            }
        }
    }

    /// Somebody with a flag or a scarf plays the same clip in several poses.
    void everybodyWithFreeHandsHasEightPosesFromBothSides() {
        for (int person = 0; person < figureCount(); ++person) {
            if (builtInCharacter(person).mannerisms.prop != Prop::None) {
                continue;
            }
            std::vector<Image> others;
            for (int index = 0; index < 2 * builtInPoseCount; ++index) {
                const Image image =
                    imageOf(person, static_cast<BuiltInPose>(index / 2), index % 2 == 0 ? Side::Front : Side::Back);
                for (const Image& other : others) {
                    QVERIFY2(difference(image, other) > 0.01, qPrintable(QString("%1 %2").arg(person).arg(index)));
                }
                others.push_back(image);
            }
        }
    }

    void posesThatMoveHaveFrames() {
        using enum BuiltInPose;
        for (std::size_t person = 0; person < m_crowd.persons.size(); ++person) {
            for (const BuiltInPose pose : {Clapping, ArmsSpread, FistsUp, ScarfOverhead, HandsJoined}) {
                QVERIFY2(clipOf(person, pose).frames >= 2,
                         qPrintable(QString("%1 %2").arg(person).arg(clipOf(person, pose).name.c_str())));
                QVERIFY(difference(imageOf(person, pose), imageOf(person, pose, Side::Front, 1)) > 0.02);
            }
        }
    }

    void peopleHaveHumanProportionsAndStandOnTheTread() {
        for (std::size_t person = 0; person < m_crowd.persons.size(); ++person) {
            VERIFY_WITHIN(characterOf(person).standingHead, 1.735, 0.035);
            const Bounds figure = standingExtentOf(person, BuiltInPose::Watching);
            VERIFY_WITHIN(figure.low.y, 0, 0.03);
            VERIFY_WITHIN(figure.high.y, 1.7, 0.15);
            // Elbows stand well out from hands on hips.
            const bool isAkimbo =
                builtInCharacter(static_cast<int>(person)).mannerisms.idlePose == IdlePose::HandsOnHips;
            VERIFY_WITHIN(figure.high.x - figure.low.x, isAkimbo ? 0.7 : 0.55, 0.25);
            QVERIFY(standingExtentOf(person, BuiltInPose::ArmsSpread).high.y > figure.high.y + 0.1);
        }
    }

    void noSpriteIsCutOffByItsCellOrItsBillboard() {
        const double texel = 1.0 / m_atlas.cellWidth;
        for (int sprite = 0; sprite < std::ssize(m_atlas.sprites); ++sprite) {
            const Bounds figure = extentOf(spriteOf(m_atlas, sprite).color);
            QVERIFY2(figure.low.x > texel - 0.5 && figure.high.x < 0.5 - texel &&
                         figure.high.y < (m_atlas.cellHeight - 1) * texel,
                     qPrintable(QString::number(sprite)));
            VERIFY_WITHIN((m_atlas.cellHeight - m_atlas.sprites[sprite].inCell.y) * texel - figure.high.y, 3 * texel,
                          3 * texel);
        }
    }

    void clothesTakeTwoTeamColoursOnNeutralGrey() {
        int inBothColors = 0;
        for (int figure = 0; figure < figureCount(); ++figure) {
            const MaskedImage texture = builtInCharacter(figure).drawTexture(0);
            glm::ivec2 masked(0);
            for (std::size_t index = 0; index < texture.mask.texels.size(); ++index) {
                const glm::ivec4 mask = texture.mask.texels[index];
                const glm::ivec4 color = texture.color.texels[index];
                QVERIFY(mask.x + mask.y <= 255 && mask.z == 0 && mask.w == 0);
                if (mask.x + mask.y > 250) {
                    ++masked[mask.x > mask.y ? 0 : 1];
                    VERIFY_WITHIN(color.r, color.b, 20);
                }
            }
            QVERIFY(masked.x > 1000);
            inBothColors += masked.y > 100 ? 1 : 0;
        }
        QVERIFY(inBothColors >= 24);
    }

    void everyLevelKeepsItsCoverage() {
        // A cell of 48 by 112 texels halves three times.
        QCOMPARE(m_atlas.color.size(), std::size_t{4});
        for (int level = 1; level < std::ssize(m_atlas.color); ++level) {
            double worst = 0;
            std::size_t strays = 0;
            for (int sprite = 0; sprite < std::ssize(m_atlas.sprites); ++sprite) {
                const double top = shareOf(slotImageOf(m_atlas, sprite, 0).color.texels, isSolid);
                const TexelRectangle slot = m_atlas.slotOf(sprite, 0);
                const SpriteRecord& outline = m_atlas.sprites[sprite];
                const double drawn = drawnShare(slotImageOf(m_atlas, sprite, level).color, slot.size,
                                                {glm::ivec2(outline.onPage) - slot.corner, outline.size});
                worst = std::max(worst, std::abs(drawn / top - 1));
                strays += std::abs(drawn / top - 1) < 0.05 ? 0 : 1;
            }
            const double texels =
                shareOf(m_atlas.color[level].texels, isSolid) / shareOf(m_atlas.color[0].texels, isSolid);
            qInfo("Level %d: the worst sprite is drawn %.1f%% off, and the sheet has %.1f%% of its solid texels", level,
                  100 * worst, 100 * texels);
            // Of thousands of sprites, a few have limbs that fall badly between the texels.
            QVERIFY(worst < 0.07 && strays <= m_atlas.sprites.size() / 200);
            VERIFY_WITHIN(texels, 1, 0.05);
        }
    }

    void thinTwigsKeepTheirCoverageToo() {
        const std::vector<MaskedImage> levels = buildMips({drawTwig(TwigKind::Oak, 0, 256)}, 7);
        for (const MaskedImage& level : levels) {
            VERIFY_WITHIN(drawnShare(level.color, {256, 256}, {.size = {256, 256}}) /
                              shareOf(levels[0].color.texels, isSolid),
                          1, 0.05);
        }
    }

    void neitherANeighbourNorAClearTexelBleedsIn() {
        MaskedImage green{Image(48, 112, {pureMagenta, 0}), Mask(48, 112, {0, 255, 0, 0})};
        fillRectangle(green.color, {0, 31, 21, 81}, pureGreen);
        for (int y = 31; y < 112; ++y) {
            std::fill_n(&green.mask.at(0, y), 21, glm::u8vec4(255, 0, 0, 0));
        }
        std::vector sprites(100,
                            share(AtlasSprite({bandedImage(48, 112, {pureMagenta}), {48, 112}}, SpriteTrim::Outline)));
        sprites[50] = share(AtlasSprite(green, SpriteTrim::Outline));
        const Atlas atlas = packAtlas(sprites);
        for (int level = 0; level < std::ssize(atlas.color); ++level) {
            const MaskedImage sprite = slotImageOf(atlas, 50, level);
            QCOMPARE(shareOf(sprite.color.texels, [](glm::u8vec4 texel) { return Color(texel) == pureGreen; }), 1.0);
            QCOMPARE(shareOf(sprite.mask.texels, [](glm::u8vec4 texel) { return texel == glm::u8vec4(255, 0, 0, 0); }),
                     1.0);
        }
    }

    /// Half of white's light is 255 √½ on the screen.
    void levelsAverageLight() {
        QCOMPARE(buildMips({bandedImage(2, 2, {pureWhite, Color(0)})}, 2)[1].color.at(0, 0).g, 180);
    }

    void theBuiltInPeopleFitTwoPagesThatAreSmallerThanTheirCells() {
        qInfo("%zu sprites on pages of %d x %d", m_atlas.sprites.size(), m_atlas.pageWidth, m_atlas.pageHeight);
        QVERIFY(m_atlas.pages <= 2);
        QVERIFY(m_atlas.pages * m_atlas.pageWidth * m_atlas.pageHeight <
                0.8 * 48 * 112 * static_cast<double>(m_atlas.sprites.size()));
    }
};

QTEST_GUILESS_MAIN(AtlasTest)
#include "AtlasTest.moc"
