#include "core/atlas/AtlasPacking.h"
#include "core/atlas/CharacterRasterizer.h"
#include "core/bake/Baker.h"
#include "core/export/PackSizes.h"
#include "core/formats/pack/PackFiles.h"
#include "core/runtime/pack/PackValidation.h"
#include "tests/support/ExpectError.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TempFolder.h"

#include <QTest>

using namespace grandstand;

namespace {

Project crowdOf(int figures, double megabytes) {
    Project project = simpleCrowdProject();
    addSimpleBlock(project, 8);
    for (int figure = 2; figure <= figures; ++figure) {
        project.people.add({{"figure " + std::to_string(figure)}, figure});
    }
    project.crowd.edit().characterMemory = megabytes;
    return project;
}

double spriteMegabytesOf(const Pack& pack) {
    Pack sprites;
    sprites.crowd.atlas = pack.crowd.atlas;
    return static_cast<double>(textureBytesOf(sprites)) / (1 << 20);
}

} // namespace

class CharacterBakeTest : public QObject {
    Q_OBJECT

    std::optional<TempFolder> m_cache;

private slots:
    void init() { qputenv("GRANDSTAND_CACHE", m_cache.emplace().path().c_str()); }

    void aPictureHoldsTheAlbedoTheMaskAndTheNormal() {
        // A square metre that faces +X, half of it under the tread.
        Mesh wall;
        wall.addQuad({{{0, -0.5F, 0.5F}, {0, -0.5F, -0.5F}, {0, 0.5F, -0.5F}, {0, 0.5F, 0.5F}}}, {255, 128, 255, 255},
                     {0, 0}, {0.01F, 0.01F});
        const std::array<TriangleRecord, 2> triangles{{{{0, 1, 2}}, {{0, 2, 3}}}};
        const CharacterSkin skin({Image(16, 16, {200, 200, 100, 255}), Mask(16, 16, {0, 255, 0, 0})});
        const MaskedImage picture =
            rasterizeCharacter({wall.vertices, triangles, skin},
                               {.yaw = glm::radians(60.0F), .texelsPerMetre = 100, .size = {200, 200}, .ground = 1});
        double covered = 0;
        for (const glm::u8vec4 texel : picture.color.texels) {
            covered += texel.a / 255.0;
        }
        VERIFY_WITHIN(covered, 100 * std::cos(glm::radians(30.0)) * 52, 60);
        QVERIFY(picture.color.at(100, 75) == glm::u8vec4(200, 100, 100, 255));
        // From 30 degrees round, the normal leans half way to the picture's right.
        const glm::u8vec4 mask = picture.mask.at(100, 75);
        QVERIFY(mask.x == 0 && mask.y == 255);
        VERIFY_WITHIN(mask.z, 128 + 127 * 0.5, 1);
        VERIFY_WITHIN(mask.w, 128, 1);
    }

    void theProposedDetailFitsTheBudget() {
        double before = 0;
        for (const double budget : {4, 12, 40}) {
            const Bake bake = Baker().bake(crowdOf(4, budget)).value();
            const double taken = spriteMegabytesOf(*bake.pack);
            QVERIFY2(taken <= budget && taken > before, qPrintable(QString("%1 of %2 MB").arg(taken).arg(budget)));
            before = taken;
        }
    }

    void noSpriteTouchesTheSideOrTheTopOfItsCell() {
        const Shared<Pack> pack = packOf(crowdOf(28, 160), true);
        const Atlas& atlas = *pack->crowd.atlas;
        for (int sprite = 0; std::cmp_less(sprite, atlas.sprites.size()); ++sprite) {
            const Image cell = spriteOf(atlas, sprite).color;
            int onEdge = 0;
            for (int y = 0; y < cell.height; ++y) {
                onEdge += int{cell.at(0, y).a == 255} + int{cell.at(cell.width - 1, y).a == 255};
            }
            for (int x = 0; x < cell.width; ++x) {
                onEdge += int{cell.at(x, 0).a == 255};
            }
            QVERIFY2(onEdge <= 2, qPrintable(QString("sprite %1").arg(sprite)));
        }
    }

    void aDetailPastTheBudgetIsNamedBeforeAnythingIsDrawn() {
        Project project = crowdOf(2, 8);
        CrowdSettings& crowd = project.crowd.edit();
        crowd.fitsCharacterMemory = false;
        crowd.characterDetail = {192, 16, 4, 8, 8, 4};
        const Bake undrawn = Baker().bake(project, {.pictures = false}).value();
        QVERIFY(m_cache->files().empty());
        const Problem& problem = undrawn.problems.at(0);
        QVERIFY(problem.severity == Problem::Severity::Error);
        VERIFY_SAYS(problem.message, "would take about", "8 MB");
        QVERIFY(spriteMegabytesOf(*packOf(project, true)) <= 8);
        problem.fix(project);
        QVERIFY(Baker().bake(project, {.pictures = false})->problems.empty());
    }

    void aDetailThatIsSetIsBaked() {
        Project project = crowdOf(1, 64);
        project.crowd.edit().fitsCharacterMemory = false;
        project.crowd.edit().characterDetail = {24, 6, 2, 1, 1, 3, ViewMirroring::Never};
        const Shared<Pack> pack = packOf(project, true);
        QCOMPARE(pack->crowd.atlas->cellWidth, 24);
        QCOMPARE(pack->crowd.atlas->sprites.size(), pack->crowd.characters.all.at(0).clips.size() * 6 * 2 * 3);
    }

    void theCacheGivesTheSameSpritesAndOutlastsDamage() {
        const Project project = crowdOf(2, 8);
        const Shared<Pack> drawn = packOf(project, true);
        const auto entries = m_cache->files();
        QCOMPARE(entries.size(), 2U);
        // Sprites that are read come all at once, and those that are drawn a frame at a time.
        const auto stepsOf = [&] {
            std::set<double> shares;
            const Shared<Pack> pack = Baker()
                                          .bake(project, {.progress =
                                                              [&](double share) {
                                                                  shares.insert(share);
                                                                  return true;
                                                              }})
                                          ->pack;
            const bool isSame = pack->crowd.atlas->color == drawn->crowd.atlas->color &&
                                pack->crowd.atlas->mask == drawn->crowd.atlas->mask &&
                                pack->crowd.characters.skins->color == drawn->crowd.characters.skins->color;
            return isSame ? shares.size() : 0;
        };
        QCOMPARE(stepsOf(), 3U);
        std::string changed = entries.begin()->second;
        changed[changed.size() / 2] ^= 1;
        m_cache->write(entries.begin()->first, changed);
        m_cache->write(entries.rbegin()->first, "cut");
        QVERIFY(stepsOf() > 10);
        QVERIFY(m_cache->files() == entries);

        qputenv("GRANDSTAND_CACHE", m_cache->write("a file", "").c_str());
        QVERIFY(stepsOf() > 10);
    }

    void aCancelledBakeStopsAndCanBeTakenUpAgain() {
        const Project project = crowdOf(3, 12);
        Baker baker;
        double furthest = 0;
        const Progress untilHalf = [&](double share) { return (furthest = share) < 0.5; };
        VERIFY_REFUSED(baker.bake(project, {.progress = untilHalf}), "cancelled");
        QVERIFY(furthest < 0.6 && m_cache->files().size() < 3);
        const Shared<Pack> resumed = baker.bake(project)->pack;
        init();
        QVERIFY(resumed->crowd.atlas->color == packOf(project, true)->crowd.atlas->color);
    }

    void flatArtAndCharactersShareAnAtlasAndOutlastAPack() {
        Project project = crowdOf(2, 16);
        project.people.add(flatArtPerson());
        const Shared<Pack> pack = packOf(project, true);
        const Pack::Crowd& crowd = pack->crowd;
        const auto normalOf = [&](const Pack::Person& person) {
            const MaskedImage front = spriteOf(*crowd.atlas, frontSpriteOf(person, crowd.characters, 0, Density::Full));
            return std::ranges::max(front.mask.texels, {}, [](glm::u8vec4 texel) { return texel.z; }).z;
        };
        QCOMPARE(crowd.atlas->cellWidth, 96);
        QVERIFY(normalOf(crowd.persons[0]) > 200 && normalOf(crowd.persons[1]) > 200 &&
                normalOf(crowd.persons[2]) == 0);

        const TempFolder folder;
        VERIFY_OK(writePack(*pack, folder.path()));
        const Pack::Crowd read = loadPack(folder.path(), true).value().crowd;
        const auto bytes = [](const auto& records) { return std::as_bytes(std::span(*records)); };
        QVERIFY(std::ranges::equal(bytes(read.characters.vertices), bytes(crowd.characters.vertices)));
        QVERIFY(std::ranges::equal(bytes(read.characters.bones), bytes(crowd.characters.bones)));
        for (std::size_t index = 0; index < crowd.atlas->color[0].texels.size(); ++index) {
            QVERIFY(crowd.atlas->color[0].texels[index].a == 0 ||
                    read.atlas->mask[0].texels[index] == crowd.atlas->mask[0].texels[index]);
        }
    }

    void aPackWhoseCharactersPointAstrayIsRefused() {
        const Shared<Pack> whole = packOf(crowdOf(1, 4), true);
        VERIFY_OK(validatePack(*whole));
        const auto with = [&](const auto& change) {
            Pack pack = *whole;
            change(pack.crowd, pack.crowd.characters.all[0]);
            return validatePack(pack);
        };
        const auto withRecord = [](auto& records, const auto& change) {
            auto copy = *records;
            change(copy[1]);
            records = Records(std::move(copy));
        };
        VERIFY_REFUSED(with([](auto& crowd, auto&) { crowd.persons[0].character = 1; }), "/crowd/persons/0/character");
        VERIFY_REFUSED(with([](auto& crowd, auto&) { crowd.persons[0].firstSprite = 1; }),
                       "/crowd/persons/0/firstSprite");
        VERIFY_REFUSED(with([](auto& crowd, auto&) { crowd.persons[0].skin = 1; }), "/crowd/persons/0/skin");
        VERIFY_REFUSED(with([](auto&, auto& own) { ++own.rows; }), "/crowd/characters/all/0/rows");
        VERIFY_REFUSED(with([](auto&, auto& own) { ++own.vertexCount; }), "/crowd/characters/all/0/firstVertex");
        VERIFY_REFUSED(with([](auto&, auto& own) { ++own.levels[2].count; }), "/crowd/characters/all/0/levels/2");
        VERIFY_REFUSED(with([](auto&, auto& own) { own.clips[0].entry = own.rows; }), "/clips/0/entry");
        VERIFY_REFUSED(with([](auto&, auto& own) { own.clips[0].stances.resize(5); }), "/clips/0/stances");
        VERIFY_REFUSED(with([](auto&, auto& own) { own.poseClips[0] = 99; }), "/poseClips");
        VERIFY_REFUSED(with([](auto&, auto& own) { own.grounds.push_back(0); }), "/grounds");
        VERIFY_REFUSED(with([&](auto& crowd, auto&) {
                           withRecord(crowd.characters.vertices, [](auto& each) { each.bones.y = 255; });
                       }),
                       "/crowd/characters/vertices record 1", "bone");
        VERIFY_REFUSED(with([&](auto& crowd, auto&) {
                           withRecord(crowd.characters.triangles, [](auto& each) { each.vertices.z = 65535; });
                       }),
                       "/crowd/characters/triangles record 1", "vertex");
        VERIFY_REFUSED(with([&](auto& crowd, auto&) {
                           withRecord(crowd.characters.bones, [](auto& each) { each.texel.x = NAN; });
                       }),
                       "/crowd/characters/bones record 1");
    }
};

QTEST_GUILESS_MAIN(CharacterBakeTest)
#include "CharacterBakeTest.moc"
