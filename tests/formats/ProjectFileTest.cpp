#include "core/formats/project/ProjectFile.h"
#include "core/edit/files/ProjectOpening.h"

#include "core/project/ItemPath.h"
#include "core/templates/Templates.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <rapidcheck.h>

using namespace grandstand;

namespace {

std::string projectWith(const std::string& members) {
    return R"({"format": "grandstand-project", "version": 1, )" + members + "}";
}

std::string blockWith(const std::string& members) {
    return projectWith(R"("stands": [{"id": "s", "blocks": [{"id": "b", )" + members + "}]}]");
}

/// The sample, with an item of every type that it lacks.
Project projectOfEveryType() {
    Project project = sampleProject();
    project.people.edit(0).pictures.add({{"picture"}});
    project.models.add({{"model", "Model"}});
    edit<Block>(project, "north").paint = {{1, 2, 3, project.regions[2].id}};
    return project;
}

/// Any value that `parameter` allows.
Value anyValue(const Parameter& parameter) {
    const auto number = [&] {
        const double share = *rc::gen::resize(100, rc::gen::inRange(0, 1'000'004)) / 1'000'003.0;
        return std::lerp(parameter.range.low, parameter.range.high, share);
    };
    using enum Parameter::Kind;
    switch (parameter.kind) {
    case Flag:
        return *rc::gen::arbitrary<bool>();
    case Whole:
        return std::floor(number());
    case Number:
        return number();
    case Choice:
        return std::string(parameter.choices[*rc::gen::inRange<std::size_t>(0, parameter.choices.size())]);
    case Color:
        return rgb(*rc::gen::arbitrary<std::uint32_t>());
    case PlanPoint:
        return glm::dvec2(number(), number());
    case Point:
        return glm::dvec3(number(), number(), number());
    case ImageFile:
    case ModelFile:
        return std::string(*rc::gen::element("", "/art/a b.png", "/art/grounds/é.png", "/elsewhere/c.png"));
    default:
        return std::string(*rc::gen::element("", "plain", "\"quoted\"", "back\\slash", "two\nlines\t", "Köln 東京 ⚽"));
    }
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void openingAndSavingGivesTheSameBytes() {
        const TempFolder scratch;
        for (const Template& each : allTemplates()) {
            VERIFY_OK(saveProject(each.build(), scratch.path("first.grandstand")));
            const auto opened = loadProject(scratch.path("first.grandstand"));
            VERIFY_OK(opened);
            VERIFY_OK(saveProject(*opened, scratch.path("second.grandstand")));
            QVERIFY(scratch.read("first.grandstand") == scratch.read("second.grandstand"));
        }
    }

    void everyValueComesBackExactly() {
        const Project base = projectOfEveryType();
        QVERIFY(rc::check([&] {
            Project project = base;
            forEachItem(base, [&](const Path& path) {
                Item& item = editItem(project, path.back().item->id);
                for (const Parameter& parameter : path.back().schema->parameters) {
                    // Leaves by the metre would pass the limit on leaves.
                    parameter.set(item, parameter.key == "perMetre" ? Value(0.0) : anyValue(parameter));
                }
            });
            const auto read = decodeProject(encodeProject(project, "/art/grounds"), "/art/grounds");
            RC_ASSERT(errorOf(read) == std::string());
            RC_ASSERT(cacheKeyOf(*read, schemaOf<Project>(), true) == cacheKeyOf(project, schemaOf<Project>(), true));
            RC_ASSERT(findItem<Block>(*read, "north")->paint == findItem<Block>(base, "north")->paint);
        }));
    }

    void oneChangedValueChangesOneLine() {
        Project project = sampleProject();
        const std::string before = encodeProject(project, "/");
        edit<Block>(project, "north").rows = 4;
        QCOMPARE(encodeProject(project, "/"), replaced(before, "\"rows\": 3,\n", "\"rows\": 4,\n"));
    }

    void aFileFromAnotherToolOpensWithDefaultsForWhatItLeavesOut() {
        const std::string text = blockWith(R"("rows": 7.0, "paint": [[1.0, 2.0, 3.0, "r"]])");
        const auto project = decodeProject("\xef\xbb\xbf" + replaced(text, "1,", "1.0,\r\n"), "/");
        VERIFY_OK(project);
        QCOMPARE(project->stands[0].blocks[0].rows, 7);
        QCOMPARE(project->stands[0].blocks[0].rowDepth, 0.8);
        QVERIFY(project->stands[0].blocks[0].paint == (Paint{{1, 2, 3, "r"}}));
        QCOMPARE(project->field->length, 105);
    }

    void damageIsReportedByFilePlaceAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& text, const char* place, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(text) << place << cause;
        };
        row("empty", "", "line 1", "end of input");
        row("cut short", "{\n\"format\": \"grand", "line 2", "missing closing quote");
        row("merge conflict", "{\n\"version\": 1,\n<<<<<<< HEAD\n}", "line 3", "merge conflict");
        row("other JSON", R"({"asset": {"version": "2.0"}})", "", "not a Grandstand project");
        row("a picture", "\x89PNG", "line 1", "\ufffd");
        row("a list", "[1, 2]", "", "not a Grandstand project");
        row("newer", R"({"format": "grandstand-project", "version": 3, "new": 1})", "version 3", "newer");
        row("version as text", R"({"format": "grandstand-project", "version": "1"})", "/version", "whole number");
        row("unknown key", blockWith(R"("rowz": 3)"), "/stands/0/blocks/0/rowz", "not a setting of any block");
        row("key twice", blockWith(R"("rows": 3, "rows": 4)"), "/stands/0/blocks/0/rows", "twice");
        row("wrong type", blockWith(R"("rows": "3")"), "/stands/0/blocks/0/rows", "must be a number");
        row("out of range", blockWith(R"("rows": 201)"), "/stands/0/blocks/0/rows", "from 1 to 200");
        row("fraction", blockWith(R"("rows": 2.5)"), "/rows", "not a whole number");
        row("overflow", blockWith(R"("yaw": 1e999)"), "", "1e999");
        row("choice", blockWith(R"("structure": "tent")"), "/structure", "solid, tier, seats or none");
        row("colour", blockWith(R"("tint": "red")"), "/tint", "must be a colour");
        row("point", blockWith(R"("position": [1, 2])"), "/position", "3 numbers");
        row("paint", blockWith(R"("paint": [[0, -1, 2, "r"]])"), "/paint/0", "[row, first seat");
        row("no id", projectWith(R"("modes": [{"name": "a"}])"), "/modes/0", "has no id");
        row("id twice", projectWith(R"("modes": [{"id": "a"}], "teams": [{"id": "a"}])"), "/teams/0", "another item");
        row("not a list", projectWith(R"("modes": {})"), "/modes", "must be a list");
        row("deep", projectWith("\"modes\": " + std::string(200'000, '[') + std::string(200'000, ']')), "/modes/0",
            "nested too deeply");
        std::string modes = R"({"id": "last"})";
        for (int index = 0; index < 64; ++index) {
            modes += ", {\"id\": \"" + std::to_string(index) + "\"}";
        }
        row("too many", projectWith("\"modes\": [" + modes + "]"), "/modes", "limit of 64");
        Project forest;
        for (int index = 0; index < 11; ++index) {
            forest.species.add({{newId()}}).leafGroups.add({{newId()}, 1'000'000});
        }
        row("too many leaves", encodeProject(forest, "/"), "11000000 leaves", "limit of 10000000");
    }

    void damageIsReportedByFilePlaceAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const TempFolder scratch;
        const std::string path = scratch.write("bad.grandstand", text.toStdString());
        VERIFY_REFUSED(loadProject(path), path + ": ", place.toStdString(), cause.toStdString());
    }

    void missingAndOversizeFilesAreRefused() {
        const TempFolder scratch;
        VERIFY_REFUSED(loadProject(scratch.path("none.grandstand")), "none.grandstand: cannot be read");
        VERIFY_REFUSED(loadProject(scratch.path()), scratch.path() + ": is a folder");
        QVERIFY(QFile::resize(QString::fromStdString(scratch.write("huge.grandstand", "")), (256 << 20) + 1));
        VERIFY_REFUSED(loadProject(scratch.path("huge.grandstand")), "huge.grandstand", "limit of 256 MB");
    }

    void aSaveThatRunsOutOfRoomKeepsTheOldFile() {
        const TempFolder scratch;
        const std::string path = scratch.write("ground.grandstand", "the old file");
        const auto before = scratch.files();
        // A small file fails only when it is flushed, and a large one while it is written.
        for (const Project& project : {Project(), findTemplate("league-ground")->build()}) {
            Result<> saved;
            if (!underFileSizeLimit(500, [&] { saved = saveProject(project, path); })) {
                QSKIP("This system has no limit on the size of files");
            }
            VERIFY_REFUSED(saved, path + ": cannot be written");
            QVERIFY(scratch.files() == before);
        }
        VERIFY_REFUSED(saveProject({}, scratch.path("no folder/a.grandstand")), "a.grandstand: cannot be written");
    }

    void aProjectThatCouldNotBeOpenedAgainIsNotSaved() {
        const TempFolder scratch;
        const std::string path = scratch.write("ground.grandstand", "the old file");
        for (const double x : {5001.0, qQNaN()}) {
            Project project = sampleProject();
            edit<Block>(project, "south").position.x = x;
            VERIFY_REFUSED(saveProject(project, path), path, "position of block \"South\"", "out of range");
        }
        QCOMPARE(contentsOf(path), "the old file");
    }

    void pathsSurviveSavingElsewhereAndMovingTheFolder() {
        const TempFolder scratch;
        const auto project = loadProject(
            scratch.write("job/a.grandstand", projectWith(R"("models": [{"id": "m", "file": "art\\x.obj"}])")));
        VERIFY_OK(project);
        QCOMPARE(project->models[0].file, scratch.path("job/art/x.obj"));
        VERIFY_OK(saveProject(*project, scratch.write("job/drafts/b.grandstand", "")));
        VERIFY_SAYS(scratch.read("job/drafts/b.grandstand"), R"("file": "../art/x.obj")");
        QVERIFY(QDir(QString::fromStdString(scratch.path())).rename("job", "moved"));
        QCOMPARE(loadProject(scratch.path("moved/drafts/b.grandstand")).value().models[0].file,
                 scratch.path("moved/art/x.obj"));
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "ProjectFileTest.moc"
