#include "core/characters/rig/HumanoidSearch.h"
#include "core/characters/rig/Placing.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/TestSkeletons.h"

#include <glm/gtc/matrix_transform.hpp>

using namespace grandstand;
using namespace grandstand::skeletons;

namespace {

using enum HumanoidBone;

int jointNamed(const RiggedModel& model, const QString& name) {
    const auto joint = std::ranges::find(model.joints, name.toStdString(), &Joint::name);
    return joint == model.joints.end() ? -1 : static_cast<int>(joint - model.joints.begin());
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
};

QTEST_GUILESS_MAIN(RigTest)
#include "RigTest.moc"
