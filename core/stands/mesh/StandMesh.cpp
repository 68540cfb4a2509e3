#include "core/stands/mesh/StandMesh.h"

#include "core/base/Winding.h"
#include "core/stands/mesh/ChairsAndBarriers.h"
#include "core/stands/mesh/Entrances.h"

#include "core/stands/mesh/DistantStandMesh.h"
#include "core/stands/mesh/StandColors.h"
#include <utility>

namespace grandstand {
namespace {

using namespace finish;

constexpr double parapetHeight = 0.75;
constexpr double railHeight = 0.95;
constexpr double storeyHeight = 4.5;
constexpr double backParapetHeight = 1.4;
constexpr double roofSlope = 0.08;
constexpr float standTrimBrightness = 0.75F;
constexpr float shadedCladdingBrightness = 0.8F;

Color dimmed(Color color, float share) {
    return {glm::vec3(color) * share};
}

/// The back and the front of a roof's underside.
std::pair<Section, Section> roofSection(const Stand& stand, const Block& block) {
    // A corner's roof stops short of the centre of its curve.
    constexpr double mostShareOfRadius = 0.9;
    const BlockShape shape(block);
    const double reach = std::min(stand.roofDepth, shape.depth() + mostShareOfRadius * shape.radius());
    const Section back{shape.depth(), shape.treadHeight(block.rows - 1) + stand.roofHeight};
    return {back, {back.depth - reach, back.height + roofSlope * reach}};
}

enum class SeenFrom { Near, Far };

class StructureBuilder : BlockSurfaces {
public:
    StructureBuilder(const Stand& stand, const Block& block, double groundLevel, const ShadeGrid& shade,
                     SeenFrom seenFrom)
        : BlockSurfaces(block, shade), m_stand(stand), m_distant(seenFrom == SeenFrom::Far),
          m_ground(std::min(groundLevel - block.position.y, 0.0)), m_top(shape().treadHeight(block.rows - 1)),
          m_cut(entranceCutOf(block, m_ground)) {}

    Mesh build() {
        if (buildsSteps(block())) {
            addSteps();
            addFrontWall();
            addBackWall();
            if (block().structure == Structure::Tier) {
                addUnderside();
                addSupports();
            }
            for (const double side : {-0.5, 0.5}) {
                addSideWall(side);
                addHandrail(side);
            }
            if (m_cut) {
                addEntrances(*this, *m_cut, trim());
            }
        }
        if (hasRoof(m_stand, block())) {
            addRoof();
        }
        // The outline of a side wall crosses itself where the ground is close under the front row.
        windToNormals(mesh());
        return std::move(mesh());
    }

private:
    Color trim() const { return dimmed(m_stand.seatColor, standTrimBrightness); }
    bool isCut(int row) const { return m_cut && row >= m_cut->firstRow && row < m_cut->endRow; }

    /// Where the walls end below: on the ground, or at the underside of a tier.
    Section footAt(double depth) const {
        const double underside = m_top * depth / shape().depth() - tierThickness;
        return {depth, block().structure == Structure::Tier ? underside : m_ground};
    }

    void sweepRow(Section from, Section to, Color color, int row) {
        isCut(row) ? sweepPastEntrances(from, to, color, row) : sweep(from, to, color, row);
    }

    /// A face that looks out from one side. `outline` runs back along its foot, and forward along its top.
    void addEnd(double side, std::array<Section, 4> outline, Color color) {
        if (side < 0) {
            std::ranges::reverse(outline);
        }
        addQuad({{{side, outline[0]}, {side, outline[1]}, {side, outline[2]}, {side, outline[3]}}}, color);
    }

    void addSteps() {
        for (int row = 0; row < block().rows && !m_distant; ++row) {
            const Section front{row * block().rowDepth, shape().treadHeight(row)};
            const Section back{front.depth + block().rowDepth, front.height};
            sweepRow(front, back, treads, row);
            if (row + 1 < block().rows) {
                sweepRow(back, {back.depth, back.height + block().rise}, risers, row);
                addAisleSteps(row);
            }
        }
    }

    /// Half a step on each side, which makes the rise climbable.
    void addAisleSteps(int row) {
        const double back = (row + 1) * block().rowDepth;
        const double half = block().aisle / 2 / shape().widthAt(back);
        const double firstOpening = isCut(row) ? shape().entrancesAt(back).front().x : 0;
        if (half <= 0 || half - 0.5 >= firstOpening || block().rise <= highestSingleStep) {
            return;
        }
        const Section foot{shape().seatDepth(row), shape().treadHeight(row)};
        const Section nose{foot.depth, foot.height + block().rise / 2};
        for (const glm::dvec2 sides : {glm::dvec2(-0.5, half - 0.5), glm::dvec2(0.5 - half, 0.5)}) {
            const auto face = [&](Section from, Section to, Color color) {
                addQuad({{{sides.x, from}, {sides.y, from}, {sides.y, to}, {sides.x, to}}}, color, row);
            };
            face(foot, nose, risers);
            face(nose, {back, nose.height}, aisleStep);
        }
    }

    /// Up the middle of the aisle, where the next block's coincides with it. At a stand's end it guards the edge.
    void addHandrail(double side) {
        constexpr double postsApart = 4;
        const int last = block().rows - 1;
        if (block().aisle <= 0 || last == 0) {
            return;
        }
        const auto over = [&](int row, double height) {
            return Corner{side, {shape().seatDepth(row), shape().treadHeight(row) + height}};
        };
        addRail(over(0, railHeight), over(last, railHeight), last / 2);
        const int spans = std::min(last, static_cast<int>(std::ceil(shape().depth() / postsApart)));
        for (int post = 0; post <= spans && !m_distant; ++post) {
            const int row = last * post / spans;
            addRail(over(row, 0), over(row, railHeight), row);
        }
    }

    void addFrontWall() {
        constexpr double thickest = 0.12;
        const double thickness = std::min(thickest, block().rowDepth / 8);
        const Section lip{0, parapetHeight};
        const Section innerLip{thickness, parapetHeight};
        sweep(footAt(0), {0, 0}, block().structure == Structure::Tier ? fascia : concrete);
        // An entrance in the front row opens on to the field, as a players' tunnel does.
        const auto parapet = isCut(0) ? &StructureBuilder::sweepPastEntrances : &StructureBuilder::sweep;
        (this->*parapet)({0, 0}, lip, trim(), unshaded);
        (this->*parapet)(lip, innerLip, fascia, unshaded);
    }

    /// Banded storey by storey, and up to the roof.
    void addBackWall() {
        constexpr double darkBandShare = 0.6;
        const double depth = shape().depth();
        const double storeys = std::max(1.0, std::round((m_top - m_ground) / storeyHeight));
        for (int storey = 0; storey < storeys; ++storey) {
            const auto level = [&](double part) {
                return Section{depth, glm::mix(m_ground, m_top, (storey + part) / storeys)};
            };
            sweep(level(darkBandShare), level(0), darkCladding);
            sweep(level(1), level(darkBandShare), cladding);
        }
        sweep({depth, m_top}, {depth, m_top + (m_stand.roof ? m_stand.roofHeight : backParapetHeight)}, cladding,
              block().rows - 1);
    }

    void addUnderside() {
        constexpr double leastDivisor = 1e-6;
        const double depth = shape().depth();
        if (m_cut) {
            // Tunnels hang below the underside, which is open from where their floor meets it to where they end.
            const double slope = m_top / depth;
            const auto gapAt = [&](Section floor) { return floor.height - footAt(floor.depth).height; };
            const double sunk = gapAt(m_cut->foot) / std::max(gapAt(m_cut->foot) - gapAt(m_cut->mouth), leastDivisor);
            const double from = glm::mix(m_cut->foot.depth, m_cut->mouth.depth, std::clamp(sunk, 0.0, 1.0));
            const double to =
                std::clamp((m_cut->ceiling + tierThickness) / std::max(slope, leastDivisor), from, m_cut->end.depth);
            sweep(footAt(from), footAt(0), darkCladding);
            sweepPastEntrances(footAt(to), footAt(from), darkCladding);
            sweep(footAt(depth), footAt(to), darkCladding);
        } else {
            sweep(footAt(depth), footAt(0), darkCladding);
        }
        constexpr double liningInset = 0.3;
        // Where no shadows are drawn, a back wall without this lining would shine out from under the tier.
        sweep({depth - liningInset, m_ground}, footAt(depth - liningInset), concourse);
    }

    /// Under each aisle, a raking beam on a column. The column stands well back, clear of the rows below, and a
    /// wall closes the building behind it.
    void addSupports() {
        constexpr float brightness = 0.45F;
        constexpr double columnShareOfDepth = 0.55;
        constexpr double beamDrop = 0.15;
        const glm::u8vec4 color = vertexColor(concrete, brightness);
        const Section head = footAt(columnShareOfDepth * shape().depth());
        const auto under = [&](double part) {
            const Section foot = footAt(part * shape().depth());
            return Section{foot.depth, foot.height - beamDrop};
        };
        for (const double side : {-0.5, 0.5}) {
            if (head.height > m_ground) {
                addRod(at(side, {head.depth, m_ground}), at(side, head), 0.5F, 0.5F, 4, color);
                addRod(at(side, under(0.05)), at(side, under(0.96)), 0.2F, 0.55F, 4, color);
                addEnd(side, {{{head.depth, m_ground}, {shape().depth(), m_ground}, footAt(shape().depth()), head}},
                       dimmed(cladding, shadedCladdingBrightness));
            }
        }
    }

    void addSideWall(double side) {
        constexpr float brightness = 0.9F;
        const Color color = dimmed(concrete, brightness);
        const Section backFoot = footAt(shape().depth());
        const auto wall = [&](Section first, Section second, Section third, Section fourth) {
            addEnd(side, {first, second, third, fourth}, color);
        };
        wall(footAt(0), backFoot, {shape().depth() - block().rowDepth, m_top}, {0, m_distant ? 0 : -block().rise});

        // The teeth between that slope and the steps, as one quad a row that narrows to a point.
        for (int row = m_distant ? block().rows - 1 : 0; row < block().rows; ++row) {
            const Section front{row * block().rowDepth, shape().treadHeight(row)};
            const Section back{front.depth + block().rowDepth, front.height};
            const Section below =
                row + 1 == block().rows ? backFoot : Section{back.depth, back.height - block().rise / 4};
            wall({front.depth, front.height - block().rise}, below, back, front);
        }
    }

    void addRoof() {
        constexpr double mastBehind = 0.4;
        constexpr double mastHeightPerReach = 0.2;
        constexpr float stayShareOfReach = 0.8F;
        const auto ends = roofSection(m_stand, block());
        const Section back = ends.first;
        const Section front = ends.second;
        const double reach = back.depth - front.depth;
        constexpr double thickness = 0.7;
        const Section backTop{back.depth, back.height + thickness};
        const Section frontTop{front.depth, front.height + thickness};
        sweep(back, front, dimmed(cladding, shadedCladdingBrightness));
        sweep(frontTop, backTop, roofSheet);
        sweep(front, frontTop, m_stand.seatColor);
        sweep(backTop, back, roofSheet);
        const glm::u8vec4 color = vertexColor(steel);
        for (const double side : {-0.5, 0.5}) {
            addEnd(side, {front, back, backTop, frontTop}, roofSheet);
            const auto rafter = [&](double part, double drop) {
                return glm::mix(at(side, back), at(side, front), part) - worldUp * static_cast<float>(drop);
            };
            addRod(rafter(0.01, 0.25), rafter(0.97, 0), 0.45F, 0.15F, 4, vertexColor(steel, 0.45F));
            // A rib covers the joint with the next block's roof.
            addRod(at(side, backTop), at(side, frontTop), 0.4F, 0.4F, 4, vertexColor(roofSheet, 0.8F));
            const glm::vec3 masthead = at(side, {back.depth + mastBehind, backTop.height + mastHeightPerReach * reach});
            addRod(at(side, {back.depth + mastBehind, m_ground}), masthead, 0.4F, 0.22F, 4, color);
            addRod(masthead, glm::mix(at(side, backTop), at(side, frontTop), stayShareOfReach), 0.18F, 0.18F, 4, color);
        }
    }

    const Stand& m_stand;
    /// Leaves out the steps, and what is under a pixel wide from afar.
    bool m_distant;
    double m_ground;
    double m_top;
    std::optional<EntranceCut> m_cut;
};

} // namespace

glm::vec3 roofEdge(const Stand& stand, const Block& block) {
    const Section front = roofSection(stand, block).second;
    return BlockShape(block).point(0, front.depth, front.height);
}

Mesh buildStructure(const Stand& stand, const Block& block, double groundLevel, const ShadeGrid& shade) {
    return StructureBuilder(stand, block, groundLevel, shade, SeenFrom::Near).build();
}

Model buildDistantModel(const Stand& stand, const Block& block, double groundLevel, const ShadeGrid& shade) {
    if (!buildsSteps(block)) {
        return {};
    }
    return {{{StructureBuilder(stand, block, groundLevel, shade, SeenFrom::Far).build()},
             buildDistantSteps(block, stand.seatColor, std::min(groundLevel - block.position.y, 0.0), shade)}};
}

Model buildBlockModel(const Stand& stand, const Block& block, double groundLevel, const Shared<Image>& chair,
                      const ShadeGrid& shade) {
    Model model{{{buildStructure(stand, block, groundLevel, shade)}}};
    if (block.structure != Structure::None && block.terrace) {
        addBarriers(model.parts.front().mesh, block, stand.seatColor, shade);
    } else if (block.structure != Structure::None && block.hasChairs()) {
        model.parts.push_back({buildChairs(block, stand.seatColor, shade), chair, Opacity::Cutout});
    }
    std::erase_if(model.parts, [](const ModelPart& part) { return part.mesh.indices.empty(); });
    return model;
}

} // namespace grandstand
