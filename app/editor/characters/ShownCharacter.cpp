#include "app/editor/characters/ShownCharacter.h"

namespace grandstand {
namespace {

/// The first of the artist's own characters, or else the first built-in person.
Id firstCharacterAmong(const List<Person>& people) {
    Id builtIn;
    for (const Person& person : people) {
        if (person.hasModel()) {
            return person.id;
        }
        builtIn = builtIn.empty() && person.isBuiltIn() ? person.id : builtIn;
    }
    return builtIn;
}

} // namespace

ShownCharacter::ShownCharacter(Workspace& workspace) : m_document(workspace.document) {
    connect(&m_document, &Document::selectionChanged, this, &ShownCharacter::followSelection);
    connect(&m_document, &Document::changed, this, &ShownCharacter::refresh);
    connect(&m_document, &Document::replaced, this, [this] { m_person.clear(); });
    connect(&workspace.baking, &BackgroundBaker::filesChanged, this, &ShownCharacter::refresh);
}

void ShownCharacter::setOpen(bool open) {
    m_open = open;
    refresh();
}

void ShownCharacter::showPose(const Id& pose) {
    if (std::exchange(m_pose, pose) != pose) {
        emit changed();
    }
}

void ShownCharacter::showLook(int look) {
    if (std::exchange(m_look, look) != look) {
        refresh();
    }
}

void ShownCharacter::followSelection() {
    const Path path = m_document.selectedPath();
    if (const Person* selected = path.size() > 1 ? path[1].as<Person>() : nullptr;
        selected != nullptr && !selected->isFlatArt() && selected->id != m_person) {
        m_person = selected->id;
        m_look = 0;
        refresh();
    }
}

void ShownCharacter::refresh() {
    if (!m_open) {
        return;
    }
    const Project& project = m_document.project();
    if (person() == nullptr || person()->isFlatArt()) {
        m_person = firstCharacterAmong(project.people);
        m_look = 0;
    }
    m_pose = project.poses.find(m_pose) != nullptr ? m_pose : project.poses[0].id;
    request();
    emit changed();
}

void ShownCharacter::request() {
    m_stale = m_running;
    if (m_running || person() == nullptr) {
        return;
    }
    m_running = true;
    m_worker.run([this, shown = *person(), poses = m_document.project().poses, look = m_look,
                  before = m_loaded] { return load(shown, poses, look, before); },
                 [this](const Loaded& loaded) {
                     m_running = false;
                     m_loaded = loaded;
                     if (m_stale) {
                         request();
                     }
                     emit changed();
                 });
}

ShownCharacter::Loaded ShownCharacter::load(const Person& person, const List<Pose>& poses, int look,
                                            const Loaded& before) {
    m_assets.begin();
    m_loader.sweep();
    const auto character =
        person.hasModel() ? m_loader.own(person, poses, m_assets) : m_loader.builtIn(person.figure, poses);
    const bool isAsBefore = character == before.dressed.loaded && look == before.look;
    Loaded loaded{.person = person.id,
                  .dressed = isAsBefore ? before.dressed : dressedIn(character, look),
                  .look = look,
                  .poses = poses,
                  .problems = m_assets.problems()};
    loaded.authored = loaded.dressed;
    if (person.hasModel() && !person.recolorings.empty()) {
        Person plain = person;
        plain.recolorings = {};
        const auto authored = m_loader.own(plain, poses, m_assets);
        loaded.authored = authored == before.authored.loaded ? before.authored : dressedIn(authored, 0);
    }
    return loaded;
}

} // namespace grandstand
