#include "core/edit/people/CharacterImport.h"
#include "core/bake/Baker.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/files/Relinking.h"
#include "core/edit/items/ItemEditing.h"
#include "core/formats/images/Images.h"
#include "core/formats/project/ProjectFile.h"
#include "tests/support/Cli.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestData.h"

#include <QDir>
#include <QTest>

using namespace grandstand;

class CharacterImportTest : public QObject {
    Q_OBJECT

    const TempFolder m_scratch;
    const std::string m_project = m_scratch.path("game/crowd.grandstand");

    std::string copyOf(const std::string& name) const {
        return m_scratch.write("art/" + name, contentsOf(fixture("characters/" + name)));
    }

    /// It has no skeleton, and asks for "coat.png".
    std::string writeStatue() const {
        m_scratch.write("art/statue.mtl", "newmtl coat\nmap_Kd coat.png\n");
        return m_scratch.write("art/statue.obj", "mtllib statue.mtl\nusemtl coat\nv -1 0 0\nv 1 0 0\nv 0 9 0\nv 0 0 1\n"
                                                 "vt 0 0\nf 1/1 2/1 3/1\nf 2/1 4/1 3/1\nf 4/1 1/1 3/1\n");
    }

    CliRun importFile(const std::string& path, std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"import", m_project, "character", path, "--only"});
        return runCli(options);
    }

    Project saved() const { return loadProject(m_project).value(); }

    static const Problem& problemSaying(const Bake& bake, const std::string& words) {
        const auto says = [&](const Problem& problem) { return problem.message.find(words) != std::string::npos; };
        return bake.problems.at(std::ranges::find_if(bake.problems, says) - bake.problems.begin());
    }

private slots:
    void init() {
        QDir(QString::fromStdString(m_scratch.path("art"))).removeRecursively();
        m_scratch.write("game/crowd.grandstand", "");
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 10);
        project.people = {};
        project.people.add({{"built-in", "Built-in"}});
        project.crowd.edit().characterMemory = 4;
        VERIFY_OK(saveProject(project, m_project));
    }

    void seatsABipedWithAFileAClip() {
        const std::vector<std::string> clips{"--clips", copyOf("biped@clap.fbx")};
        const CliRun first = importFile(copyOf("biped.fbx"), clips);
        VERIFY_SAYS(first.err, "added person \"biped\"", "1.79 m in the file", "19 of the humanoid's 19",
                    "clapping: \"clap\"", "praying: built-in", "hidden parts: \"Sword\"");
        QCOMPARE(first.exitCode, 0);
        const std::string text = contentsOf(m_project);
        VERIFY_SAYS(text, "\"model\": \"../art/biped.fbx\"", "\"../art/biped@clap.fbx\"");
        QCOMPARE(QString::fromStdString(text).count("\"hiddenParts\""), 1);
        QCOMPARE(QString::fromStdString(text).count("\"looks\""), 1);
        const Shared<Pack> pack = packOf(saved());
        QCOMPARE(pack->crowd.persons.size(), 1);
        QCOMPARE(pack->crowd.persons[0].name, std::string("biped"));

        VERIFY_SAYS(importFile(m_scratch.path("art/biped.fbx"), clips).err, "updated person \"biped\"");
        QCOMPARE(contentsOf(m_project), text);
    }

    void aFaultLeavesTheProjectAsItWas() {
        const std::string model = copyOf("fan.glb");
        const auto refusalOf = [&](const std::string& path, const std::vector<std::string>& options = {}) {
            const std::string before = contentsOf(m_project);
            const CliRun run = importFile(path, options);
            return run.exitCode == 1 && contentsOf(m_project) == before ? run.err : "It was not refused cleanly.";
        };
        VERIFY_SAYS(refusalOf(model, {"--clips", copyOf("biped@clap.fbx")}), "biped@clap.fbx: its clips fit only 4");
        VERIFY_SAYS(refusalOf(model, {"--clips", copyOf("biped.fbx")}), "biped.fbx: holds no clips");
        VERIFY_SAYS(refusalOf(m_scratch.write("art/cut.glb", contentsOf(model).substr(0, 5000))),
                    "cut.glb: is cut short");
        VERIFY_SAYS(refusalOf(m_scratch.path("art/none.fbx")), "none.fbx: there is no such file");
        Project project = saved();
        project.crowd.edit().fitsCharacterMemory = false;
        project.crowd.edit().characterDetail = {144, 16, 4, 8, 4, 4, ViewMirroring::Never};
        VERIFY_OK(saveProject(project, m_project));
        VERIFY_SAYS(refusalOf(model), "nothing was imported", "memory budget is 4 MB");
    }

    void aStatueWithAMissingTextureIsSeatedAndSaidToBeSo() {
        const CliRun run = importFile(writeStatue());
        VERIFY_SAYS(run.err, "no skeleton", "\"coat.png\"", "watching: still");
        QCOMPARE(run.exitCode, 0);
        Project project = saved();
        // It cannot sit, so where the others sit on the ground it stands.
        edit<Block>(project, "block 0").onGround = true;
        VERIFY_WITHIN(traceSeats(*packOf(project))[0].height, 1.7, 1e-6);
        Baker baker;
        const auto bake = [&] { return baker.bake(project, {.pictures = false}).value(); };
        const Problem missing = problemSaying(bake(), "coat.png");
        const std::string found = m_scratch.write("art/elsewhere/a.png", encodePng(Image(2, 2)));
        locateTextures(project, missing.item, missing.unreadTexture, found, {});
        const Bake located = bake();
        QVERIFY(std::ranges::all_of(located.problems, &std::string::empty, &Problem::missing));
        QVERIFY(located.files.contains(found));
        m_scratch.write("art/elsewhere/a.png", encodePng(Image(16, 4)));
        QVERIFY(bake().catalog.cast.characters[0]->key != located.catalog.cast.characters[0]->key);
    }

    void changedFilesReloadAndLostNamesAreProblems() {
        Project project = saved();
        const std::array clips{copyOf("biped@clap.fbx")};
        const std::string model = copyOf("biped.fbx");
        const Id person = importCharacter(project, model, clips).value().person;
        unseatBuiltInPeople(project);
        edit<Person>(project, person).clips.add({{"choice"}, project.poses[0].id, "clap"});
        edit<Person>(project, person).bones.add({{"bone"}, HumanoidBone::Neck, "Bip01 Neck"});
        Baker baker;
        const auto bake = [&] { return baker.bake(project, {.pictures = false}).value(); };
        const Bake first = bake();
        QVERIFY(first.files.contains(model) && first.files.contains(clips[0]));
        QCOMPARE(first.catalog.ownCharacters.at(person)->clipOfPose[0].name, std::string("clap"));
        edit<Person>(project, person).name = "Ann";
        QCOMPARE(bake().catalog.ownCharacters.at(person), first.catalog.ownCharacters.at(person));

        m_scratch.write("art/biped.fbx", contentsOf(fixture("characters/fan.fbx")));
        const Bake changed = bake();
        for (const std::string words : {"fit only 4", "the clip \"clap\"", "the bone \"Bip01 Neck\""}) {
            problemSaying(changed, words).fix(project);
        }
        const Person& mended = *project.people.find(person);
        QVERIFY(mended.clipFiles.empty() && mended.clips.empty() && mended.bones.empty());

        m_scratch.write("art/biped.fbx", "");
        const Bake broken = bake();
        QCOMPARE(problemSaying(broken, "a built-in figure stands in").missing, model);
        QCOMPARE(broken.pack->crowd.persons.size(), 1);
    }

    void itsFilesAreRelinkedCollectedAndReplaced() {
        Project project = saved();
        const Id person = importCharacter(project, copyOf("biped.fbx"), std::array{copyOf("biped@clap.fbx")})->person;
        VERIFY_OK(importCharacter(project, writeStatue()));
        m_scratch.write("art/coat.png", encodePng(Image(2, 2)));
        const Person copy = *project.people.find(duplicateItem(project, person).value());
        QVERIFY(copy.clipFiles[0].id != project.people.find(person)->clipFiles[0].id);
        unseatBuiltInPeople(project);
        VERIFY_OK(saveProject(project, m_project));
        QDir folder(QString::fromStdString(m_scratch.path()));
        QVERIFY(folder.rename("art", "moved"));
        RUN_CLI(relinked, {"relink", m_project, m_scratch.path("moved")});
        RUN_CLI(collected, {"collect", m_project, "-o", m_scratch.path("game")});
        QVERIFY(QDir(folder.filePath("moved")).removeRecursively());
        const Bake bake = Baker().bake(saved(), {.pictures = false}).value();
        QVERIFY(std::ranges::all_of(bake.problems, &std::string::empty, &Problem::missing));
        QCOMPARE(bake.files.size(), 5);

        RUN_CLI(reloaded, {"reload", m_project, "--model", "statue", "--file", fixture("characters/fan.glb")});
        VERIFY_SAYS(reloaded.err, "updated person \"statue\"", "clapping: \"Clap\"");
    }

    void tellsCharactersFromClipsAndScenery() {
        QCOMPARE(modelKindOf(copyOf("fan.glb")), ModelKind::Character);
        QCOMPARE(modelKindOf(copyOf("biped.fbx")), ModelKind::Character);
        QCOMPARE(modelKindOf(copyOf("biped@clap.fbx")), ModelKind::Clips);
        QCOMPARE(modelKindOf(writeStatue()), ModelKind::Scenery);
        QCOMPARE(modelKindOf(m_scratch.path("none.glb")), ModelKind::Scenery);
        for (const std::string name : {"fan.glb", "biped@clap.fbx"}) {
            VERIFY_SAYS(runCli({"import", m_project, "model", copyOf(name)}).err, "import PROJECT character");
        }
    }

    void aWideCharacterKeepsTheNextSeatClear() {
        const std::string pyramid =
            "v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv 0 2 0\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n";
        VERIFY_SAYS(importFile(m_scratch.write("art/pyramid.obj", pyramid)).err, "Seat width is at least 1.0");
        Project project = saved();
        edit<Block>(project, "block 0").rows = 2;
        const auto occupied = [&] {
            const Shared<Pack> pack = packOf(project);
            std::string seats;
            for (const TracedSeat& seat : traceSeats(*pack, {.time = 600})) {
                seats += seat.occupied ? 'x' : '.';
            }
            return seats;
        };
        // It is as long as it is high, and so is made 0.6 of the person's height each way.
        project.people.edit(1).height = 0.8;
        QCOMPARE(occupied(), std::string(20, 'x'));
        project.people.edit(1).height = 1.3;
        QCOMPARE(occupied(), std::string("x.x.x.x.x..x.x.x.x.x"));
        edit<Block>(project, "block 0").seatWidth = 1;
        QCOMPARE(occupied(), std::string(10, 'x'));
    }

    void anAnimalRestsOnItsChairOrOnTheGround() {
        // It is made 1.05 m long, and so 0.525 m high.
        const std::string wedge =
            "v -1 0 -3\nv 1 0 -3\nv 1 0 3\nv -1 0 3\nv 0 3 0\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n";
        VERIFY_SAYS(importFile(m_scratch.write("art/wedge.obj", wedge)).err, "sized by its length");
        Project project = saved();
        const auto feet = [&] {
            const TracedSeat seat = traceSeats(*packOf(project))[0];
            return seat.position.y + seat.height - 0.525;
        };
        VERIFY_WITHIN(feet(), 0.42, 0.002);
        edit<Block>(project, "block 0").onGround = true;
        VERIFY_WITHIN(feet(), 0, 0.002);
        // It neither sinks with those who slump, nor rises with those who get up. It hops with those who jump.
        const auto feetAfter = [&](EventKind kind, TeamSide team) {
            const TracedSeat seat = traceSeats(*packOf(project), {6, {eventAt(5, kind, team)}})[0];
            return seat.position.y + seat.height - 0.525;
        };
        VERIFY_WITHIN(feetAfter(EventKind::Goal, TeamSide::Away), 0, 0.002);
        VERIFY_WITHIN(feetAfter(EventKind::Attack, TeamSide::Home), 0, 0.002);
        VERIFY_WITHIN(feetAfter(EventKind::Goal, TeamSide::Home), 1.78 - 1.7, 0.152);

        RUN_CLI(listed, {"export", m_project, "-o", m_scratch.path("seats.csv")});
        const QStringList first =
            QString::fromStdString(contentsOf(m_scratch.path("seats.csv"))).split('\n')[1].split(',');
        QCOMPARE(first[8].toDouble(), 0.0);
    }

    void aCartoonStandsOnTheTerraceWhereItHasNoChair() {
        const std::string model = realFile("characters/kaykit/Rogue.glb").toStdString();
        if (model.empty()) {
            QSKIP("Set GRANDSTAND_TEST_DATA to the folder that holds characters");
        }
        QCOMPARE(importFile(model).exitCode, 0);
        Project project = saved();
        VERIFY_WITHIN(traceSeats(*packOf(project))[0].position.y, 0, 0.002);
        edit<Block>(project, "block 0").terrace = true;
        const TracedSeat seat = traceSeats(*packOf(project))[0];
        VERIFY_WITHIN(seat.position.y + seat.height, 1.25, 0.04);
    }

    void coarserCopiesOfTheBodyAreHidden() {
        std::string text;
        for (int first = 1;
             const auto& [name, top] :
             {std::pair("m_hipoly", "9"), {"m_midpoly", "8.9"}, {"m_ultralowpoly", "9"}, {"lowpoly_hat", "2"}}) {
            text += std::string("o ") + name + "\nv -1 0 0\nv 1 0 0\nv 0 " + top + " 1\nf " + std::to_string(first) +
                    " " + std::to_string(first + 1) + " " + std::to_string(first + 2) + "\n";
            first += 3;
        }
        VERIFY_SAYS(importFile(m_scratch.write("art/levels.obj", text)).err,
                    "hidden parts: \"m_midpoly\", \"m_ultralowpoly\"\n");
    }

    void aVrmIsReadAsGltfAndAClipLosesItsScenesExtension() {
        const std::string avatar = m_scratch.write("art/avatar.vrm", contentsOf(fixture("characters/fan.glb")));
        VERIFY_SAYS(importFile(avatar).err, "clapping: \"Clap\"");
        const std::string clip =
            m_scratch.write("art/m_claphands_01.max.fbx", contentsOf(fixture("characters/biped@clap.fbx")));
        VERIFY_SAYS(importFile(copyOf("biped.fbx"), {"--clips", clip}).err, "clapping: \"m_claphands_01\"");
    }

    void realCharactersAreSeated_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("clips");
        QTest::addColumn<QString>("summary");
        QTest::newRow("KayKit") << "kaykit/Rogue.glb" << "" << "2.19 m in the file, 1.25 m in the crowd";
        QTest::newRow("Kenney") << "kenney/character-male-a.glb" << "" << "32 of its own";
        QTest::newRow("Quaternius") << "quaternius/Male_Casual.fbx" << "" << "clapping: \"Man_Clapping\"";
        QTest::newRow("Sintel") << "sintel/human-sintel.glb" << "sintel/human-addon-animations.glb" << "37 of its own";
        QTest::newRow("VALID") << "valid/Black_F_1_Casual.glb" << "" << "19 of the humanoid's 19";
    }

    void realCharactersAreSeated() {
        QFETCH(const QString, file);
        QFETCH(const QString, clips);
        QFETCH(const QString, summary);
        const std::string model = realFile("characters/" + file).toStdString();
        if (model.empty()) {
            QSKIP("Set GRANDSTAND_TEST_DATA to the folder that holds characters");
        }
        const std::vector<std::string> options{"--clips", realFile("characters/" + clips).toStdString()};
        const CliRun run = importFile(model, clips.isEmpty() ? std::vector<std::string>() : options);
        VERIFY_SAYS(run.err, summary.toStdString(), "praying: built-in");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(modelKindOf(model), ModelKind::Character);
    }
};

QTEST_GUILESS_MAIN(CharacterImportTest)
#include "CharacterImportTest.moc"
