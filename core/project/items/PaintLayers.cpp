#include "core/project/items/PaintLayers.h"

#include <charconv>

namespace grandstand {

std::optional<double> shareOf(const std::string& value) {
    unsigned percent = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), percent);
    const bool whole = error == std::errc() && end == value.data() + value.size();
    return whole && percent <= 100 ? std::optional(percent / 100.0) : std::nullopt;
}

bool Layer::allows(const std::string& value) const {
    switch (kind) {
    case Kind::Share:
        return shareOf(value).has_value();
    case Kind::Color:
        return parseColor(value).has_value();
    case Kind::Mark:
        return value == marked;
    case Kind::Region:
        break;
    }
    return true;
}

std::string_view Layer::valueHelp() const {
    return std::array{"region id", R"("0" to "100")", R"("#rrggbb")", R"("yes")"}[static_cast<std::size_t>(kind)];
}

const std::string& valueAt(const Block& block, const Layer& layer, int row, int column) {
    static const std::string nothing;
    return paintedValue(block.*layer.paint, row, column, layer.kind == Layer::Kind::Region ? block.region : nothing);
}

bool sameSeatData(const Block& first, const Block& second) {
    return first.listed == second.listed && std::ranges::all_of(allLayers, [&](const Layer* layer) {
               return first.*layer->paint == second.*layer->paint;
           });
}

} // namespace grandstand
