#include "core/edit/models/FieldFit.h"

#include "core/base/Text.h"
#include "core/edit/field/FieldMoving.h"
#include "core/edit/field/FieldResizing.h"
#include "core/edit/items/ItemNames.h"
#include "core/edit/models/CameraFit.h"
#include "core/edit/models/FoundSeatsUpdate.h"
#include "core/edit/models/SearchableFile.h"
#include "core/edit/models/SeatingReport.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/seatfinding/field/FieldDetection.h"
#include "core/seatfinding/field/PlayingArea.h"
#include "core/seatfinding/field/StageDetection.h"
#include "core/seatfinding/rows/Row.h"
#include "core/stands/checks/Sightlines.h"
#include "core/venue/ModelFloodlights.h"

#include <algorithm>

namespace grandstand {
namespace {

/// Enough for the depth buffer to tell two floors apart from the air.
constexpr double overFloor = 0.03;

/// Gives the field `size`, unless that is too small for any field.
void resizeField(Field& field, glm::dvec2 size) {
    const Schema& schema = schemaOf<Field>();
    if (schema.parameter("length")->validate(size.x) && schema.parameter("width")->validate(size.y)) {
        field.length = size.x;
        field.width = size.y;
    }
}

void placeField(Field& field, const PlayingArea& area) {
    const Range places = schemaOf<Field>().parameter("center")->range;
    const Range levels = schemaOf<Field>().parameter("level")->range;
    field.center = glm::clamp(area.frame.center, places.low, places.high);
    field.yaw = area.frame.yaw;
    field.level = std::clamp(rounded(area.level + (area.hasFloor ? overFloor : 0), 100), levels.low, levels.high);
}

/// Keeps the pitch and the grounds from flickering against a floor of the model, such as a court laid on another.
void liftOverFloors(Field& field, const ModelProbe& modelProbe) {
    field.level =
        std::min(levelOverFloors(modelProbe, field, overFloor), schemaOf<Field>().parameter("level")->range.high);
}

/// Whether the model's own floor goes on beyond the grass, as a running track or a forecourt does.
bool hasOwnSurroundings(const Field& field, const ModelProbe& modelProbe) {
    constexpr float beyond = 8;
    constexpr float searchAbove = 12;
    constexpr float searchBelow = 0.3F;
    constexpr double highestFloor = 0.3;
    int open = 0;
    for (const glm::vec2 way : {glm::vec2(1, 0.3F), {-1, 0.3F}, {0.3F, 1}, {0.3F, -1}}) {
        const glm::vec2 place = field.frame().toWorld(way * (field.halfSize() + beyond));
        const auto floor =
            modelProbe.floorAt(atHeight(place, static_cast<float>(field.level)), searchAbove, searchBelow);
        open += floor && floor->point.y < field.level + highestFloor ? 1 : 0;
    }
    return open >= 2;
}

/// Of the whole of it, whatever parts are searched for seats.
ModelProbe wholeModel(const SearchableModel& searchable, PlacedModel placed) {
    placed.parts.clear();
    return {searchable, placed};
}

/// `field` as it suits the shape of a whole ground. Nothing for any other model.
std::optional<Field> fieldOnGround(Field field, const ModelProbe& modelProbe, bool texturesFound) {
    constexpr float leastReachAllRound = 15;
    std::optional<PlayingArea> area = playingAreaOf(modelProbe, field);
    const Bounds bounds = transformed(modelProbe.bounds(), field.frame().inverse().matrix());
    const bool surrounds =
        glm::all(glm::lessThan(glm::max(inPlan(bounds.low), -inPlan(bounds.high)), glm::vec2(-leastReachAllRound)));
    if (!area && isWholeGround(modelProbe.bounds()) && surrounds) {
        area = playingAreaAt(modelProbe, field.frame(), modelProbe.bounds().center().y);
    }
    if (!area) {
        return std::nullopt;
    }
    placeField(field, *area);
    glm::dvec2 size = sizeWithinWalls(modelProbe, field);
    if (size.y > size.x && field.length > field.width) {
        field.yaw += field.yaw > 0 ? -90 : 90;
        size = sizeWithinWalls(modelProbe, field);
    }
    resizeField(field, size);
    if (area->hasFloor) {
        constexpr float turfTolerance = 0.5F;
        const auto turf =
            modelProbe.floorAt(field.frame().toWorld(glm::vec3(1, area->level, 1)), turfTolerance, turfTolerance);
        field.pitch = field.pitch && !(turf && turf->part->texture && texturesFound);
        field.grounds = field.grounds && field.pitch && !hasOwnSurroundings(field, modelProbe);
    }
    liftOverFloors(field, modelProbe);
    return field;
}

bool liesAlike(const Field& first, const Field& second) {
    return first.frame() == second.frame() && first.length == second.length && first.width == second.width;
}

/// Whether a stand was modelled in its place by the field, and looks on to it from nearby.
bool looksOnToField(std::span<const Seat> seats, const Field& field) {
    constexpr float nearby = 30;
    constexpr float leastFacingCosine = 0.9F;
    constexpr double deepestBelowField = 0.1;
    std::size_t looking = 0;
    float lowest = std::numeric_limits<float>::max();
    for (const Seat& seat : seats) {
        const glm::vec2 place = inPlan(seat.position);
        const glm::vec3 toField = atHeight(nearestOnPitch(place, field) - place, 0);
        looking += glm::dot(unitOr(toField, worldUp), facing(seat.yaw)) > leastFacingCosine ? 1 : 0;
        lowest = std::min(lowest, seat.position.y);
    }
    const bool mostLook = 5 * looking > 4 * seats.size();
    return mostLook && countOnField(seats, field, nearby) > 0 && lowest > field.level - deepestBelowField &&
           lowest < field.level + nearby;
}

/// Shrinks a field in front of a stand to the room that there is before a wall, such as the back of a stage.
void fitBeforeWall(Field& field, const ModelProbe& modelProbe) {
    constexpr float overStage = 3.5F;
    constexpr double gap = 1.5;
    const double way = field.sport == Sport::Stage ? -1 : 1;
    const double front = -way * (field.width / 2 + field.margin + 1);
    const auto reach = static_cast<float>(field.width + field.margin + 1);
    const glm::vec3 ahead = field.frame().rotation().toWorld(glm::dvec3(0, 0, way));
    std::vector<float> rooms;
    for (const double aside : {-3.0, -1.5, 0.0, 1.5, 3.0}) {
        const glm::vec3 from = field.frame().toWorld(glm::dvec3(aside, field.level + overStage, front));
        const auto wall = modelProbe.cast(from, ahead, reach);
        rooms.push_back(wall ? glm::distance(wall->point, from) : reach);
    }
    if (const double room = medianOf(rooms); room < reach) {
        const glm::dvec2 size(field.length, field.width);
        resizeField(field, glm::floor(size * std::min(1.0, (room - 2 * gap) / field.width)));
        if (field.width + 2 * gap <= room) {
            field.center =
                rounded(field.frame().toWorld(glm::dvec2(0, front + way * (room - gap - field.width / 2))), 100);
            field.margin = std::min(field.margin, gap);
        }
    }
}

/// `field`, with its run-off, on `stage`. The built-in grounds would cover the seats below a stage.
Field fieldOnStage(Field field, const StageFloor& stage) {
    placeField(field, stage.area);
    field.margin = schemaOf<Field>().parameter("margin")->range.low;
    resizeField(field, glm::min(glm::round(stage.size - 2 * field.margin), glm::dvec2(field.length, field.width)));
    field.grounds = false;
    return field;
}

/// `now` as it suits `seats`, which are all that the project will have.
Field fieldAmong(std::span<const Seat> seats, const Field& now, const ModelProbe& modelProbe, bool wasSeated) {
    const bool isClear = countOnField(seats, now) == 0;
    if (wasSeated && isClear) {
        return now;
    }
    // Where the import alone has placed and shrunk the field, the seats know better.
    Field field = now;
    const Field usual = withSport({}, now.sport);
    const std::optional<Field> imported = fieldOnGround(usual, modelProbe, false);
    const bool isAsImported = imported && liesAlike(*imported, now);
    if (isAsImported) {
        resizeField(field, {usual.length, usual.width});
    }
    const FieldPlacement placement = placeFieldAmong(seats, field);
    const float lowest = std::ranges::min(seats, {}, [](const Seat& seat) { return seat.position.y; }).position.y;
    const std::optional<PlayingArea> pitch = modelledPitch(modelProbe, field, placement, seats);
    const FieldFrame frame = pitch ? pitch->frame : tidied(placement.frame);
    const double apart = glm::distance(frame.center, now.center);
    const bool isArtists = !isAsImported && now.frame() != FieldFrame() && apart < now.length / 2;
    const bool isInFront = placement.isOneSided && !pitch;
    if (isClear && isArtists) {
        return now;
    }
    if (const auto stage = isInFront ? stageBefore(seats, frame, modelProbe) : std::nullopt) {
        return fieldOnStage(field, *stage);
    }
    if (isClear && isInFront && looksOnToField(seats, now)) {
        return now;
    }
    constexpr double originTolerance = 1.5;
    constexpr double placeTolerance = 0.25;
    constexpr double yawToleranceDegrees = 0.5;
    // A ground that was centred keeps its field at the origin.
    const bool staysPut = apart < (now.frame() == FieldFrame() ? originTolerance : placeTolerance) &&
                          !placement.isOneSided &&
                          std::abs(std::remainder(frame.yaw - now.yaw, 180)) < yawToleranceDegrees;
    PlayingArea area = pitch ? *pitch : playingAreaAt(modelProbe, frame, lowest + 1);
    area.frame = staysPut ? now.frame() : frame;
    placeField(field, area);
    if (isInFront) {
        fitBeforeWall(field, modelProbe);
        area = playingAreaAt(modelProbe, field.frame(), lowest + 1);
        placeField(field, area);
    } else {
        resizeField(field, sizeWithinWalls(modelProbe, field));
        resizeField(field, sizeClearOf(seats, field));
    }
    field.grounds = field.grounds && (!area.hasFloor || staysPut || !hasOwnSurroundings(field, modelProbe));
    liftOverFloors(field, modelProbe);
    return field;
}

/// Gives a sentence on it.
std::string adoptField(Project& project, const Field& field, const ModelProbe& modelProbe) {
    const Field before = *project.field;
    project.field.edit() = field;
    stretchZones(project, before);
    fitCameras(project, before, modelProbe);
    const std::string place = ", with its centre at X " + formatNumber(field.center.x) + ", Z " +
                              formatNumber(field.center.y) + " and a heading of " + formatNumber(field.yaw) + "°";
    return "The field is " + formatNumber(field.length) + " x " + formatNumber(field.width) + " m at level " +
           formatNumber(field.level) + (field.frame() == FieldFrame() ? "" : place) + "." +
           (field.pitch ? "" : " The model's own floor is shown in place of the built-in pitch.");
}

} // namespace

Result<Id> placeModel(Project& project, PlacedModel placed, const SearchableFile& file,
                      std::vector<std::string>& notes) {
    placed.id = newId();
    placed.name = unusedName(project.models, placed.name.empty() ? stemOf(placed.file) : placed.name);
    for (const Parameter& parameter : schemaOf<PlacedModel>().parameters) {
        if (const auto valid = parameter.validate(parameter.get(placed)); !valid) {
            return fail(placed.file + ": " + std::string(parameter.key), valid.error());
        }
    }
    placed.file = absolutePath(placed.file);
    if (project.models.empty() && project.stands.empty()) {
        const ModelProbe modelProbe = wholeModel(*file.searchable, placed);
        if (const auto field = fieldOnGround(*project.field, modelProbe, file.textureWarnings.empty())) {
            notes.push_back(adoptField(project, *field, modelProbe));
        } else if (levelOverFloors(modelProbe, *project.field, overFloor) != project.field->level) {
            const Field before = *project.field;
            liftOverFloors(project.field.edit(), modelProbe);
            followField(project, before);
        }
    }
    const std::size_t banks =
        modelFloodlights(*file.searchable->model, file.searchable->objects, transformOf(placed), *project.field).size();
    placed.floodlights = banks > 0;
    if (placed.floodlights) {
        notes.push_back("It has " + counted(banks, "floodlight") + ", which will shine at night.");
    }
    return project.models.add(placed).id;
}

Result<SeatingReport> seatAndFitField(Project& project, const Id& model, const FoundSeats& found,
                                      const SearchableModel& searchable) {
    const bool isAlone = std::ranges::all_of(project.stands.items(), [&](const Shared<Item>& stand) {
        return static_cast<const Stand&>(*stand).model == model;
    });
    std::vector<Seat> seats;
    for (const Stand& stand : found.stands) {
        for (const Block& block : stand.blocks) {
            std::ranges::copy(layOutSeats(block).seats, std::back_inserter(seats));
        }
    }
    Project next = project;
    std::optional<std::string> note;
    if (isAlone && !seats.empty()) {
        const Field& now = *project.field;
        const ModelProbe modelProbe = wholeModel(searchable, *project.models.find(model));
        const Field field = fieldAmong(withoutStrays(std::move(seats)), now, modelProbe, !project.stands.empty());
        if (!liesAlike(field, now) || field.level != now.level) {
            note = adoptField(next, field, modelProbe);
        }
    }
    return seatModel(next, model, found, &searchable).map([&](SeatingReport report) {
        if (note) {
            report.notes.push_back(*note);
        }
        project = std::move(next);
        return report;
    });
}

} // namespace grandstand
