#include "core/bake/Baker.h"
#include "core/atlas/AtlasCompression.h"
#include "core/atlas/AtlasPacking.h"
#include "core/export/PackSizes.h"
#include "core/formats/pack/PackFiles.h"
#include "core/templates/Templates.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TestImages.h"

using namespace grandstand;

namespace {

std::vector<SeatRecord> recordsOf(const Project& project) {
    return *packOf(project)->crowd.seats;
}

/// What stays with a seat whatever is built round it.
auto assignmentOf(const SeatRecord& seat) {
    return std::tuple(seat.look, seat.fillOrder, seat.seed);
}

} // namespace

class BakerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// A little of everything, and quick to bake.
    Project smallGround() {
        Project project = simpleCrowdProject();
        project.crowd.edit().spriteWidth = 48;
        addSimpleBlock(project, 20, 4).structure = Structure::Solid;
        project.stands.edit(0).roof = true;
        addSimpleBlock(project, 10, 2, "away").position.x = 9;
        project.people.edit(0).pictures.add({{"picture"}, savePng(m_folder, "fan.png", bandedImage(8, 28, {pureRed}))});
        project.people.add({{"other", "other"}})
            .pictures.add(
                {{"other picture"}, savePng(m_folder, "other.png", bandedImage(8, 28, {pureBlue, pureWhite}))});
        project.scenarios.edit(0).events.add({{"event"}});
        project.zones.add({{"zone"}});
        project.cameras.add({{"camera"}});
        project.models.add({{"model"}, m_folder.filePath("canopy.obj").toStdString()});
        QFile canopy(m_folder.filePath("canopy.obj"));
        if (canopy.open(QIODevice::WriteOnly)) {
            canopy.write("v 5 4 -38\nv 12 4 -38\nv 9 4 -44\nf 1 2 3\n");
        }
        return project;
    }

private slots:
    void twoBakesGiveTheSameBytes() {
        Project project = findTemplate("national-stadium")->build();
        project.people.ownItems().resize(3);
        QVERIFY(encodePack(*packOf(project, true)) == encodePack(*packOf(project, true)));
    }

    void afterAnyEditAnIncrementalBakeEqualsAFullOne() {
        const Project original = smallGround();
        Project project = original;
        Baker baker;
        std::set<const Schema*> done;
        int edits = 0;
        forEachItem(original, [&](const Path& path) {
            if (!done.insert(path.back().schema).second) {
                return;
            }
            for (const Parameter& parameter : path.back().schema->parameters) {
                if (const auto value = anotherValue(path, parameter)) {
                    project = original;
                    QVERIFY(baker.bake(project));
                    parameter.set(editItem(project, path.back().item->id), *value);
                    QVERIFY(baker.bake(project, {.draft = true}));
                    QVERIFY2(encodePack(*baker.bake(project)->pack) == encodePack(*packOf(project, true)),
                             (mention(path) + ": " + std::string(parameter.key)).c_str());
                    ++edits;
                }
            }
        });
        QVERIFY(edits > 100);
    }

    void afterItemsComeAndGoAnIncrementalBakeEqualsAFullOne() {
        Project project = smallGround();
        const Project league = findTemplate("league-ground")->build();
        const std::vector<std::function<void()>> edits{
            [&] { project.people.add({{"built in"}, 5}); },
            [&] { std::ranges::reverse(project.people.ownItems()); },
            [&] { std::ranges::reverse(project.stands.ownItems()); },
            [&] { edit<Block>(project, "block 0").paint = {{1, 2, 3, "neutral"}}; },
            [&] { project.species.add(league.species[0]); },
            [&] { project.trees.add({{"tree"}, league.species[0].id}); },
            [&] { project.species.edit(0).leafGroups.edit(0).size = 1; },
            [&] { project.people.ownItems().pop_back(); },
            [&] { project.models = {}; },
            [&] { project.stands = {}; }};
        Baker baker;
        for (const auto& change : edits) {
            change();
            QVERIFY(encodePack(*baker.bake(project)->pack) == encodePack(*packOf(project, true)));
        }
    }

    void compressedAtlasesComeBackWhole() {
        Project project = smallGround();
        project.crowd.edit().spriteWidth = 96;
        project.species.add(findTemplate("league-ground")->build().species[0]);
        project.trees.add({{"tree"}, project.species[0].id});
        const std::vector<std::function<void()>> edits{
            [] {}, [&] { project.people.add({{"built in"}, 5}); },
            [&] { project.profile = project.profiles.add({{"half", "half"}, {}, AtlasSize::Half}).id; }};
        Baker baker;
        for (const auto& change : edits) {
            change();
            const Shared<Pack> whole = packOf(project, true);
            const Shared<Pack> compressed = baker.bake(project, {.compressesAtlases = true})->pack;
            QVERIFY(compressed->crowd.atlas->color[0].texels.empty());
            QVERIFY(compressed->species[0].impostors[0].atlas->color[0].texels.empty());
            QCOMPARE(textureBytesOf(*compressed), textureBytesOf(*whole));
            QVERIFY(encodePack(decompressed(*compressed)) == encodePack(*whole));
            QVERIFY(encodePack(*baker.bake(project)->pack) == encodePack(*whole));
        }
    }

    void anEditToATableSharesEveryLargePart() {
        Project project = smallGround();
        Baker baker;
        const Shared<Pack> before = baker.bake(project)->pack;
        edit<Mode>(project, "goal").amplitude = 0.3;
        const Shared<Pack> after = baker.bake(project)->pack;
        QCOMPARE(after->crowd.modes[modeCalled(*after, "goal")].amplitude, 0.3);
        QVERIFY(after->crowd.seats.isSameAs(before->crowd.seats) && after->crowd.atlas == before->crowd.atlas);
        QVERIFY(after->crowd.links.isSameAs(before->crowd.links));
        QVERIFY(std::ranges::equal(after->scenery, before->scenery, {}, &Piece::model, &Piece::model));
        QVERIFY(after->scenarios[0].match.events.isSameAs(before->scenarios[0].match.events));
    }

    void benchesFollowTheirSizeAndTheirBlocksRows() {
        Project project = simpleCrowdProject();
        const Id block = addSimpleBlock(project, 6, 1).id;
        Baker baker;
        const auto benches = [&] {
            const Shared<Pack> pack = baker.bake(project, {.pictures = false})->pack;
            QList<int> lengths;
            for (const LinkRecord& link : pack->crowd.links) {
                lengths += link.benchSeats;
            }
            return lengths;
        };
        project.crowd.edit().benchSize = 8;
        QCOMPARE(benches(), QList({6, 0, 0, 0, 0, 0}));
        project.crowd.edit().benchSize = 4;
        QCOMPARE(benches(), QList({4, 0, 0, 0, 2, 0}));
        edit<Block>(project, block).rows = 2;
        QCOMPARE(benches(), QList({4, 0, 0, 0, 2, 0, 4, 0, 0, 0, 2, 0}));
    }

    void aFileThatChangesReloadsAndOneThatGoesIsAProblem() {
        const Project project = smallGround();
        Baker baker;
        const auto shirt = [](const Bake& bake) { return spriteOf(*bake.pack->crowd.atlas, 0).color.at(24, 60); };
        QVERIFY(shirt(*baker.bake(project)) == glm::u8vec4(pureRed, 255));
        const std::string file = savePng(m_folder, "fan.png", bandedImage(80, 280, {pureGreen}));
        QVERIFY(shirt(*baker.bake(project)) == glm::u8vec4(pureGreen, 255));

        const std::size_t known = baker.bake(project)->problems.size();
        QVERIFY(QFile::remove(QString::fromStdString(file)));
        const Bake bake = *baker.bake(project);
        QVERIFY(bake.files.contains(file) && bake.problems.size() == known + 1);
        QVERIFY(bake.problems[0].message.find(file + ": ") != std::string::npos &&
                bake.problems[0].severity == Problem::Severity::Error);
        QCOMPARE(shirt(bake).a, 255);
    }

    void refusesMoreSeatsThanTheLimit() {
        Project project = simpleCrowdProject();
        for (int block = 0; block < 11; ++block) {
            addSimpleBlock(project, 1000, 200);
        }
        QCOMPARE(Baker().bake(project).error().message,
                 "the stands would hold 2200000 seats, over the limit of 2000000");
    }

    void paintSetsRegionsAndTheRestAreNeutral() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 4, 2, "").paint = {{1, 1, 2, "away"}};
        const Shared<Pack> pack = packOf(project);
        const TracedSeats seats = traceSeats(*pack);
        QCOMPARE(seats.size(), 8U);
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            QCOMPARE(seats[seat].region, seat == 5 || seat == 6 ? "away" : "unpainted");
        }
        QCOMPARE(pack->crowd.regions.back().team, -1);
    }

    void aNewBlockOrRowReshufflesNobody() {
        Project project = findTemplate("empty")->build();
        addSimpleBlock(project, 20, 10);
        const std::vector<SeatRecord> before = recordsOf(project);
        edit<Block>(project, "block 0").rows = 11;
        addSimpleBlock(project, 7, 1).position.x = -20;
        std::ranges::reverse(project.stands.ownItems());
        const std::vector<SeatRecord> after = recordsOf(project);
        QVERIFY(std::ranges::equal(before, std::span(after).subspan(7, 200), {}, assignmentOf, assignmentOf));
        project.crowd.edit().seed = 2;
        const std::vector<SeatRecord> reseeded = recordsOf(project);
        QCOMPARE(reseeded.size(), 7U + 220);
        int unchanged = 0;
        for (std::size_t seat = 0; seat < reseeded.size(); ++seat) {
            unchanged += assignmentOf(reseeded[seat]) == assignmentOf(after.at(seat)) ? 1 : 0;
        }
        QCOMPARE(unchanged, 0);
    }

    void neighboursAreNeverTheSamePerson() {
        const Shared<Pack> pack = packOf(findTemplate("national-stadium")->build());
        const TracedSeats seats = traceSeats(*pack);
        QVERIFY(seats.size() >= 80000);
        int doubles = 0;
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            for (std::size_t other = seat - std::min<std::size_t>(seat, 120); other < seat; ++other) {
                doubles += seats[other].record.person() == seats[seat].record.person() &&
                           glm::length(inPlan(seats[other].position - seats[seat].position)) < 1.1;
            }
        }
        QCOMPARE(doubles, 0);
    }

    void peopleTakeSeatsByTheirShares() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 100, 40);
        project.people.add({{"most"}, 2, 9});
        project.people.add({{"none"}, 3, 0});
        const Shared<Pack> pack = packOf(project);
        QCOMPARE(pack->crowd.persons.size(), std::size_t{2});
        VERIFY_WITHIN(shareOf(*pack->crowd.seats, [](const SeatRecord& seat) { return seat.person() == 1; }), 0.9,
                      0.02);

        project.people = findTemplate("empty")->build().people;
        project.people.edit(0).share = 3;
        VERIFY_WITHIN(shareOf(recordsOf(project), [](const SeatRecord& seat) { return seat.person() == 0; }),
                      3.0 / static_cast<double>(project.people.size() + 2), 0.015);
    }

    /// Five in a strip and one alone, at equal shares, are six people who should each take a sixth of any column.
    void stripsAndSinglesFormNoColumns() {
        constexpr int length = 20;
        constexpr int rows = 200;
        Project project = simpleCrowdProject();
        addSimpleBlock(project, length, rows);
        Person& strip = project.people.add({{"strip", "strip"}});
        strip.people = 5;
        strip.pictures.add({{"picture"}, savePng(m_folder, "strip.png", bandedImage(40, 28, {pureRed}))});
        const std::vector<SeatRecord> seats = recordsOf(project);
        std::array<std::array<double, 6>, length> shares{};
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            shares[seat % length].at(seats[seat].person()) += 1.0 / rows;
        }
        for (const auto& column : shares) {
            for (const double share : column) {
                VERIFY_WITHIN(share, 1.0 / 6, 0.09);
            }
        }
    }

    void aBenchThatMovesAsOneIsOneUnit() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 16).number = 2;
        CrowdSettings& crowd = project.crowd.edit();
        std::tie(crowd.tableSize, crowd.stride, crowd.benchSize) = std::tuple(8, 3, 4);
        crowd.benchMovesAsOne = true;
        crowd.personalDelay = 1;
        const TracedSeats seats = traceSeats(*packOf(project), {1.6, {eventAt(1, EventKind::Goal, TeamSide::Home)}});
        QCOMPARE(seats.size(), 16U);
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            QCOMPARE(seats[seat].record.slot(), (std::array{5, 0, 3, 6}[seat / 4]));
            QCOMPARE(seats[seat].height, seats[seat / 4 * 4].height);
        }
    }

    /// Where a row's length lines up with the table's, units counted in order would give a correlation of 1.
    void rowsFormNoStripesOrDiagonals() {
        for (const int length : {16, 31, 32, 33}) {
            Project project = simpleCrowdProject();
            addSimpleBlock(project, length, 200);
            const std::vector<SeatRecord> seats = recordsOf(project);
            for (const int aside : {-1, 0, 1}) {
                glm::vec3 sum(0);
                for (std::size_t seat = length + 1; seat < seats.size(); ++seat) {
                    sum += facing(fullTurn *
                                  static_cast<float>(seats[seat].slot() - seats[seat - length + aside].slot()) / 32);
                }
                QVERIFY(glm::length(sum) < 0.25 * static_cast<double>(seats.size()));
            }
        }
    }
};

QTEST_GUILESS_MAIN(BakerTest)
#include "BakerTest.moc"
