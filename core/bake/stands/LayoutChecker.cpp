#include "core/bake/stands/LayoutChecker.h"

#include "core/base/Text.h"
#include "core/performance/CacheKey.h"
#include "core/performance/ParallelFor.h"
#include "core/project/ItemPath.h"
#include "core/project/items/PaintLayers.h"
#include "core/stands/checks/Sightlines.h"
#include "core/stands/checks/UsualDimensions.h"

#include <map>
#include <numeric>
#include <utility>

namespace grandstand {
namespace {

using BlockFix = std::function<void(Block&)>;

/// The blocks that share one fault, and how to mend each.
struct Fault {
    std::vector<const Block*> blocks;
    std::vector<glm::vec3> seats;
    std::vector<std::pair<Id, BlockFix>> fixes;

    void add(const Block& block, std::span<const Seat> faulty) {
        if (blocks.empty() || blocks.back() != &block) {
            blocks.push_back(&block);
        }
        std::ranges::transform(faulty, std::back_inserter(seats), &Seat::position);
    }

    /// Such as `12 seats of block "N 3" and 2 other blocks are`, given "is" and "are".
    std::string subject(const std::string& singular, const std::string& plural) const {
        return counted(seats.size(), "seat") + " of " + mentionBlocks(blocks) + " " +
               (seats.size() == 1 ? singular : plural);
    }

    Problem problem(std::string message, const std::string& fixLabel) const {
        Problem made{Problem::Severity::Warning, std::move(message), blocks.front()->id};
        for (const Block* block : std::span(blocks).subspan(1)) {
            made.otherItems.push_back(block->id);
        }
        made.seats = seats;
        if (!fixes.empty()) {
            made.fixLabel = fixLabel;
            made.fix = [fixes = fixes](Project& project) {
                for (const auto& [id, fix] : fixes) {
                    fix(edit<Block>(project, id));
                }
            };
        }
        return made;
    }
};

BlockFix removalOf(const std::vector<Seat>& seats) {
    return [seats](Block& block) {
        for (const Seat& seat : seats) {
            paintOver(block.removed, {seat.row, seat.column, 1, marked});
        }
    };
}

bool isOnPitch(glm::vec3 point, const Field& field) {
    return nearestOnPitch(inPlan(point), field) == inPlan(point);
}

/// Backs a block away until its whole edge is a run-off's width from the lines.
void moveOffPitch(Block& block, const Field& field) {
    const auto runOff = static_cast<float>(field.margin + 1);
    const glm::vec3 back = -facing(static_cast<float>(glm::radians(block.yaw)));
    const Seating seating = layOutSeats(block);
    float steps = 0;
    const auto isNear = [&](const Seat& seat) {
        const glm::vec2 place = inPlan(seat.position + back * steps);
        return glm::distance(place, nearestOnPitch(place, field)) < runOff;
    };
    while (std::ranges::any_of(seating.seats, isNear)) {
        ++steps;
    }
    block.position += rounded(glm::dvec3(back * steps), 1000);
}

bool meet(const Bounds& first, const Bounds& second) {
    return glm::all(glm::lessThan(first.low, second.high)) && glm::all(glm::lessThan(second.low, first.high));
}

/// The seats of `built` that `other` leaves no room for. Of two in one place, that of the later block gives way.
std::vector<Seat> seatsLostTo(const BuiltBlock& built, const BuiltBlock& other) {
    std::vector<Seat> lost = seatsWithin(*built.seating, *other.block);
    if (&built > &other) {
        const double rowDepth = std::min(built.block->rowDepth, other.block->rowDepth);
        // A seat that is itself buried in `built` pushes nobody out.
        Seating staying;
        std::ranges::set_difference(other.seating->seats, seatsWithin(*other.seating, *built.block),
                                    std::back_inserter(staying.seats), {}, &Seat::rowAndColumn, &Seat::rowAndColumn);
        const std::vector<Seat> doubled = seatsAmong(*built.seating, staying, rowDepth);
        lost.insert(lost.end(), doubled.begin(), doubled.end());
    }
    return lost;
}

void dropRepeats(std::vector<Seat>& seats) {
    std::ranges::sort(seats, {}, &Seat::rowAndColumn);
    seats.erase(std::ranges::unique(seats, {}, &Seat::rowAndColumn).begin(), seats.end());
}

} // namespace

LayoutChecker::BlockFindings LayoutChecker::findingsOf(const BuiltBlock& built, const Field& field) {
    BlockFindings blockFindings{roomOf(*built.block, *built.seating)};
    std::ranges::copy_if(built.seating->seats, std::back_inserter(blockFindings.onPitch),
                         [&](const Seat& seat) { return isOnPitch(seat.position, field); });
    blockFindings.worstView = std::numeric_limits<float>::max();
    // Listed seats see as their model lets them, which nothing here can mend.
    if (!blockFindings.onPitch.empty() || !built.block->listed.empty()) {
        return blockFindings;
    }
    for (std::size_t index = 0; const float value : sightlinesOf(*built.seating, field)) {
        const Seat& seat = built.seating->seats[index++];
        constexpr double halfMillimetre = 0.0005;
        // What shows as the limit in whole millimetres passes.
        if (value < poorSightline - halfMillimetre) {
            blockFindings.poorViews.push_back(seat);
            blockFindings.worstView = std::min(blockFindings.worstView, value);
        }
    }
    return blockFindings;
}

void LayoutChecker::checkPitch(const Field& field, std::span<const BuiltBlock> blocks, const Findings& findings) {
    Fault fault;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block& block = *blocks[index].block;
        if (findings[index]->onPitch.empty()) {
            continue;
        }
        fault.add(block, findings[index]->onPitch);
        // Listed seats belong where their model is.
        if (block.listed.empty()) {
            fault.fixes.emplace_back(block.id, [field](Block& fixed) { moveOffPitch(fixed, field); });
        }
    }
    if (!fault.seats.empty()) {
        m_problems.push_back(fault.problem(fault.subject("is", "are") + " on the pitch.", "Move off the pitch"));
    }
}

void LayoutChecker::checkViews(const Field& field, std::span<const BuiltBlock> blocks, const Findings& findings) {
    Fault fault;
    float worst = std::numeric_limits<float>::max();
    // The blocks of a stand that climb alike are steepened alike, so that their rows still meet.
    std::map<std::pair<const Stand*, double>, double> rises;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block& block = *blocks[index].block;
        if (findings[index]->poorViews.empty()) {
            continue;
        }
        fault.add(block, findings[index]->poorViews);
        if (findings[index]->worstView < worst) {
            worst = findings[index]->worstView;
            std::swap(fault.blocks.front(), fault.blocks.back());
        }
        const double steepest = steepestRise(block.rowDepth);
        if (riseFor(block, field, poorSightline) <= steepest) {
            double& rise = rises[{blocks[index].stand, block.rise}];
            rise = std::max(rise, std::min(riseFor(block, field, goodSightline), steepest));
        }
    }
    for (const BuiltBlock& built : blocks) {
        const auto found = rises.find({built.stand, built.block->rise});
        if (found != rises.end() && built.block->listed.empty()) {
            const double rise = std::min(found->second, steepestRise(built.block->rowDepth));
            fault.fixes.emplace_back(built.block->id, [rise](Block& fixed) { fixed.rise = rise; });
        }
    }
    if (!fault.seats.empty()) {
        m_problems.push_back(fault.problem(
            fault.subject("has", "have") + " a C-value as low as " + formatFixed(worst * 1000, 0) + " mm; under " +
                formatNumber(poorSightline * 1000) + " mm the row in front hides the touchline.",
            "Steepen the rows"));
    }
}

void LayoutChecker::checkOverlaps(std::span<const BuiltBlock> blocks, const Findings& findings) {
    std::vector<std::size_t> order(blocks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return findings[index]->room.low.x; });
    struct Loss {
        std::vector<Seat> seats;
        const Block* to = nullptr;
    };
    std::map<std::size_t, Loss> losses;
    const auto compare = [&](std::size_t index, std::size_t other) {
        // In a heap of blocks, each would otherwise lose its seats to every other.
        if (const auto known = losses.find(index);
            known != losses.end() && known->second.seats.size() == blocks[index].seating->seats.size()) {
            return;
        }
        const auto key = CacheKey().add(blocks[index].shapeKey).add(blocks[other].shapeKey).add(index > other);
        const auto lost = m_overlaps.get(key.value(), [&] { return seatsLostTo(blocks[index], blocks[other]); });
        if (!lost->empty()) {
            Loss& loss = losses.try_emplace(index, Loss{{}, blocks[other].block}).first->second;
            loss.seats.insert(loss.seats.end(), lost->begin(), lost->end());
            dropRepeats(loss.seats);
        }
    };
    for (auto first = order.begin(); first != order.end(); ++first) {
        const Bounds& room = findings[*first]->room;
        for (auto second = first + 1; second != order.end() && findings[*second]->room.low.x < room.high.x; ++second) {
            if (meet(room, findings[*second]->room)) {
                compare(*first, *second);
                compare(*second, *first);
            }
        }
    }
    Fault fault;
    for (const auto& [index, loss] : losses) {
        fault.add(*blocks[index].block, loss.seats);
        fault.fixes.emplace_back(blocks[index].block->id, removalOf(loss.seats));
    }
    if (!fault.seats.empty()) {
        const std::string other = inQuotes(losses.begin()->second.to->name);
        m_problems.push_back(fault.problem(fault.subject("overlaps ", "overlap ") +
                                               (losses.size() > 1 ? "other blocks, such as " : "block ") + other + ".",
                                           "Remove those seats"));
    }
}

void LayoutChecker::checkSupport(const Field& field, std::span<const BuiltBlock> blocks, const ModelRays& models) {
    std::vector<Shared<SeatSupport>> supports(blocks.size());
    parallelFor(blocks.size(), [&](std::size_t index) {
        const BuiltBlock& built = blocks[index];
        supports[index] =
            m_supports.get(CacheKey().add(built.shapeKey).add(models.key()).add(field.level).value(),
                           [&] { return supportOf(*built.block, *built.seating, *models.caster(), field.level); });
    });
    for (const auto member : {&SeatSupport::floating, &SeatSupport::buried}) {
        Fault moved;
        Fault removed;
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            const Block& block = *blocks[index].block;
            const SeatSupport& support = *supports[index];
            if ((support.*member).empty()) {
                continue;
            }
            Fault& fault = support.lift ? moved : removed;
            fault.add(block, support.*member);
            const double height = rounded(block.position.y + support.lift.value_or(0), 1000);
            const BlockFix lift = [height](Block& fixed) { fixed.position.y = height; };
            fault.fixes.emplace_back(block.id, support.lift ? lift : removalOf(support.*member));
        }
        for (const Fault* fault : {&moved, &removed}) {
            if (!fault->seats.empty()) {
                m_problems.push_back(fault->problem(member == &SeatSupport::floating
                                                        ? fault->subject("floats", "float") + " with no model beneath."
                                                        : fault->subject("is", "are") + " buried in a model.",
                                                    fault == &moved ? "Set on the model" : "Remove those seats"));
            }
        }
    }
}

std::vector<Problem> LayoutChecker::check(const Project& project, std::span<const BuiltBlock> blocks,
                                          const ModelRays* models) {
    const Field& field = *project.field;
    Findings findings(blocks.size());
    parallelFor(blocks.size(), [&](std::size_t index) {
        const auto key = CacheKey()
                             .add(blocks[index].shapeKey)
                             .add(field.length)
                             .add(field.width)
                             .add(field.level)
                             .add(field.center)
                             .add(field.yaw);
        findings[index] = m_findings.get(key.value(), [&] { return findingsOf(blocks[index], field); });
    });
    m_problems = checkDimensions(project);
    checkPitch(field, blocks, findings);
    checkOverlaps(blocks, findings);
    if (models != nullptr) {
        checkSupport(field, blocks, *models);
    }
    checkViews(field, blocks, findings);
    m_findings.sweep();
    m_overlaps.sweep();
    m_supports.sweep();
    return std::exchange(m_problems, {});
}

} // namespace grandstand
