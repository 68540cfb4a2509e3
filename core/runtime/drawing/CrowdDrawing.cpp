#include "core/runtime/drawing/CrowdDrawing.h"

#include "core/runtime/crowd/Gaze.h"
#include "core/runtime/drawing/FrustumCulling.h"

namespace grandstand {
namespace {

bool sameBillboards(const Pack::Crowd& first, const Pack::Crowd& second) {
    const auto sameBlock = [](const Pack::Block& one, const Pack::Block& other) {
        return one.rows == other.rows && one.origin == other.origin && one.step == other.step;
    };
    const auto sameSeat = [](const SeatRecord& one, const SeatRecord& other) {
        return one.offset == other.offset && one.yaw == other.yaw && one.person() == other.person();
    };
    return first.benchSize == second.benchSize && first.sharesNearBillboards == second.sharesNearBillboards &&
           std::ranges::equal(first.blocks, second.blocks, sameBlock) &&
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
            texels.emplace_back(clip.first, clip.count, clip.stagger, 0);
        }
        texels.emplace_back(person.headLine, person.scale, person.painted, person.thinsOut);
    }
    return texels;
}

/// A row for each of `count` frames.
template <class Row>
TextureData frameTable(std::size_t count) {
    TextureData table = tableOf(TexelFormat::FloatQuad, std::vector<Row>(count), sizeof(Row) / sizeof(glm::vec4));
    table.use = TextureData::Use::EveryFrame;
    return table;
}

} // namespace

void CrowdDrawing::layOut(const Pack::Crowd& crowd) {
    BillboardLayout layout = m_layouts.of(crowd);
    m_slabs = tableOf(TexelFormat::Word, layout.slabs);
    m_places = tableOf(TexelFormat::WordPair, layout.places);
    m_billboards = tableOf(TexelFormat::WordQuad, layout.billboards);
    m_states = {.format = TexelFormat::WordQuad,
                .width = recordsAcross,
                .height = m_places.height,
                .use = TextureData::Use::Target};
    m_chunks = std::move(layout.chunks);
    m_hidden.assign(m_chunks.size(), false);
    m_seen.reserve(m_chunks.size());
    m_rowsInView.resize(m_states.height);
}

void CrowdDrawing::setAtlas(const Shared<Atlas>& atlas) {
    m_colors = layersOf(TexelFormat::AtlasColors, atlas);
    m_masks = layersOf(TexelFormat::AtlasMasks, atlas);
    m_fittedLevel.reset();
    m_slabLevels.clear();
    for (int level = finestSlabLevel(*atlas); level < std::ssize(atlas->color); ++level) {
        SlabLevel& lone = m_slabLevels.emplace_back(SlabLevel{m_colors, m_masks});
        lone.colors.firstLevel = lone.masks.firstLevel = level;
        lone.colors.isLoneLevel = lone.masks.isLoneLevel = true;
    }
    std::vector<float> tops;
    for (const int top : atlas->tops) {
        tops.push_back(static_cast<float>(top) / 255);
    }
    m_spriteTops = tableOf(TexelFormat::Float, tops);
}

void CrowdDrawing::setCrowd(const Pack::Crowd& crowd) {
    const Pack::Crowd* before = std::exchange(m_crowd, &crowd);
    m_seen.clear();
    if (before == nullptr || !before->seats.isSameAs(crowd.seats)) {
        m_seats = tableOf(TexelFormat::WordQuad, *crowd.seats);
    }
    if (before == nullptr || !before->display.isSameAs(crowd.display)) {
        m_display = tableOf(TexelFormat::Word, *crowd.display);
    }
    if (before == nullptr || !sameBillboards(crowd, *before)) {
        layOut(crowd);
    }
    if (crowd.atlas && crowd.atlas != m_colors.atlas) {
        setAtlas(crowd.atlas);
    }
    if (crowd.atlas) {
        m_heightBounds = CrowdHeightBounds(crowd);
    }
    m_blocks = tableOf(TexelFormat::FloatQuad, blockTexels(crowd));
    m_persons = tableOf(TexelFormat::FloatQuad, personTexels(crowd), Pack::clipsPerPerson + 1);
    m_modes = frameTable<ModeFrame>(crowd.modes.size());
    m_regions = frameTable<RegionFrame>(crowd.regions.size());
}

void CrowdDrawing::listNeeds(DrawingNeeds& needs) const {
    needs.shaders.insert(needs.shaders.end(), {&m_spectators, &m_singleBillboard, &m_sharedBillboard});
    needs.textures.insert(needs.textures.end(), {&m_states, &m_seats, &m_display, &m_places, &m_billboards, &m_blocks,
                                                 &m_persons, &m_spriteTops, &m_colors, &m_masks, &m_modes, &m_regions});
}

void CrowdDrawing::cull(const RenderContext& renderContext, std::optional<BillboardForm> form) {
    const glm::vec3 eye = renderContext.view.eye;
    m_seen.clear();
    for (std::size_t index = 0; const Chunk& chunk : m_chunks) {
        if (m_hidden[index++] || !renderContext.sees(chunk.bounds)) {
            continue;
        }
        const float distance = chunk.bounds.distanceTo(eye);
        const bool isSlab =
            chunk.slab &&
            (form ? form == BillboardForm::Slab
                  : renderContext.simplifies && suitsView(*chunk.slab, eye, renderContext.pixelsPerMetre(distance)));
        m_seen.push_back({distance, &chunk,
                          isSlab                                ? BillboardForm::Slab
                          : form && form != BillboardForm::Slab ? *form
                                                                : chooseForm(chunk, eye)});
    }
    std::ranges::sort(m_seen, {}, [](const Seen& seen) { return std::pair(seen.distance, seen.chunk); });
}

void CrowdDrawing::fitLevelsTo(const RenderContext& renderContext) {
    if (m_seen.empty() || m_fittedLevel == 0) {
        return;
    }
    const auto scale = static_cast<float>(std::ranges::max(m_crowd->persons, {}, &Pack::Person::scale).scale);
    // Perspective enlarges the corners of a picture, here one three times as wide as it is high.
    const float enlarged = std::pow(1 + 10 * std::pow(std::tan(glm::radians(renderContext.view.fov) / 2), 2.0F), 0.75F);
    const auto levelAt = [&](float distance) {
        const float pixelsPerCell = renderContext.pixelsPerMetre(distance) * enlarged * scale;
        return std::max(
            0, static_cast<int>(std::lround(std::log2(static_cast<float>(m_crowd->atlas->cellWidth) / pixelsPerCell))));
    };
    int level = m_fittedLevel.value_or(m_slabLevels.front().colors.firstLevel);
    constexpr float bodyRadius = 1.5F;
    constexpr float bodyHeight = 3.5F;
    for (const Seen& seen : m_seen) {
        if (levelAt(seen.distance) >= level) {
            break;
        }
        // A camera that stands among the seats is close to their blocks, though it may see nobody near.
        const std::size_t index = seen.chunk - m_chunks.data();
        const glm::vec3 reach(scale * bodyRadius, scale * bodyHeight, scale * bodyRadius);
        for (const SeatRecord& seat :
             std::span(*m_crowd->seats).subspan(seen.chunk->seats.first, seen.chunk->seats.count)) {
            const glm::vec3 foot = m_crowd->blocks[index].positionOf(seat);
            const Bounds body{foot - reach * glm::vec3(1, 0, 1), foot + reach};
            level = isInView(renderContext.viewProjection, body)
                        ? std::min(level, levelAt(body.distanceTo(renderContext.view.eye)))
                        : level;
        }
    }
    if (std::exchange(m_fittedLevel, level) != level) {
        for (TextureData* texture : {&m_colors, &m_masks}) {
            texture->firstLevel = level;
            texture->copy.reset();
        }
    }
}

BillboardRange CrowdDrawing::placesOf(const Seen& seen) const {
    const Chunk& chunk = *seen.chunk;
    if (seen.form == BillboardForm::Slab) {
        return {chunk.slabPlace, static_cast<std::uint32_t>(chunk.slab->seats.size())};
    }
    const auto skipped = static_cast<std::uint32_t>(seen.form == BillboardForm::RakeStrip ? m_crowd->seats.size() : 0);
    return {chunk.seats.first + skipped, chunk.seats.count};
}

void CrowdDrawing::bindSeats(DrawSink& sink) const {
    sink.bind("seats", m_seats);
    sink.bind("places", m_places);
    sink.bind("blocks", m_blocks);
}

void CrowdDrawing::setBehaviour(DrawSink& sink, const CrowdFrame& frame) const {
    const Pack::Crowd& crowd = *m_crowd;
    sink.set("restMode", crowd.restMode);
    sink.set("waveMode", crowd.waveMode);
    sink.set("crest", frame.crest);
    sink.set("waveSharpness",
             static_cast<float>(crowd.waveKind == WaveKind::Pulse ? crowd.waveLap / crowd.waveWidth / 2 : 1));
    sink.set("personalDelay", static_cast<float>(crowd.personalDelay));
    sink.set("focus", frame.focus);
    sink.set("turnLimit", static_cast<float>(glm::radians(crowd.turnLimit)));
    sink.set("guardAngle", guardBand(crowd.guardAngle));
    sink.set("restsTowardsCenter", static_cast<int>(crowd.restDirection == RestDirection::Center));
    sink.set("blockSharesYaw", static_cast<int>(crowd.blockSharesYaw));
}

void CrowdDrawing::drawStates(DrawSink& sink, const CrowdFrame& frame) {
    if (m_seen.empty()) {
        return;
    }
    m_heightBounds.update(frame);
    std::fill(m_rowsInView.begin(), m_rowsInView.end(), false);
    for (const Seen& seen : m_seen) {
        const auto [first, count] = placesOf(seen);
        for (std::size_t row = first / recordsAcross; row * recordsAcross < first + count; ++row) {
            m_rowsInView[row] = true;
        }
    }
    std::ranges::copy(std::as_bytes(std::span(frame.modes)), m_modes.texels.begin());
    std::ranges::copy(std::as_bytes(std::span(frame.regions)), m_regions.texels.begin());

    sink.use(m_spectators);
    bindSeats(sink);
    sink.bind("modes", m_modes);
    sink.bind("regions", m_regions);
    sink.bind("persons", m_persons);
    sink.bind("spriteTops", m_spriteTops);
    sink.bind("display", m_display);
    setBehaviour(sink, frame);
    const auto top = m_rowsInView.begin();
    const auto end = m_rowsInView.end();
    for (auto first = std::find(top, end, true); first != end;) {
        const auto last = std::find(first, end, false);
        sink.set("rowSpan", glm::vec2(first - top, last - top) / static_cast<float>(m_states.height));
        sink.drawQuads(1);
        first = std::find(last, end, true);
    }
}

void CrowdDrawing::useSpectatorShader(DrawSink& sink, const Shader& shader, const RenderContext& renderContext) const {
    sink.use(shader);
    bindSeats(sink);
    sink.bind("persons", m_persons);
    if (&shader != &m_singleBillboard && &shader != &m_sharedBillboard) {
        sink.bind("slabs", m_slabs);
    } else {
        sink.bind("cards", m_billboards);
        sink.bind("colors", m_colors);
        sink.bind("masks", m_masks);
        if (m_fittedLevel) {
            sink.set("firstLevel", static_cast<float>(*m_fittedLevel));
        }
    }
    sink.bind("states", m_states);
    sink.setCellsOf(*m_crowd->atlas);
    sink.set("crowdTint", renderContext.light.crowdTint);
}

void CrowdDrawing::drawSlab(DrawSink& sink, const Seen& seen, const RenderContext& renderContext, int strides) const {
    const Chunk& chunk = *seen.chunk;
    const std::size_t block = seen.chunk - m_chunks.data();
    const Atlas& atlas = *m_crowd->atlas;
    // A cell is a metre wide. Perspective enlarges what lies off the middle of the picture.
    const float depth = glm::dot(renderContext.view.eye - chunk.bounds.center(), renderContext.view.axes()[2]);
    const float wanted =
        std::round(std::log2(static_cast<float>(atlas.cellWidth) / renderContext.pixelsPerMetre(depth)));
    const std::size_t finest = atlas.color.size() - m_slabLevels.size();
    const float level = std::clamp(wanted, static_cast<float>(finest), static_cast<float>(atlas.color.size() - 1));
    const SlabLevel& textures = m_slabLevels[static_cast<std::size_t>(level) - finest];
    const int facets = facetsOf(*chunk.slab, renderContext.pixelsPerMetre(seen.distance));
    sink.bind("colors", textures.colors);
    sink.bind("masks", textures.masks);
    sink.set("level", level);
    sink.set("facets", facets);
    sink.set("slabSpan", glm::ivec2(chunk.slabTexel, chunk.slab->rows.size() - 2));
    sink.set("slabHeight", m_heightBounds.of(block));
    sink.set("strides", strides);
    sink.set("firstPlace", static_cast<int>(chunk.slabPlace));
    sink.set("spacing", chunk.slab->spacing);
    sink.set("blockTint", unitColor(m_crowd->blocks[block].tint));
    sink.set("standingStep", m_crowd->blocks[block].standingStep);
    sink.drawQuads(slabQuadsOf(facets));
}

void CrowdDrawing::drawSlabs(DrawSink& sink, const RenderContext& renderContext) const {
    const Shader* inUse = nullptr;
    for (const Seen& seen : m_seen) {
        if (seen.form != BillboardForm::Slab) {
            continue;
        }
        const int strides =
            stridesThrough(*seen.chunk->slab, renderContext.view.eye, m_heightBounds.of(seen.chunk - m_chunks.data()));
        if (const Shader& shader = m_slabShaders[std::clamp(strides - 3, 0, 2)];
            std::exchange(inUse, &shader) != &shader) {
            useSpectatorShader(sink, shader, renderContext);
        }
        drawSlab(sink, seen, renderContext, strides);
    }
}

void CrowdDrawing::drawBillboards(DrawSink& sink, const RenderContext& renderContext,
                                  std::optional<BillboardForm> only) const {
    const std::array<const Shader*, 4> shaderOfForm{&m_singleBillboard, &m_sharedBillboard, &m_sharedBillboard,
                                                    nullptr};
    for (const Shader* shader : {&m_singleBillboard, &m_sharedBillboard}) {
        bool inUse = false;
        for (const Seen& seen : m_seen) {
            const auto form = static_cast<std::size_t>(seen.form);
            if (shaderOfForm[form] != shader || seen.form != only.value_or(seen.form)) {
                continue;
            }
            if (!std::exchange(inUse, true)) {
                useSpectatorShader(sink, *shader, renderContext);
            }
            sink.set("firstCard", static_cast<int>(seen.chunk->billboards[form].first));
            sink.set("standingStep", m_crowd->blocks[seen.chunk - m_chunks.data()].standingStep);
            sink.drawQuads(seen.chunk->billboards[form].count);
        }
    }
    if (only.value_or(BillboardForm::Slab) == BillboardForm::Slab) {
        drawSlabs(sink, renderContext);
    }
}

} // namespace grandstand
