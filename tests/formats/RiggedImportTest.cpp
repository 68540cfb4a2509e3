#include "core/formats/models/rigs/RiggedImport.h"
#include "core/characters/rig/ClipJoining.h"
#include "core/characters/rig/HumanoidSearch.h"
#include "core/characters/rig/JointMatching.h"
#include "core/formats/images/Images.h"
#include "core/formats/models/rigs/TakeNames.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"

#include <QTest>
#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

using namespace grandstand;

namespace {

using Points = std::vector<glm::vec3>;

Points pointsOf(const RiggedModel& model, const JointPose& pose) {
    const std::vector<glm::mat4> matrices = skinMatricesOf(model.joints, pose);
    Points points;
    for (const RiggedPart& part : model.parts) {
        for (const RiggedVertex& vertex : part.vertices) {
            points.push_back(skinned(vertex, matrices).position);
        }
    }
    return points;
}

/// The farthest that a point of either set is from the other set. Exporters split and reorder vertices.
float farthestApart(const Points& first, const Points& second) {
    float farthest = 0;
    for (const auto& [from, to] : {std::pair(&first, &second), {&second, &first}}) {
        for (const glm::vec3 point : *from) {
            float nearest = std::numeric_limits<float>::max();
            for (const glm::vec3 other : *to) {
                nearest = std::min(nearest, glm::distance(point, other));
            }
            farthest = std::max(farthest, nearest);
        }
    }
    return farthest;
}

/// In metres, over the frames that Blender sampled of its clip called `name`.
float errorAgainstBlender(const RiggedModel& model, const AnimationClip& clip, const std::string& name) {
    static const auto all = nlohmann::json::parse(contentsOf(fixture("characters/positions.json")));
    float worst = 0;
    for (const auto& sample : all.at(name).items()) {
        Points expected;
        for (std::size_t first = 0; first < sample.value().size(); first += 3) {
            const auto at = [&](std::size_t axis) { return sample.value()[first + axis].get<float>(); };
            expected.emplace_back(at(0), at(1), at(2));
        }
        worst = std::max(worst, farthestApart(pointsOf(model, clip.frames.at(std::stoul(sample.key()))), expected));
    }
    qInfo("%s is at most %.4f mm from Blender's", name.c_str(), 1000 * worst);
    return worst;
}

const AnimationClip& clipCalled(const RiggedModel& model, const std::string& name) {
    return model.clips.at(std::ranges::find(model.clips, name, &AnimationClip::name) - model.clips.begin());
}

/// A glTF of one triangle, with its corners at the ends of the unit axes. Node 0 holds it, and nodes 1 to 6 are joints.
struct SkinnedTriangle {
    nlohmann::json root = nlohmann::json::parse(R"({
        "asset": {"version": "2.0"}, "skins": [{"joints": [1, 2, 3, 4, 5, 6]}],
        "nodes": [{"name": "skin", "mesh": 0, "skin": 0, "translation": [50, 0, 0]}, {"name": "a"}, {"name": "b"},
                  {"name": "c"}, {"name": "d"}, {"name": "e"}, {"name": "f"}]})");

    SkinnedTriangle() {
        setAttribute("POSITION", "VEC3", {1, 0, 0, 0, 1, 0, 0, 0, 1});
        setForEachCorner("JOINTS_0", {0, 1, 2, 3});
        setForEachCorner("WEIGHTS_0", {1, 0, 0, 0});
    }

    std::size_t addAccessor(const std::string& type, const std::vector<float>& values) {
        const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
        const QByteArray bytes(reinterpret_cast<const char*>(values.data()), 4 * std::ssize(values));
        const std::size_t index = root["buffers"].size();
        root["buffers"].push_back({{"uri", "data:;base64," + bytes.toBase64().toStdString()}});
        root["bufferViews"].push_back({{"buffer", index}, {"byteLength", bytes.size()}});
        root["accessors"].push_back(
            {{"bufferView", index}, {"componentType", 5126}, {"type", type}, {"count", values.size() / width}});
        return index;
    }

    void setAttribute(const std::string& name, const std::string& type, const std::vector<float>& values) {
        const std::size_t accessor = addAccessor(type, values);
        root["meshes"][0]["primitives"][0]["attributes"][name] = accessor;
    }

    void setForEachCorner(const std::string& name, std::array<float, 4> values) {
        std::vector<float> all;
        for (int corner = 0; corner < 3; ++corner) {
            all.insert(all.end(), values.begin(), values.end());
        }
        setAttribute(name, "VEC4", all);
    }

    void moveFirstJoint(const std::string& interpolation, const std::vector<float>& times,
                        const std::vector<float>& values) {
        const nlohmann::json sampler{{"input", addAccessor("SCALAR", times)},
                                     {"output", addAccessor("VEC3", values)},
                                     {"interpolation", interpolation}};
        nlohmann::json clip = R"({"channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]})"_json;
        clip["samplers"].push_back(sampler);
        clip["name"] = interpolation;
        root["animations"].push_back(clip);
    }

    Result<ImportedRig> read(RigContents contents = RigContents::Character) const {
        const TempFolder folder;
        return importRig(folder.write("triangle.gltf", root.dump()), contents);
    }
};

Points unitCornersMovedBy(const glm::mat4& transform) {
    return {transform * glm::vec4(1, 0, 0, 1), transform * glm::vec4(0, 1, 0, 1), transform * glm::vec4(0, 0, 1, 1)};
}

glm::mat4 movedBy(glm::vec3 offset) {
    return glm::translate(glm::mat4(1), offset);
}

glm::mat4 turnedBy(float degrees, int axis) {
    return glm::rotate(glm::mat4(1), glm::radians(degrees), glm::mat3(1)[axis]);
}

} // namespace

class RiggedImportTest : public QObject {
    Q_OBJECT

    static constexpr float tenthOfMillimetre = 1e-4F;

    static RiggedModel fixtureModel(const std::string& name, RigContents contents = RigContents::Character) {
        return importRig(fixture("characters/" + name), contents).value().model;
    }

private slots:
    void skinsAsBlenderDoes_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("GLB") << "fan.glb";
        QTest::newRow("FBX") << "fan.fbx";
    }

    void skinsAsBlenderDoes() {
        QFETCH(const QString, file);
        const auto rig = importRig(fixture("characters/" + file.toStdString()), RigContents::Character);
        VERIFY_OK(rig);
        QCOMPARE(rig->rigidParts, std::vector<std::string>{"Sword"});
        QCOMPARE(rig->model.clips.size(), 2);
        for (const std::string name : {"Wave", "Clap"}) {
            QCOMPARE(clipCalled(rig->model, name).seconds(), 1);
            QVERIFY(errorAgainstBlender(rig->model, clipCalled(rig->model, name), name) < tenthOfMillimetre);
        }
        // The FBX was saved in the middle of a clip.
        QVERIFY(errorAgainstBlender(rig->model, {"", {restPoseOf(rig->model.joints)}}, "rest") < tenthOfMillimetre);
    }

    void joinsABipedsClipFileOfOtherNamesAxesAndSize() {
        const RiggedModel model = fixtureModel("biped.fbx");
        const auto clips =
            clipsJoinedTo(model, findHumanoid(model), fixtureModel("biped@clap.fbx", RigContents::Clips));
        VERIFY_OK(clips);
        QCOMPARE(clips->size(), 1);
        QCOMPARE(clips->front().name, std::string("clap"));
        QVERIFY(errorAgainstBlender(model, clips->front(), "Clap") < tenthOfMillimetre);
    }

    void joinsAnFbxsClipsToAGlb() {
        const RiggedModel model = fixtureModel("fan.glb");
        RiggedModel source = fixtureModel("fan.fbx", RigContents::Clips);
        // As if the file stated the wrong up axis.
        const glm::quat turn(turnedBy(90, 0));
        source.joints[0].rest.rotation = turn * source.joints[0].rest.rotation;
        for (AnimationClip& clip : source.clips) {
            for (JointPose& frame : clip.frames) {
                frame[0] = source.joints[0].rest;
            }
        }
        source.clips = clipsJoinedTo(model, findHumanoid(model), source).value();
        QVERIFY(errorAgainstBlender(model, clipCalled(source, "Wave"), "Wave") < tenthOfMillimetre);
    }

    void joinsClipsWhoseBonesHaveOtherAxes() {
        const RiggedModel model = fixtureModel("fan.glb");
        RiggedModel source = model;
        const auto twistOf = [](int joint) {
            return joint <= 0 ? glm::quat(1, 0, 0, 0) : glm::quat(turnedBy(90, joint % 2 * 2));
        };
        for (int joint = 1; joint < std::ssize(source.joints); ++joint) {
            const auto twist = [&](JointTransform& transform) {
                const glm::quat undo = glm::conjugate(twistOf(source.joints[joint].parent));
                transform = {undo * transform.translation, undo * transform.rotation * twistOf(joint), transform.scale};
            };
            twist(source.joints[joint].rest);
            for (AnimationClip& clip : source.clips) {
                std::ranges::for_each(clip.frames, [&](JointPose& frame) { twist(frame[joint]); });
            }
        }
        source.clips = clipsJoinedTo(model, findHumanoid(model), source).value();
        QVERIFY(errorAgainstBlender(model, clipCalled(source, "Wave"), "Wave") < 10 * tenthOfMillimetre);
    }

    void joinsClipsToARigWhosePartsHangFromItsBones() {
        const RiggedModel source = fixtureModel("fan.glb");
        RiggedModel robot{.joints = source.joints, .parts = {{}}};
        for (int bone = 1; bone < std::ssize(source.joints); ++bone) {
            robot.parts[0].vertices.emplace_back().joints.x = static_cast<std::uint16_t>(robot.joints.size());
            robot.joints.push_back({"Part " + std::to_string(bone), bone});
        }
        VERIFY_OK(clipsJoinedTo(robot, {}, source));
    }

    void refusesClipsOfAnotherSkeleton() {
        const RiggedModel model = fixtureModel("fan.glb");
        VERIFY_REFUSED(clipsJoinedTo(model, findHumanoid(model), fixtureModel("biped@clap.fbx", RigContents::Clips)),
                       "fit only 4 of the character's 19 bones", "Bip001");
    }

    void matchesJointsWhateverTheirNamespace() {
        const auto joints = [](std::initializer_list<std::string> names) {
            std::vector<Joint> all(1);
            std::ranges::for_each(names, [&](const std::string& name) { all.push_back({name, 0}); });
            return all;
        };
        const std::vector<int> expected{-1, 2, 1, -1};
        QCOMPARE(
            matchJointsByName(joints({"mixamorig:Hips", "mixamorig:LeftArm", "Tail"}), joints({"left_arm", "hips"})),
            expected);
        QCOMPARE(matchJointsByName(joints({"Bob Pelvis", "Bob L Thigh", "Bob Tail"}),
                                   joints({"Bip001_L_Thigh", "Bip001_Pelvis"})),
                 expected);
    }

    void namesTakesThatSayNothingAfterTheirFile() {
        for (const std::string stored : {"Take 001", "mixamo.com", "Armature|mixamo.com|Layer0", "Unreal Take", ""}) {
            QCOMPARE(clipNameOfTake(stored, "/art/fan@cheer.fbx"), std::string("cheer"));
        }
        QCOMPARE(clipNameOfTake("Rig|Rig|Take Cover|BaseLayer", "/art/fan.fbx"), std::string("Take Cover"));
    }

    void interpolatesAsGltfSays() {
        SkinnedTriangle file;
        file.moveFirstJoint("STEP", {1, 2, 3}, {0, 0, 0, 4, 0, 0, 0, 0, 0});
        file.moveFirstJoint("LINEAR", {1, 3}, {0, 0, 0, 4, 0, 0});
        file.moveFirstJoint("CUBICSPLINE", {1, 3}, {9, 9, 9, 0, 0, 0, 2, 0, 0, 1, 0, 0, 4, 0, 0, 9, 9, 9});
        const RiggedModel model = file.read().value().model;
        const auto travelAt = [&](const std::string& clip, int frame) {
            return pointsOf(model, clipCalled(model, clip).frames.at(frame))[0].x - 1;
        };
        QCOMPARE(travelAt("STEP", 29), 0);
        QCOMPARE(travelAt("STEP", 30), 4);
        QCOMPARE(travelAt("LINEAR", 15), 1);
        // Hermite's weights at a quarter are 9/64 and -3/64 for the tangents, and 10/64 for the end.
        QCOMPARE(travelAt("CUBICSPLINE", 15), (2 * 2 * 9 - 2 * 1 * 3 + 4 * 10) / 64.0F);
    }

    void keepsTheGreatestFourOfEightWeights() {
        SkinnedTriangle file;
        file.setForEachCorner("WEIGHTS_0", {0.01F, 0.1F, 0.1F, 0.01F});
        file.setForEachCorner("JOINTS_1", {4, 5, 0, 0});
        file.setForEachCorner("WEIGHTS_1", {0.2F, 0.4F, 0, 0});
        file.root["nodes"][6]["matrix"] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 8, 0, 1};
        const RiggedModel model = file.read().value().model;
        QVERIFY(farthestApart(pointsOf(model, restPoseOf(model.joints)), unitCornersMovedBy(movedBy({0, 4, 0}))) <
                1e-5);
    }

    void skinsThatBindOneJointDifferentlyBothHold() {
        SkinnedTriangle file;
        file.setForEachCorner("WEIGHTS_0", {0.5F, 0.5F, 0, 0});
        const std::size_t binds = file.addAccessor(
            "MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 2, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 8, 1});
        file.root["skins"].push_back({{"joints", {1, 2}}, {"inverseBindMatrices", binds}});
        file.root["nodes"].push_back({{"mesh", 0}, {"skin", 1}});
        file.moveFirstJoint("LINEAR", {0, 1}, {0, 0, 0, 4, 0, 0});
        const RiggedModel model = file.read().value().model;
        Points expected = unitCornersMovedBy(movedBy({2, 0, 0}));
        std::ranges::copy(unitCornersMovedBy(movedBy({2, 0, 5})), std::back_inserter(expected));
        QVERIFY(farthestApart(pointsOf(model, model.clips[0].frames.back()), expected) < 1e-5);
    }

    /// The expected values follow the product of transforms in the FBX SDK's manual.
    void followsAnFbxsPivotsAndGeometricTransforms() {
        const auto rig = importRig(fixture("characters/pivots.fbx"), RigContents::Character);
        VERIFY_OK(rig);
        QCOMPARE(rig->model.joints.size(), 4);
        for (const int frame : {0, 15, 30}) {
            const float degrees = 2.0F * static_cast<float>(frame);
            const glm::mat4 upper = movedBy({0, 2, 0}) * turnedBy(30, 0) * turnedBy(degrees, 2) * turnedBy(-20, 1);
            const glm::mat4 lower = upper * movedBy({3, 0, 0}) * movedBy({0, 1, 0}) * turnedBy(40, 1) *
                                    turnedBy(degrees, 2) * movedBy({0, -1, 0});
            const glm::mat4 geometric = movedBy({0, 0, 5}) * turnedBy(90, 0);
            Points expected = unitCornersMovedBy(lower * movedBy({0, -7, 0}) * geometric);
            std::ranges::copy(unitCornersMovedBy(lower * movedBy({1, 0, 0}) * geometric), std::back_inserter(expected));
            QVERIFY(farthestApart(pointsOf(rig->model, rig->model.clips.at(0).frames.at(frame)), expected) < 1e-4);
        }
    }

    void aModelWithNoSkeletonIsOneStillJoint() {
        SkinnedTriangle file;
        file.root["nodes"][0].erase("skin");
        file.root["nodes"].push_back({{"name", "UCX_skin"}, {"mesh", 0}});
        const ImportedRig rig = file.read().value();
        QCOMPARE(rig.model.joints.size(), 1);
        QCOMPARE(pointsOf(rig.model, restPoseOf(rig.model.joints)), unitCornersMovedBy(movedBy({50, 0, 0})));
        VERIFY_SAYS(rig.notes.at(0), "collision hull");
    }

    void onlyRealHolesAreCutOut() {
        for (const auto& [alpha, isCutout] : {std::pair(0, true), {90, false}, {255, false}}) {
            Image image(2, 1);
            image.texels = {glm::u8vec4(255), glm::u8vec4(255, 255, 255, alpha)};
            SkinnedTriangle file;
            file.setAttribute("TEXCOORD_0", "VEC2", {0, 0, 1, 0, 1, 1});
            file.root["meshes"][0]["primitives"][0]["material"] = 0;
            file.root["materials"] = R"([{"alphaMode": "BLEND",
                                          "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])"_json;
            file.root["textures"][0]["source"] = 0;
            file.root["images"][0]["uri"] =
                "data:image/png;base64," + QByteArray::fromStdString(encodePng(image)).toBase64().toStdString();
            QCOMPARE(file.read().value().model.materials.at(0).isCutout, isCutout);
        }
    }

    void refusesWhatIsDamagedOrOverALimit() {
        const auto after = [](const std::function<void(SkinnedTriangle&)>& change) {
            SkinnedTriangle file;
            change(file);
            return file.read();
        };
        const auto withKeys = [&](const std::vector<float>& times, float value) {
            return after([&](SkinnedTriangle& file) { file.moveFirstJoint("LINEAR", times, std::vector(6, value)); });
        };
        VERIFY_REFUSED(withKeys({0, 1e9F}, 0), "triangle.gltf", "over the limit of 600 s");
        VERIFY_REFUSED(withKeys({1, 0}, 0), "animation 0", "not in order");
        VERIFY_REFUSED(withKeys({0, 1, 2}, 0), "animation 0", "fewer values");
        VERIFY_REFUSED(withKeys({0, 1}, std::nanf("")), "LINEAR", "not numbers");
        VERIFY_REFUSED(after([](SkinnedTriangle& file) { file.setForEachCorner("JOINTS_0", {6, 0, 0, 0}); }),
                       "object \"skin\"", "a joint that its skin lacks");
        VERIFY_REFUSED(after([](SkinnedTriangle& file) { file.root["skins"][0]["joints"][0] = 70; }), "skin 0");
        VERIFY_REFUSED(after([](SkinnedTriangle& file) { file.root["nodes"][1]["scale"] = {0, 0, 0}; }), "has no size");
        const auto addJoints = [](SkinnedTriangle& file, std::size_t count) {
            file.root["nodes"].insert(file.root["nodes"].end(), count, nlohmann::json::object());
        };
        VERIFY_REFUSED(after([&](SkinnedTriangle& file) { addJoints(file, 3000); }), "joints", "limit of 2,048");
        VERIFY_REFUSED(after([&](SkinnedTriangle& file) {
                           addJoints(file, 2000);
                           file.moveFirstJoint("LINEAR", {0, 500}, std::vector(6, 0.0F));
                       }),
                       "limit of 512 MB");
        VERIFY_REFUSED(SkinnedTriangle().read(RigContents::Clips), "holds no clips");
        VERIFY_REFUSED(importRig(fixture("characters/biped@clap.fbx"), RigContents::Character), "as a clip file");
    }
};

QTEST_GUILESS_MAIN(RiggedImportTest)
#include "RiggedImportTest.moc"
