#include "app/editor/document/BareSeatingWatcher.h"

#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"
#include "core/edit/models/LaidRows.h"
#include "core/edit/models/SearchableFile.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/performance/CacheKey.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

std::uint64_t modelPlacesKeyOf(const Project& project) {
    CacheKey key;
    for (const PlacedModel& model : project.models) {
        key.add(seedOf(model.id)).add(seedOf(model.file)).add(transformOf(model));
    }
    return key.value();
}

std::uint64_t bareInputsKeyOf(const Project& project) {
    CacheKey key;
    key.add(cacheKeyOf(*project.field, schemaOf<Field>(), false));
    for (const PlacedModel& model : project.models) {
        key.add(cacheKeyOf(model, schemaOf<PlacedModel>(), true));
    }
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            key.add(seatDataKeyOf(block)).add(cacheKeyOf(block, schemaOf<Block>(), false));
        }
    }
    return key.value();
}

} // namespace

BareSeatingWatcher::BareSeatingWatcher(Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] {
        m_measuring.cancel();
        m_seating.cancel();
        m_sources.clear();
        m_error.clear();
        show({});
    });
    connect(&document, &Document::historyChanged, this, &BareSeatingWatcher::followEdits);
}

void BareSeatingWatcher::check(const Id& model, Shared<SearchableModel> searchable) {
    if (const PlacedModel* placed = m_document.project().models.find(model)) {
        m_sources[model] = {placed->file, stampOf(placed->file), std::move(searchable)};
        m_announces = true;
        measure();
    }
}

void BareSeatingWatcher::checkAll() {
    for (const PlacedModel& model : m_document.project().models) {
        m_sources.try_emplace(model.id);
    }
    measure();
}

void BareSeatingWatcher::followEdits() {
    if (isChecked() && !m_document.inGesture() && bareInputsKeyOf(m_document.project()) != m_inputs) {
        measure();
    }
}

void BareSeatingWatcher::measure() {
    const Project project = m_document.history().committed();
    m_inputs = bareInputsKeyOf(project);
    std::erase_if(m_sources, [&](const auto& source) { return project.models.find(source.first) == nullptr; });
    const auto work = [project, sources = m_sources](const Progress& progress) -> Result<Measurement> {
        Measurement made{sources};
        for (auto& [id, source] : made.sources) {
            const PlacedModel& model = *project.models.find(id);
            if (const auto stamp = stampOf(model.file);
                !source.searchable || source.file != model.file || source.stamp != stamp) {
                const auto file = loadSearchableFile(model.file, model.textures);
                if (!file) {
                    return tl::unexpected(file.error());
                }
                source = {model.file, stamp, file->searchable};
            }
            std::ranges::move(findBareSeating(*source.searchable, model, project, progress),
                              std::back_inserter(made.areas));
        }
        return made;
    };
    m_measuring.start(work, [this](const Result<Measurement>& made) {
        m_error = made ? QString() : qt(made.error().message);
        m_sources = made ? made->sources : m_sources;
        show(made ? made->areas : std::vector<BareArea>());
        if (std::exchange(m_announces, false) && !m_areas.empty()) {
            emit found();
        }
    });
    // Rows that were laid out for a model's old place must not be seated.
    if (const std::uint64_t places = modelPlacesKeyOf(project); std::exchange(m_places, places) != places) {
        m_seating.cancel();
        show({});
    }
    emit changed();
}

void BareSeatingWatcher::show(std::vector<BareArea> areas) {
    m_areas = std::move(areas);
    m_picked = -1;
    emit changed();
}

void BareSeatingWatcher::pick(int area) {
    m_picked = area;
    const BareArea& picked = m_areas[area];
    // Of a large area only the middle is framed, or the eye would be behind the opposite stand.
    constexpr float mostShown = 18;
    emit framingWanted({glm::max(picked.bounds.low, picked.middle.position - mostShown),
                        glm::min(picked.bounds.high, picked.middle.position + mostShown)},
                       picked.middle.front);
    emit changed();
}

bool BareSeatingWatcher::mayEdit() {
    if (m_document.inGesture()) {
        emit m_document.refused("Finish or cancel the open dialog first.");
    }
    return !m_document.inGesture() && !m_seating.isRunning();
}

void BareSeatingWatcher::seat(int area) {
    seatAreas({m_areas[area]});
}

void BareSeatingWatcher::seatAll() {
    seatAreas(m_areas);
}

void BareSeatingWatcher::seatAreas(const std::vector<BareArea>& areas) {
    if (!mayEdit()) {
        return;
    }
    using Seated = Result<std::pair<Project, std::size_t>>;
    const auto work = [areas, before = m_document.project()](const Progress&) -> Seated {
        Project project = before;
        return seatBareAreas(project, areas).map([&](std::size_t seats) { return std::pair(project, seats); });
    };
    m_seating.start(work, [this, areas, began = m_document.history().serial()](const Seated& seated) {
        // The artist has edited the project meanwhile.
        if (m_document.history().serial() != began || m_document.inGesture()) {
            seatAreas(areas);
        } else if (m_document.change("Seat bare seating", [&](Project& project) {
                       return seated.map([&](const auto& made) { project = made.first; });
                   })) {
            std::erase_if(m_areas, [&](const BareArea& area) {
                return std::ranges::any_of(
                    areas, [&](const BareArea& done) { return done.middle.position == area.middle.position; });
            });
            m_picked = -1;
            emit m_document.told("Laid " + qt(counted(seated->second, "seat")) + ".");
        }
        emit changed();
    });
    emit changed();
}

void BareSeatingWatcher::dismiss(int area) {
    const BareArea dismissed = m_areas[area];
    if (mayEdit() && m_document.change("Dismiss bare seating",
                                       [&](Project& project) { return dismissBareArea(project, dismissed); })) {
        std::erase_if(m_areas, [&](const BareArea& each) { return each.middle.position == dismissed.middle.position; });
        show(m_areas);
    }
}

} // namespace grandstand
