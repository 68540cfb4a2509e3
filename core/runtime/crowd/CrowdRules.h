#pragma once

#include "core/runtime/crowd/CrowdFrame.h"
#include "core/runtime/crowd/Outfits.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {

/// The shader library, reading the tables of one frame of a crowd. Both must outlive it.
class CrowdRules : public ShaderLibrary {
public:
    CrowdRules(const Pack::Crowd& crowd, const CrowdFrame& frame)
        : m_frameTexel(frame.focus, frame.crest, 0), m_focus(atHeight(frame.focus, 0)) {
        frameTable = {&m_frameTexel, 1};
        crowdTable = *frame.constants;
        modeTable = texelsOf(std::span(frame.modes));
        regionTable = texelsOf(std::span(frame.regions));
        boneTable = texelsOf(std::span(*crowd.characters.bones));
        seatRecords = *crowd.seats;
        cardRecords = *crowd.display;
        spriteRecords = crowd.atlas ? std::span(*crowd.atlas->sprites) : spriteRecords;
    }
    CrowdRules(const CrowdRules&) = delete;
    CrowdRules& operator=(const CrowdRules&) = delete;

    struct Seen {
        GsSpectator spectator;
        GsFigure figure;
        glm::vec3 eye;
    };

    /// With no `eye`, as seen from straight ahead.
    Seen see(std::size_t block, std::size_t seat, std::optional<glm::vec3> eye) const {
        const GsSpectator spectator =
            gsSpectator(static_cast<int>(seat), static_cast<int>(block), eye.value_or(m_focus));
        constexpr float metresAhead = 100;
        const glm::vec3 from = eye ? *eye : spectator.position + metresAhead * facing(spectator.facing);
        return {spectator, gsFigure(spectator, from, 0), from};
    }

private:
    glm::vec4 m_frameTexel;
    glm::vec3 m_focus;
};

inline Outfit outfitOf(const ShaderLibrary::GsSpectator& spectator) {
    const auto& [first, second, fade, isKit] = spectator.outfit;
    return {.first = first, .second = second, .fade = fade, .isKit = isKit};
}

} // namespace grandstand
