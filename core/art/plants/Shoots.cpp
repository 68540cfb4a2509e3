#include "core/art/plants/Shoots.h"

#include "core/base/Hash.h"

namespace grandstand::plants {
namespace {

constexpr glm::vec2 stemFoot{0.5F, 0};

/// The index of the joint at or before a share of the way along, never the tip's.
std::size_t jointBefore(const Shoot& shoot, float share) {
    const std::size_t spans = shoot.joints.size() - 1;
    return std::min(static_cast<std::size_t>(share * static_cast<float>(spans)), spans - 1);
}

void addSpurs(std::vector<Shoot>& shoots, const Shoot& fork, const Forking& forking) {
    const int count = static_cast<int>(fork.length / forking.spurSpacing);
    for (int i = 0; i < count; ++i) {
        const std::uint32_t seed = hashOf(fork.seed, i, 3);
        const float share =
            0.25F + 0.55F * (static_cast<float>(i) + 0.3F + 0.4F * chance(seed, -1)) / static_cast<float>(count);
        const float turn = sideOf(i + static_cast<int>(fork.seed % 2)) * (0.85F + 0.2F * jitter(seed, -2));
        const float angle = fork.angleAt(share) + turn * forking.forkAngle;
        const float length = forking.spurLength * (1.35F - 0.7F * share + 0.25F * jitter(seed, -3));
        const ShootPath course{fork.pointAt(share), angle, angle * (1 - forking.upsweep / 2), length, forking.zigzag};
        shoots.push_back(shootAlong(course, 0.35F * forking.radius, seed));
    }
}

void squeezeIntoSquare(Spray& spray) {
    constexpr float margin = 0.02F;
    constexpr float room = 0.5F - margin;
    float left = room;
    float right = room;
    float top = 1 - margin;
    const auto include = [&](glm::vec2 point, float reach) {
        left = std::max(left, stemFoot.x - point.x + reach);
        right = std::max(right, point.x - stemFoot.x + reach);
        top = std::max(top, point.y + reach);
    };
    for (const Stick& stick : spray.sticks) {
        include(stick.to, stick.toRadius);
    }
    for (const Blade& blade : spray.blades) {
        include(blade.base + blade.axis, 0);
        include(blade.base + 0.55F * blade.axis, 1.2F * blade.halfWidth);
    }
    const auto squeezed = [&](glm::vec2 point) {
        const glm::vec2 scale(room / (point.x < stemFoot.x ? left : right), (1 - margin) / top);
        return stemFoot + (point - stemFoot) * scale;
    };
    for (Stick& stick : spray.sticks) {
        stick.from = squeezed(stick.from);
        stick.to = squeezed(stick.to);
    }
    for (Blade& blade : spray.blades) {
        const glm::vec2 tip = squeezed(blade.base + blade.axis);
        blade.base = squeezed(blade.base);
        blade.axis = tip - blade.base;
    }
}

} // namespace

glm::vec2 Shoot::pointAt(float share) const {
    const std::size_t joint = jointBefore(*this, share);
    const float beyond = share * static_cast<float>(joints.size() - 1) - static_cast<float>(joint);
    return glm::mix(joints[joint], joints[joint + 1], beyond);
}

float Shoot::angleAt(float share) const {
    const std::size_t joint = jointBefore(*this, share);
    const glm::vec2 span = joints[joint + 1] - joints[joint];
    return std::atan2(span.x, span.y);
}

Shoot shootAlong(const ShootPath& course, float radius, std::uint32_t seed) {
    constexpr float jointSpacing = 0.055F;
    const int spans = 2 + static_cast<int>(course.length / jointSpacing);
    Shoot shoot{{course.start}, course.length, radius, seed};
    for (int i = 0; i < spans; ++i) {
        const float angle =
            glm::mix(course.startAngle, course.endAngle, shareOf(i, spans - 1)) + course.zigzag * jitter(seed, i);
        shoot.joints.push_back(shoot.joints.back() + heading(angle) * course.length * shareOf(1, spans));
    }
    return shoot;
}

std::vector<Shoot> branchOut(const Forking& forking, int variant, std::uint32_t seed) {
    const float lean = 0.06F + 0.1F * chance(seed, -1);
    const ShootPath rise{stemFoot, -0.6F * lean * sideOf(variant), lean * sideOf(variant), 0.9F, forking.zigzag};
    const Shoot stem = shootAlong(rise, forking.radius, seed);
    std::vector<Shoot> shoots{stem};
    for (int i = 0; i < forking.forkCount; ++i) {
        const std::uint32_t forkSeed = hashOf(seed, i, 4);
        const float rank = shareOf(i, forking.forkCount - 1);
        const float share = 0.09F + 0.62F * rank + 0.03F * jitter(forkSeed, -1);
        const float angle =
            sideOf(i + variant) * forking.forkAngle * (1.1F - 0.25F * rank + 0.14F * jitter(forkSeed, -2));
        const float length = forking.forkLength * (1 - forking.taper * rank * rank) * (1 + 0.2F * jitter(forkSeed, -3));
        const ShootPath course{stem.pointAt(share), angle, angle * (1 - forking.upsweep), length, forking.zigzag};
        const Shoot fork = shootAlong(course, forking.radius * (0.65F - 0.25F * rank), forkSeed);
        shoots.push_back(fork);
        addSpurs(shoots, fork, forking);
    }
    return shoots;
}

void Spray::addWood(const Shoot& shoot, glm::vec3 color) {
    constexpr float tipRadius = 0.0018F;
    const int spans = static_cast<int>(shoot.joints.size()) - 1;
    const auto radiusAt = [&](int joint) { return glm::mix(shoot.radius, tipRadius, shareOf(joint, spans)); };
    for (int i = 0; i < spans; ++i) {
        sticks.push_back({shoot.joints[i], shoot.joints[i + 1], radiusAt(i), radiusAt(i + 1), color});
    }
}

Image paintSpray(Spray spray, int size) {
    squeezeIntoSquare(spray);
    std::ranges::stable_sort(spray.blades, {}, &Blade::layer);
    const auto overWood = std::ranges::lower_bound(spray.blades, 0.5F, {}, &Blade::layer);
    Image image(size, size);
    const auto paint = [&](const Blade& blade) { paintBlade(image, blade); };
    std::for_each(spray.blades.begin(), overWood, paint);
    for (const Stick& stick : spray.sticks) {
        paintStick(image, stick);
    }
    std::for_each(overWood, spray.blades.end(), paint);
    return image;
}

} // namespace grandstand::plants
