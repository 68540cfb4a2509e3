#include "preview/athletes/AthleteMesh.h"

#include "core/base/Hash.h"

namespace grandstand {
namespace {

constexpr std::array skins{rgb(0xe8b898), rgb(0xc99270), rgb(0x8d5b3c), rgb(0x5e3b28)};
constexpr std::array hairs{rgb(0x9a7440), rgb(0x3d2a1c), rgb(0x1e1814), rgb(0x1e1814)};
constexpr std::array boots{rgb(0x1c1c20), rgb(0xf2f2f2), rgb(0xf5d90a), rgb(0xff6a2b)};

/// A section across a body: its middle, and its half width and half depth.
struct LoftSection {
    glm::vec3 center;
    glm::vec2 radii;
};

/// Skins `sections` smoothly. `right` is the way of their width.
void addLoft(Mesh& mesh, std::initializer_list<LoftSection> sections, glm::vec3 right, Color color, int sides = 8) {
    const glm::vec3 axis = unitOr(std::prev(sections.end())->center - sections.begin()->center, worldUp);
    const glm::vec3 depth = unitOr(glm::cross(right, axis), worldUp);
    const glm::u8vec4 tint = vertexColor(color);
    for (const LoftSection& section : sections) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        const float closing = section.radii.x > 0 ? 0 : &section == sections.begin() ? -9.0F : 9.0F;
        for (int side = 0; side <= sides; ++side) {
            const glm::vec3 round = facing(fullTurn * static_cast<float>(side) / static_cast<float>(sides));
            mesh.vertices.push_back(
                {section.center + right * (round.x * section.radii.x) + depth * (round.z * section.radii.y),
                 glm::normalize(right * round.x + depth * round.z + axis * closing),
                 {},
                 tint});
        }
        if (&section != sections.begin()) {
            mesh.joinRings(first - sides - 1, first, sides + 1);
        }
    }
}

class AthleteBuilder {
public:
    AthleteBuilder(Mesh& mesh, const Athlete& athlete)
        : m_mesh(mesh), m_athlete(athlete), m_look(hashOf(athlete.number) % skins.size()), m_ahead(facing(athlete.yaw)),
          m_right(across(athlete.yaw)),
          m_hips(athlete.foot +
                 worldUp * (0.97F + athlete.effort * (0.05F * std::abs(std::sin(athlete.stride)) - 0.08F))),
          m_spine(-hanging(-0.04F - 0.24F * athlete.effort)) {}

    void addBody() {
        const Color top = is(Sport::Ring) ? skins[m_look] : m_athlete.kit.primary;
        const auto up = [&](float metres) { return m_hips + m_spine * metres; };
        loft({{up(-0.08F), {0.18F, 0.12F}}, {up(0.08F), {0.165F, 0.115F}}}, shorts());
        loft({{up(0.06F), {0.172F, 0.122F}},
              {up(0.2F), {0.16F, 0.11F}},
              {up(0.42F), {0.205F, 0.13F}},
              {up(0.52F), {0.2F, 0.09F}},
              {up(0.58F), {0, 0}}},
             top);
        limb(up(0.53F), up(0.66F), 0.055F, 0.05F, skins[m_look]);
        const glm::vec3 head = up(0.73F) + m_ahead * 0.015F;
        ball(head, 0.105F, skins[m_look]);
        ball(head + worldUp * 0.03F - m_ahead * 0.022F, 0.106F, is(Sport::Baseball) ? top : hairs[m_look]);
    }

    void addLeg(float side) {
        const float effort = m_athlete.effort;
        const float swing = swingOf(side);
        const glm::vec3 hip = m_hips + m_right * (0.09F * side);
        const glm::vec3 knee = hip + hanging(swing + 0.06F + 0.2F * effort) * 0.45F + m_right * (0.025F * side);
        const float shin = swing - 0.06F - effort * (0.7F + 0.6F * side * std::cos(m_athlete.stride));
        const glm::vec3 ankle = knee + hanging(shin) * 0.46F;
        const bool trousers = is(Sport::Baseball) || is(Sport::Stage);
        const Color leg = trousers ? shorts() : skins[m_look];
        limb(hip, glm::mix(hip, knee, 0.62F), 0.105F, 0.098F, shorts());
        limb(hip, knee, 0.09F, 0.06F, leg);
        joint(knee, 0.061F, leg);
        limb(knee, glm::mix(knee, ankle, 0.3F), 0.058F, 0.064F, leg);
        limb(glm::mix(knee, ankle, 0.25F), ankle, 0.068F, 0.04F, is(Sport::Football) ? m_athlete.kit.primary : leg);
        const glm::vec3 toe = hanging(shin + 1.45F);
        loft({{ankle - toe * 0.07F, {0, 0}},
              {ankle - toe * 0.04F, {0.045F, 0.055F}},
              {ankle + toe * 0.13F, {0.048F, 0.035F}},
              {ankle + toe * 0.2F, {0, 0}}},
             boots[hashOf(m_athlete.number, 1) % boots.size()]);
    }

    void addArm(float side) {
        const bool fights = is(Sport::Ring);
        const float jab = std::pow(std::max(0.0F, side * std::sin(m_athlete.stride / 2)), 8.0F);
        const float upper = glm::mix(fights ? 0.6F + 0.9F * jab : -swingOf(side), 2.8F, m_athlete.celebration);
        const float bend = (fights ? 2 - 1.9F * jab : 0.3F + 1.3F * m_athlete.effort) * (1 - m_athlete.celebration);
        const glm::vec3 shoulder = m_hips + m_spine * 0.48F + m_right * (0.195F * side);
        const glm::vec3 elbow = shoulder + hanging(upper) * 0.29F + m_right * (0.06F * side);
        const glm::vec3 hand = elbow + hanging(upper + bend) * 0.29F;
        const Color sleeve = fights || is(Sport::Basketball) ? skins[m_look] : m_athlete.kit.primary;
        joint(shoulder, 0.066F, sleeve);
        limb(shoulder, glm::mix(shoulder, elbow, 0.6F), 0.066F, 0.058F, sleeve);
        limb(shoulder, elbow, 0.055F, 0.043F, skins[m_look]);
        limb(elbow, hand, 0.045F, 0.03F, skins[m_look]);
        ball(hand, fights ? 0.09F : 0.045F, fights ? m_athlete.kit.primary : skins[m_look]);
        if (is(Sport::Tennis) && side < 0) {
            const auto along = [&](float metres) { return hand + hanging(upper + bend + 0.7F) * metres; };
            loft({{hand, {0.02F, 0.02F}},
                  {along(0.25F), {0.02F, 0.02F}},
                  {along(0.38F), {0.015F, 0.12F}},
                  {along(0.54F), {0.015F, 0.12F}},
                  {along(0.63F), {0, 0}}},
                 rgb(0xe8e8e8));
        }
    }

private:
    bool is(Sport sport) const { return m_athlete.sport == sport; }
    Color shorts() const {
        return is(Sport::Stage)                           ? rgb(0x24262e)
               : is(Sport::Ring) || is(Sport::Basketball) ? m_athlete.kit.primary
                                                          : m_athlete.kit.secondary;
    }
    float swingOf(float side) const { return 0.85F * m_athlete.effort * side * std::sin(m_athlete.stride); }
    /// Straight down at 0, and forward at a right angle.
    glm::vec3 hanging(float angle) const { return m_ahead * std::sin(angle) - worldUp * std::cos(angle); }
    void loft(std::initializer_list<LoftSection> sections, Color color) {
        addLoft(m_mesh, sections, m_right, color, m_athlete.isSmall ? 4 : 8);
    }
    void ball(glm::vec3 center, float radius, Color color) {
        const glm::vec3 half = worldUp * (1.2F * radius);
        m_athlete.isSmall
            ? loft({{center - half, {0, 0}}, {center, glm::vec2(1.3F * radius)}, {center + half, {0, 0}}}, color)
            : addSphere(m_mesh, center, radius, color);
    }
    void joint(glm::vec3 center, float radius, Color color) {
        if (!m_athlete.isSmall) {
            addSphere(m_mesh, center, radius, color);
        }
    }
    void limb(glm::vec3 from, glm::vec3 to, float fromRadius, float toRadius, Color color) {
        loft({{from, glm::vec2(fromRadius)}, {to, glm::vec2(toRadius)}}, color);
    }

    Mesh& m_mesh;
    const Athlete& m_athlete;
    std::size_t m_look;
    glm::vec3 m_ahead;
    glm::vec3 m_right;
    glm::vec3 m_hips;
    glm::vec3 m_spine;
};

} // namespace

void addSphere(Mesh& mesh, glm::vec3 center, float radius, Color color) {
    const auto at = [&](float height, float width) {
        return LoftSection{center + worldUp * (height * radius), glm::vec2(width * radius)};
    };
    const std::size_t first = mesh.vertices.size();
    addLoft(mesh, {at(-1, 0), at(-0.8F, 0.6F), at(-0.3F, 0.95F), at(0.3F, 0.95F), at(0.8F, 0.6F), at(1, 0)}, {1, 0, 0},
            color);
    for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
        vertex.normal = (vertex.position - center) / radius;
    }
}

void addAthlete(Mesh& mesh, const Athlete& athlete) {
    AthleteBuilder builder(mesh, athlete);
    builder.addBody();
    for (const float side : {-1.0F, 1.0F}) {
        builder.addLeg(side);
        builder.addArm(side);
    }
}

} // namespace grandstand
