#include "core/atlas/AtlasPacking.h"
#include "core/atlas/ShelfPacking.h"
#include "tests/support/TestImages.h"

#include <QTest>

using namespace grandstand;

namespace {

/// A cell of 96 x 224 texels, whose coarsest level has texels of 32.
Shared<AtlasSprite> paintedSprite(const QRect& painted, Color color = pureRed) {
    Image cell(96, 224);
    fillRectangle(cell, painted, color);
    return share(AtlasSprite({cell, Mask(96, 224)}, SpriteTrim::Outline));
}

QRect rectangleOf(glm::ivec2 corner, glm::ivec2 size) {
    return {corner.x, corner.y, size.x, size.y};
}

/// Of many sizes and places, some on the cell's edges.
QRect nthRectangle(int index) {
    return QRect(index * 7 % 90, index * 31 % 200, 1 + index * 13 % 96, 1 + index * 53 % 224) & QRect(0, 0, 96, 224);
}

Atlas atlasOfRectangles(int count) {
    std::vector<Shared<AtlasSprite>> sprites(count);
    for (int index = 0; index < count; ++index) {
        sprites[index] = paintedSprite(nthRectangle(index), Color(index, 0, 0));
    }
    return packAtlas(sprites);
}

bool liesApartWithinItsPages(const PageLayout& layout, const std::vector<glm::ivec2>& sizes) {
    std::vector<std::vector<QRect>> pages(layout.pages);
    for (std::size_t index = 0; const auto& [page, corner] : layout.places) {
        const QRect own = rectangleOf(corner, sizes[index++]);
        if (!rectangleOf({0, 0}, layout.pageSize).contains(own) ||
            std::ranges::any_of(pages.at(page), [&](const QRect& other) { return other.intersects(own); })) {
            return false;
        }
        pages[page].push_back(own);
    }
    return true;
}

} // namespace

class AtlasPackingTest : public QObject {
    Q_OBJECT

private slots:
    void anOutlineHasAMarginAndIsCentredInASlotOnTheCellsRows() {
        const Atlas atlas = packAtlas({paintedSprite({24, 56, 48, 168})});
        const SpriteRecord record = atlas.sprites[0];
        QCOMPARE(rectangleOf(record.inCell, record.size), QRect(23, 55, 50, 169));
        QCOMPARE(rectangleOf(slotCornerInCell(atlas, 0), atlas.slotOf(0, 0).size), QRect(16, 48, 64, 176));
        QCOMPARE(QSize(atlas.pageWidth, atlas.pageHeight), QSize(64, 176));
        QCOMPARE(atlas.color.size(), 5U);
    }

    void aClearCellTakesTheLeastSlot() {
        const Atlas atlas = packAtlas({paintedSprite({})});
        QCOMPARE(QSize(atlas.pageWidth, atlas.pageHeight), QSize(16, 16));
    }

    void everySpriteComesBackInItsPlaceInTheCell() {
        const Atlas atlas = atlasOfRectangles(100);
        for (int sprite = 0; sprite < 100; ++sprite) {
            Image cell = spriteOf(atlas, sprite).color;
            std::ranges::replace_if(cell.texels, [](glm::u8vec4 texel) { return texel.a == 0; }, glm::u8vec4(0));
            Image painted(96, 224);
            fillRectangle(painted, nthRectangle(sprite), Color(sprite, 0, 0));
            QVERIFY(cell == painted);
            QCOMPARE(slotCornerInCell(atlas, sprite).y % 16, 0);
        }
    }

    void anAtlasOfLessDetailKeepsItsSlotsAndOutlines() {
        const Atlas whole = atlasOfRectangles(100);
        for (const int dropped : {1, 2}) {
            const Atlas smaller = withoutFinestLevels(whole, dropped);
            const int texel = 1 << dropped;
            for (int sprite = 0; sprite < 100; ++sprite) {
                QVERIFY(slotImageOf(smaller, sprite, 0).color == slotImageOf(whole, sprite, dropped).color);
                const glm::ivec2 shift = texel * slotCornerInCell(smaller, sprite) - slotCornerInCell(whole, sprite);
                QVERIFY(std::abs(shift.x) <= texel / 2 && shift.y == 0);
                const SpriteRecord& record = smaller.sprites[sprite];
                const QRect outline = rectangleOf(glm::ivec2(record.inCell) * texel, glm::ivec2(record.size) * texel);
                QVERIFY(QRect(0, 0, 96, 224).contains(outline));
                QVERIFY(outline.contains(nthRectangle(sprite).translated(shift.x, 0)));
            }
        }
    }

    void equalCellsFormAGridInTheirOrder() {
        const PageLayout layout = packOnShelves(std::vector(4, glm::ivec2(256)));
        QVERIFY(layout.pageSize == glm::ivec2(512));
        for (int index = 0; index < 4; ++index) {
            QVERIFY(layout.places[index].corner == 256 * glm::ivec2(index % 2, index / 2));
        }
    }

    void pagesAreFewFullAndAtMost4096_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("pages");
        QTest::addColumn<int>("longestSide");
        // The slots below have a mean of 16,640 texels.
        QTest::newRow("within 2048") << 228 << 1 << 2048;
        QTest::newRow("nearly a whole page") << 960 << 1 << 4096;
        QTest::newRow("just over a page") << 1020 << 2 << 4096;
        QTest::newRow("the most sprites") << 4464 << 5 << 4096;
    }

    void pagesAreFewFullAndAtMost4096() {
        QFETCH(int, count);
        QFETCH(int, pages);
        QFETCH(int, longestSide);
        std::vector<glm::ivec2> sizes(count);
        for (int index = 0; index < count; ++index) {
            sizes[index] = {index % 2 == 0 ? 64 : 96, index % 4 < 2 ? 192 : 224};
        }
        const PageLayout layout = packOnShelves(sizes);
        QCOMPARE(layout.pages, pages);
        QVERIFY(std::max(layout.pageSize.x, layout.pageSize.y) <= longestSide);
        QVERIFY(layout.pageSize % 32 == glm::ivec2(0));
        QVERIFY(layout.pageSize.x * layout.pageSize.y * pages < 1.12 * 16'640 * count);
        QVERIFY(liesApartWithinItsPages(layout, sizes));
    }

    void aSpriteOnALaterPageIsFoundThere() {
        // A page holds 42 x 18 whole cells.
        std::vector sprites(42 * 18, paintedSprite({0, 0, 96, 224}));
        sprites.push_back(paintedSprite({0, 0, 96, 224}, pureBlue));
        const Atlas atlas = packAtlas(sprites, AtlasStorage::Compressed);
        QCOMPARE(atlas.sprites[42 * 18].page, 1);
        for (int level = 0; level < 5; ++level) {
            QCOMPARE(atlas.color[level].texels.empty(), 96 >> level > 24);
            QVERIFY(Color(slotImageOf(atlas, 42 * 18, level).color.at(1, 1)) == pureBlue);
            QVERIFY(Color(slotImageOf(atlas, 0, level).color.at(1, 1)) == pureRed);
        }
    }
};

QTEST_GUILESS_MAIN(AtlasPackingTest)
#include "AtlasPackingTest.moc"
