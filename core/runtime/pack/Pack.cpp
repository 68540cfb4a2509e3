#include "core/runtime/pack/Pack.h"

#include <numeric>

namespace grandstand {

TexelRectangle Atlas::slotOf(int sprite, int level) const {
    const SpriteRecord& record = sprites[sprite];
    const int coarsest = static_cast<int>(color.size()) - 1;
    const glm::ivec2 low = glm::ivec2(record.onPage) >> coarsest;
    const glm::ivec2 high = ((glm::ivec2(record.onPage) + glm::ivec2(record.size) - 1) >> coarsest) + 1;
    return {low << (coarsest - level), (high - low) << (coarsest - level)};
}

int Pack::Block::seatCount() const {
    return std::accumulate(rows.begin(), rows.end(), 0);
}

int Pack::Block::leadSeat() const {
    const auto front = std::find_if(rows.begin(), rows.end(), [](int seats) { return seats > 0; });
    return front == rows.end() ? 0 : *front / 2;
}

int frontSpriteOf(const Pack::Person& person, const PackCharacters& characters, int pose, Density density) {
    if (!person.isCharacter()) {
        return person.clips[Pack::clipIndex(pose, density)].front().first;
    }
    const PackCharacter& character = characters.all[person.character];
    return person.firstSprite + character.clips[character.poseClips[pose]].firstSprite;
}

double widthOf(const Pack::Person& person, const PackCharacters& characters) {
    return person.isCharacter() ? characters.all[person.character].width / cellWidthMetres : person.scale;
}

std::size_t Pack::Species::leafCount() const {
    std::size_t count = 0;
    for (const LeafGroup& group : groups) {
        count += group.leaves.size();
    }
    return count;
}

std::size_t Pack::Species::triangleCount() const {
    return 2 * leafCount() + (bark.empty() ? 0 : woodAt(0)->triangleCount());
}

const Model* Pack::Species::woodAt(int level) const {
    return bark.empty() ? nullptr : bark[std::min<std::size_t>(level, bark.size() - 1)].model.get();
}

} // namespace grandstand
