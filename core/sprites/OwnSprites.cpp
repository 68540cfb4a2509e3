#include "core/base/Text.h"
#include "core/sprites/PersonSprites.h"
#include "core/sprites/QtImage.h"
#include "core/sprites/TeamMask.h"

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

/// Frames by `Pack::clipIndex`.
using Clips = std::map<int, std::vector<Frame>>;

std::optional<Frame> frameIn(const PictureFiles& files, const QRect& cell) {
    Frame frame{files, cell, cell.height(), 0, cell.width()};
    const auto isPainted = [](glm::u8vec4 texel) { return texel.a >= 128; };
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

/// Adds a picture's frames, and gives the clip of the first.
Result<int> addFrames(Clips& clips, const Picture& picture, const PictureFiles& files) {
    const Image& image = *files.image;
    if (files.mask && (files.mask->width != image.width || files.mask->height != image.height)) {
        return fail(picture.mask + ": the mask must be the size of its picture, " + std::to_string(image.width) +
                    " x " + std::to_string(image.height) + " px");
    }
    std::optional<int> first;
    for (int cell = 0; cell < picture.columns * picture.rows; ++cell) {
        const int row = cell / picture.columns;
        const auto [x, width] = partOf(image.width, cell % picture.columns, picture.columns);
        const auto [y, height] = partOf(image.height, row, picture.rows);
        const int pose = (static_cast<int>(picture.pose) + (picture.rowsArePoses ? row : 0)) % poseCount;
        if (const auto frame = frameIn(files, {x, y, width, height})) {
            const int clip = Pack::clipIndex(static_cast<Pose>(pose), picture.side, picture.density);
            clips[clip].push_back(*frame);
            first = first.value_or(clip);
        }
    }
    if (!first) {
        return fail(picture.file + ": the image is wholly transparent");
    }
    return *first;
}

/// The nearest clip that exists: the front, then the first pose's sparse clip, then full density. Otherwise -1.
int fallbackFor(const Clips& clips, Pose pose, Side side, Density density, int first) {
    const auto firstPose = static_cast<Pose>(first / 4);
    // A thinned strip must look thin, even at the cost of its pose.
    for (const int clip :
         {Pack::clipIndex(pose, side, density), Pack::clipIndex(pose, Side::Front, density),
          density == Density::Sparse ? Pack::clipIndex(firstPose, Side::Front, density) : -1,
          Pack::clipIndex(pose, side, Density::Full), Pack::clipIndex(pose, Side::Front, Density::Full)}) {
        if (clips.contains(clip)) {
            return clip;
        }
    }
    return -1;
}

/// How frames are laid into cells.
struct Fit {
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
};

MaskedImage drawSlice(const Fit& fit, const Frame& frame, int slice, int cellWidth) {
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

    const int cellHeight = cellWidth * 7 / 3;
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

} // namespace

Result<PersonSprites> ownSprites(const Person& person, std::span<const PictureFiles> files) {
    Clips clips;
    int firstClip = 0;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const auto clip = addFrames(clips, person.pictures[index], files[index]);
        if (!clip) {
            return tl::unexpected(clip.error());
        }
        firstClip = index == 0 ? *clip : firstClip;
    }
    const Frame first = clips[firstClip].front();
    Fit fit{person, (person.height + person.reach) / (first.bottom - first.top)};

    std::vector<Frame> frames;
    std::map<int, Pack::Clip> placed;
    bool thinsOut = false;
    for (auto& [clip, itsFrames] : clips) {
        placed[clip] = {static_cast<int>(frames.size()), static_cast<int>(itsFrames.size())};
        thinsOut = thinsOut || (clip & Pack::clipIndex(Pose::Watching, Side::Front, Density::Sparse)) != 0;
        for (Frame& frame : itsFrames) {
            // Frames of one size keep the first one's baseline, so that a drawn hop stays a hop.
            frame.bottom = frame.cell.size() == first.cell.size() ? std::max(frame.bottom, first.bottom) : frame.bottom;
            fit.trim(frame);
            fit.scale = std::max({fit.scale, fit.metresPerPixel * frame.cell.width() / person.people / cellWidthMetres,
                                  (fit.lift() + fit.metresPerPixel * (frame.bottom - frame.top)) / cellHeightMetres});
            frames.push_back(frame);
        }
    }
    fit.scale = std::ceil(fit.scale * scaleSteps) / scaleSteps;
    if (fit.scale > largestScale) {
        return fail(person.pictures[0].file + ": one person would be " + formatFixed(fit.scale, 1) +
                    " m wide; if it is a strip or a grid, say how many it holds");
    }

    const auto count = static_cast<int>(frames.size());
    PersonSprites sprites{{}, count * person.people, [fit, frames, count](int sprite, int cellWidth) {
                              return drawSlice(fit, frames[sprite % count], sprite / count, cellWidth);
                          }};
    for (int slice = 0; slice < person.people; ++slice) {
        Pack::Person& cut = sprites.persons.emplace_back(
            Pack::Person{{}, person.headLine(), fit.scale, person.people > 1, thinsOut && person.people > 1});
        for (int index = 0; index < Pack::clipsPerPerson; ++index) {
            const int clip = fallbackFor(clips, static_cast<Pose>(index / 4), static_cast<Side>(index % 2),
                                         static_cast<Density>(index / 2 % 2), firstClip);
            const Pack::Clip found = placed[clip < 0 ? firstClip : clip];
            cut.clips.push_back({found.first + slice * count, found.count});
        }
    }
    return sprites;
}

} // namespace grandstand
