#include "app/editor/characters/CharacterPanel.h"
#include "app/editor/characters/CharacterTurntable.h"
#include "app/editor/people/PeoplePanel.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/ItemEditing.h"
#include "tests/editor/EditorDriver.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QMenu>
#include <QSlider>
#include <QTreeWidget>

using namespace grandstand;

namespace {

/// A joint of a doll that is 1.75 m tall, and the box that hangs from it.
struct DollJoint {
    const char* name;
    int parent;
    glm::vec3 offset;
    const char* part;
    glm::vec3 middle;
    glm::vec3 size;
};

const std::vector<DollJoint> dollJoints{{"Hips", -1, {0, 0.9, 0}, "Shorts", {0, 0, 0}, {0.34, 0.2, 0.2}},
                                        {"Spine", 0, {0, 0.1, 0}, "Shirt", {0, 0.25, 0}, {0.4, 0.5, 0.2}},
                                        {"Head", 1, {0, 0.5, 0}, "Face", {0, 0.125, 0}, {0.2, 0.25, 0.2}},
                                        {"LeftArm", 1, {0.2, 0.45, 0}, "Arm L", {0.3, 0, 0}, {0.6, 0.1, 0.1}},
                                        {"RightArm", 1, {-0.2, 0.45, 0}, "Arm R", {-0.3, 0, 0}, {0.6, 0.1, 0.1}},
                                        {"LeftUpLeg", 0, {0.1, 0, 0}, "Leg L", {0, -0.45, 0}, {0.14, 0.9, 0.14}},
                                        {"RightUpLeg", 0, {-0.1, 0, 0}, "Leg R", {0, -0.45, 0}, {0.14, 0.9, 0.14}}};

QJsonArray arrayOf(glm::vec3 value) {
    return {value.x, value.y, value.z};
}

/// A glTF file whose one clip nods for two seconds. The shirt is green, and all else is white.
QByteArray dollFile(const QString& clip, bool hasMeshes, const QString& bonePrefix = {}) {
    std::vector<float> numbers{0, 1, 2, 0, 0, 0, 1, 0.1F, 0, 0, 0.995F, 0, 0, 0, 1};
    for (const int corner :
         {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5}) {
        for (const int axis : {1, 2, 4}) {
            numbers.push_back((corner & axis) != 0 ? 0.5F : -0.5F);
        }
    }
    const QByteArray bytes(reinterpret_cast<const char*>(numbers.data()),
                           std::ssize(std::as_bytes(std::span(numbers))));
    QJsonObject file = QJsonDocument::fromJson(QString(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "buffers": [{"byteLength": 492, "uri": "data:application/octet-stream;base64,%1"}],
        "bufferViews": [{"buffer": 0, "byteLength": 492}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "SCALAR", "min": [0], "max": [2]},
                      {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 3, "type": "VEC4"},
                      {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 36, "type": "VEC3",
                       "min": [-0.5, -0.5, -0.5], "max": [0.5, 0.5, 0.5]}],
        "materials": [{"name": "Plain"}, {"name": "Cloth", "pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 2}, "material": 0}]},
                   {"primitives": [{"attributes": {"POSITION": 2}, "material": 1}]}],
        "animations": [{"name": "%2", "samplers": [{"input": 0, "output": 1}],
                        "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]}]})")
                                                   .arg(QString(bytes.toBase64()), clip)
                                                   .toUtf8())
                           .object();
    const auto count = static_cast<int>(dollJoints.size());
    QJsonArray nodes;
    for (int joint = 0; joint < count; ++joint) {
        QJsonArray children{count + joint};
        for (int other = 0; other < count; ++other) {
            if (dollJoints[other].parent == joint) {
                children += other;
            }
        }
        nodes +=
            QJsonObject{{"name", bonePrefix.isEmpty() ? dollJoints[joint].name : bonePrefix + QString::number(joint)},
                        {"translation", arrayOf(dollJoints[joint].offset)},
                        {"children", children}};
    }
    for (int joint = 0; joint < count; ++joint) {
        QJsonObject part{{"name", bonePrefix + dollJoints[joint].part},
                         {"translation", arrayOf(dollJoints[joint].middle)},
                         {"scale", arrayOf(dollJoints[joint].size)}};
        if (hasMeshes) {
            part["mesh"] = joint == 1 ? 1 : 0;
        }
        nodes += part;
    }
    file["nodes"] = nodes;
    return QJsonDocument(file).toJson();
}

class CharacterArtist : public EditorDriver {
public:
    explicit CharacterArtist(const Project& start = groundCalled("Empty")) : EditorDriver(start, Tables::Collapsed) {}

    QString write(const QString& name, const QByteArray& bytes) const {
        QFile out(file(name));
        if (!out.open(QIODevice::WriteOnly) || out.write(bytes) != bytes.size()) {
            qFatal("The file could not be written.");
        }
        return out.fileName();
    }

    /// Drops the files on the window, and does `answer` to the dialog once that has read them.
    void dropAndAnswer(const QStringList& paths, const std::function<void(QDialog&)>& answer) {
        bool isAnswered = false;
        expectDialog([&](QDialog& dialog) {
            waitUntil([&] { return !dialog.findChild<QLabel*>("importNotes")->text().startsWith("Reading"); });
            answer(dialog);
            isAnswered = true;
        });
        QMimeData data;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
        data.setUrls(urls);
        drop(*window, {5, 5}, data);
        waitUntil([&] { return isAnswered; });
    }

    void import(const QStringList& paths) {
        dropAndAnswer(paths, [](QDialog& dialog) { buttonIn(dialog, "Import").click(); });
        awaitTurntable();
    }

    void importDoll() { import({write("Doll.gltf", dollFile("Nod", true))}); }
    const Person& doll() const { return project().people[1]; }
    CharacterTurntable& turntable() const { return find<CharacterTurntable>(); }
    const LoadedCharacter& character() const { return *find<CharacterPanel>().shown().character(); }

    void awaitTurntable() const {
        CharacterTurntable::Display still = turntable().display();
        still.isPlaying = false;
        turntable().setDisplay(still);
        waitUntil([this] { return turntable().isDrawn(); });
    }

    void openPage(int tab) const { find<QTabBar>("characterTabs").setCurrentIndex(tab); }

    void choose(const char* list, const QString& text) const {
        auto& combo = find<QComboBox>(list);
        emit combo.activated(combo.findText(text, Qt::MatchStartsWith));
        awaitTurntable();
    }

    void fillIn(const char* field, const QString& text) {
        find<QLineEdit>(field).setFocus();
        find<QLineEdit>(field).selectAll();
        type(text);
        awaitTurntable();
    }

    /// The colours of the shirt on the mesh and on the sprite.
    std::array<QColor, 2> shirtColors() const {
        const QImage picture = turntable().grab().toImage();
        const QPoint chest = turntable().onMesh({0, 1.25, 0.1});
        return {picture.pixelColor(chest), picture.pixelColor(chest + QPoint(turntable().width() / 2, 0))};
    }

    /// As it is after saving and opening again.
    Person reopenedDoll() const { return decodeProject(saved(), file({}).toStdString()).value().people[1]; }
};

} // namespace

class CharactersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_cache;

private slots:
    void initTestCase() { qputenv("GRANDSTAND_CACHE", QFile::encodeName(m_cache.path())); }

    void aDroppedRigWithItsClipFileBecomesOneCharacterInOneStep() {
        CharacterArtist artist;
        const QStringList files{artist.write("Doll.gltf", dollFile("Nod", true)),
                                artist.write("clapping.gltf", dollFile("Take 001", false))};
        artist.dropAndAnswer(files, [](QDialog& dialog) { dialog.reject(); });
        QCOMPARE(artist.steps(), 0U);

        artist.dropAndAnswer(files, [](QDialog& dialog) {
            dialog.findChild<QCheckBox*>("ownOnly")->click();
            EditorDriver::buttonIn(dialog, "Import").click();
        });
        artist.awaitTurntable();
        QCOMPARE(artist.steps(), 1U);
        QVERIFY(artist.project().models.empty() && !artist.project().isSeated(artist.project().people[0]));
        QCOMPARE(artist.doll().clipFiles.size(), 1U);
        QCOMPARE(artist.find<QTreeWidget>("poseClips").topLevelItem(1)->text(1), "clapping");
        artist.clickButton("Remove");
        artist.awaitTurntable();
        QCOMPARE(artist.find<QTreeWidget>("poseClips").topLevelItem(1)->text(1), "built-in clip");

        artist.import({files[1]});
        QVERIFY(artist.project().people.size() == 2 && artist.doll().clipFiles.size() == 1);
    }

    void clipsThatFitNoBoneAreNamedAndChangeNothing() {
        CharacterArtist artist;
        artist.importDoll();
        QString fault;
        bool canImport = true;
        artist.dropAndAnswer({artist.write("horse.gltf", dollFile("Trot", false, "hoof"))}, [&](QDialog& dialog) {
            fault = dialog.findChild<QLabel*>("importFaults")->text();
            canImport = EditorDriver::buttonIn(dialog, "Import").isEnabled();
            dialog.reject();
        });
        QVERIFY2(fault.contains("horse.gltf"), qPrintable(fault));
        QVERIFY(!canImport && artist.steps() == 1);
    }

    void aClickOnTheMeshGivesItsColourToTheTeam() {
        Project project = groundCalled("Empty");
        project.teams.edit(0).primary = rgb(0x0000ff);
        CharacterArtist artist(project);
        artist.importDoll();
        const auto isShirt = [&](Qt::GlobalColor color) {
            return std::ranges::all_of(artist.shirtColors(), [&](const QColor& seen) {
                return seen.hue() == QColor(color).hue() && seen.saturation() > 240;
            });
        };
        const auto clickShirt = [&](const QString& entry) {
            artist.click(artist.turntable(), artist.turntable().onMesh({0, 1.25, 0.1}));
            auto& menu = artist.find<QMenu>("surfaceEdits");
            const QList<QAction*> entries = menu.actions();
            (*std::ranges::find(entries, entry, &QAction::text))->trigger();
            menu.close();
            artist.awaitTurntable();
        };
        QVERIFY(isShirt(Qt::green));
        clickShirt("Team's first colour");
        QVERIFY(isShirt(Qt::blue));

        // The second click finds the colour as it was authored, and so replaces the first.
        clickShirt("Everyday colour");
        const List<Recoloring> saved = artist.reopenedDoll().recolorings;
        QCOMPARE(saved.size(), 1U);
        QVERIFY(saved[0].role == ColorRole::Everyday && saved[0].material == "Cloth" &&
                saved[0].color == rgb(0x00ff00));
        QCOMPARE(artist.find<QComboBox>("shownLook").count(), artist.doll().looks);
        artist.fillIn("tolerance", "0.3");
        QCOMPARE(artist.doll().recolorings[0].tolerance, 0.3);
        artist.clickButton("Remove");
        artist.awaitTurntable();
        QVERIFY(isShirt(Qt::green));
        QCOMPARE(artist.steps(), 5U);
    }

    void clipsBonesAndPartsAreEditedAStepEachAndSaved() {
        CharacterArtist artist;
        artist.importDoll();
        artist.choose("shownPose", "praying");
        artist.choose("poseClip", "Nod");
        artist.fillIn("to", "1.5");
        artist.fillIn("from", "1.8");
        QVERIFY(artist.notice().contains("begin before it ends"));
        QCOMPARE(artist.character().clipOfPose[2].name, "Nod");

        artist.openPage(2);
        artist.choose("boneJoint", "Leave it out");
        QVERIFY(artist.find<QLabel>("humanoidVerdict").text().contains("not a humanoid"));

        artist.openPage(3);
        artist.find<QTreeWidget>("characterParts")
            .findItems("Arm L", Qt::MatchExactly)[0]
            ->setCheckState(0, Qt::Unchecked);
        artist.awaitTurntable();
        QCOMPARE(std::ranges::count(artist.character().character.model.parts, "Arm L", &RiggedPart::name), 0);

        const Person saved = artist.reopenedDoll();
        QVERIFY(saved.clips[0].pose == "praying" && saved.clips[0].from == 0 && saved.clips[0].to == 1.5);
        QVERIFY(saved.bones[0].bone == HumanoidBone::Hips && saved.bones[0].joint.empty());
        QCOMPARE(saved.hiddenParts[0].name, "Arm L");
        QCOMPARE(artist.steps(), 5U);
        artist.workspace.document.goTo(1);
        artist.awaitTurntable();
        QVERIFY(artist.character().character.humanoid.isHumanoid());
        artist.workspace.document.goTo(0);
        artist.awaitTurntable();
        QCOMPARE(artist.find<CharacterPanel>().shown().person()->id, artist.project().people[0].id);
    }

    void aChangedFileReloads() {
        CharacterArtist artist;
        artist.importDoll();
        artist.settle();
        artist.write("Doll.gltf", dollFile("Applause", true));
        QTRY_COMPARE_WITH_TIMEOUT(artist.find<QTreeWidget>("poseClips").topLevelItem(1)->text(1), "Applause", 60'000);
    }

    void aDoubleClickShowsABuiltInPersonWhoSitsButIsNotEdited() {
        CharacterArtist artist;
        artist.openTab("People");
        auto* people = artist.find<PeoplePanel>().findChild<QListWidget*>();
        const QPoint first = people->visualItemRect(people->item(0)).center();
        artist.click(*people->viewport(), first);
        QTest::mouseDClick(people->viewport(), Qt::LeftButton, {}, first);
        artist.awaitTurntable();
        QVERIFY(!artist.find<QTabBar>("characterTabs").isTabVisible(1));
        QVERIFY(!artist.window->findChild<QComboBox*>("poseClip")->isVisible());

        const auto showsAt = [&](float metres) {
            const QImage picture = artist.turntable().grab().toImage();
            return picture.pixelColor(artist.turntable().onMesh({0, metres, 0})) != theme::line;
        };
        QVERIFY(showsAt(1.6F));
        artist.find<QSlider>("shownHead").setValue(130);
        artist.awaitTurntable();
        QVERIFY(!showsAt(1.6F) && showsAt(1.15F));

        artist.trigger("Trees");
        QVERIFY(!artist.window->findChild<CharacterTurntable*>()->isVisible());
        QCOMPARE(artist.steps(), 0U);
    }

    void theProposalForABudgetBecomesTheArtistsOwnSettings() {
        CharacterArtist artist;
        artist.trigger("Characters");
        artist.openPage(4);
        artist.fillIn("characterMemory", "12");
        artist.settle();
        const CharacterDetail proposed = artist.workspace.baking.catalog().detail;
        const QString summary = artist.find<QLabel>("spriteSummary").text();
        QVERIFY(summary.contains("of the 12 MB") &&
                summary.contains(QString("%1 texels").arg(proposed.texelsPerMetre)));
        artist.clickButton("Start from the proposal");
        QVERIFY(!artist.project().crowd->fitsCharacterMemory && artist.project().crowd->characterDetail == proposed);
        artist.fillIn("characterTexels", "192");
        QVERIFY(artist.find<QLabel>("spriteSummary").text().contains("too much"));
    }

    void aCancelledBakeKeepsThePictureUntilItIsResumed() {
        Project project = groundCalled("Stand");
        QVERIFY(addItemWithCompanions(project, project.id, "stands").has_value());
        project.crowd.edit().fitsCharacterMemory = false;
        project.crowd.edit().characterDetail = {.texelsPerMetre = 24, .yaws = 2, .elevations = 1};
        CharacterArtist artist(project);
        BackgroundBaker& baking = artist.workspace.baking;
        const auto bakedYaws = [&] { return artist.pack().crowd.characters.all[0].yaws; };
        const auto setAndCancel = [&](double yaws) {
            artist.workspace.document.set("crowd", *schemaOf<CrowdSettings>().parameter("characterYaws"), yaws);
            baking.cancelSprites();
        };
        setAndCancel(32);
        QCOMPARE(bakedYaws(), 2);
        QVERIFY(artist.find<QWidget>("spriteBake").isVisible());

        // An edit still shows.
        artist.workspace.document.set("crowd", *schemaOf<CrowdSettings>().parameter("benchSize"), 5.0);
        QVERIFY(artist.pack().crowd.benchSize == 5 && baking.isDraft());
        artist.clickButton("Resume");
        QCOMPARE(bakedYaws(), 32);
        QVERIFY(!baking.isDraft() && !baking.areSpritesCancelled());

        setAndCancel(30);
        artist.settle();
        baking.exportAs({.path = artist.file("stand.gspack").toStdString()});
        QCOMPARE(bakedYaws(), 30);
        QVERIFY(QFileInfo::exists(artist.file("stand.gspack")));
    }
};

QTEST_MAIN(CharactersTest)
#include "CharactersTest.moc"
