#include "core/bake/crowd/CharacterAssembly.h"

#include "core/bake/crowd/SpriteJobs.h"

namespace grandstand {

AssembledCharacters assembleCharacters(const CharacterCast& cast, const CharacterDetail& detail) {
    AssembledCharacters assembled{.cost = cast.costAt(detail)};
    PackCharacters& characters = assembled.characters;
    std::vector<SkinnedVertexRecord> vertices;
    std::vector<TriangleRecord> triangles;
    std::vector<BoneRecord> bones;
    double texelsPerMetre = 0;
    for (int sprites = cast.flatSprites; const Shared<LoadedCharacter>& loaded : cast.characters) {
        const SkinnedCharacter& skinned = loaded->skinned;
        const auto plan = share(cast.planAt(*loaded, detail));
        std::vector<Pack::Person>& looks = assembled.looks.emplace_back();
        for (int look = 0; look < loaded->character.lookCount; ++look) {
            looks.push_back({.headLine = skinned.rig.standingHead,
                             .scale = plan->scale,
                             .character = static_cast<int>(characters.all.size()),
                             .firstSprite = sprites,
                             .skin = static_cast<int>(assembled.jobs.size())});
            sprites += assembled.jobs.emplace_back(characterJob(loaded, plan, look)).count;
        }
        PackCharacter& character = characters.all.emplace_back(plan->character);
        character.firstVertex = static_cast<int>(vertices.size());
        character.firstBoneTexel = static_cast<int>(bones.size());
        for (TriangleRange& level : character.levels) {
            level.first += static_cast<int>(triangles.size());
        }
        vertices.insert(vertices.end(), skinned.vertices.begin(), skinned.vertices.end());
        triangles.insert(triangles.end(), skinned.triangles.begin(), skinned.triangles.end());
        bones.insert(bones.end(), skinned.bones.begin(), skinned.bones.end());
        texelsPerMetre = std::max(texelsPerMetre, plan->texelsPerMetre());
    }
    characters.vertices = Records(std::move(vertices));
    characters.triangles = Records(std::move(triangles));
    characters.bones = Records(std::move(bones));
    characters.meshPixelsPerMetre = std::max(1.0, std::round(texelsPerMetre));
    return assembled;
}

} // namespace grandstand
