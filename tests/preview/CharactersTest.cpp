#include "core/bake/Baker.h"
#include "core/edit/people/CharacterImport.h"
#include "core/runtime/batches/MeshChoice.h"
#include "core/runtime/crowd/CrowdRules.h"
#include "tests/support/CliRender.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TestData.h"
#include "tests/support/TestRenderer.h"

#include <random>

using namespace grandstand;

namespace {

constexpr int peopleCount = 28;
/// The seat of the textbook row that is taken, and where it is.
constexpr int takenSeat = 5;
constexpr glm::vec3 takenPlace{0.75F, 0, -40};

glm::vec3 fromAngles(double yawDegrees, double elevationDegrees) {
    const auto elevation = static_cast<float>(glm::radians(elevationDegrees));
    return facing(static_cast<float>(glm::radians(yawDegrees))) * std::cos(elevation) + worldUp * std::sin(elevation);
}

/// A picture 3 m square.
Frame frameAt(glm::vec3 target, glm::vec3 toEye, float distance, int pixelsPerMetre) {
    return {.view = {target + toEye * distance, target, glm::degrees(2 * std::atan(1.5F / distance))},
            .size = glm::ivec2(3 * pixelsPerMetre),
            .onlyCrowd = true};
}

struct Silhouette {
    int pixels = 0;
    int top = 0;
    double meanColumn = 0;
    glm::dvec3 meanColor{0};
};

Silhouette silhouetteIn(const QImage& picture) {
    Silhouette found;
    for (int y = picture.height(); y-- > 0;) {
        for (int x = 0; x < picture.width(); ++x) {
            if (const Color color = colorAt(picture, x, y); color != crowdBackground) {
                found = {found.pixels + 1, y, found.meanColumn + x, found.meanColor + glm::dvec3(color)};
            }
        }
    }
    return {found.pixels, found.top, found.meanColumn / found.pixels,
            found.meanColor / static_cast<double>(found.pixels)};
}

/// The shares by which covered pixels, and then the mean colour, differ.
struct Differences {
    glm::dvec2 worst{0};
    glm::dvec2 sum{0};
    int count = 0;

    void add(const Silhouette& mesh, const Silhouette& card) {
        const glm::dvec2 shares(std::abs(1 - 1.0 * card.pixels / mesh.pixels),
                                glm::distance(card.meanColor, mesh.meanColor) / glm::length(mesh.meanColor));
        worst = glm::max(worst, shares);
        sum += shares;
        ++count;
    }

    void print(const char* name) const {
        qInfo("%s, in %d pairs: covered pixels differ by %.1f%% (at worst %.1f%%), and mean colour by %.1f%% (%.1f%%)",
              name, count, 100 * sum.x / count, 100 * worst.x, 100 * sum.y / count, 100 * worst.y);
    }
};

Shared<Pack> withMeshesFrom(Pack pack, double pixelsPerMetre) {
    pack.crowd.characters.meshPixelsPerMetre = pixelsPerMetre;
    return share(std::move(pack));
}

} // namespace

class CharactersTest : public QObject {
    Q_OBJECT

    TestRenderer m_studio;
    Baker m_baker;

    static Project rowsOf(int seats, int rows) {
        Project project = simpleCrowdProject();
        for (int person = 1; person < peopleCount; ++person) {
            project.people.add({{newId(), std::to_string(person)}}).figure = 1 + person;
        }
        addSimpleBlock(project, seats, rows);
        return project;
    }

    /// Three rows of eight, in which one seat alone is taken.
    Pack lonePerson(int person) { return lonePerson(rowsOf(8, 3), person); }

    Pack lonePerson(const Project& project, int person) {
        Pack pack = *m_baker.bake(project)->pack;
        std::vector<SeatRecord> seats = *pack.crowd.seats;
        for (SeatRecord& seat : seats) {
            seat.fillOrder = 255;
        }
        seats[takenSeat].fillOrder = 0;
        seats[takenSeat].region = 0;
        seats[takenSeat].seed = static_cast<std::uint8_t>(person);
        seats[takenSeat].setLook(person, 0);
        pack.crowd.seats = Records(std::move(seats));
        pack.crowd.regions[0].occupancy = 0.9;
        return pack;
    }

private slots:
    void theHeadIsAtTheTablesHeightInEveryForm() {
        constexpr int pixelsPerMetre = 150;
        using Form = std::optional<BillboardForm>;
        const std::array<Form, 4> forms{Form(), BillboardForm::Single, BillboardForm::Bench, BillboardForm::RakeStrip};
        std::array<double, forms.size()> worst{};
        std::vector<double> onSlabs;
        for (int person = 0; person < peopleCount; ++person) {
            Pack pack = lonePerson(person);
            QCOMPARE(pack.crowd.blocks[0].positionOf(pack.crowd.seats[takenSeat]).x, takenPlace.x);
            for (const float height : {0.92F, 1.1F, 1.3F, 1.45F, 1.75F, 2.0F}) {
                pack.crowd.modes[0].center = height;
                const Shared<Pack> raised = withMeshesFrom(pack, 1);
                Frame frame = frameAt(takenPlace + worldUp * height, fromAngles(20, 0), 40, pixelsPerMetre);
                frame.quality = Quality::Fast;
                const auto error = [&] {
                    return 1.5 - 1.0 * silhouetteIn(m_studio.render(raised, frame)).top / pixelsPerMetre;
                };
                for (std::size_t index = 0; index < forms.size(); ++index) {
                    frame.form = forms[index];
                    worst[index] = std::max(worst[index], std::abs(error()));
                }
                frame.form.reset();
                frame.forcesSlabs = true;
                onSlabs.push_back(error());
            }
        }
        qInfo("The head is off by at most %.3f m as a mesh, %.3f m as a card, %.3f m on a bench and %.3f m on a strip",
              worst[0], worst[1], worst[2], worst[3]);
        QVERIFY(std::ranges::max(worst) <= 0.0201);
        // A slab shows only under 16 pixels a metre, and has 12 texels a metre.
        const double mean = std::reduce(onSlabs.begin(), onSlabs.end()) / static_cast<double>(onSlabs.size());
        const auto [lowest, highest] = std::ranges::minmax(onSlabs);
        qInfo("On a slab it is off by %.3f m on average, and from %.3f to %.3f m", mean, lowest, highest);
        QVERIFY(std::abs(mean) < 0.02 && std::max(-lowest, highest) < 1.0 / 12);
    }

    void aSharedQuadShowsACharacterWhereTheirCardDoes() {
        constexpr int pixelsPerMetre = 120;
        Pack pack = lonePerson(1);
        pack.crowd.blocks[0].standingStep = 0.3F;
        for (const double height : {1.3, 1.8}) {
            pack.crowd.modes[0].center = height;
            const Shared<Pack> raised = share(Pack(pack));
            for (const auto& [form, yaw] :
                 {std::pair(BillboardForm::Bench, -6), {BillboardForm::Bench, 175}, {BillboardForm::RakeStrip, 80}}) {
                for (const int elevation : {10, 40, 75}) {
                    Frame frame = frameAt(takenPlace + worldUp, fromAngles(yaw, elevation), 50, pixelsPerMetre);
                    frame.form = BillboardForm::Single;
                    const Silhouette card = silhouetteIn(m_studio.render(raised, frame));
                    frame.form = form;
                    const Silhouette shared = silhouetteIn(m_studio.render(raised, frame));
                    VERIFY_WITHIN(shared.top, card.top, 0.02 * pixelsPerMetre);
                    // Characters share a quad only where this is less than a pixel.
                    VERIFY_WITHIN(shared.meanColumn, card.meanColumn, 0.04 * pixelsPerMetre);
                    VERIFY_WITHIN(shared.pixels, card.pixels, 0.1 * card.pixels);
                    VERIFY_WITHIN(glm::distance(shared.meanColor, card.meanColor), 0, 3);
                }
            }
        }
    }

    void aCardShowsTheNearestBakedView() {
        Project project = rowsOf(8, 1);
        edit<Block>(project, "block 0").yaw = 33;
        const Shared<Pack> pack = m_baker.bake(project)->pack;
        std::mt19937 random(1);
        std::normal_distribution<float> metres(0, 10);
        for (int count = 0; count < 300; ++count) {
            const glm::vec3 eye = takenPlace + glm::vec3{metres(random), metres(random), metres(random)};
            for (const TracedSeat& seat : traceSeats(*pack, {.eye = eye})) {
                const Pack::Person& person = pack->crowd.persons[seat.record.person()];
                const PackCharacter& character = pack->crowd.characters.all[person.character];
                const glm::vec3 toEye = glm::normalize(eye - seat.position - worldUp * (seat.height - 0.4F));
                const auto nearnessOf = [&](double yaw, double elevation) {
                    return glm::dot(toEye, fromAngles(glm::degrees(seat.facing) + yaw, elevation));
                };
                float nearest = -1;
                for (int yaw = 0; yaw < character.yaws; ++yaw) {
                    for (const double elevation : character.elevations) {
                        nearest = std::max(nearest, nearnessOf(360.0 * yaw / character.yaws, elevation));
                    }
                }
                // Sprites go by stance, then by elevation, by yaw and by frame.
                const CharacterClip& clip = character.clips[character.poseClips[seat.pose]];
                const int yaws = clip.bakedYaws(character.yaws);
                const int inStance =
                    (seat.sprite - person.firstSprite - clip.firstSprite) % character.spritesPerStance(clip);
                const int raised = inStance - yaws * clip.frames;
                const int ring = raised < 0 ? 0 : 1 + raised / (yaws * clip.raisedFrames);
                const double bakedYaw =
                    360.0 / character.yaws * (raised < 0 ? inStance / clip.frames : raised / clip.raisedFrames % yaws);
                const double shownYaw = glm::degrees(seat.viewYaw);
                VERIFY_WITHIN(std::remainder((clip.mirrored ? std::abs(shownYaw) : shownYaw) - bakedYaw, 360), 0, 0.01);
                VERIFY_WITHIN(nearnessOf(shownYaw, character.elevations[ring]), nearest, 1e-4);
            }
        }
    }

    void aMeshGivesWayToACardThatLooksLikeIt_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("built-in") << "";
        for (const char* file : {"kaykit/Rogue.glb", "kenney/character-male-a.glb", "quaternius/Male_Casual.fbx",
                                 "sintel/human-sintel.glb", "valid/Black_F_1_Casual.glb"}) {
            QTest::newRow(file) << file;
        }
    }

    void aMeshGivesWayToACardThatLooksLikeIt() {
        QFETCH(const QString, file);
        Project project = rowsOf(8, 3);
        if (!file.isEmpty()) {
            const std::string model = realFile("characters/" + file).toStdString();
            if (model.empty()) {
                QSKIP("Set GRANDSTAND_TEST_DATA to the folder that holds characters");
            }
            QVERIFY(importCharacter(project, model).has_value());
            unseatBuiltInPeople(project);
        }
        Differences atChange;
        Differences plain;
        std::mt19937 random(2);
        const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
        for (int person = 0; person < (file.isEmpty() ? peopleCount : 1); ++person) {
            const Pack pack = lonePerson(project, person);
            const auto pixelsPerMetre = static_cast<int>(pack.crowd.characters.meshPixelsPerMetre);
            const std::array packs{withMeshesFrom(pack, 1), withMeshesFrom(pack, 0.999 * pixelsPerMetre),
                                   withMeshesFrom(pack, 1.001 * pixelsPerMetre)};
            for (int mode = 0; mode < std::ssize(pack.crowd.modes); ++mode) {
                for (const glm::vec2 elevations : {glm::vec2(-5, 5), {5, 15}, {15, 30}, {30, 55}, {55, 89}}) {
                    const float yaw = between(0, 360);
                    const glm::vec3 toEye = fromAngles(yaw, between(elevations.x, elevations.y));
                    Frame frame = frameAt(takenPlace + worldUp * 1.1F, toEye, between(12, 50), pixelsPerMetre);
                    frame.heldMode = mode;
                    frame.time = between(0, 20);
                    const Silhouette card = silhouetteIn(m_studio.render(packs[2], frame));
                    plain.add(silhouetteIn(m_studio.render(packs[0], frame)), card);
                    atChange.add(silhouetteIn(m_studio.render(packs[1], frame)), card);
                }
            }
        }
        atChange.print("At the change of form");
        plain.print("A mesh in its own pose and view");
        QVERIFY(atChange.worst.x > 0 && atChange.worst.x < 0.1 && atChange.worst.y < 0.05);
        QVERIFY(atChange.sum.x < plain.sum.x);
    }

    void somebodyWhoHoldsUpACardStaysAMeshUnderIt() {
        Pack pack = lonePerson(0);
        pack.crowd.modes[0].cards = pack.crowd.regions[0].cards = true;
        pack.crowd.modes[0].center = 1.75;
        pack.crowd.display = Records(std::vector<DisplayRecord>(pack.crowd.seats.size(), {rgb(0x00ff00)}));
        const auto pixelsPerMetre = static_cast<int>(pack.crowd.characters.meshPixelsPerMetre);
        const Frame frame = frameAt(takenPlace + worldUp * 1.1F, fromAngles(10, 0), 30, pixelsPerMetre);
        const auto pictureFrom = [&](double share) {
            return m_studio.render(withMeshesFrom(pack, share * pixelsPerMetre), frame);
        };
        const QImage near = pictureFrom(0.1);
        const QImage far = pictureFrom(1.001);
        const int green = countPixels(near, [](Color color) { return color.g > 2 * color.r && color.g > 2 * color.b; });
        VERIFY_WITHIN(1.0 * green / (pixelsPerMetre * pixelsPerMetre), 0.49 * 0.78, 0.05);
        QVERIFY(near != far);
        Differences atChange;
        atChange.add(silhouetteIn(pictureFrom(0.999)), silhouetteIn(far));
        QVERIFY(atChange.worst.x < 0.1 && atChange.worst.y < 0.05);
    }

    void aSlowZoomHasNoJump() {
        const Shared<Pack> pack = m_baker.bake(rowsOf(6, 3))->pack;
        // So far away, everybody changes form in the same few frames.
        constexpr float distance = 60;
        const auto changesAt = static_cast<float>(pack->crowd.characters.meshPixelsPerMetre);
        std::vector<double> changes;
        QImage last;
        for (int step = -8; step < 24; ++step) {
            Frame frame = frameAt({0, 1.5F, -41}, fromAngles(20, 15), distance, static_cast<int>(changesAt));
            frame.view.fov /= std::pow(1.01F, static_cast<float>(step));
            const QImage next = m_studio.render(pack, frame);
            if (!last.isNull()) {
                changes.push_back(shareThatDiffers(last, next));
            }
            last = next;
        }
        std::ranges::sort(changes);
        const double jump = changes.back() / changes[changes.size() / 2];
        qInfo("The worst step of a zoom changes %.2f times as many pixels as the median", jump);
        QVERIFY(jump < 1.5);
    }

    void aMeshMovesSmoothlyFromOneClipToTheNext() {
        constexpr double framesPerSecond = 240;
        Pack pack = lonePerson(0);
        for (Pack::Mode& mode : pack.crowd.modes) {
            mode.blend = 0.8;
            mode.duration = 2;
        }
        const std::vector events{eventAt(1, EventKind::Goal, TeamSide::Home)};
        const PackCharacter& character = pack.crowd.characters.all[pack.crowd.persons[0].character];
        CrowdPlayer player(pack.crowd);
        std::vector<glm::vec3> last;
        std::set<int> clips;
        float furthest = 0;
        for (int step = 0; step < 5 * framesPerSecond; ++step) {
            const CrowdRules rules(
                pack.crowd,
                player.evaluate({{events, events, {}}, pack.scenarios[0].conditions, step / framesPerSecond}));
            const auto figure = rules.gsMeshFigure(takenSeat, 0, {0, 1, -38}, {100, 200});
            clips.insert(rules.gsSpectator(takenSeat, 0, {}).clip);
            std::vector<glm::vec3> points;
            for (int index = 0; index < character.vertexCount; index += 17) {
                const SkinnedVertexRecord& vertex = pack.crowd.characters.vertices[character.firstVertex + index];
                points.push_back(rules.gsMovedBy(
                    rules.gsSkin(figure.pose, vertex.bones, glm::vec4(vertex.weights) / 255.0F), vertex.position, 1));
            }
            for (std::size_t index = 0; index < last.size(); ++index) {
                furthest = std::max(furthest, glm::distance(last[index], points[index]));
            }
            last = points;
        }
        qInfo("No point moves faster than %.1f m/s", furthest * framesPerSecond);
        // A fist goes more than a metre from the lap to over the head.
        QVERIFY(clips.size() == 2 && furthest < 0.08F);
    }

    void meshesBeginToLookLikeSpritesNearerAsTheCountFillsUp() {
        // From the end of a row, its seats are 10, 10.5, 11 m and so on away.
        const auto rangeWith = [&](int seats) {
            const Shared<Pack> pack = withMeshesFrom(*m_baker.bake(rowsOf(seats, 1), {.pictures = false})->pack, 10);
            const glm::vec3 first = pack->crowd.blocks[0].positionOf(pack->crowd.seats[0]) + worldUp * 1.1F;
            const View view{first - glm::vec3(10, 0, 0), first, 90};
            MeshChoice choice(pack->crowd);
            choice.choose({.view = view, .viewProjection = view.viewProjection(1), .pixelsHigh = 800, .meshLimit = 20});
            return choice.range();
        };
        // People are large enough within 40 m, and the 17th is 18 m away.
        VERIFY_WITHIN(glm::distance(rangeWith(16), {34, 40}), 0, 0.01);
        VERIFY_WITHIN(glm::distance(rangeWith(17), {34 + (18 - 34) / 4, 40}), 0, 0.01);
        VERIFY_WITHIN(glm::distance(rangeWith(20), {18, 40}), 0, 0.01);
        VERIFY_WITHIN(glm::distance(rangeWith(21), {18, 19.75F}), 0, 0.01);
    }

    void aViewDrawsTheNearestAsMeshesUpToTheProfilesCount() {
        Project project = rowsOf(12, 6);
        const Frame frame{.view = {{0.3F, 3, -32}, {0, 2, -42}, 50}, .size = {480, 640}, .onlyCrowd = true};
        const CullingView view{
            .view = frame.view, .viewProjection = frame.view.viewProjection(0.75F), .pixelsHigh = 640};
        for (const int count : {0, 1, 20, 400}) {
            project.profiles = {};
            project.profiles.add({{"profile", "profile"}}).meshes = count;
            project.profile = "profile";
            const Shared<Pack> pack = m_baker.bake(project)->pack;
            const Pack::Crowd& crowd = pack->crowd;
            // A metre is 320 / tan 25° pixels high from a metre away.
            const double largeWithin = 320 / std::tan(glm::radians(25.0)) / crowd.characters.meshPixelsPerMetre;
            std::vector<std::pair<float, std::uint32_t>> large;
            for (std::uint32_t seat = 0; seat < crowd.seats.size(); ++seat) {
                large.emplace_back(
                    glm::distance(crowd.blocks[0].positionOf(crowd.seats[seat]) + worldUp * 1.1F, frame.view.eye),
                    seat);
            }
            std::erase_if(large, [&](const auto& each) { return each.first >= largeWithin; });
            std::ranges::sort(large);
            QVERIFY(large.size() > 20);
            large.resize(std::min<std::size_t>(large.size(), count));

            MeshChoice choice(crowd);
            choice.choose(view);
            QCOMPARE(choice.seats().size(), large.size());
            for (const auto& [distance, seat] : large) {
                QVERIFY(std::ranges::count(choice.seats(), seat, &MeshSeat::seat) == 1 && distance < choice.range().y);
            }
            Frame cards = frame;
            cards.form = BillboardForm::Single;
            QCOMPARE(m_studio.render(pack, frame) == m_studio.render(pack, cards), count == 0);
            choice.choose(view, {true});
            QVERIFY(choice.seats().empty() && choice.range().y == 0);
        }
    }
};

QTEST_MAIN(CharactersTest)
#include "CharactersTest.moc"
