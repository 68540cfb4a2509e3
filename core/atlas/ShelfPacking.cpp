#include "core/atlas/ShelfPacking.h"

#include "core/runtime/pack/PackLimits.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace grandstand {
namespace {

/// The least that OpenGL ES 3.0 promises for a texture's side.
constexpr int portablePageSide = 2048;

/// A row of rectangles, as high as its first.
struct Shelf {
    glm::ivec2 size{0};
    std::vector<std::size_t> rectangles;
};

/// Each rectangle in `order` goes on the first shelf that has room for it.
std::vector<Shelf> fillShelves(std::span<const glm::ivec2> sizes, std::span<const std::size_t> order, int width) {
    std::vector<Shelf> shelves;
    for (const std::size_t index : order) {
        const auto found =
            std::ranges::find_if(shelves, [&](const Shelf& each) { return each.size.x + sizes[index].x <= width; });
        Shelf& shelf = found != shelves.end() ? *found : shelves.emplace_back(Shelf{.size = {0, sizes[index].y}});
        shelf.size.x += sizes[index].x;
        shelf.rectangles.push_back(index);
    }
    return shelves;
}

PageLayout stackShelves(std::span<const glm::ivec2> sizes, std::span<const Shelf> shelves, int height) {
    PageLayout layout{.places = std::vector<PageLayout::Place>(sizes.size())};
    for (int top = height; const Shelf& shelf : shelves) {
        if (top + shelf.size.y > height) {
            ++layout.pages;
            top = 0;
        }
        for (int left = 0; const std::size_t index : shelf.rectangles) {
            layout.places[index] = {.page = layout.pages - 1, .corner = {left, top}};
            left += sizes[index].x;
        }
        top += shelf.size.y;
        layout.pageSize = {std::max(layout.pageSize.x, shelf.size.x), std::max(layout.pageSize.y, top)};
    }
    return layout;
}

/// On as few pages as will do. They are lowered until the last is about as full as the others.
PageLayout stackEvenly(std::span<const glm::ivec2> sizes, std::span<const Shelf> shelves) {
    PageLayout layout = stackShelves(sizes, shelves, maxPictureSide);
    while (layout.pages > 1 && layout.pageSize.y > shelves.front().size.y) {
        PageLayout lower = stackShelves(sizes, shelves, layout.pageSize.y - 1);
        if (lower.pages > layout.pages) {
            break;
        }
        layout = std::move(lower);
    }
    return layout;
}

/// The lower the better.
auto costOf(const PageLayout& layout) {
    const int longerSide = std::max(layout.pageSize.x, layout.pageSize.y);
    return std::tuple(layout.pages, longerSide > portablePageSide, layout.pageSize.x * layout.pageSize.y, longerSide);
}

} // namespace

PageLayout packOnShelves(std::span<const glm::ivec2> sizes) {
    // The widths that are tried, against that of a square with the rectangles' area.
    constexpr double narrowestShare = 0.9;
    constexpr double widestShare = 1.25;
    if (sizes.empty()) {
        return {};
    }
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return std::pair(sizes[index].y, sizes[index].x); });
    double area = 0;
    int step = 0;
    int widest = 0;
    for (const glm::ivec2 size : sizes) {
        area += size.x * size.y;
        step = std::gcd(step, size.x);
        widest = std::max(widest, size.x);
    }
    const auto widthAt = [&](double share) {
        const int width = static_cast<int>(std::ceil(share * std::sqrt(area) / step)) * step;
        return std::clamp(width, widest, maxPictureSide / step * step);
    };
    PageLayout best;
    for (int width = widthAt(narrowestShare); width <= widthAt(widestShare); width += step) {
        PageLayout layout = stackEvenly(sizes, fillShelves(sizes, order, width));
        if (best.pages == 0 || costOf(layout) < costOf(best)) {
            best = std::move(layout);
        }
    }
    return best;
}

} // namespace grandstand
