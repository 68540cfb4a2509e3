#include "core/runtime/batches/FrameTables.h"

#include "core/runtime/tables/FrameTexels.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {
namespace {

static_assert(isAtTexel(offsetof(FrameTexels, focus), 0) &&
              isAtTexel(offsetof(FrameTexels, windForce), ShaderLibrary::gsFrameWindTexel) &&
              isAtTexel(offsetof(FrameTexels, windPhases), ShaderLibrary::gsFramePhasesTexel) &&
              isAtTexel(sizeof(FrameTexels), ShaderLibrary::gsFirstReedPhaseTexel));

std::shared_ptr<ShaderTable> blankFrameTable(const char* name, std::size_t texels, int width) {
    auto table =
        std::make_shared<ShaderTable>(tableOf(name, TexelFormat::Floats, std::vector<glm::vec4>(texels), width));
    table->use = ShaderTable::Use::EveryFrame;
    return table;
}

template <class Value>
void putAt(ShaderTable& table, std::size_t texel, std::span<const Value> values) {
    std::ranges::copy(std::as_bytes(values), std::span(table.texels).subspan(texel * sizeof(glm::vec4)).begin());
}

} // namespace

FrameTables::FrameTables(const Pack& pack)
    : m_pack(pack), m_player(pack.crowd),
      m_frame(blankFrameTable("gs_frame", ShaderLibrary::gsFirstReedPhaseTexel + pack.reeds.size(), tableWidth)),
      m_modes(blankFrameTable("gs_modes", pack.crowd.modes.size() * ShaderLibrary::gsTexelsPerMode,
                              ShaderLibrary::gsTexelsPerMode)),
      m_regions(blankFrameTable("gs_regions", pack.crowd.regions.size() * ShaderLibrary::gsTexelsPerRegion,
                                ShaderLibrary::gsTexelsPerRegion)),
      m_previous{*m_frame, *m_modes, *m_regions} {}

void FrameTables::keepAsPrevious() {
    for (std::size_t index = 0; const ShaderTable* table : {m_frame.get(), m_modes.get(), m_regions.get()}) {
        std::ranges::copy(table->texels, m_previous[index++].texels.begin());
    }
}

void FrameTables::update(const Moment& moment) {
    const bool isFirst = !isFilled();
    keepAsPrevious();
    m_crowd = &m_player.evaluate(moment);
    m_wind = windAt(moment.conditions, moment.time);
    m_season = moment.conditions.season;
    const FrameTexels start{.focus = m_crowd->focus,
                            .crest = m_crowd->crest,
                            .windForce = inPlan(m_wind.force),
                            .gusts = m_wind.gusts,
                            .season = static_cast<float>(m_season),
                            .windPhases = m_wind.phases};
    putAt(*m_frame, 0, std::span(&start, 1));
    for (std::size_t texel = ShaderLibrary::gsFirstReedPhaseTexel; const ReedBillboards& bed : m_pack.reeds) {
        const float phase = reedPhase(bed, moment.time);
        putAt(*m_frame, texel++, std::span(&phase, 1));
    }
    putAt(*m_modes, 0, std::span(m_crowd->modes));
    putAt(*m_regions, 0, std::span(m_crowd->regions));
    if (isFirst) {
        keepAsPrevious();
    }
}

} // namespace grandstand
