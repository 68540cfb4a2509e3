#include "core/stands/checks/StandDimensions.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

struct Figure {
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

std::vector<Figure> usualFigures() {
    constexpr double any = std::numeric_limits<double>::infinity();
    return {
        {"Rows are",
         " m deep",
         "seated rows need " + formatNumber(shallowestRow) + " m",
         [](const Block& block) { return block.rowDepth; },
         {shallowestRow, any},
         false,
         "Deepen the rows",
         [](Block& block) { block.rowDepth = shallowestRow; }},
        {"Seats are",
         " m wide",
         "people overlap under " + formatNumber(narrowestSeat) + " m",
         [](const Block& block) { return block.seatWidth; },
         {narrowestSeat, any},
         false,
         "Widen the seats",
         [](Block& block) { block.seatWidth = Block().seatWidth; }},
        // A block with no aisle at all is meant to join its neighbours.
        {"Aisles are",
         " m wide",
         "the usual width is " + formatNumber(Block().aisle) + " m",
         [](const Block& block) { return block.aisle > 0 ? block.aisle : narrowestAisle; },
         {narrowestAisle, any},
         true,
         "Widen the aisles",
         [](Block& block) { block.aisle = Block().aisle; }},
        {"There are",
         " seats between aisles",
         "the usual limit is " + std::to_string(mostSeatsBetweenAisles),
         [](const Block& block) -> double {
             return std::max(columnsIn(block, block.rows - 1), columnsIn(block, std::max(block.rows - 2, 0)));
         },
         {0, mostSeatsBetweenAisles}},
        {"The rake is",
         "°",
         "the usual limit is " + formatNumber(steepestRake) + "°",
         rakeOf,
         {0, steepestRake},
         true,
         "Lower the rise",
         [](Block& block) { block.rise = steepestRise(block.rowDepth); }},
    };
}

Problem problemOf(const Figure& figure, std::span<const Block* const> blocks) {
    const double value = std::round(figure.valueOf(*blocks.front()) * 100) / 100;
    Problem problem{Problem::Severity::Warning,
                    figure.subject + " " + formatNumber(value) + figure.unit + " in " + mentionBlocks(blocks) + "; " +
                        figure.advice + ".",
                    blocks.front()->id, figure.fixLabel};
    for (const Block* block : blocks.subspan(1)) {
        problem.otherItems.push_back(block->id);
    }
    if (figure.fix != nullptr) {
        std::vector<Id> ids;
        for (const Block* block : blocks) {
            ids.push_back(block->id);
        }
        problem.fix = [ids, fix = figure.fix](Project& project) {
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

std::vector<Problem> checkMeasures(const Project& project) {
    static const std::vector<Figure> figures = usualFigures();
    std::vector<Problem> problems;
    for (const Figure& figure : figures) {
        std::vector<const Block*> blocks;
        for (const Stand& stand : project.stands) {
            for (const Block& block : stand.blocks) {
                if (!block.listed.empty() || (block.terrace && !figure.holdsOnTerraces)) {
                    continue;
                }
                if (const double value = figure.valueOf(block);
                    value < figure.allowed.low || value > figure.allowed.high) {
                    blocks.push_back(&block);
                }
            }
        }
        if (!blocks.empty()) {
            problems.push_back(problemOf(figure, blocks));
        }
    }
    return problems;
}

} // namespace grandstand
