#include "core/runtime/opengl/StatePass.h"

namespace grandstand {

StatePass::StatePass(const std::vector<BillboardSeat>& places, Shader shader, int spareRows)
    : m_shader(std::move(shader)), m_places(share(tableOf("places", TexelFormat::WordPair, places))),
      m_states(share(ShaderTable{.name = "states",
                                 .format = TexelFormat::WordQuad,
                                 .width = tableWidth,
                                 .height = m_places->height + spareRows,
                                 .use = ShaderTable::Use::Target})),
      m_includedRows(m_places->height) {}

void StatePass::include(BillboardRange places) {
    for (std::size_t row = places.first / tableWidth; row * tableWidth < places.first + places.count; ++row) {
        m_includedRows[row] = true;
    }
}

void StatePass::draw(DrawSink& sink, const Batch& batch, const FrameTables& frame, float meshReach) {
    sink.use(m_shader);
    sink.set("meshReach", meshReach);
    sink.bind(m_places);
    std::ranges::for_each(batch.tables, [&](const Shared<ShaderTable>& table) { sink.bind(table); });
    std::ranges::for_each(frame.tables(), [&](const Shared<ShaderTable>& table) { sink.bind(table); });
    const auto top = m_includedRows.begin();
    const auto end = m_includedRows.end();
    for (auto first = std::find(top, end, true); first != end;) {
        const auto last = std::find(first, end, false);
        sink.set("rowSpan", glm::vec2(first - top, last - top) / static_cast<float>(m_states->height));
        sink.drawQuads(1);
        first = std::find(last, end, true);
    }
    std::fill(top, end, false);
}

} // namespace grandstand
