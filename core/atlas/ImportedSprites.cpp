#include "core/atlas/ClipAssembly.h"
#include "core/atlas/PersonSprites.h"
#include "core/atlas/QtImage.h"
#include "core/atlas/TeamMask.h"
#include "core/base/Text.h"
#include "core/runtime/pack/PackLimits.h"
#include "core/runtime/pack/SpriteCell.h"

#include <map>

namespace grandstand {
namespace {

/// A state texel holds a cell's scale in 32nds, in one byte.
constexpr double scaleSteps = 32;
constexpr double largestScale = 255 / scaleSteps;

/// One cell of one picture.
struct Frame {
    PictureFiles files;
    QRect cell;
    /// The painted rows, counted from the cell's top.
    int top = 0;
    int bottom = 0;
    /// How many columns are clear on both sides.
    int margin = 0;
};

std::optional<Frame> frameIn(const PictureFiles& files, const QRect& cell) {
    Frame frame{.files = files, .cell = cell, .top = cell.height(), .bottom = 0, .margin = cell.width()};
    const auto isPainted = [](glm::u8vec4 texel) { return texel.a >= alphaCutoff; };
    for (int y = 0; y < cell.height() && cell.width() > 0; ++y) {
        const std::span row(&files.image->at(cell.x(), cell.y() + y), cell.width());
        if (const auto left = std::find_if(row.begin(), row.end(), isPainted); left != row.end()) {
            const auto right = std::find_if(row.rbegin(), row.rend(), isPainted);
            frame.margin = std::min(frame.margin, static_cast<int>(std::min(left - row.begin(), right - row.rbegin())));
            frame.top = std::min(frame.top, y);
            frame.bottom = y + 1;
        }
    }
    return frame.bottom > 0 ? std::optional(frame) : std::nullopt;
}

/// Part `index` of `count` equal parts of `length`, as a start and a length.
std::pair<int, int> partOf(int length, int index, int count) {
    return {length * index / count, length * (index + 1) / count - length * index / count};
}

/// The frames of one drawn person. An authored person has one or, where their sheets' rows are people, one a row.
struct DrawnPerson {
    std::map<DrawnView, std::vector<Frame>> views;
    /// What the first frame that was added shows.
    DrawnView firstView;

    void add(const DrawnView& view, const Frame& frame) {
        firstView = views.empty() ? view : firstView;
        views[view].push_back(frame);
    }

    const Frame& firstFrame() const { return views.at(firstView).front(); }
};

/// A picture whose rows are not people adds its frames to every drawn person.
Result<> addFrames(std::span<DrawnPerson> drawnPeople, const Picture& picture, const PictureFiles& files,
                   const List<Pose>& poses) {
    const Image& image = *files.image;
    if (files.mask && (files.mask->width != image.width || files.mask->height != image.height)) {
        return fail(picture.mask + ": the mask must be the size of its picture, " + std::to_string(image.width) +
                    " x " + std::to_string(image.height) + " px");
    }
    bool isPainted = false;
    for (int cell = 0; cell < picture.columns * picture.rows; ++cell) {
        const int row = cell / picture.columns;
        const auto [x, width] = partOf(image.width, cell % picture.columns, picture.columns);
        const auto [y, height] = partOf(image.height, row, picture.rows);
        const DrawnView view{
            .pose = picture.poseOfRow(row, poses), .density = picture.density, .view = picture.viewOfRow(row)};
        if (view.pose < 0) {
            continue;
        }
        if (const auto frame = frameIn(files, {x, y, width, height})) {
            for (DrawnPerson& drawnPerson : picture.rowsArePeople ? drawnPeople.subspan(row, 1) : drawnPeople) {
                drawnPerson.add(view, *frame);
            }
            isPainted = true;
        }
    }
    return isPainted ? Result<>() : fail(picture.file + ": the image is wholly transparent");
}

/// Rows that are wholly clear make nobody.
Result<std::vector<DrawnPerson>> charactersOf(const Person& person, std::span<const PictureFiles> files,
                                              const List<Pose>& poses) {
    int count = 1;
    for (const Picture& picture : person.pictures) {
        count = std::max(count, picture.rowsArePeople ? picture.rows : 1);
    }
    std::vector<DrawnPerson> drawnPeople(count);
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (const auto added = addFrames(drawnPeople, person.pictures[index], files[index], poses); !added) {
            return tl::unexpected(added.error());
        }
    }
    std::erase_if(drawnPeople, [](const DrawnPerson& drawnPerson) { return drawnPerson.views.empty(); });
    return drawnPeople;
}

/// How frames are laid into cells.
struct CellFit {
    Person person;
    double metresPerPixel = 0;
    double scale = 1;

    /// How high the bottom of a picture stands.
    double lift() const { return person.waistUp ? builtInHeadLine - person.height : 0; }

    /// Drops what a lone figure's clear margins add to the width of a cell, alike on both sides.
    void trim(Frame& frame) const {
        const auto spare = static_cast<int>(std::ceil((frame.cell.width() - cellWidthMetres / metresPerPixel) / 2));
        const int cut = person.people == 1 ? std::clamp(spare, 0, frame.margin) : 0;
        frame.cell.adjust(cut, 0, -cut, 0);
    }

    /// Trims the person's frames, and enlarges the cells to hold them.
    void makeRoomFor(DrawnPerson& drawnPerson) {
        const Frame first = drawnPerson.firstFrame();
        for (auto& [view, frames] : drawnPerson.views) {
            for (Frame& frame : frames) {
                // Frames of one size keep the first one's baseline, so that a drawn hop stays a hop.
                frame.bottom =
                    frame.cell.size() == first.cell.size() ? std::max(frame.bottom, first.bottom) : frame.bottom;
                trim(frame);
                scale = std::max({scale, metresPerPixel * frame.cell.width() / person.people / cellWidthMetres,
                                  (lift() + metresPerPixel * (frame.bottom - frame.top)) / cellHeightMetres});
            }
        }
    }
};

MaskedImage drawSlice(const CellFit& fit, const Frame& frame, int slice, int cellWidth) {
    const auto [x, width] = partOf(frame.cell.width(), slice, fit.person.people);
    const QRect source(frame.cell.x() + x, frame.cell.y() + frame.top, std::max(width, 1), frame.bottom - frame.top);
    const double texelsPerMetre = cellWidth / (cellWidthMetres * fit.scale);
    const auto texels = [&](double pixels) {
        return std::max(1, qRound(pixels * fit.metresPerPixel * texelsPerMetre));
    };
    const auto cutOut = [&](const Image& image) {
        return resized(fromQImage(asQImage(image).copy(source)), texels(source.width()), texels(source.height()));
    };
    const Image mask = frame.files.mask ? cutOut(*frame.files.mask) : Image();
    const MaskedImage figure =
        applyTeamMask(cutOut(*frame.files.image), frame.files.mask ? &mask : nullptr, fit.person);

    const int cellHeight = cellHeightFor(cellWidth);
    const int left = (cellWidth - figure.color.width) / 2;
    const int top = cellHeight - qRound(fit.lift() * texelsPerMetre) - figure.color.height;
    // Below a picture that stops at the waist, a row from just above its soft edge carries on down.
    const int lastRow = std::max(0, figure.color.height - (fit.person.waistUp ? 3 : 1));
    MaskedImage cell{{cellWidth, cellHeight}, {cellWidth, cellHeight}};
    for (int y = std::max(top, 0); y < cellHeight; ++y) {
        for (int column = std::max(left, 0); column < std::min(left + figure.color.width, cellWidth); ++column) {
            cell.color.at(column, y) = figure.color.at(column - left, std::min(y - top, lastRow));
            cell.mask.at(column, y) = figure.mask.at(column - left, std::min(y - top, lastRow));
        }
    }
    return cell;
}

/// One slice of a person whose frames lie in order of view from sprite `firstSprite` on.
Pack::Person packPersonOf(const DrawnPerson& drawnPerson, const CellFit& fit, int firstSprite,
                          const List<Pose>& poses) {
    DrawnViews placed;
    bool thinsOut = false;
    for (const auto& [view, frames] : drawnPerson.views) {
        const auto count = static_cast<int>(frames.size());
        placed[view] = {.first = std::exchange(firstSprite, firstSprite + count),
                        .count = count,
                        .stagger = std::max(count, Pack::ClipView::leastStagger)};
        thinsOut = thinsOut || view.density == Density::Sparse;
    }
    const bool isStrip = fit.person.people > 1;
    return {.headLine = fit.person.headLine(),
            .scale = fit.scale,
            .painted = isStrip,
            .thinsOut = thinsOut && isStrip,
            .clips = assembleClips(placed, drawnPerson.firstView, poses)};
}

} // namespace

Result<PersonSprites> ownSprites(const Person& person, std::span<const PictureFiles> files, const List<Pose>& poses) {
    auto drawnPeople = charactersOf(person, files, poses);
    if (!drawnPeople) {
        return tl::unexpected(drawnPeople.error());
    }
    // All take the first one's scale, and so keep the sizes at which they were drawn.
    const Frame& first = drawnPeople->front().firstFrame();
    CellFit fit{person, (person.height + person.reach) / (first.bottom - first.top)};
    std::vector<Frame> frames;
    std::vector<int> firstFrames;
    for (DrawnPerson& drawnPerson : *drawnPeople) {
        fit.makeRoomFor(drawnPerson);
        firstFrames.push_back(static_cast<int>(frames.size()));
        for (const auto& [view, itsFrames] : drawnPerson.views) {
            frames.insert(frames.end(), itsFrames.begin(), itsFrames.end());
        }
    }
    fit.scale = std::ceil(fit.scale * scaleSteps) / scaleSteps;
    if (fit.scale > largestScale) {
        return fail(person.pictures[0].file + ": one person would be " + formatFixed(fit.scale, 1) +
                    " m wide; if it is a strip or a grid, say how many it holds");
    }

    const auto count = static_cast<int>(frames.size());
    const auto draw = [fit, frames, count](int sprite, int cellWidth) {
        return drawSlice(fit, frames[sprite % count], sprite / count, cellWidth);
    };
    PersonSprites sprites{.count = count * person.people, .draw = draw, .seats = person.people};
    for (std::size_t index = 0; index < drawnPeople->size(); ++index) {
        for (int slice = 0; slice < person.people; ++slice) {
            sprites.persons.push_back(
                packPersonOf((*drawnPeople)[index], fit, firstFrames[index] + slice * count, poses));
        }
        if (std::ranges::any_of(sprites.persons.back().clips,
                                [](const Pack::Clip& clip) { return clip.size() > maxViews; })) {
            return fail(person.pictures[0].file + ": with the mirrored ones, a pose has more views than the limit of " +
                        std::to_string(maxViews));
        }
    }
    return sprites;
}

} // namespace grandstand
