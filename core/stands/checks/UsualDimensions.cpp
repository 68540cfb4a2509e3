#include "core/stands/checks/UsualDimensions.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

struct DimensionRule {
    /// The message is `subject`, the first block's value, `unit`, the blocks and `advice`.
    std::string subject;
    std::string unit;
    std::string advice;
    double (*valueOf)(const Block&) = nullptr;
    Range allowed;
    /// People who stand need neither the room nor the aisles of those who sit.
    bool holdsOnTerraces = false;
    std::string fixLabel;
    void (*fix)(Block&) = nullptr;
};

std::vector<DimensionRule> usualDimensions() {
    constexpr double any = std::numeric_limits<double>::infinity();
    return {
        {.subject = "Rows are",
         .unit = " m deep",
         .advice = "seated rows need " + formatNumber(shallowestRow) + " m",
         .valueOf = [](const Block& block) { return block.rowDepth; },
         .allowed = {shallowestRow, any},
         .holdsOnTerraces = false,
         .fixLabel = "Deepen the rows",
         .fix = [](Block& block) { block.rowDepth = shallowestRow; }},
        {.subject = "Seats are",
         .unit = " m wide",
         .advice = "people overlap under " + formatNumber(narrowestSeat) + " m",
         .valueOf = [](const Block& block) { return block.seatWidth; },
         .allowed = {narrowestSeat, any},
         .holdsOnTerraces = false,
         .fixLabel = "Widen the seats",
         .fix = [](Block& block) { block.seatWidth = Block().seatWidth; }},
        // A block with no aisle at all is meant to join its neighbours.
        {.subject = "Aisles are",
         .unit = " m wide",
         .advice = "the usual width is " + formatNumber(Block().aisle) + " m",
         .valueOf = [](const Block& block) { return block.aisle > 0 ? block.aisle : narrowestAisle; },
         .allowed = {narrowestAisle, any},
         .holdsOnTerraces = true,
         .fixLabel = "Widen the aisles",
         .fix = [](Block& block) { block.aisle = Block().aisle; }},
        {.subject = "There are",
         .unit = " seats between aisles",
         .advice = "the usual limit is " + std::to_string(mostSeatsBetweenAisles),
         .valueOf = [](const Block& block) -> double {
             return std::max(columnsIn(block, block.rows - 1), columnsIn(block, std::max(block.rows - 2, 0)));
         },
         .allowed = {0, mostSeatsBetweenAisles}},
        {.subject = "The rake is",
         .unit = "°",
         .advice = "the usual limit is " + formatNumber(steepestRake) + "°",
         .valueOf = rakeOf,
         .allowed = {0, steepestRake},
         .holdsOnTerraces = true,
         .fixLabel = "Lower the rise",
         .fix = [](Block& block) { block.rise = steepestRise(block.rowDepth); }},
    };
}

Problem problemOf(const DimensionRule& rule, std::span<const Block* const> blocks) {
    const double value = std::round(rule.valueOf(*blocks.front()) * 100) / 100;
    Problem problem{.severity = Problem::Severity::Warning,
                    .message = rule.subject + " " + formatNumber(value) + rule.unit + " in " + mentionBlocks(blocks) +
                               "; " + rule.advice + ".",
                    .item = blocks.front()->id,
                    .fixLabel = rule.fixLabel};
    for (const Block* block : blocks.subspan(1)) {
        problem.otherItems.push_back(block->id);
    }
    if (rule.fix != nullptr) {
        std::vector<Id> ids;
        for (const Block* block : blocks) {
            ids.push_back(block->id);
        }
        problem.fix = [ids, fix = rule.fix](Project& project) {
            for (const Id& id : ids) {
                fix(edit<Block>(project, id));
            }
        };
    }
    return problem;
}

} // namespace

double rakeOf(const Block& block) {
    return block.rows > 1 ? glm::degrees(std::atan2(block.rise, block.rowDepth)) : 0;
}

double steepestRise(double rowDepth) {
    return std::floor(rowDepth * std::tan(glm::radians(steepestRake)) * 1000) / 1000;
}

std::string mentionBlocks(std::span<const Block* const> blocks) {
    const std::size_t others = blocks.size() - 1;
    return "block " + inQuotes(blocks.front()->name) +
           (others == 0 ? "" : " and " + std::to_string(others) + (others == 1 ? " other block" : " other blocks"));
}

std::vector<Problem> checkDimensions(const Project& project) {
    static const std::vector<DimensionRule> rules = usualDimensions();
    std::vector<Problem> problems;
    for (const DimensionRule& rule : rules) {
        std::vector<const Block*> blocks;
        for (const Stand& stand : project.stands) {
            for (const Block& block : stand.blocks) {
                if (!block.listed.empty() || (block.terrace && !rule.holdsOnTerraces)) {
                    continue;
                }
                if (const double value = rule.valueOf(block); value < rule.allowed.low || value > rule.allowed.high) {
                    blocks.push_back(&block);
                }
            }
        }
        if (!blocks.empty()) {
            problems.push_back(problemOf(rule, blocks));
        }
    }
    return problems;
}

} // namespace grandstand
