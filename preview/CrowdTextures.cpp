#include "preview/CrowdTextures.h"

namespace grandstand {
namespace {

bool sameCards(const Pack::Crowd& first, const Pack::Crowd& second) {
    const auto sameBlock = [](const Pack::Block& one, const Pack::Block& other) {
        return one.rows == other.rows && one.origin == other.origin && one.step == other.step;
    };
    const auto sameSeat = [](const SeatRecord& one, const SeatRecord& other) {
        return one.offset == other.offset && one.yaw == other.yaw && one.person() == other.person();
    };
    return first.benchSize == second.benchSize && std::ranges::equal(first.blocks, second.blocks, sameBlock) &&
           std::ranges::equal(first.persons, second.persons, {}, &Pack::Person::scale, &Pack::Person::scale) &&
           (first.seats.isSameAs(second.seats) || std::ranges::equal(first.seats, second.seats, sameSeat));
}

std::vector<glm::vec4> blockTexels(const Pack::Crowd& crowd) {
    std::vector<glm::vec4> texels;
    int firstSeat = 0;
    for (const Pack::Block& block : crowd.blocks) {
        texels.emplace_back(block.origin, block.step);
        texels.emplace_back(unitColor(block.tint), firstSeat + block.leadSeat());
        firstSeat += block.seatCount();
    }
    return texels;
}

std::vector<glm::vec4> personTexels(const Pack::Crowd& crowd) {
    std::vector<glm::vec4> texels;
    for (const Pack::Person& person : crowd.persons) {
        for (const Pack::Clip& clip : person.clips) {
            texels.emplace_back(clip.first, clip.count, 0, 0);
        }
        texels.emplace_back(person.headLine, person.scale, person.painted, person.thinsOut);
    }
    return texels;
}

} // namespace

void CrowdTextures::update(const Pack::Crowd& crowd, const Pack::Crowd* before) {
    if (before == nullptr || !before->seats.isSameAs(crowd.seats)) {
        seats.setRecords(Texture::wordQuads, *crowd.seats);
    }
    if (before == nullptr || !before->display.isSameAs(crowd.display)) {
        display.setRecords(Texture::words, *crowd.display);
    }
    if (before == nullptr || !sameCards(crowd, *before)) {
        CardLayout layout = layOutCards(crowd);
        places.setRecords(Texture::wordPairs, layout.places);
        cards.setRecords(Texture::wordQuads, layout.cards);
        stateRows = static_cast<int>(layout.places.size() / Texture::recordsAcross) + 1;
        states.setTable(Texture::wordQuads, Texture::recordsAcross, stateRows, nullptr);
        chunks = std::move(layout.chunks);
    }
    if (crowd.sheet && (before == nullptr || before->sheet != crowd.sheet)) {
        colors.setSheetColors(*crowd.sheet);
        masks.setSheetMasks(*crowd.sheet);
        std::vector<float> tops;
        for (const int top : crowd.sheet->tops) {
            tops.push_back(static_cast<float>(top) / 255);
        }
        spriteTops.setRecords(Texture::floats, tops);
    }
    blocks.setRecords(Texture::floatQuads, blockTexels(crowd));
    persons.setTable(Texture::floatQuads, Pack::clipsPerPerson + 1, static_cast<int>(crowd.persons.size()),
                     personTexels(crowd).data());
}

} // namespace grandstand
