#include "tests/support/ExpectError.h"
#include "tests/support/TownCopy.h"

#include <filesystem>

using namespace grandstand;
namespace fs = std::filesystem;

namespace {

/// Moves the project to `work`, from which it names its files as "../art/…", and links `desk/work` to that folder.
void moveBehindALink(const TownCopy& town) {
    town.write("work/town.grandstand",
               QString::fromStdString(town.read("town.grandstand")).replace("\"art/", "\"../art/").toStdString());
    fs::create_directory(town.path("desk"));
    fs::create_directory_symlink("../work", town.path("desk/work"));
    fs::create_symlink("../work/town.grandstand", town.path("desk/linked.grandstand"));
}

/// Has the model name its texture by an absolute path in another folder, beside a decoy of the same name.
void moveTextureAway(const TownCopy& town, const TempFolder& library) {
    const std::string texture = library.write("concrete.png", town.read("art/concrete.png"));
    town.write("art/stand.mtl", replaced(town.read("art/stand.mtl"), "concrete.png", texture));
    town.write("art/concrete.png", town.read("art/fan_mask.png"));
}

} // namespace

class SymlinksTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectThatIsOpenedThroughALinkKeepsItsPaths() {
        for (const char* way :
             {"desk/work/town.grandstand", "desk/linked.grandstand", "desk/work/../work/town.grandstand"}) {
            const TownCopy town;
            moveBehindALink(town);
            RUN_CLI(check, {"check", town.path() + "/" + way});
            QCOMPARE(check.out, "No problems.\n");
            const std::string model = town.read("art/stand.obj");
            town.write("work/stand.mtl", replaced(town.read("art/stand.mtl"), "concrete.png", "../art/concrete.png"));
            town.write("work/near.obj", model);
            RUN_CLI(near, {"import", town.path() + "/" + way, "model", town.path("desk/work/near.obj")});
            RUN_CLI(far, {"import", town.path() + "/" + way, "model", town.path("desk/work") + "/../art/stand.obj"});
            QVERIFY(near.err.find("placeholder") == std::string::npos);
            const auto models = nlohmann::json::parse(town.read("work/town.grandstand"))["models"];
            QCOMPARE(models[0]["file"].get<std::string>(), "../art/stand.obj");
            QCOMPARE(models[1]["file"].get<std::string>(), "near.obj");
            QCOMPARE(models[2]["file"].get<std::string>(), "../art/stand.obj");
        }
    }

    void aLinkWithinTheProjectsFolderStaysInItsPaths() {
        const TownCopy town;
        const TempFolder server;
        fs::rename(town.path("art"), server.path("art"));
        fs::create_directory_symlink(server.path("art"), town.path("art"));
        RUN_CLI(saving, {"relink", town.project(), town.path()});
        QCOMPARE(town.json()["models"][0]["file"].get<std::string>(), "art/stand.obj");

        RUN_CLI(collect, {"collect", town.project(), "-o", town.path()});
        fs::remove_all(server.path("art"));
        RUN_CLI(check, {"check", town.project()});
        QCOMPARE(check.out, "No problems.\n");
    }

    void pathsThatVersionOneWroteFromALinkStillOpen() {
        const TownCopy town;
        moveBehindALink(town);
        town.write(
            "work/town.grandstand",
            QString::fromStdString(town.read("work/town.grandstand")).replace("../art/", "../../art/").toStdString());
        RUN_CLI(saving, {"relink", town.path("desk/work/town.grandstand"), town.path("desk")});
        VERIFY_SAYS(town.read("work/town.grandstand"), "\"../art/stand.obj\"");
    }

    void aTextureWithAnAbsolutePathIsCollectedOnce() {
        for (const std::string folder : {".", "box"}) {
            const TownCopy town;
            const TempFolder library;
            moveTextureAway(town, library);
            QCOMPARE(town.exportTo("before").exitCode, 0);
            RUN_CLI(first, {"collect", town.project(), "-o", town.path(folder)});
            // Elsewhere, the model, its materials and three sprites too.
            QCOMPARE(first.out, folder == "." ? "files copied: 1\n" : "files copied: 6\n");
            const std::string collected = town.path(folder + "/town.grandstand");
            RUN_CLI(second, {"collect", collected, "-o", town.path(folder)});
            QCOMPARE(second.out, "files copied: 0\n");

            library.write("concrete.png", town.read("art/fan_watching.png"));
            RUN_CLI(after, {"export", collected, "-o", town.path("after")});
            QVERIFY(town.files("after") == town.files("before"));
        }
    }
};

QTEST_GUILESS_MAIN(SymlinksTest)
#include "SymlinksTest.moc"
