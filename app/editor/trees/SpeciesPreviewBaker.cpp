#include "app/editor/trees/SpeciesPreviewBaker.h"

#include "core/foliage/BranchGrowth.h"
#include "preview/SingleTreeScene.h"

namespace grandstand {

Nursery::Nursery(Workspace& workspace) : m_workspace(workspace) {
    m_pool.setMaxThreadCount(1);
    connect(&workspace.document, &Document::selectionChanged, this, &Nursery::followSelection);
    connect(&workspace.document, &Document::changed, this, &Nursery::refresh);
    // The main bake also runs when one of the artist's files changes.
    connect(&workspace.baking, &Baking::baked, this, &Nursery::request);
}

Nursery::~Nursery() {
    m_pool.waitForDone();
}

void Nursery::setOpen(bool open) {
    m_open = open;
    refresh();
}

void Nursery::show(const Specimen& specimen) {
    if (std::exchange(m_specimen, specimen) != specimen) {
        refresh();
    }
}

void Nursery::setWindy(bool windy) {
    m_windy = windy;
    request();
}

void Nursery::followSelection() {
    const Path path = m_workspace.document.selectedPath();
    if (const auto* tree = path.back().as<Tree>()) {
        show({tree->species, tree->variant, m_specimen.season});
    } else if (path.size() > 1 && path[1].as<Species>() != nullptr && path[1].item->id != m_specimen.species) {
        show({path[1].item->id, 0, m_specimen.season});
    }
}

void Nursery::refresh() {
    const List<Species>& all = m_workspace.document.project().species;
    if (all.find(m_deleted) != nullptr) {
        m_specimen = {std::exchange(m_deleted, {}), 0, m_specimen.season};
        if (m_open) {
            m_workspace.document.select(m_specimen.species);
        }
    } else if (all.find(m_specimen.species) == nullptr) {
        m_deleted = m_specimen.species;
        m_specimen = {all.empty() ? Id() : all[0].id, 0, m_specimen.season};
    }
    m_species.reset();
    if (const Species* found = all.find(m_specimen.species); found != nullptr && m_open) {
        m_species = m_specimen.variant == 0 ? *found : grown(*found, m_specimen.variant);
    } else {
        m_pack.reset();
    }
    emit changed();
    request();
}

void Nursery::request() {
    m_stale = m_running;
    if (m_running || !m_species) {
        return;
    }
    m_running = true;
    Conditions conditions{.windStrength = 0};
    if (m_windy && m_workspace.baking.pack()) {
        const Conditions& played = m_workspace.clock.scenario()->conditions;
        conditions = {
            .windStrength = played.windStrength, .windDirection = played.windDirection, .windGusts = played.windGusts};
    }
    const Document& document = m_workspace.document;
    m_pool.start([this, conditions, project = document.project(), specimen = m_specimen, draft = document.inGesture()] {
        const auto pack = m_baker.bake(project, specimen, conditions, draft);
        const auto finish = [this, specimen, shown = pack ? share(showcaseOf(*pack, 0)) : nullptr] {
            m_running = false;
            if (m_species && specimen.species == m_specimen.species) {
                m_pack = shown;
                emit baked(std::exchange(m_baked, specimen.species) != specimen.species);
            }
            if (m_stale) {
                request();
            }
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

} // namespace grandstand
