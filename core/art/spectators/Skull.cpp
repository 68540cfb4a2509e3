#include "core/art/spectators/Skull.h"

namespace grandstand::figures {

Skull::Skull(const Figure& figure)
    : m_style(figure.person.head.style), m_hat(figure.person.outfit.hat),
      m_parting(std::copysign(1.0F, figure.trait("parting"))) {
    const float girth = figure.person.body.girth;
    const float beard = figure.person.head.beard == Beard::Full ? 0.006F : 0;
    const float jaw = (figure.isSlight() ? -0.005F : 0.001F) + 0.009F * girth + 0.003F * figure.trait("jaw") + beard;
    const float chin = (figure.isSlight() ? -0.003F : 0) + 0.002F * figure.trait("chin") + 1.4F * beard;
    m_sections = {{{-0.121F, 0.01F, 0.04F, 0.02F},
                   {-0.116F, 0.028F + jaw, 0.083F + chin, -0.005F},
                   {-0.103F, 0.044F + jaw, 0.097F + chin, -0.04F},
                   {-0.085F, 0.056F + jaw, 0.095F + chin, -0.066F},
                   {-0.067F, 0.063F + 0.8F * jaw, 0.097F + 0.4F * beard, -0.08F},
                   {-0.035F, 0.071F + 0.4F * jaw, 0.094F, -0.092F},
                   {0, 0.074F, 0.091F, -0.1F},
                   {0.02F, 0.075F, 0.095F, -0.103F},
                   {0.045F, 0.074F, 0.092F, -0.101F},
                   {0.07F, 0.068F, 0.082F, -0.092F},
                   {0.083F, 0.06F, 0.071F, -0.082F},
                   {0.094F, 0.049F, 0.056F, -0.069F},
                   {0.106F, 0.03F, 0.029F, -0.046F},
                   {HeadFrame::skullTop, 0, -0.008F, -0.008F}}};
}

glm::vec3 Skull::pointAt(float yaw, float y, float lift) const {
    const Section section = sectionAt(m_sections, y);
    const glm::vec3 direction = facing(yaw);
    // A face is flatter than the back of a head.
    const float flatness = direction.z > 0 ? 0.3F * ramp(-0.12F, -0.03F, y) * ramp(0.11F, 0.05F, y) : 0;
    const float ahead = direction.z * (1 + flatness * squared(direction.x));
    const glm::vec3 point(section.halfWidth * direction.x, y,
                          glm::mix(section.back, section.front, 0.5F + 0.5F * ahead));
    return point + lift * unitOr(point - glm::vec3(0, std::min(y, 0.03F), -0.008F), worldUp);
}

float Skull::hairline(float yaw) const {
    using enum Hairstyle;
    const float degrees = glm::degrees(std::abs(yaw));
    // Hair is swept away from its parting.
    const float swept = std::abs(glm::degrees(yaw) * m_parting - 22) / 60;
    if (m_style == Bob || m_style == Long) {
        const float ends = m_style == Bob ? -0.105F : curveAt({{95, -0.15F}, {125, -0.25F}, {180, -0.3F}}, degrees);
        return curveAt({{25, 0.068F - 0.035F * swept}, {38, 0.045F - 0.018F * swept}, {50, 0.008F}, {62, ends}},
                       degrees);
    }
    if (m_style == Ponytail || m_style == Bun) {
        return curveAt({{0, 0.068F}, {25, 0.063F}, {50, 0.04F}, {72, 0.002F}, {92, 0.012F}, {106, 0}, {140, -0.06F}},
                       degrees);
    }
    const float forehead = m_style == Fringe ? 0.048F - 0.02F * swept : m_style == Curly ? 0.058F : 0.067F;
    const float temple = m_style == Fringe ? 0.028F : m_style == Curly ? 0.04F : 0.052F;
    return curveAt({{0, forehead},
                    {38, forehead + 0.002F},
                    {50, temple},
                    {62, 0.022F},
                    {72, -0.016F},
                    {82, -0.016F},
                    {92, 0.014F},
                    {106, 0.006F},
                    {122, -0.045F},
                    {140, -0.064F},
                    {180, -0.07F}},
                   degrees);
}

float Skull::brim(float yaw) const {
    if (m_hat == Hat::None) {
        return 1;
    }
    const bool isKnitted = m_hat == Hat::Beanie || m_hat == Hat::Bobble;
    return glm::mix(isKnitted ? -0.018F : 0.006F, isKnitted ? 0.042F : 0.047F, 0.5F + 0.5F * std::cos(yaw));
}

bool Skull::hasThickHair() const {
    return m_style != Hairstyle::Bald && m_style != Hairstyle::Horseshoe && m_style != Hairstyle::Cropped;
}

} // namespace grandstand::figures
