#include "preview/software/SlabDrawing.h"

#include "core/performance/CacheKey.h"
#include "preview/software/SpriteGrid.h"

#include <glm/ext/vector_int4_sized.hpp>

namespace grandstand {
namespace {

/// A hash of all that `slabOf` reads.
std::uint64_t slabKeyOf(const Pack::Block& block, std::span<const SeatRecord> seats) {
    std::vector<glm::i16vec4> offsetsAndYaws(seats.size());
    std::ranges::transform(seats, offsetsAndYaws.begin(),
                           [](const SeatRecord& seat) { return glm::i16vec4(seat.offset, seat.yaw); });
    return CacheKey()
        .add(block.origin)
        .add(block.step)
        .addBytes(std::as_bytes(std::span(block.rows)))
        .addBytes(std::as_bytes(std::span(offsetsAndYaws)))
        .value();
}

Shared<Slab> slabOf(const Pack::Block& block, std::span<const SeatRecord> seats) {
    std::vector<glm::vec3> positions;
    glm::vec3 front(0);
    for (const SeatRecord& seat : seats) {
        positions.push_back(block.positionOf(seat));
        front += facing(fullTurn * unpackTurns(seat.yaw));
    }
    auto slab = fitSlab(positions, block.rows, yawOf(front));
    return slab ? share(std::move(*slab)) : nullptr;
}

/// A slab ends at the middle of the tread and looks at one seat of each row. From the side, behind or high above, that
/// leaves out too much of a character.
bool showsCharacters(const Pack::Crowd& crowd, const Batch& block, glm::vec3 eye) {
    constexpr float steepestSine = 0.8F;
    constexpr float leastCosineFromFront = 0.5F;
    const glm::vec3 toEye = unitOr(eye - block.bounds.center(), worldUp);
    const SeatRecord& lead = crowd.seats[block.firstQuad + crowd.blocks[block.source].leadSeat()];
    return crowd.characters.all.empty() ||
           (toEye.y < steepestSine && glm::dot(toEye, facing(fullTurn * unpackTurns(lead.yaw))) >
                                          leastCosineFromFront * glm::length(inPlan(toEye)));
}

} // namespace

void SlabDrawing::setBatches(const Batches& batches, const CrowdDrawing& billboards) {
    m_batches = &batches;
    m_billboards = &billboards;
    m_heightBounds.reset();
    m_draws.clear();
}

void SlabDrawing::fitBlocks() {
    const Pack::Crowd& crowd = m_batches->pack->crowd;
    const auto known = std::exchange(m_known, {});
    std::vector<BillboardSeat> places;
    std::vector<std::uint32_t> words;
    m_blocks.assign(crowd.blocks.size(), {});
    for (std::uint32_t index = 0; index < crowd.blocks.size(); ++index) {
        const BlockBillboards& block = m_billboards->blocks()[index];
        if (!block.mayShare) {
            continue;
        }
        const auto seats = std::span(*crowd.seats).subspan(block.seats.first, block.seats.count);
        const std::uint64_t key = slabKeyOf(crowd.blocks[index], seats);
        const Shared<Slab> slab = m_known[key] =
            known.contains(key) ? known.at(key) : slabOf(crowd.blocks[index], seats);
        if (!slab) {
            continue;
        }
        m_blocks[index] = {.slab = slab,
                           .firstPlace = static_cast<std::uint32_t>(places.size()),
                           .firstTexel = static_cast<std::uint32_t>(words.size())};
        for (const std::uint32_t seat : slab->seats) {
            places.push_back({seat == BillboardSeat::noSeat ? seat : block.seats.first + seat, index});
        }
        const auto corners = std::bit_cast<std::array<std::uint32_t, 8 * Slab::columns>>(slab->corners);
        words.insert(words.end(), corners.begin(), corners.end());
        words.insert(words.end(), slab->rows.begin(), slab->rows.end());
    }
    m_slabs = share(tableOf("slabs", TexelFormat::Word, words));
    const std::string defines = definesForPeopleOf(crowd);
    m_shaders = {{{"slab", defines + " THREE_STRIDES"}, {"slab", defines + " FOUR_STRIDES"}, {"slab", defines}}};
    m_statePass = StatePass(places, {"slabStates", defines});
    m_fittedTo = m_billboards->states();
}

void SlabDrawing::takeFrom(std::vector<CrowdDrawing::BlockDraw>& draws, const FrameContext& context) {
    m_draws.clear();
    const bool isForced = context.frame.forcesSlabs;
    if (draws.empty() || (!isForced && (context.frame.form || !context.simplifies))) {
        return;
    }
    if (m_fittedTo.lock() != m_billboards->states()) {
        fitBlocks();
    }
    const auto takes = [&](const CrowdDrawing::BlockDraw& draw) {
        const Shared<Slab>& slab = m_blocks[draw.block].slab;
        return slab &&
               (isForced || (suitsView(*slab, context.view.eye, context.pixelsPerMetre(draw.distance)) &&
                             showsCharacters(m_batches->pack->crowd, m_batches->all[draw.block], context.view.eye)));
    };
    const auto taken = std::ranges::stable_partition(draws, std::not_fn(takes));
    m_draws.assign(taken.begin(), taken.end());
    draws.erase(taken.begin(), taken.end());
}

void SlabDrawing::drawStates(DrawSink& sink, const FrameTables& frame, float meshReach) {
    if (!m_heightBounds) {
        m_heightBounds = std::make_unique<CrowdHeightBounds>(m_batches->pack->crowd);
    }
    m_heightBounds->update(frame.crowd());
    for (const CrowdDrawing::BlockDraw& draw : m_draws) {
        const Fitted& fitted = m_blocks[draw.block];
        m_statePass.include({fitted.firstPlace, static_cast<std::uint32_t>(fitted.slab->seats.size())});
    }
    m_statePass.draw(sink, m_batches->all.front(), frame, meshReach);
}

const Shared<Atlas>& SlabDrawing::gridFor(const Batch& batch, const FrameContext& context) {
    const Atlas& atlas = *batch.atlas;
    if (m_gridsOf.lock() != batch.atlas) {
        m_gridsOf = batch.atlas;
        m_grids.assign(atlas.color.size(), nullptr);
    }
    // A cell is a metre wide. Perspective enlarges what lies off the middle of the picture.
    const float depth = glm::dot(context.view.eye - batch.bounds.center(), context.view.axes()[2]);
    const long wanted = std::lround(std::log2(static_cast<float>(atlas.cellWidth) / context.pixelsPerMetre(depth)));
    const auto level = static_cast<int>(std::clamp<long>(wanted, finestSlabLevel(atlas), std::ssize(atlas.color) - 1));
    if (!m_grids[level]) {
        m_grids[level] = share(spriteGridOf(atlas, level));
    }
    return m_grids[level];
}

void SlabDrawing::drawOne(DrawSink& sink, const CrowdDrawing::BlockDraw& draw, const FrameContext& context,
                          int strides) {
    const Fitted& fitted = m_blocks[draw.block];
    const Shared<Atlas>& grid = gridFor(m_batches->all[draw.block], context);
    const glm::ivec2 cell(grid->cellWidth, grid->cellHeight);
    const int facets = facetsOf(*fitted.slab, context.pixelsPerMetre(draw.distance));
    sink.bind(grid);
    sink.set("gridCells", glm::ivec2(grid->pageWidth, grid->pageHeight) / cell);
    sink.set("cellTexels", cell);
    sink.set("block", static_cast<int>(draw.block));
    sink.set("facets", facets);
    sink.set("slabSpan", glm::ivec2(fitted.firstTexel, fitted.slab->rows.size() - 2));
    sink.set("slabHeight", m_heightBounds->of(draw.block));
    sink.set("strides", strides);
    sink.set("firstPlace", static_cast<int>(fitted.firstPlace));
    sink.set("spacing", fitted.slab->spacing);
    sink.drawQuads(slabQuadsOf(facets));
}

void SlabDrawing::draw(DrawSink& sink, const FrameContext& context) {
    const Shader* inUse = nullptr;
    for (const CrowdDrawing::BlockDraw& draw : m_draws) {
        const int strides =
            stridesThrough(*m_blocks[draw.block].slab, context.view.eye, m_heightBounds->of(draw.block));
        if (const Shader& shader = m_shaders[std::clamp(strides - 3, 0, 2)]; std::exchange(inUse, &shader) != &shader) {
            sink.use(shader);
            for (const Shared<ShaderTable>& table : m_batches->all[draw.block].tables) {
                sink.bind(table);
            }
            sink.bind(m_statePass.places());
            sink.bind(m_slabs);
            sink.bind(states());
        }
        drawOne(sink, draw, context, strides);
    }
}

} // namespace grandstand
