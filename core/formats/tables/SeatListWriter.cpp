#include "core/formats/tables/SeatListWriter.h"

#include "core/base/Text.h"
#include "core/formats/tables/Csv.h"

namespace grandstand {
namespace {

/// The cells x, y, z and yaw.
std::string placeCells(glm::dvec3 position, double yaw, Axes axes) {
    if (axes == Axes::Unity) {
        position.x = -position.x;
        yaw = -yaw;
    } else if (axes == Axes::Unreal) {
        position = 100.0 * glm::dvec3(position.x, position.z, position.y);
        yaw = 90 - yaw;
    }
    std::string cells;
    for (const double coordinate : {position.x, position.y, position.z}) {
        cells += formatFixed(coordinate, axes == Axes::Unreal ? 2 : 4) + ",";
    }
    return cells + formatFixed(std::remainder(yaw, 360), 2);
}

} // namespace

std::string seatsAsCsv(const Pack& pack, Axes axes) {
    std::vector<std::string> regionCells;
    for (const Pack::Region& region : pack.crowd.regions) {
        const std::array cells{guardText(region.name), region.team < 0 ? "" : guardText(pack.teams[region.team]),
                               std::string(stanceNames[static_cast<std::size_t>(region.stance)])};
        const std::string line = csvLine(cells);
        regionCells.push_back(line.substr(0, line.find_last_not_of("\r\n") + 1));
    }
    std::string csv = "seat,block,row,region,team,stance,shade,x,y,z,yaw\n";
    for (std::size_t index = 0; const Pack::Block& block : pack.crowd.blocks) {
        for (std::size_t row = 0; row < block.rows.size(); ++row) {
            for (int column = 0; column < block.rows[row]; ++column, ++index) {
                const SeatRecord& seat = pack.crowd.seats[index];
                csv += std::to_string(index) + "," + std::to_string(block.number) + "," + std::to_string(row) + "," +
                       regionCells[seat.region] + "," + formatFixed(seat.shade / 255.0, 3) + "," +
                       placeCells(block.positionOf(seat), 360.0 * unpackTurns(seat.yaw), axes) + "\n";
            }
        }
    }
    return csv;
}

} // namespace grandstand
