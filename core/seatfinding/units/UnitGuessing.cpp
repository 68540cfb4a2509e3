#include "core/seatfinding/units/UnitGuessing.h"

#include "core/base/Text.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr double smallestModel = 0.3;
constexpr double smallestStand = 2;
constexpr double largestGround = 1500;

double longestSide(const Bounds& bounds) {
    const glm::vec3 size = bounds.high - bounds.low;
    return std::max({size.x, size.y, size.z});
}

std::string metresText(double metres) {
    return formatFixed(metres, metres >= 20 || metres == 0 ? 0 : metres >= 1 ? 1 : metres >= 0.1 ? 2 : 3);
}

/// The usual units, and the slips of a decimal point, the likeliest first.
constexpr std::array<double, 10> usualScales{1, 0.01, 0.001, 10, 100, 1000, 0.0254, 0.3048, 0.1, 0.0001};

/// One landmark of a model, beside the sizes in metres that real ones have.
struct Measure {
    double inFile = 0;
    std::string subject;
    std::string dimension;
    double typical = 0;
    Range usual;
    /// Outside this, the unit must be wrong.
    Range possible;

    bool isIn(Range range, double scale) const { return inFile * scale >= range.low && inFile * scale <= range.high; }
    std::string textAt(double scale) const { return metresText(inFile * scale) + " m " + dimension; }
};

/// The surest first.
std::vector<Measure> measuresOf(const ScaleClues& clues) {
    std::vector<Measure> measures{{.inFile = clues.chairWidth,
                                   .subject = "chairs are",
                                   .dimension = "wide",
                                   .typical = 0.5,
                                   .usual = {0.35, 0.8},
                                   .possible = {0.3, 1.1}},
                                  {.inFile = clues.stepDepth,
                                   .subject = "steps are",
                                   .dimension = "deep",
                                   .typical = 0.85,
                                   .usual = {0.55, 1.6},
                                   .possible = {0.27, 5.5}},
                                  {.inFile = clues.fieldLength,
                                   .subject = "field is",
                                   .dimension = "long",
                                   .typical = 120,
                                   .usual = {28, 220},
                                   .possible = {20, 500}}};
    std::erase_if(measures, [](const Measure& measure) { return measure.inFile <= 0; });
    return measures;
}

/// The usual scale at which the measures are nearest to typical, of those at which the surest is in its `range`.
std::optional<double> scaleFrom(const std::vector<Measure>& measures, Range Measure::* range, double stated) {
    constexpr double metresPerInch = 0.0254;
    constexpr double metresPerFoot = 0.3048;
    constexpr double rareUnitPenalty = 0.7;
    std::optional<double> best;
    double least = std::numeric_limits<double>::max();
    std::vector<double> scales(usualScales.begin(), usualScales.end());
    // An exporter that takes feet or inches for metres converts them to its own unit as well.
    if (range == &Measure::possible) {
        scales.insert(scales.end(), {rounded(stated * metresPerInch, 1e9), rounded(stated * metresPerFoot, 1e9)});
    }
    for (const double scale : scales) {
        // Metres, centimetres and millimetres are by far the commonest.
        double misfit = scale == 1 || scale == 0.01 || scale == 0.001 ? 0 : rareUnitPenalty;
        for (double weight = 1; const Measure& measure : measures) {
            misfit += weight * std::abs(std::log(measure.inFile * scale / measure.typical));
            weight /= 3;
        }
        // A field may be measured wrongly, so it only has to agree where the model could be right as it is.
        const bool agree = range == &Measure::possible || measures.back().isIn(measures.back().usual, scale);
        if (misfit < least && agree && measures.front().isIn(measures.front().*range, scale)) {
            best = scale;
            least = misfit;
        }
    }
    return best;
}

/// Whether several measures agree that the size is unusual.
bool areAllUnusual(const std::vector<Measure>& measures, double scale) {
    return measures.size() > 1 &&
           std::ranges::none_of(measures, [&](const Measure& measure) { return measure.isIn(measure.usual, scale); });
}

std::optional<double> scaleFromSizeAlone(const Bounds& inFile) {
    const auto* scale = std::ranges::find_if(usualScales, [&](double usual) {
        return longestSide(inFile) * usual >= smallestStand && longestSide(inFile) * usual <= largestGround;
    });
    return scale == usualScales.end() ? std::nullopt : std::optional(*scale);
}

} // namespace

PlacedModel withLikelyUnits(const Bounds& inFile, const ModelScaleClues& clues, PlacedModel placed) {
    placed.up = clues.likelyUpAxis(placed.up);
    const std::vector<Measure> measures = measuresOf(clues.with(placed.up));
    const double size = longestSide(inFile) * placed.scale;
    if (measures.empty()) {
        if (size < smallestModel || size > largestGround) {
            placed.scale = scaleFromSizeAlone(inFile).value_or(placed.scale);
        }
    } else if (!measures.front().isIn(measures.front().possible, placed.scale)) {
        placed.scale = scaleFrom(measures, &Measure::possible, placed.scale).value_or(placed.scale);
    } else if (areAllUnusual(measures, placed.scale)) {
        placed.scale = scaleFrom(measures, &Measure::usual, placed.scale).value_or(placed.scale);
    }
    return placed;
}

bool isAbsurdlyLarge(const Bounds& placed) {
    constexpr int longestModel = 10'000;
    return longestSide(placed) > longestModel;
}

std::string sizeText(const Bounds& inFile, const PlacedModel& placed) {
    const glm::dvec3 size = glm::dvec3(inFile.high - inFile.low) * placed.scale;
    const bool upright = placed.up == UpAxis::Y;
    return metresText(size.x) + " x " + metresText(upright ? size.z : size.y) + " m, " +
           metresText(upright ? size.y : size.z) + " m high";
}

std::optional<std::string> sizeWarning(const Bounds& inFile, const ModelScaleClues& clues, const PlacedModel& placed) {
    const PlacedModel better = withLikelyUnits(inFile, clues, placed);
    const std::vector<Measure> measures = measuresOf(clues.with(better.up));
    const std::string axis = "up axis " + std::string(upAxisNames[static_cast<std::size_t>(better.up)]);
    const std::string cure = "at scale " + formatNumber(better.scale) + (better.up == placed.up ? "" : " and " + axis) +
                             (placed.scale == 1 ? "." : ", in place of " + formatNumber(placed.scale) + ".");
    if (better.scale == placed.scale && better.up != placed.up) {
        return "It seems to lie on its side, and would stand upright with " + axis + ".";
    }
    if (measures.empty()) {
        const double size = longestSide(inFile) * placed.scale;
        if (size >= smallestModel && size <= largestGround) {
            return std::nullopt;
        }
        const std::string fault =
            size > largestGround ? "That is larger than any ground." : "That is too small to see.";
        return better.scale == placed.scale
                   ? fault
                   : fault + " It would be " + metresText(longestSide(inFile) * better.scale) + " m long " + cure;
    }
    const Measure& surest = measures.front();
    const std::string fault = "Its " + surest.subject + " " + surest.textAt(placed.scale);
    if (better.scale != placed.scale) {
        return fault + ", which is not life size. That would be " + metresText(surest.inFile * better.scale) + " m " +
               cure;
    }
    if (!surest.isIn(surest.possible, placed.scale) || areAllUnusual(measures, placed.scale)) {
        return fault + ", where about " + formatNumber(surest.typical) + " m is usual. Check its scale.";
    }
    return std::nullopt;
}

} // namespace grandstand
