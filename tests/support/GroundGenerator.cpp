#include "tests/support/GroundGenerator.h"

#include "core/base/Hash.h"
#include "core/base/Text.h"
#include "core/spatial/PointGrid.h"

#include <algorithm>

namespace grandstand {
namespace {

class Lots {
public:
    explicit Lots(std::uint32_t seed) : m_seed(seed) {}

    float between(float low, float high) { return glm::mix(low, high, chance(m_seed, m_drawn++)); }

    /// One of `names`, which is added to the description.
    std::string pick(const std::vector<std::string>& names) {
        const std::string& name = names[hashOf(m_seed, m_drawn++) % names.size()];
        description += name + ", ";
        return name;
    }

    std::string description;

private:
    std::uint32_t m_seed;
    std::uint32_t m_drawn = 0;
};

/// The section of a stand, in lines that are swept along it.
struct StandSection {
    std::vector<Silhouette> lines;
    /// Each of two points.
    std::vector<Silhouette> seating;
    glm::vec2 top{0};
};

/// Adds the surface of a tier, from its front. Gives its back.
glm::vec2 addTier(StandSection& section, const std::string& kind, glm::vec2 front, float depth, float rake,
                  Lots& lots) {
    if (kind == "ramp") {
        section.seating.push_back({front, front + glm::vec2(depth, depth * rake)});
        section.lines.push_back(section.seating.back());
        return section.seating.back().back();
    }
    const bool sloping = kind == "sloping deep steps";
    const float run = kind == "steps" ? lots.between(0.65F, 1.05F) : lots.between(2.1F, std::min(4.4F, depth / 4));
    const float rise = std::min(run * rake, 1.9F);
    const glm::vec2 tread(run, sloping ? 0.25F * rise : 0);
    const float pitch = run + (sloping ? rise * lots.between(0.1F, 0.9F) : 0);
    Silhouette& line = section.lines.emplace_back();
    for (int step = 0; step < static_cast<int>(depth / run); ++step) {
        const glm::vec2 nose = front + glm::vec2(pitch, rise) * static_cast<float>(step);
        line.insert(line.end(), {nose, nose + tread});
        section.seating.push_back({nose, nose + tread});
    }
    return line.back();
}

void addRoof(StandSection& section, Lots& lots) {
    const std::string kind =
        lots.pick({"no roof", "no roof", "flat roof", "falling roof", "falling roof", "rising roof"});
    const glm::vec2 front(section.top.x * lots.between(-0.05F, 0.5F), section.top.y + lots.between(3.5F, 7));
    const float back = section.top.x + lots.between(0, 3);
    const float fall = kind == "flat roof" ? 0 : (back - front.x) * lots.between(0.08F, 0.45F);
    const float thickness = lots.between(0, 1) < 0.5F ? 0 : lots.between(0.2F, 2.5F);
    const Silhouette line = kind == "rising roof" ? Silhouette{front + glm::vec2(0, fall), {back, front.y}}
                                                  : Silhouette{front, {back, front.y + fall}};
    if (kind != "no roof") {
        const glm::vec2 up(0, thickness);
        section.lines.push_back(thickness > 0 ? Silhouette{line[0], line[0] + up, line[1] + up, line[1], line[0]}
                                              : line);
    }
}

StandSection drawSection(Lots& lots) {
    StandSection section;
    const std::string build = lots.pick({"solid", "hollow", "hollow", "single sheets"});
    const std::string kind = lots.pick({"steps", "steps", "ramp", "ramp", "deep steps", "sloping deep steps"});
    const int tiers = std::stoi(lots.pick({"1 tier", "2 tiers", "2 tiers", "3 tiers"}));
    const float steepest = kind == "ramp" ? 52 : kind == "steps" ? 44 : 28;
    float angle = lots.between(kind == "ramp" ? 5.0F : 9.0F, 26);
    const glm::vec2 first(0, lots.between(0.4F, 3));
    section.lines.push_back({{0, 0}, first});
    float depth = lots.between(10, 16);
    section.top = addTier(section, kind, first, depth, std::tan(glm::radians(angle)), lots);
    for (int tier = 1; tier < tiers; ++tier) {
        // A walkway is a step above the last row, or nobody could tell where the row ends.
        const glm::vec2 below = section.top + glm::vec2(0, 0.3F);
        section.lines.push_back({section.top, below});
        const float walkway = lots.between(0, 1) < 0.5F ? 0 : lots.between(6, 8);
        const float overhang = build == "solid" ? 0 : walkway + depth * lots.between(0, 0.45F);
        const glm::vec2 wallFoot = below + glm::vec2(walkway, 0);
        const glm::vec2 lip(wallFoot.x - overhang, below.y + lots.between(2.7F, 4));
        angle = lots.between(std::max(angle, 20.0F), std::min(steepest, angle + 20));
        // The fascia is tall enough to keep the underside below the first tread.
        const float firstTread = kind == "ramp" ? 0 : kind == "steps" ? 1 : 4.4F;
        const glm::vec2 front =
            lip + glm::vec2(0, lots.between(0.5F, 1.5F) + 0.7F * firstTread * std::tan(glm::radians(angle)));
        depth = overhang + lots.between(10, 13);
        section.top = addTier(section, kind, front, depth, std::tan(glm::radians(angle)), lots);
        // The underside slopes less than the tier, and leaves room to stand on it inside.
        const float underRake = (section.top.y - front.y) / (section.top.x - front.x) * lots.between(0.25F, 0.7F);
        const auto underside = [&](float back) { return glm::vec2(back, lip.y + (back - lip.x) * underRake); };
        if (build == "single sheets") {
            section.lines.insert(section.lines.end(), {{below, wallFoot}, {lip, front}});
        } else if (build == "hollow") {
            section.lines.insert(section.lines.end(),
                                 {{below, wallFoot, underside(wallFoot.x)}, {underside(section.top.x), lip, front}});
        } else {
            section.lines.push_back({below, wallFoot, front});
        }
    }
    const std::string outside = lots.pick({"upright outer wall", "outer bank", "outer steps", "leaning outer wall"});
    const float reach = outside == "outer bank"                         ? 1.4F * section.top.y
                        : outside == "leaning outer wall" && tiers == 1 ? -0.3F * section.top.x
                                                                        : 0;
    section.lines.push_back({section.top, {section.top.x + reach, 0}});
    if (outside == "outer steps") {
        Silhouette& steps = section.lines.emplace_back(stepsFrom({0, 0.2F}, 5, 0.7F, 0.2F));
        std::ranges::reverse(steps);
        std::ranges::for_each(steps, [&](glm::vec2& point) { point.x = section.top.x + 3.5F - point.x; });
    }
    addRoof(section, lots);
    return section;
}

/// Sweeps lines along the front of the stands.
struct Layout {
    explicit Layout(Lots& lots)
        : kind(lots.pick({"bowl", "bowl", "horseshoe", "four stands", "four stands", "one stand"})),
          rim{{lots.between(3, 22), lots.between(0, 8)}, lots.between(14, 26), static_cast<int>(lots.between(4, 14))},
          taper(lots.between(-0.35F, 0.35F)) {}

    void add(TestModel& model, const Silhouette& line) const {
        if (kind == "bowl" || kind == "horseshoe") {
            // Whole corners go, so that no face is cut in two.
            std::erase_if(model.sweep("Stands", line, rim).triangles, [&](const Triangle& corners) {
                return kind == "horseshoe" && corners[0].x + corners[1].x + corners[2].x > 3 * rim.half.x;
            });
            return;
        }
        for (int side = 0; side < (kind == "one stand" ? 1 : 4); ++side) {
            const glm::vec2 half =
                side % 2 == 0 ? rim.half + rim.radius : glm::vec2(rim.half.y, rim.half.x) + rim.radius;
            TestModel::Object& stand = model.extrude("Stand", line, -1, 1);
            for (Triangle& corners : stand.triangles) {
                for (glm::vec3& corner : corners) {
                    // Its ends are ragged, as it widens or narrows to the back.
                    corner.x *= std::max(half.x - 2 - taper * corner.z * (taper < 0 ? half.x / 30 : 1), 1.0F);
                }
            }
            const float yaw = static_cast<float>(side) * halfTurn / 2;
            stand.transform(placement(-facing(yaw) * half.y, yaw));
        }
    }

    std::string kind;
    Rim rim;
    float taper;
};

void addSurroundings(TestModel& model, float clear, Lots& lots) {
    const std::string kind = lots.pick({"no pitch", "pitch", "pitch and houses", "pitch and hills"});
    if (kind != "no pitch") {
        model.floor("Ground", glm::vec2(clear + 90), 0);
    }
    for (int house = 0; kind == "pitch and houses" && house < 8; ++house) {
        const float eaves = lots.between(3, 9);
        const float yaw = lots.between(0, fullTurn);
        model.extrude("House", {{0, 0}, {0, eaves}, {5, eaves + lots.between(2, 4)}, {10, eaves}, {10, 0}}, -9, 9)
            .transform(placement(-facing(yaw) * (clear + lots.between(5, 40)), yaw));
    }
    if (kind == "pitch and hills") {
        constexpr float cell = 6;
        const glm::vec2 phase(lots.between(0, fullTurn), lots.between(0, fullTurn));
        const auto at = [&](int x, int z) {
            const glm::vec2 place = glm::vec2(x, z) * cell;
            const float bumps =
                std::sin(place.x / 13 + phase.x + std::sin(place.y / 19)) * std::sin(place.y / 11 + phase.y);
            return atHeight(place + glm::vec2(clear, 0), std::sin(place.x / 40) * (14 + 5 * bumps));
        };
        TestModel::Object& hill = model.objects.emplace_back(TestModel::Object{"Hill"});
        for (int index = 0; index < 12 * 16; ++index) {
            const int x = index % 12;
            const int z = index / 12 - 8;
            hill.addQuad(at(x, z), at(x, z + 1), at(x + 1, z + 1), at(x + 1, z));
        }
    }
}

/// Spread evenly by area, as the middles of a triangle's quarters, and of theirs, are.
void addKnownSeats(const Triangle& corners, std::vector<glm::vec3>& seats) {
    const auto& [first, second, third] = corners;
    const float area = glm::length(glm::cross(second - first, third - first)) / 2;
    if (area < 1.5F) {
        seats.insert(seats.end(), area > 0.05F ? 1 : 0, (first + second + third) / 3.0F);
        return;
    }
    const Triangle middles{(first + second) / 2.0F, (second + third) / 2.0F, (third + first) / 2.0F};
    for (const Triangle& quarter : {Triangle{first, middles[0], middles[2]}, Triangle{middles[0], second, middles[1]},
                                    Triangle{middles[2], middles[1], third}, middles}) {
        addKnownSeats(quarter, seats);
    }
}

} // namespace

GeneratedGround generateGround(std::uint32_t seed) {
    Lots lots(seed);
    const Layout layout(lots);
    const StandSection section = drawSection(lots);
    GeneratedGround ground;
    for (const Silhouette& line : section.lines) {
        layout.add(ground.model, line);
    }
    for (const Silhouette& line : section.seating) {
        layout.add(ground.seating, line);
    }
    addSurroundings(ground.model,
                    glm::length(layout.rim.half + layout.rim.radius + section.top.x) + 1.4F * section.top.y, lots);

    const std::string winding = lots.pick({"wound one way", "wound the other way", "wound at random"});
    for (TestModel::Object& object : ground.model.objects) {
        for (Triangle& corners : object.triangles) {
            if (winding == "wound at random" ? lots.between(0, 1) < 0.5F : winding == "wound one way") {
                std::swap(corners[0], corners[1]);
            }
        }
    }
    const glm::vec3 place{lots.between(-500, 500), lots.between(-30, 60), lots.between(-500, 500)};
    const float heading = lots.between(0, fullTurn);
    ground.model.transform(placement(place, heading));
    ground.seating.transform(placement(place, heading));
    for (const TestModel::Object& object : ground.seating.objects) {
        for (const Triangle& corners : object.triangles) {
            addKnownSeats(corners, ground.knownSeats);
        }
    }
    ground.description = lots.description + "heading " + formatFixed(glm::degrees(heading), 0);
    return ground;
}

SeatingScore scoreOf(const std::vector<Seat>& seats, const GeneratedGround& ground) {
    const RayCaster seating(Scene{{.model = share(ground.seating.model())}});
    PointGrid grid;
    double onSeating = 0;
    for (const Seat& seat : seats) {
        grid.add(seat.position, 0);
        onSeating += seating.cast({seat.position + worldUp * 0.06F, -worldUp}, 0.12F) ? 1 : 0;
    }
    const auto seated =
        std::ranges::count_if(ground.knownSeats, [&](glm::vec3 place) { return grid.hasNear(place, 0.8F, 0.8F); });
    return {seats.empty() ? 0 : onSeating / static_cast<double>(seats.size()),
            static_cast<double>(seated) / static_cast<double>(ground.knownSeats.size())};
}

} // namespace grandstand
