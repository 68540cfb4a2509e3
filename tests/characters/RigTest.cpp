#include "core/characters/rig/HumanoidSearch.h"
#include "core/characters/rig/Placing.h"
#include "core/characters/surface/MeshSimplification.h"
#include "core/characters/surface/TextureMerging.h"
#include "tests/support/CompareWithin.h"

#include <glm/gtc/matrix_transform.hpp>

#include <set>

using namespace grandstand;

namespace {

using enum HumanoidBone;

int jointNamed(const RiggedModel& model, const QString& name) {
    const auto joint = std::ranges::find(model.joints, name.toStdString(), &Joint::name);
    return joint == model.joints.end() ? -1 : static_cast<int>(joint - model.joints.begin());
}

/// Builds a model of joints, each of which may carry an ellipsoid.
struct Figure {
    RiggedModel model{.joints = {{.name = "model"}}, .materials = {{.name = "body"}}};
    int sides = 6;

    int add(const QString& name, int parent, glm::vec3 place, glm::vec3 tip = {}, float radius = 0) {
        const glm::vec3 fromParent = place + glm::vec3(model.joints[parent].inverseBind[3]);
        model.joints.push_back({name.toStdString(), parent, {fromParent}, glm::translate(glm::mat4(1), -place)});
        const int joint = static_cast<int>(model.joints.size()) - 1;
        if (radius > 0) {
            addSkin(joint, place, tip, radius);
        }
        return joint;
    }

    void addSkin(int joint, glm::vec3 from, glm::vec3 to, float radius) {
        const glm::vec3 axis = glm::normalize(to - from);
        const glm::vec3 side = anyPerpendicular(axis);
        RiggedPart& part = model.parts.emplace_back(RiggedPart{.name = model.joints[joint].name});
        for (int ring = 0; ring <= sides; ++ring) {
            for (int step = 0; step <= sides; ++step) {
                RiggedVertex& vertex = part.vertices.emplace_back();
                vertex.uv = glm::vec2(step, ring) / static_cast<float>(sides);
                const float round = fullTurn * static_cast<float>(step % sides) / static_cast<float>(sides);
                const glm::vec3 out = side * std::cos(round) + glm::cross(axis, side) * std::sin(round);
                const float width = ring % sides == 0 ? 0 : std::sin(halfTurn * vertex.uv.y);
                const float along = -std::cos(halfTurn * vertex.uv.y);
                vertex.position = glm::mix(from, to, (1 + along) / 2) + out * radius * width;
                vertex.normal = glm::normalize(out * width + axis * along);
                vertex.joints.x = static_cast<std::uint16_t>(joint);
                if (ring < sides && step < sides) {
                    const auto first = static_cast<std::uint32_t>(part.vertices.size() - 1);
                    const std::uint32_t over = first + sides + 1;
                    part.indices.insert(part.indices.end(), {first, first + 1, over, first + 1, over + 1, over});
                }
            }
        }
    }
};

/// The names of the trunk, an arm and a leg in the order of `HumanoidBone`, with % for the side.
struct Naming {
    QStringList bones;
    QStringList sides;

    QString of(int bone, int side = 0) const { return QString(bones[bone]).replace('%', sides[side]); }
    QString of(HumanoidBone bone) const {
        const int index = static_cast<int>(bone);
        const bool isRight = bone >= RightThigh || (bone >= RightShoulder && bone <= RightHand);
        return of(bone >= RightThigh ? index - 7 : bone >= RightShoulder ? index - 4 : index, isRight ? 1 : 0);
    }
};

Naming namingOf(const QString& prefix, const QString& bones, const QString& sides) {
    return {(prefix + QString(bones).replace(',', ',' + prefix)).split(','), sides.split(',')};
}

Naming mixamoNaming() {
    return namingOf("mixamorig7:", "Hips,Spine,Spine2,Neck,Head,%Shoulder,%Arm,%ForeArm,%Hand,%UpLeg,%Leg,%Foot",
                    "Left,Right");
}

Naming namelessNaming() {
    return namingOf("Bone.", "001,002,003,004,005,%1,%2,%3,%4,%5,%6,%7", "01,02");
}

/// Two metres tall in a T pose, facing +Z, among controls that move no skin. A Biped's thighs hang from its spine, and
/// its collarbones from its neck.
RiggedModel personNamed(const Naming& naming, bool isBiped = false, int sides = 6) {
    Figure figure{.sides = sides};
    const int root = figure.add("root", 0, {0, 0, 0});
    for (const char* control : {"ik_hand_l", "ik_foot_r", "kneeIK.l", "hand_ik.R", "head", "upper_arm_fk.L"}) {
        figure.add(QString("controls|") + control, root, {0.2F, 1, 0.3F});
    }
    const int hips = figure.add(naming.of(0), root, {0, 1.05F, 0}, {0, 1.2F, 0}, 0.16F);
    const int spine = figure.add(naming.of(1), hips, {0, 1.2F, 0}, {0, 1.4F, 0}, 0.15F);
    const int chest = figure.add(naming.of(2), spine, {0, 1.4F, 0}, {0, 1.65F, 0}, 0.17F);
    const int neck = figure.add(naming.of(3), chest, {0, 1.65F, 0}, {0, 1.75F, 0}, 0.05F);
    figure.add(naming.of(4), neck, {0, 1.75F, 0}, {0, 2, 0}, 0.1F);
    for (int side = 0; side < 2; ++side) {
        const auto at = [&](float x, float y, float z = 0) { return glm::vec3(side == 0 ? x : -x, y, z); };
        int joint = figure.add(naming.of(5, side), isBiped ? neck : chest, at(0.04F, 1.6F), at(0.2F, 1.6F), 0.05F);
        joint = figure.add(naming.of(6, side), joint, at(0.2F, 1.6F), at(0.5F, 1.6F), 0.05F);
        figure.add(naming.of(6, side) + "_twist", joint, at(0.35F, 1.6F), at(0.4F, 1.6F), 0.04F);
        joint = figure.add(naming.of(7, side), joint, at(0.5F, 1.6F), at(0.78F, 1.6F), 0.04F);
        figure.add(naming.of(8, side), joint, at(0.78F, 1.6F), at(0.96F, 1.6F), 0.04F);
        joint = figure.add(naming.of(9, side), isBiped ? spine : hips, at(0.1F, 1), at(0.1F, 0.55F), 0.08F);
        joint = figure.add(naming.of(10, side), joint, at(0.1F, 0.55F), at(0.1F, 0), 0.06F);
        joint = figure.add(naming.of(11, side), joint, at(0.1F, 0.1F));
        figure.addSkin(joint, at(0.1F, 0.05F, -0.05F), at(0.1F, 0.05F, 0.22F), 0.045F);
    }
    return figure.model;
}

RiggedModel dogNamed(const Naming& naming) {
    Figure figure;
    const int hips = figure.add(naming.of(0), 0, {0, 0.5F, -0.3F}, {0, 0.5F, 0}, 0.13F);
    const int chest = figure.add(naming.of(2), hips, {0, 0.5F, 0}, {0, 0.5F, 0.35F}, 0.14F);
    figure.add(naming.of(4), chest, {0, 0.6F, 0.35F}, {0, 0.7F, 0.6F}, 0.09F);
    figure.add("Bone.099", hips, {0, 0.55F, -0.35F}, {0, 0.6F, -0.6F}, 0.03F);
    for (int side = 0; side < 2; ++side) {
        const float x = side == 0 ? 0.1F : -0.1F;
        for (const auto& [bone, parent, z] : {std::tuple(6, chest, 0.28F), {9, hips, -0.28F}}) {
            const int upper = figure.add(naming.of(bone, side), parent, {x, 0.45F, z}, {x, 0.22F, z}, 0.05F);
            figure.add(naming.of(bone + 1, side), upper, {x, 0.22F, z}, {x, 0, z}, 0.04F);
        }
    }
    return figure.model;
}

std::vector<glm::vec3> skinIn(const RiggedModel& model, const JointPose& pose) {
    const std::vector<glm::mat4> skin = skinMatricesOf(model.joints, pose);
    std::vector<glm::vec3> points;
    for (const RiggedPart& part : model.parts) {
        for (const RiggedVertex& vertex : part.vertices) {
            points.push_back(skinned(vertex, skin).position);
        }
    }
    return points;
}

Bounds boundsAtRest(const RiggedModel& model) {
    Bounds bounds;
    for (const glm::vec3 point : skinIn(model, restPoseOf(model.joints))) {
        bounds.add(point);
    }
    return bounds;
}

Person personOfHeight(double height) {
    Person person;
    person.height = height;
    return person;
}

RiggedModel placed(const RiggedModel& model, const Person& person = personOfHeight(2)) {
    return placedUpright(model, findHumanoid(model), person);
}

/// A square metre whose `uv` runs from `low` to `high`.
void addSquare(RiggedModel& model, RiggedMaterial material, glm::vec2 low, glm::vec2 high, Color color = Color(255)) {
    RiggedPart part{
        .name = material.name, .material = static_cast<int>(model.materials.size()), .indices = {0, 1, 2, 2, 1, 3}};
    for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        part.vertices.push_back({{.position = {corner, part.material},
                                  .uv = glm::mix(low, high, corner),
                                  .color = toTexel(glm::pow(unitColor(color), glm::vec3(2.2F)))}});
    }
    model.joints.resize(1);
    model.parts.push_back(part);
    model.materials.push_back(std::move(material));
}

template <class Paint>
Shared<Image> pictureOf(int side, Paint paint) {
    Image image(side, side);
    for (int index = 0; index < side * side; ++index) {
        image.texels[index] = paint(index % side, index / side);
    }
    return share(std::move(image));
}

/// The colour and the mask at a place in one of those squares.
std::pair<glm::vec4, glm::vec4> seenOn(const Character& character, int part, glm::vec2 place, int look = 0) {
    const RiggedPart& square = character.model.parts[part];
    const auto cornerAt = [&](glm::vec2 corner) {
        return *std::ranges::find(square.vertices, corner,
                                  [](const Vertex& vertex) { return glm::vec2(vertex.position); });
    };
    const glm::ivec2 texel(glm::mix(cornerAt({0, 0}).uv, cornerAt({1, 1}).uv, place) * 512.0F);
    const MaskedImage texture = character.drawTexture(look);
    const glm::vec4 tint = glm::pow(glm::vec4(square.vertices[0].color) / 255.0F, glm::vec4(1 / 2.2F));
    return {glm::vec4(texture.color.at(texel.x, texel.y)) * tint, texture.mask.at(texel.x, texel.y)};
}

float missOf(glm::vec4 seen, Color expected) {
    return glm::distance(glm::vec3(seen), glm::vec3(expected));
}

Recoloring recoloringOf(ColorRole role, const std::string& material, Color color = {}, double tolerance = 0) {
    return {.role = role, .material = material, .color = color, .tolerance = tolerance};
}

/// Cauchy's formula: a convex body covers a quarter of its surface, on average over all directions.
double meanCoverOf(const CharacterMesh& mesh, int level) {
    double area = 0;
    for (std::size_t first = 0; first < mesh.levels[level].size(); first += 3) {
        const auto corner = [&](int which) { return mesh.vertices[mesh.levels[level][first + which]].position; };
        area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return area / 4;
}

} // namespace

class RigTest : public QObject {
    Q_OBJECT

private slots:
    void everyUsualNamingIsMapped() {
        const std::vector<Naming> namings{
            mixamoNaming(),
            namelessNaming(),
            namingOf(
                "",
                "pelvis,spine_01,spine_05,neck_01,head,clavicle_%,upperarm_%,lowerarm_%,hand_%,thigh_%,calf_%,foot_%",
                "l,r"),
            namingOf("CATRig",
                     "Hub001,Spine1,Hub002,Spine,Hub003,%ArmCollarbone,%Arm1,%Arm2,%ArmPalm,%Leg1,%Leg2,%LegAnkle",
                     "L,R"),
            namingOf("DEF-",
                     "spine,spine.001,spine.003,spine.004,spine.006,shoulder.%,upper_arm.%,forearm.%,hand.%,thigh.%,"
                     "shin.%,foot.%",
                     "L,R"),
            namingOf("J_Bip_",
                     "C_Hips,C_Spine,C_UpperChest,C_Neck,C_Head,%_Shoulder,%_UpperArm,%_LowerArm,%_Hand,%_UpperLeg,%_"
                     "LowerLeg,%_Foot",
                     "L,R"),
            namingOf("CC_Base_",
                     "Hip,Waist,Spine02,NeckTwist01,Head,%_Clavicle,%_Upperarm,%_Forearm,%_Hand,%_Thigh,%_Calf,%_Foot",
                     "L,R"),
            namingOf("",
                     "hip,abdomenLower,chestUpper,neckLower,head,%Collar,%ShldrBend,%ForearmBend,%Hand,%ThighBend,%"
                     "Shin,%Foot",
                     "l,r"),
            namingOf("", "Hips,Spine,Chest,Neck,Head,%Shoulder,%UpperArm,%LowerArm,%Hand,%UpperLeg,%LowerLeg,%Foot",
                     "Left,Right"),
            namingOf("", "hips,spine,chest,neck,head,%clavicle,%shoulder,%elbow,%wrist,%hip,%knee,%ankle",
                     "left,right"),
            namingOf(
                "", "Body,Abdomen,Torso,Neck,Head,Shoulder.%,UpperArm.%,LowerArm.%,Palm.%,UpperLeg.%,LowerLeg.%,Foot.%",
                "L,R")};
        for (const Naming& naming : namings) {
            const RiggedModel model = personNamed(naming);
            const HumanoidMap map = findHumanoid(model);
            for (std::size_t index = 0; index < humanoidBoneNames.size(); ++index) {
                const auto bone = static_cast<HumanoidBone>(index);
                QVERIFY2(map[bone] == jointNamed(model, naming.of(bone)), qPrintable(naming.of(bone)));
            }
        }
    }

    void aBipedIsCarriedByItsPelvisAndBendsAboveItsThighs() {
        const RiggedModel model = personNamed(
            namingOf("Bip01 ",
                     "Pelvis,Spine,Spine1,Neck,Head,% Clavicle,% UpperArm,% Forearm,% Hand,% Thigh,% Calf,% Foot",
                     "L,R"),
            true);
        const HumanoidMap map = findHumanoid(model);
        QCOMPARE(map[Hips], jointNamed(model, "Bip01 Pelvis"));
        QCOMPARE(map[Spine], jointNamed(model, "Bip01 Spine1"));
        QCOMPARE(map[Neck], jointNamed(model, "Bip01 Neck"));
        QCOMPARE(map[RightShoulder], jointNamed(model, "Bip01 R Clavicle"));
        QCOMPARE(map[LeftShin], jointNamed(model, "Bip01 L Calf"));
    }

    void limbsOfOneBoneAreThighsAndUpperArms() {
        Figure figure;
        const int root = figure.add("root", 0, {0, 0, 0});
        const int torso = figure.add("torso", root, {0, 0.18F, 0}, {0, 0.35F, 0}, 0.12F);
        figure.add("head", torso, {0, 0.35F, 0}, {0, 0.67F, 0}, 0.17F);
        for (const auto& [side, x] : {std::pair<QString, float>("left", 0.1F), {"right", -0.1F}}) {
            figure.add("leg-" + side, root, {x, 0.18F, 0}, {x, 0, 0}, 0.06F);
            figure.add("arm-" + side, torso, {x, 0.3F, 0}, {4 * x, 0.3F, 0}, 0.05F);
        }
        const HumanoidMap map = findHumanoid(figure.model);
        QVERIFY(map.isHumanoid());
        QCOMPARE(map[Hips], root);
        QCOMPARE(map[Spine], torso);
        QCOMPARE(map[LeftThigh], jointNamed(figure.model, "leg-left"));
        QCOMPARE(map[RightUpperArm], jointNamed(figure.model, "arm-right"));
        QCOMPARE(map[LeftShin], -1);
        QCOMPARE(map[LeftForearm], -1);
    }

    void aDogIsNoHumanoidAndIsFittedToItsSeat() {
        for (const Naming& naming : {mixamoNaming(), namelessNaming()}) {
            const RiggedModel dog = dogNamed(naming);
            QVERIFY(!findHumanoid(dog).isHumanoid());
            const Bounds bounds = boundsAtRest(placed(dog, personOfHeight(1.75)));
            VERIFY_WITHIN(bounds.low.y, 0, 1e-4);
            QVERIFY(bounds.high.z - bounds.low.z < 1.1F && bounds.high.y > 0.5F);
        }
    }

    void correctionsGoByName() {
        const RiggedModel model = personNamed(mixamoNaming());
        List<MappedBone> corrections;
        corrections.add({.bone = Hips, .joint = "root"});
        corrections.add({.bone = Neck, .joint = ""});
        corrections.add({.bone = Head, .joint = "gone"});
        HumanoidMap expected = findHumanoid(model);
        expected[Hips] = 1;
        expected[Neck] = -1;
        QVERIFY(corrected(findHumanoid(model), model, corrections) == expected);
    }

    void anyUnitsAndAxesGiveTheSameFigureAndClips() {
        const glm::quat lying = glm::angleAxis(halfTurn / 2, glm::vec3(1, 0, 0));
        const glm::quat askew = glm::angleAxis(2.0F, glm::normalize(glm::vec3(1, 2, 3)));
        for (const Naming& naming : {mixamoNaming(), namelessNaming()}) {
            RiggedModel upright = personNamed(naming);
            JointPose bent = restPoseOf(upright.joints);
            bent[jointNamed(upright, naming.of(LeftForearm))].rotation = askew;
            for (const JointTransform& root : {JointTransform{{3, -2, 7}, lying, glm::vec3(240)},
                                               {{0, 0, 0}, glm::angleAxis(halfTurn, worldUp), glm::vec3(0.0035F)},
                                               {{1, 1, 1}, askew, glm::vec3(1)},
                                               {{0, 0, 0}, lying, {-100, 100, 100}}}) {
                RiggedModel model = upright;
                model.joints[0].rest = root;
                model.clips = {{"bend", {bent}}};
                model.clips[0].frames[0][0] = root;
                model = placed(model);
                const auto expected = skinIn(upright, bent);
                const auto actual = skinIn(model, model.clips[0].frames[0]);
                for (std::size_t index = 0; index < actual.size(); ++index) {
                    VERIFY_WITHIN(glm::distance(actual[index], expected[index]), 0, 0.002);
                }
                VERIFY_WITHIN(glm::distance(model.parts[4].vertices[9].position, upright.parts[4].vertices[9].position),
                              0, 0.002);
            }
        }
    }

    void heightIsToTheHeadAndNotToARaisedSpear() {
        Figure figure{personNamed(mixamoNaming())};
        const int spear = figure.add("spear", jointNamed(figure.model, "mixamorig7:RightHand"), {-0.9F, 1.6F, 0});
        figure.addSkin(spear, {-0.9F, -0.2F, 0}, {-0.9F, 3, 0}, 0.01F);
        const Bounds bounds = boundsAtRest(placed(figure.model, personOfHeight(1)));
        VERIFY_WITHIN(bounds.high.y, 1.5, 1e-3);
        VERIFY_WITHIN(bounds.low.y, -0.1, 1e-3);
    }

    void aStatueThatLiesAlongZIsStoodUpUnlessTheArtistSaysOtherwise() {
        RiggedModel statue = personNamed(mixamoNaming());
        statue.joints = {{.rest = {.rotation = glm::angleAxis(halfTurn / 2, glm::vec3(1, 0, 0))}}};
        for (RiggedPart& part : statue.parts) {
            for (RiggedVertex& vertex : part.vertices) {
                vertex.joints.x = 0;
            }
        }
        const auto crownOf = [&](const Person& person) {
            return placed(statue, person).parts[4].vertices.back().position;
        };
        Person person = personOfHeight(2);
        VERIFY_WITHIN(crownOf(person).y, 2, 1e-3);
        person.up = CharacterUp::MinusZ;
        VERIFY_WITHIN(crownOf(person).y, 0, 1e-3);
    }

    void aTurnIsAddedToTheFacingThatIsFound() {
        Person person = personOfHeight(2);
        person.turn = 90;
        const Bounds bounds = boundsAtRest(placed(personNamed(mixamoNaming()), person));
        VERIFY_WITHIN(bounds.high.x, 0.22, 1e-3);
        VERIFY_WITHIN(bounds.high.z, 0.96, 1e-3);
    }

    void plainColoursTilesAndCutOutsShareOneTexture() {
        const auto halves = pictureOf(
            64, [](int x, int) { return x < 32 ? glm::u8vec4(200, 30, 30, 255) : glm::u8vec4(30, 30, 200, 0); });
        RiggedModel model;
        addSquare(model, {"plain"}, {0, 0}, {0, 0}, rgb(0x80c060));
        addSquare(model, {"tiled", halves}, {-3, 5}, {-1, 6});
        addSquare(model, {"lashes", halves, true}, {0, 0}, {1, 1});
        const Character character = characterWithOneTexture(model, {}, {});
        QCOMPARE(character.lookCount, 1);
        QCOMPARE(character.model.parts[1].name, std::string("tiled"));
        QCOMPARE(character.model.parts[1].material, 1);
        VERIFY_WITHIN(missOf(seenOn(character, 0, {0.5, 0.5}).first, rgb(0x80c060)), 0, 3);
        for (int quarter = 0; quarter < 4; ++quarter) {
            const glm::vec4 seen = seenOn(character, 1, {0.125 + 0.25 * quarter, 0.5}).first;
            VERIFY_WITHIN(missOf(seen, quarter % 2 == 0 ? Color(200, 30, 30) : Color(30, 30, 200)), 0, 1);
            QCOMPARE(seen.a, 255.0F);
        }
        QCOMPARE(seenOn(character, 2, {0.25, 0.5}).first.a, 255.0F);
        QCOMPARE(seenOn(character, 2, {0.75, 0.5}).first.a, 0.0F);
    }

    void aSwatchOfALargePaletteTakesFewTexelsAndNoneOfItsNeighbours() {
        RiggedModel model;
        addSquare(
            model,
            {"palette", pictureOf(1024, [](int x, int y) { return glm::u8vec4(x / 256 * 80, y / 256 * 80, 7, 255); })},
            {0.25, 0.5}, {0.5, 0.75});
        const Image texture = characterWithOneTexture(model, {}, {}).drawTexture(0).color;
        QVERIFY(texture.width <= 16 && texture.height <= 16);
        QCOMPARE(std::ranges::count(texture.texels, glm::u8vec4(80, 160, 7, 255)), std::ssize(texture.texels));
    }

    void manyDetailedMaterialsFitTheSquare() {
        const auto stripes =
            pictureOf(256, [](int x, int y) { return glm::u8vec4(Color(192 + (x + y) % 2 * 62), 255); });
        RiggedModel model;
        for (int index = 0; index < 30; ++index) {
            addSquare(model, {"cloth", stripes}, {0, 0}, {1, 1}, Color(100 + 5 * index));
        }
        const Character character = characterWithOneTexture(model, {}, {});
        const Image texture = character.drawTexture(0).color;
        QVERIFY(texture.width <= 512 && texture.height <= 512 && texture.width * texture.height > 512 * 512 * 2 / 3);
        for (int index = 0; index < 30; index += 7) {
            VERIFY_WITHIN(seenOn(character, index, {0.5, 0.5}).first.g, (100 + 5 * index) * 225 / 255.0, 12);
        }
    }

    void aClickOnOneShadeTakesTheWholeShirtAndKeepsItsFolds() {
        // From red to half as bright on the left, and skin on the right.
        const auto picture = pictureOf(64, [](int x, int y) {
            return x < 32 ? glm::u8vec4(glm::vec3(220, 40, 40) * (1 - static_cast<float>(y) / 128), 255)
                          : glm::u8vec4(225, 170, 135, 255);
        });
        RiggedModel model;
        addSquare(model, {"body", picture}, {0, 0}, {1, 1});
        addSquare(model, {"cap"}, {0, 0}, {0, 0}, rgb(0x2040a0));
        Person person;
        person.recolorings.add(recoloringOf(ColorRole::First, "", {180, 33, 33}, 0.15));
        person.recolorings.add(recoloringOf(ColorRole::Second, "cap"));
        const Character character = characterWithOneTexture(model, {}, person);
        QCOMPARE(character.lookCount, 1);
        const auto [light, lightMask] = seenOn(character, 0, {0.25, 0.05});
        const auto [dark, darkMask] = seenOn(character, 0, {0.25, 0.95});
        QVERIFY(lightMask == glm::vec4(255, 0, 0, 0) && darkMask == lightMask);
        QVERIFY(light.r == light.g && light.g == light.b && light.r > 1.3F * dark.r);
        QVERIFY(seenOn(character, 0, {0.75, 0.5}) == std::pair(glm::vec4(225, 170, 135, 255), glm::vec4(0)));
        const auto [cap, capMask] = seenOn(character, 1, {0.5, 0.5});
        QVERIFY(capMask == glm::vec4(0, 255, 0, 0) && cap.r == cap.b && cap.r > 200);
        QVERIFY(characterWithOneTexture(model, {}, {}).model.parts[0].vertices[3].uv ==
                character.model.parts[0].vertices[3].uv);
    }

    void aPalettesSwatchIsTakenWholeAndItsLikeNeighbourIsLeft() {
        // Two gradients of green, each falling to a third as bright.
        const auto palette = pictureOf(128, [](int x, int y) {
            const glm::vec3 top = x < 64 ? glm::vec3(30, 200, 110) : glm::vec3(30, 200, 140);
            return glm::u8vec4(top * (1 - static_cast<float>(y) / 192), 255);
        });
        RiggedModel model;
        addSquare(model, {"palette", palette}, {0.1, 0}, {0.4, 0.3});
        addSquare(model, {}, {0.1, 0.8}, {0.4, 1});
        addSquare(model, {}, {0.6, 0}, {0.9, 0.3});
        model.parts[1].material = model.parts[2].material = 0;
        Person person;
        person.recolorings.add(recoloringOf(ColorRole::First, "", {30, 200, 110}, 0.15));
        const Character character = characterWithOneTexture(model, {}, person);
        QCOMPARE(seenOn(character, 1, {0.5, 0.9}).second.x, 255.0F);
        QCOMPARE(seenOn(character, 2, {0.5, 0.1}).second.x, 0.0F);
    }

    void looksDifferAndTheFirstKeepsItsAuthorsSkin() {
        RiggedModel model;
        addSquare(model, {"skin"}, {0, 0}, {0, 0}, rgb(0xd0a080));
        addSquare(model, {"coat"}, {0, 0}, {0, 0}, rgb(0x30a030));
        Person person;
        person.looks = 5;
        person.recolorings.add(recoloringOf(ColorRole::First, ""));
        person.recolorings.add(recoloringOf(ColorRole::Skin, "skin"));
        person.recolorings.add(recoloringOf(ColorRole::Everyday, "", rgb(0x30a030), 0.15));
        const Character character = characterWithOneTexture(model, {}, person);
        QCOMPARE(character.lookCount, 5);
        VERIFY_WITHIN(missOf(seenOn(character, 0, {0.5, 0.5}).first, rgb(0xd0a080)), 0, 3);
        for (int part = 0; part < 2; ++part) {
            std::set<float> reds;
            for (int look = 0; look < 5; ++look) {
                const auto [color, mask] = seenOn(character, part, {0.5, 0.5}, look);
                QVERIFY(mask == glm::vec4(0));
                reds.insert(color.r + 256 * color.g);
            }
            QCOMPARE(reds.size(), 5U);
        }
    }

    void aSmallMeshIsLeftAsItIs() {
        const CharacterMesh mesh = simplifiedMeshOf(dogNamed(mixamoNaming()));
        // Twelve ellipsoids of 6 x 6 quads.
        QCOMPARE(mesh.levels[0].size(), 12U * 36 * 6);
        QVERIFY(mesh.levels[1] == mesh.levels[0]);
    }

    void levelsKeepTheirBudgetsAndTheirBulk_data() {
        QTest::addColumn<bool>("isFaceted");
        QTest::newRow("smooth") << false;
        QTest::newRow("with split normals") << true;
    }

    void levelsKeepTheirBudgetsAndTheirBulk() {
        QFETCH(bool, isFaceted);
        RiggedModel model = personNamed(mixamoNaming(), false, 24);
        for (RiggedPart& part : model.parts) {
            const std::vector<RiggedVertex> shared = isFaceted ? std::exchange(part.vertices, {}) : part.vertices;
            for (std::uint32_t index = 0; isFaceted && index < part.indices.size(); ++index) {
                part.vertices.push_back(shared[part.indices[index]]);
                part.vertices.back().normal = part.vertices[index - index % 3].normal;
                part.indices[index] = index;
            }
        }
        const HumanoidMap map = findHumanoid(model);
        const CharacterMesh mesh = simplifiedMeshOf(characterWithOneTexture(model, map, {}).model, map);
        QCOMPARE(mesh.parts.size(), mesh.vertices.size());
        for (int level = 0; const auto& [least, most] : {std::pair(5000U, 8000U), {1100, 1300}, {400, 500}}) {
            const std::vector<std::uint32_t>& indices = mesh.levels[level];
            QVERIFY(indices.size() / 3 >= least && indices.size() / 3 <= most);
            VERIFY_WITHIN(meanCoverOf(mesh, level) / meanCoverOf(mesh, std::max(level - 1, 0)), 1, 0.05);
            for (const HumanoidBone bone : {Head, LeftHand, RightHand, LeftForearm, RightFoot}) {
                QVERIFY(std::ranges::any_of(indices,
                                            [&](auto vertex) { return mesh.vertices[vertex].joints.x == map[bone]; }));
            }
            ++level;
        }
    }

    void noTriangleSpansTwoCharts() {
        Figure figure{.sides = 60};
        figure.addSkin(0, {0, 0, 0}, {0, 1, 0}, 0.5F);
        // Every 2 x 2 quads are a chart, which no simplifier could keep, at one of two far ends of the texture.
        RiggedPart& part = figure.model.parts[0];
        const std::vector<RiggedVertex> shared = std::exchange(part.vertices, {});
        for (std::uint32_t index = 0; index < part.indices.size(); ++index) {
            RiggedVertex& vertex = part.vertices.emplace_back(shared[part.indices[index]]);
            vertex.uv = vertex.uv * 0.1F + ((index / 12 + index / 720) % 2 == 0 ? 0.0F : 0.9F);
            part.indices[index] = index;
        }
        const CharacterMesh mesh = simplifiedMeshOf(figure.model);
        QVERIFY(mesh.levels[2].size() / 3 <= 500);
        for (const std::vector<std::uint32_t>& indices : mesh.levels) {
            for (std::size_t index = 0; index < indices.size(); ++index) {
                QVERIFY(glm::distance(mesh.vertices[indices[index]].uv, mesh.vertices[indices[index - index % 3]].uv) <
                        0.15F);
            }
        }
    }

    void looseTrianglesStillFitSixteenBitIndices() {
        RiggedModel model{.joints = {{}}, .parts = {{}}, .materials = {{}}};
        for (std::uint32_t index = 0; index < 75000; ++index) {
            const glm::vec3 place(index / 3 % 160, index / 3 / 160, 0);
            const glm::vec3 corner(index % 3 == 1, index % 3 == 2, 0);
            model.parts[0].vertices.push_back({{.position = (place + 0.9F * corner) / 100.0F}});
            model.parts[0].indices.push_back(index);
        }
        const CharacterMesh mesh = simplifiedMeshOf(model);
        QVERIFY(mesh.vertices.size() <= 65535);
        QVERIFY(std::ranges::none_of(mesh.levels, [](const auto& indices) { return indices.empty(); }));
    }
};

QTEST_GUILESS_MAIN(RigTest)
#include "RigTest.moc"
