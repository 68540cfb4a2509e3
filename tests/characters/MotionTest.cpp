#include "core/art/spectators/SpectatorArt.h"
#include "core/characters/baking/CharacterPosing.h"
#include "core/characters/motion/BoneMoves.h"
#include "core/characters/motion/ClipMatching.h"
#include "tests/support/CompareWithin.h"

#include <QtTest>

using namespace grandstand;
using enum HumanoidBone;

namespace {

struct Build {
    /// In radians under the horizontal.
    float armDroop = 0;
    /// Every joint has axes of its own, and the skeleton is in centimetres.
    bool hasOddAxes = false;
    /// The thighs hang from the spine, the arms from the neck and the feet from the root, and forearms have twist
    /// joints.
    bool hasOddParents = false;
    /// Its arms and legs are of one piece.
    bool isDoll = false;
};

/// A person of boxes, 1.75 m tall.
class Dummy {
public:
    explicit Dummy(const Build& build) : m_build(build) {
        const float unit = build.hasOddAxes ? 0.01F : 1;
        m_model.joints = {
            {.name = "root", .rest = {.scale = glm::vec3(unit)}, .inverseBind = placement({}, 0, 1 / unit)}};
        const int hips = add(Hips, 0, {0, 0.95F, 0}, {0, 1.05F, 0}, 0.11F);
        const int spine = add(Spine, hips, {0, 1.05F, 0}, {0, 1.25F, 0}, 0.11F);
        const int chest = add(Chest, spine, {0, 1.25F, 0}, {0, 1.45F, 0}, 0.12F);
        const int neck = add(Neck, chest, {0, 1.45F, 0}, {0, 1.53F, 0}, 0.04F);
        add(Head, neck, {0, 1.53F, 0}, {0, 1.75F, 0}, 0.08F);
        for (const int side : {leftSide, rightSide}) {
            addArm(side, build.hasOddParents ? neck : chest);
            addLeg(side, build.hasOddParents ? spine : hips);
        }
    }

    Character character() const { return {.model = m_model, .humanoid = m_humanoid}; }

private:
    int addJoint(const std::string& name, int parent, glm::vec3 place) {
        const auto index = static_cast<float>(m_model.joints.size());
        const glm::quat turn(m_build.hasOddAxes ? glm::vec3(index, 2 * index, -0.7F * index) : glm::vec3(0));
        const Joint& above = m_model.joints[parent];
        const JointTransform rest{above.inverseBind * glm::vec4(place, 1), turn};
        m_model.joints.push_back({name, parent, rest, glm::inverse(rest.matrix()) * above.inverseBind});
        return static_cast<int>(index);
    }

    int add(HumanoidBone bone, int parent, glm::vec3 from, glm::vec3 to, float half) {
        const int joint = m_humanoid[bone] =
            addJoint(std::string(humanoidBoneNames[static_cast<int>(bone)]), parent, from);
        Mesh box;
        box.addBox({{0, -half, -half}, {glm::distance(from, to), half, half}}, glm::u8vec4(255));
        const glm::quat turn = frameAlong(to - from, from.z == to.z ? glm::vec3(0, 0, 1) : worldUp);
        RiggedPart& part = m_model.parts.front();
        for (const std::uint32_t index : box.indices) {
            part.indices.push_back(index + part.vertices.size());
        }
        for (Vertex vertex : box.vertices) {
            vertex.position = from + turn * vertex.position;
            part.vertices.push_back({vertex, glm::u16vec4(joint, 0, 0, 0)});
        }
        return joint;
    }

    void addArm(int side, int parent) {
        const auto along = [&](float metres, float forward = 0) {
            const glm::vec3 way(std::cos(m_build.armDroop), -std::sin(m_build.armDroop), 0);
            return onSide(side, glm::vec3(0.18F, 1.4F, forward) + way * metres);
        };
        int joint = add(onSide(side, LeftUpperArm), parent, along(0), along(m_build.isDoll ? 0.7F : 0.29F), 0.04F);
        if (m_build.isDoll) {
            return;
        }
        joint = add(onSide(side, LeftForearm), joint, along(0.29F), along(0.55F), 0.035F);
        joint = m_build.hasOddParents ? addJoint("twist", joint, along(0.4F)) : joint;
        joint = add(onSide(side, LeftHand), joint, along(0.55F), along(0.72F), 0.02F);
        addJoint("handslot", joint, along(0.62F));
        addJoint("middle_02", addJoint("middle_01", joint, along(0.64F)), along(0.68F));
    }

    void addLeg(int side, int parent) {
        const auto at = [&](float y, float z = 0) { return onSide(side, glm::vec3(0.09F, y, z)); };
        int joint = add(onSide(side, LeftThigh), parent, at(0.92F), at(m_build.isDoll ? 0 : 0.5F), 0.07F);
        if (!m_build.isDoll) {
            joint = add(onSide(side, LeftShin), joint, at(0.5F), at(0.09F), 0.04F);
            add(onSide(side, LeftFoot), m_build.hasOddParents ? 0 : joint, at(0.045F), at(0.045F, 0.19F), 0.045F);
        }
    }

    Build m_build;
    RiggedModel m_model{.parts = {{"body"}}, .materials = {{"body"}}};
    HumanoidMap m_humanoid;
};

glm::vec3 placeOf(const Character& character, const JointPose& pose, int joint) {
    return jointMatricesOf(character.model.joints, pose)[joint][3];
}

glm::vec3 placeOf(const Character& character, const JointPose& pose, HumanoidBone bone) {
    return placeOf(character, pose, character.humanoid[bone]);
}

/// Where a direction of the model at rest points, once `bone` has carried it.
glm::vec3 carriedBy(const Character& character, const JointPose& pose, HumanoidBone bone, glm::vec3 direction) {
    return glm::mat3(skinMatricesOf(character.model.joints, pose)[character.humanoid[bone]]) * direction;
}

/// How far apart any mapped joint is in two poses.
float gapBetween(const Character& first, const JointPose& firstPose, const Character& second,
                 const JointPose& secondPose) {
    const std::vector<glm::mat4> from = jointMatricesOf(first.model.joints, firstPose);
    const std::vector<glm::mat4> to = jointMatricesOf(second.model.joints, secondPose);
    float gap = 0;
    for (std::size_t index = 0; index < humanoidBoneNames.size(); ++index) {
        if (const auto bone = static_cast<HumanoidBone>(index); first.humanoid[bone] >= 0) {
            gap = std::max(gap, glm::distance(from[first.humanoid[bone]][3], to[second.humanoid[bone]][3]));
        }
    }
    return gap;
}

const PoseLoop& loopOf(const CharacterMotion& motion, BuiltInPose pose) {
    return motion.loops[motion.loopOfPose[static_cast<std::size_t>(pose)]];
}

const BodyStance& stanceAt(const CharacterMotion& motion, float head) {
    return motion.stances[std::lround((head - lowestStanceHead) / stanceHeadStep)];
}

/// Of a dummy in a T pose with plain axes. Each arm is raised from the horizontal by its angle.
AnimationClip clipOf(const Character& dummy, const std::string& name, float left = -1.3F, float right = -1.3F,
                     int frames = 31) {
    JointPose pose = restPoseOf(dummy.model.joints);
    pose[dummy.humanoid[LeftUpperArm]].rotation = glm::quat(glm::vec3(0, 0, left));
    pose[dummy.humanoid[RightUpperArm]].rotation = glm::quat(glm::vec3(0, 0, -right));
    return {name, std::vector(frames, pose)};
}

QStringList namesPlayed(const Character& character, const List<Pose>& poses = standardPoses(),
                        const List<PoseClip>& chosen = {}) {
    QStringList names;
    for (const MatchedClip& matched : matchClips(character, poses, chosen)) {
        names << QString::fromStdString(matched.name);
    }
    return names;
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void theHeadIsAtItsHeightInEveryClip() {
        for (const Build& build : {Build{}, Build{0.9F, true, true}, Build{.isDoll = true}}) {
            const Character dummy = Dummy(build).character();
            const CharacterMotion motion = motionOf(dummy, standardPoses(), {});
            const SkinnedCharacter skinned = skinnedCharacterOf(dummy, motion);
            for (int clip = 0; clip < std::ssize(motion.loops); ++clip) {
                for (int step = 0; step <= 16; ++step) {
                    const float head = 0.8F + 0.073F * static_cast<float>(step);
                    const std::vector<Vertex> posed = posedVerticesOf(skinned, {clip, head, 0.37F * head}, 0);
                    float top = 0;
                    for (std::size_t vertex = 0; vertex < posed.size(); ++vertex) {
                        const bool isCrown = skinned.vertices[vertex].position.y > 1.7F;
                        top = std::max(top, isCrown ? posed[vertex].position.y : 0);
                    }
                    VERIFY_WITHIN(top, head, 0.02F);
                }
            }
        }
    }

    void feetStayPlantedFromTheChairToStanding() {
        for (const Build& build : {Build{}, Build{0.9F, true, true}}) {
            const Character dummy = Dummy(build).character();
            const CharacterMotion motion = motionOf(dummy, standardPoses(), {});
            for (int step = 0; step <= 12; ++step) {
                const JointPose& pose = stanceAt(motion, 1.15F + stanceHeadStep * static_cast<float>(step)).pose;
                VERIFY_WITHIN(glm::distance(placeOf(dummy, pose, LeftFoot), {0.09F, 0.045F, 0.07F}), 0.0F, 0.005F);
                VERIFY_WITHIN(carriedBy(dummy, pose, RightFoot, worldUp).y, 1.0F, 0.001F);
                VERIFY_WITHIN(glm::distance(placeOf(dummy, pose, LeftShin), placeOf(dummy, pose, LeftFoot)), 0.455F,
                              0.001F);
                QVERIFY(placeOf(dummy, pose, LeftShin).z < 0.35F);
            }
            // On the pan, and then off the ground.
            const glm::vec3 seated = placeOf(dummy, stanceAt(motion, 1.3F).pose, LeftThigh);
            VERIFY_WITHIN(seated.y, 0.49F, 0.04F);
            VERIFY_WITHIN(seated.z, -0.16F, 0.05F);
            QVERIFY(placeOf(dummy, stanceAt(motion, 0.9F).pose, LeftThigh).y < 0.15F);
            QVERIFY(placeOf(dummy, stanceAt(motion, 2).pose, LeftFoot).y > 0.25F);
            QVERIFY(motion.isLowerBody[dummy.humanoid[LeftThigh]] && motion.isLowerBody[dummy.humanoid[RightFoot]]);
            QVERIFY(!motion.isLowerBody[dummy.humanoid[Spine]] && !motion.isLowerBody[dummy.humanoid[LeftHand]]);
        }
    }

    void seatedHandsLieOnTheThighs() {
        for (const float size : {0.92F, 1.0F, 1.06F}) {
            Character dummy = Dummy({}).character();
            dummy.model.joints.front().rest.scale = glm::vec3(size);
            const CharacterMotion motion = motionOf(dummy, standardPoses(), {});
            const SkinnedCharacter skinned = skinnedCharacterOf(dummy, motion);
            const std::vector<Vertex> posed = posedVerticesOf(skinned, {0, 1.3F}, 0);
            Bounds hand;
            for (std::size_t vertex = 0; vertex < posed.size(); ++vertex) {
                const SkinnedVertexRecord& record = skinned.vertices[vertex];
                if (record.position.x > 0.72F && std::abs(record.position.z) < 0.021F) {
                    hand.add(posed[vertex].position);
                }
            }
            const glm::vec3 hip = placeOf(dummy, stanceAt(motion, 1.3F).pose, LeftThigh);
            const glm::vec3 knee = placeOf(dummy, stanceAt(motion, 1.3F).pose, LeftShin);
            const float thighUnderHand = glm::mix(hip.y, knee.y, (hand.center().z - hip.z) / (knee.z - hip.z));
            // Half a thigh, and half a hand.
            VERIFY_WITHIN(hand.center().y - thighUnderHand, 0.07F + 0.02F, 0.035F);
        }
    }

    void aSmallCartoonStandsOnItsChair() {
        // At 0.7 of its size, with its hip joints lowered to a quarter of its height.
        Character doll = Dummy({.isDoll = true}).character();
        doll.model.joints.front().rest.scale = glm::vec3(0.7F);
        for (const HumanoidBone thigh : {LeftThigh, RightThigh}) {
            doll.model.joints[doll.humanoid[thigh]].rest.translation.y -= 0.48F;
        }
        const CharacterMotion motion = motionOf(doll, standardPoses(), {});
        VERIFY_WITHIN(placeOf(doll, motion.upright, Head).y, 0.42F + 0.7F * 1.53F, 0.001F);
        VERIFY_WITHIN(placeOf(doll, motion.upright, Head).z, -0.15F, 0.001F);
        QCOMPARE(motion.foothold, 0.42F);
    }

    void theRestPoseAndTheRigMakeNoDifference() {
        const Character plain = Dummy({}).character();
        const CharacterMotion expected = motionOf(plain, standardPoses(), {});
        for (const Build& build : {Build{.armDroop = 0.9F}, Build{.hasOddAxes = true}, Build{1.3F, true, true}}) {
            const Character other = Dummy(build).character();
            const CharacterMotion motion = motionOf(other, standardPoses(), {});
            for (std::size_t loop = 0; loop < motion.loops.size(); ++loop) {
                for (std::size_t frame = 0; frame < motion.loops[loop].standing.size(); ++frame) {
                    const JointPose& pose = motion.loops[loop].standing[frame];
                    const JointPose& plainPose = expected.loops[loop].standing[frame];
                    // Arms that hang from the neck must not follow it.
                    VERIFY_WITHIN(gapBetween(plain, plainPose, other, pose), 0.0F, 0.005F);
                    VERIFY_WITHIN(glm::distance(carriedBy(plain, plainPose, LeftHand, {0, 0, 1}),
                                                carriedBy(other, pose, LeftHand, {0, 0, 1})),
                                  0.0F, 0.02F);
                }
            }
        }
    }

    void palmsMeetInAClap() {
        Character dummy = Dummy({}).character();
        for (dummy.mannerisms.seed = 0; dummy.mannerisms.seed < 4; ++dummy.mannerisms.seed) {
            const CharacterMotion motion = motionOf(dummy, standardPoses(), {});
            const std::vector<JointPose>& frames = loopOf(motion, BuiltInPose::Clapping).standing;
            const JointPose& closed = frames[frames.size() / 2];
            const int leftPalm = dummy.humanoid[LeftHand] + 1;
            const int rightPalm = dummy.humanoid[RightHand] + 1;
            VERIFY_WITHIN(glm::distance(placeOf(dummy, closed, leftPalm), placeOf(dummy, closed, rightPalm)), 0.04F,
                          0.015F);
            QVERIFY(glm::distance(placeOf(dummy, frames[0], leftPalm), placeOf(dummy, frames[0], rightPalm)) > 0.2F);
            // At rest the palms face down.
            QVERIFY(carriedBy(dummy, closed, LeftHand, -worldUp).x < -0.95F);
            QVERIFY(carriedBy(dummy, closed, RightHand, -worldUp).x > 0.95F);
        }
    }

    void fingersCurlAndItemSlotsDoNot() {
        const Character dummy = Dummy({}).character();
        const JointPose fist = loopOf(motionOf(dummy, standardPoses(), {}), BuiltInPose::FistsUp).standing.front();
        for (const HumanoidBone hand : {LeftHand, RightHand}) {
            const int slot = dummy.humanoid[hand] + 1;
            QVERIFY(fist[slot].rotation == dummy.model.joints[slot].rest.rotation);
            const glm::vec3 finger = placeOf(dummy, fist, slot + 2) - placeOf(dummy, fist, slot + 1);
            QVERIFY(glm::dot(glm::normalize(finger), carriedBy(dummy, fist, hand, -worldUp)) > 0.9F);
        }
    }

    void builtInPeopleMoveSmoothlyAndKeepTheirProps() {
        for (int figure = 0; figure < figureCount(); ++figure) {
            const Character person = builtInCharacter(figure);
            const CharacterMotion motion = motionOf(person, standardPoses(), {});
            const Prop prop = person.mannerisms.prop;
            QCOMPARE(loopOf(motion, BuiltInPose::FistsUp).name, prop == Prop::Flag ? "flag-waving" : "fists-up");
            const auto gap = [&](const JointPose& from, const JointPose& to) {
                return gapBetween(person, from, person, to);
            };
            for (const PoseLoop& loop : motion.loops) {
                VERIFY_WITHIN(gap(loop.entry.front(), motion.loops.front().entry.front()), 0.0F, 0.001F);
                VERIFY_WITHIN(gap(loop.entry.back(), loop.standing.front()), 0.0F, 0.001F);
                for (std::size_t frame = 1; frame < loop.entry.size(); ++frame) {
                    VERIFY_WITHIN(gap(loop.entry[frame - 1], loop.entry[frame]), 0.0F, 0.22F);
                }
                for (std::size_t frame = 0; frame < loop.standing.size(); ++frame) {
                    const JointPose& pose = loop.standing[frame];
                    VERIFY_WITHIN(gap(pose, loop.standing[(frame + 1) % loop.standing.size()]), 0.0F, 0.15F);
                    const glm::vec3 left = placeOf(person, pose, LeftHand);
                    const glm::vec3 right = placeOf(person, pose, RightHand);
                    QVERIFY(glm::length(inPlan(left)) < 0.47F && glm::length(inPlan(right)) < 0.47F);
                    QVERIFY(prop != Prop::Scarf || glm::distance(left, right) < 0.65F);
                    const HumanoidBone leading = person.mannerisms.leadsWithLeft ? LeftHand : RightHand;
                    QVERIFY(prop != Prop::Cup || carriedBy(person, pose, leading, {0, 0, 1}).y > 0.9F);
                }
            }
        }
    }

    void clipsAreMatchedByName() {
        Character dummy = Dummy({}).character();
        for (const char* name : {"Death", "Fighting_Idle", "SadIdle", "Jump_Idle", "Idle", "Idle_Look_Around",
                                 "Walk_Clap", "Clapping", "Sit_Floor_Idle", "Sit_Chair_Idle"}) {
            dummy.model.clips.push_back(clipOf(dummy, std::string("HumanArmature|Bob_") + name));
        }
        dummy.model.clips.push_back(clipOf(dummy, "HumanArmature|Bob_Wave", 1.2F));
        dummy.model.clips.push_back(clipOf(dummy, "HumanArmature|Bob_VICTORY-02", 1.2F, 1.2F));
        QCOMPARE(namesPlayed(dummy).replaceInStrings("HumanArmature|Bob_", ""),
                 (QStringList{"Idle", "Clapping", "praying", "arms-spread", "VICTORY-02", "scarf-overhead",
                              "hands-joined", "SadIdle"}));
        QCOMPARE(matchClips(dummy, standardPoses(), {}).front().seatedClip, 9);

        // With both hands, it is no mere greeting.
        dummy.model.clips[10] = clipOf(dummy, "HumanArmature|Bob_Wave", 1.2F, 1.2F);
        QCOMPARE(namesPlayed(dummy)[3], "HumanArmature|Bob_Wave");

        List<Pose> poses;
        poses.add({{"a", "Idle look-around"}, BuiltInPose::Praying});
        poses.add({{"b", "Tense"}, BuiltInPose::Praying});
        poses.add({{"c", "Hoping"}, BuiltInPose::Praying});
        QCOMPARE(namesPlayed(dummy, poses), (QStringList{"HumanArmature|Bob_Idle_Look_Around", "praying", "praying"}));
        QCOMPARE(motionOf(dummy, poses, {}).loopOfPose, (std::vector{0, 1, 1}));
    }

    void thePlainestOfManyIdlesIsTaken() {
        Character dummy = Dummy({}).character();
        for (const char* name :
             {"m_idle_angry_01", "m_idle_cough_01", "m_idle_neutral_01", "m_sit_table_idle_neutral_01",
              "m_sit_chair_idle_scratch_01", "m_sit_chair_idle_neutral_01"}) {
            dummy.model.clips.push_back(clipOf(dummy, name));
        }
        const PoseLoop watching = loopOf(motionOf(dummy, standardPoses(), {}), BuiltInPose::Watching);
        QCOMPARE(watching.name, "m_idle_neutral_01");
        QCOMPARE(watching.seatedName, "m_sit_chair_idle_neutral_01");
    }

    void theArtistsChoiceHolds() {
        Character dummy = Dummy({}).character();
        dummy.model.clips = {clipOf(dummy, "Idle"), clipOf(dummy, "Clap"), clipOf(dummy, "Punch", 0, 0, 601)};
        List<PoseClip> chosen;
        chosen.add({{}, "watching", ""});
        chosen.add({{}, "clapping", "Gone"});
        chosen.add({{}, "praying", "Punch", 1, 2.5});
        chosen.add({{}, "arms-spread", "Punch"});
        QCOMPARE(namesPlayed(dummy, standardPoses(), chosen).first(4),
                 (QStringList{"watching", "Clap", "Punch", "Punch"}));
        const CharacterMotion motion = motionOf(dummy, standardPoses(), chosen);
        QVERIFY(!loopOf(motion, BuiltInPose::Watching).isOwn && loopOf(motion, BuiltInPose::Praying).isOwn);
        QCOMPARE(loopOf(motion, BuiltInPose::Praying).seconds, 1.5);
        QCOMPARE(loopOf(motion, BuiltInPose::Praying).standing.size(), 36U);
        QCOMPARE(loopOf(motion, BuiltInPose::ArmsSpread).seconds, 8.0);
        QCOMPARE(loopOf(motion, BuiltInPose::ArmsSpread).standing.size(), 96U);
    }

    void ownClipsPlayInPlaceAndLoop() {
        // It starts off to one side, travels two metres while it turns, and ends with an arm elsewhere.
        Character dummy = Dummy({}).character();
        AnimationClip clip = clipOf(dummy, "Clapping", -1.3F, -1.3F, 61);
        for (float share = 0; JointPose & frame : clip.frames) {
            frame[dummy.humanoid[Hips]].translation += glm::vec3(3, 0, 2 * share);
            frame[dummy.humanoid[Hips]].rotation = glm::angleAxis(2.5F + share, worldUp);
            frame[dummy.humanoid[LeftUpperArm]].rotation = glm::quat(glm::vec3(0, 0, share - 1.3F));
            share += 1.0F / 60;
        }
        dummy.model.clips = {clip};
        const CharacterMotion motion = motionOf(dummy, standardPoses(), {});
        const std::vector<JointPose>& frames = loopOf(motion, BuiltInPose::Clapping).standing;
        QCOMPARE(frames.size(), 48U);
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            VERIFY_WITHIN(glm::distance(placeOf(dummy, frames[frame], Hips), {0, 0.95F, 0.07F}), 0.0F, 0.002F);
            VERIFY_WITHIN(carriedBy(dummy, frames[frame], Hips, {0, 0, 1}).x, 0.0F, 0.002F);
            QVERIFY(carriedBy(dummy, frames[frame], Head, {0, 0, 1}).z > 0.99F);
            VERIFY_WITHIN(gapBetween(dummy, frames[frame], dummy, frames[(frame + 1) % frames.size()]), 0.0F, 0.06F);
        }
    }

    void aGestureLosesItsLeadInAndOut() {
        Character dummy = Dummy({}).character();
        // The arms are up for a second, from an early one or from long after a loop's 8 s.
        for (const int second : {1, 12}) {
            AnimationClip clip = clipOf(dummy, "Cheer", -1.3F, -1.3F, 30 * (second + 2) + 1);
            std::fill_n(clip.frames.begin() + std::ptrdiff_t{30} * second, 31,
                        clipOf(dummy, "", 1.2F, 1.2F).frames.front());
            dummy.model.clips = {clip};
            const MatchedClip matched = matchClips(dummy, standardPoses(), {})[static_cast<int>(BuiltInPose::FistsUp)];
            QCOMPARE(matched.from, second + 0.0);
            QCOMPARE(matched.to, second + 1.0);
        }
    }

    void aWrongMapStillGivesNumbers() {
        const auto isFinite = [](const JointPose& pose) {
            return std::ranges::all_of(pose, [](const JointTransform& joint) {
                return std::isfinite(glm::length(joint.translation) + glm::length(joint.rotation));
            });
        };
        const Character right = Dummy({}).character();
        for (int stride = 0; stride < 12; ++stride) {
            Character dummy = right;
            dummy.model.clips = {clipOf(right, "Clapping")};
            for (int bone = 0; bone < std::ssize(humanoidBoneNames); ++bone) {
                dummy.humanoid[static_cast<HumanoidBone>(bone)] =
                    bone / 2 * stride % static_cast<int>(dummy.model.joints.size());
            }
            const CharacterMotion motion = motionOf(dummy, standardPoses(), {});
            QVERIFY(std::ranges::all_of(motion.stances, isFinite, &BodyStance::pose));
            for (const PoseLoop& loop : motion.loops) {
                QVERIFY(std::ranges::all_of(loop.standing, isFinite) && std::ranges::all_of(loop.entry, isFinite));
            }
        }
    }

    void anotherRigPlaysOnlyItsOwnClips() {
        Character beast = Dummy({}).character();
        const std::vector clips{clipOf(beast, "Attack"), clipOf(beast, "Graze"), clipOf(beast, "Cheer")};
        beast.humanoid = {};
        const CharacterMotion still = motionOf(beast, standardPoses(), {});
        QCOMPARE(still.loops.size(), 1U);
        QCOMPARE(still.loops.front().standing.size(), 1U);
        QVERIFY(still.stances.empty());

        beast.model.clips = clips;
        QCOMPARE(namesPlayed(beast),
                 (QStringList{"Graze", "Graze", "Graze", "Cheer", "Cheer", "Graze", "Graze", "Graze"}));
        QCOMPARE(motionOf(beast, standardPoses(), {}).loops.size(), 2U);
    }
};

QTEST_GUILESS_MAIN(MotionTest)
#include "MotionTest.moc"
