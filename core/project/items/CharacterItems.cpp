#include "core/project/items/CharacterItems.h"

#include "core/project/schema/ItemTitles.h"
#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {
namespace {

constexpr Range clipSecondsRange{0, 3600};

std::string clipFileTitle(const Path& path) {
    const std::string& file = path.back().as<ClipFile>()->file;
    return file.substr(file.rfind('/') + 1);
}

} // namespace

template <>
const Schema& schemaOf<ClipFile>() {
    static const Schema schema =
        SchemaBuilder<ClipFile>("clip file")
            .title(clipFileTitle)
            .notAddable()
            .file("file", "File", &ClipFile::file, Parameter::Kind::ModelFile,
                  "A glTF or FBX file whose clips are joined to the character by the names of its bones.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<PoseClip>() {
    static const Schema schema =
        SchemaBuilder<PoseClip>("clip")
            .notAddable()
            .notOutlined()
            .reference("pose", "Pose", &PoseClip::pose, "poses", "", "The pose in which the clip plays.")
            .text("clip", "Clip", &PoseClip::clip,
                  "The name of one of the character's clips. Empty is the built-in one.")
            .number("from", "From", &PoseClip::from, "s", clipSecondsRange, "Where the loop begins.")
            .number("to", "To", &PoseClip::to, "s", clipSecondsRange, "Where the loop ends. 0 is the end of the clip.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<MappedBone>() {
    static const Schema schema =
        SchemaBuilder<MappedBone>("bone")
            .notAddable()
            .notOutlined()
            .choice("bone", "Bone", &MappedBone::bone, humanoidBoneNames, "A bone that the built-in clips move.")
            .text("joint", "In the model", &MappedBone::joint, "Its name in the model. Empty leaves the bone out.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<HiddenPart>() {
    static const Schema schema = SchemaBuilder<HiddenPart>("hidden part").notAddable().notOutlined().named().build();
    return schema;
}

template <>
const Schema& schemaOf<Recoloring>() {
    static const Schema schema =
        SchemaBuilder<Recoloring>("recolouring")
            .notAddable()
            .notOutlined()
            .choice("role", "Becomes", &Recoloring::role, colorRoleNames,
                    "The team's first or second colour, or a colour that differs from one look to the next.")
            .labelled(colorRoleLabels)
            .text("material", "Material", &Recoloring::material, "Its name in the model. Empty is every material.")
            .color("color", "Colour", &Recoloring::color, "The colour that is replaced.")
            .number("tolerance", "Tolerance", &Recoloring::tolerance, "", unitRange,
                    "How far from that colour a texel may be. 0 takes the whole material.")
            .build();
    return schema;
}

} // namespace grandstand
