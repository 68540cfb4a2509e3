#include "core/edit/stands/CardDisplayProjection.h"

#include "core/atlas/QtImage.h"
#include "core/project/ItemPath.h"
#include "core/stands/checks/Sightlines.h"
#include "core/stands/seats/FrontRowLoop.h"

#include <unordered_set>

namespace grandstand {
namespace {

/// About the width of a seat and the height of a row, in metres.
constexpr float cardSize = 0.5F;
/// Seen from a camera across the pitch, a metre further back looks this much higher.
constexpr float foreshortening = 0.12F;

/// For each seat of each block: metres to the right and up, as seen from the pitch.
using Places = std::vector<glm::vec2>;

Places seenFlat(std::span<const Seating> seatings, float yaw) {
    Places places;
    for (const Seating& seating : seatings) {
        for (const Seat& seat : seating.seats) {
            places.emplace_back(glm::dot(seat.position, across(yaw)),
                                seat.position.y - foreshortening * glm::dot(seat.position, facing(yaw)));
        }
    }
    return places;
}

/// Where the picture begins: after the widest gap round the ground or, in a closed ring, behind the main camera.
float seamOf(std::vector<float> turns, float behindCamera, double lap) {
    constexpr double widestAisle = 6;
    std::ranges::sort(turns);
    float seam = behindCamera;
    double widest = widestAisle / lap;
    for (float before = turns.back() - 1; const float turn : turns) {
        if (turn - before > widest) {
            widest = turn - before;
            seam = (turn + before) / 2;
        }
        before = turn;
    }
    return seam;
}

Places unrolled(std::span<const Seating> seatings, const Field& field) {
    std::vector<const Seating*> blocks;
    for (const Seating& seating : seatings) {
        blocks.push_back(&seating);
    }
    const FrontRowLoop line(blocks, field.frame());
    std::vector<float> turns;
    Places places;
    std::pair southmost(std::numeric_limits<float>::lowest(), std::size_t{0});
    for (const Seating& seating : seatings) {
        std::ranges::copy(line.turnsOf(seating), std::back_inserter(turns));
        for (const Seat& seat : seating.seats) {
            const glm::vec2 place = inPlan(seat.position);
            southmost =
                std::max(southmost, {unitOr(atHeight(field.frame().toField(place), 0), worldUp).z, places.size()});
            places.emplace_back(0,
                                seat.position.y + foreshortening * glm::distance(place, nearestOnPitch(place, field)));
        }
    }
    const float seam = seamOf(turns, turns[southmost.second], line.length());
    for (std::size_t index = 0; index < places.size(); ++index) {
        places[index].x = glm::fract(turns[index] - seam) * static_cast<float>(line.length());
    }
    return places;
}

Places placesOf(std::span<const Seating> seatings, const Field& field) {
    glm::dvec3 sum(0);
    double count = 0;
    for (const Seating& seating : seatings) {
        for (const Seat& seat : seating.seats) {
            sum += facing(seat.yaw);
            ++count;
        }
    }
    constexpr double leastAlignment = 0.97;
    // An arc of 48° comes to this. One that is wider fans out, and would lose the corners of a flat picture.
    return glm::length(sum) >= leastAlignment * count ? seenFlat(seatings, yawOf(sum)) : unrolled(seatings, field);
}

/// A picture laid over places.
class Projector {
public:
    Projector(const Image& picture, const Places& places, const DisplayPlacement& placement)
        : m_background(placement.background) {
        if (picture.texels.empty() || places.empty()) {
            return;
        }
        glm::vec2 low = places.front();
        glm::vec2 high = low;
        for (const glm::vec2 place : places) {
            low = glm::min(low, place);
            high = glm::max(high, place);
        }
        const glm::vec2 room = high - low + cardSize;
        const glm::vec2 pixels(picture.width, picture.height);
        const glm::vec2 scales = room / pixels;
        const float scale = placement.fit == Fit::Whole ? std::min(scales.x, scales.y) : std::max(scales.x, scales.y);
        m_size = (placement.fit == Fit::Stretch ? room : pixels * scale) * static_cast<float>(placement.size);
        m_corner = (low + high - m_size) / 2.0F + room * glm::vec2(placement.shift);
        constexpr float texelsPerCard = 1.5F;
        // Each card takes the mean of the detail that it covers, and so fine patterns do not alias.
        const glm::ivec2 texels(glm::clamp(glm::round(m_size * (texelsPerCard / cardSize)), glm::vec2(1), pixels));
        m_picture = resized(picture, texels.x, texels.y);
    }

    int rows() const { return m_picture.texels.empty() ? 0 : static_cast<int>(std::ceil(m_size.y / cardSize)); }

    std::optional<Color> cardAt(glm::vec2 place) const {
        const glm::vec2 part = (place - m_corner) / m_size;
        if (m_picture.texels.empty() || part.x < 0 || part.x >= 1 || part.y <= 0 || part.y > 1) {
            return m_background;
        }
        const glm::ivec2 size(m_picture.width, m_picture.height);
        const glm::ivec2 at = glm::min(glm::ivec2(glm::vec2(part.x, 1 - part.y) * glm::vec2(size)), size - 1);
        const glm::u8vec4 texel = m_picture.at(at.x, at.y);
        return texel.a >= alphaCutoff ? Color(texel) : m_background;
    }

private:
    std::optional<Color> m_background;
    Image m_picture;
    glm::vec2 m_corner{0};
    glm::vec2 m_size{1};
};

} // namespace

DisplayReport projectDisplay(Project& project, std::span<const Id> blocks, const Image& picture,
                             const DisplayPlacement& placement) {
    const std::unordered_set<Id> wanted(blocks.begin(), blocks.end());
    std::vector<Block*> edited;
    std::vector<Seating> seatings;
    for (std::size_t index = 0; index < project.stands.size(); ++index) {
        for (std::size_t member = 0; member < project.stands[index].blocks.size(); ++member) {
            if (wanted.contains(project.stands[index].blocks[member].id)) {
                edited.push_back(&project.stands.edit(index).blocks.edit(member));
                seatings.push_back(layOutSeats(*edited.back()));
            }
        }
    }
    const Places places = placesOf(seatings, *project.field);
    const Projector projector(picture, places, placement);
    std::size_t cards = 0;
    auto place = places.begin();
    for (std::size_t index = 0; index < edited.size(); ++index) {
        Paint& display = edited[index]->display;
        display.clear();
        for (const Seat& seat : seatings[index].seats) {
            if (const auto card = projector.cardAt(*place++)) {
                paintOver(display, {seat.row, seat.column, 1, formatColor(*card)});
                ++cards;
            }
        }
    }
    return {cards, projector.rows()};
}

void rememberDisplay(Project& project, std::span<const Id> blocks, CardDisplay settings) {
    const std::unordered_set<Id> wanted(blocks.begin(), blocks.end());
    settings.id = settings.source == DisplaySource::Nothing ? Id() : newId();
    std::unordered_set<Id> inUse;
    forEachItem(Project(project), [&](const Path& path) {
        if (path.back().as<Block>() == nullptr && path.back().schema != &lostBlockSchema()) {
            return;
        }
        if (wanted.contains(path.back().item->id)) {
            project.stands.edit(path[1].index).blocks.edit(path[2].index).cardDisplay = settings.id;
        } else {
            inUse.insert(static_cast<const Block*>(path.back().item)->cardDisplay);
        }
    });
    std::erase_if(project.cardDisplays.ownItems(), [&](const Shared<Item>& each) { return !inUse.contains(each->id); });
    if (!settings.id.empty()) {
        project.cardDisplays.add(std::move(settings));
    }
}

const CardDisplay* displayOf(const Project& project, std::span<const Block* const> blocks) {
    for (const Block* block : blocks) {
        if (const CardDisplay* settings = project.cardDisplays.find(block->cardDisplay)) {
            return settings;
        }
    }
    return nullptr;
}

} // namespace grandstand
