#include "app/editor/camera/Viewpoint.h"

#include "app/editor/tools/SceneryBounds.h"
#include "app/editor/tools/ViewRules.h"
#include "core/edit/items/ItemEditing.h"
#include "core/project/ItemLookup.h"
#include "core/runtime/pack/DefaultCamera.h"
#include "core/stands/checks/Sightlines.h"
#include "preview/cameras/CameraCuts.h"
#include "preview/cameras/OrbitPanZoom.h"

#include <QSettings>
#include <QTime>
#include <QVector3D>

namespace grandstand {
namespace {

QString settingFor(const QString& path) {
    return path.isEmpty() ? QString() : "views/" + path.toUtf8().toPercentEncoding();
}

} // namespace

Viewpoint::Viewpoint(Workspace& workspace) : m_workspace(workspace) {
    const Document& document = workspace.document;
    connect(&document, &Document::replaced, this, [this] {
        remember();
        recall();
    });
    connect(&document, &Document::historyChanged, this, [this, &document] { m_setting = settingFor(document.path()); });
    // The camera whose settings are on show is the one that films.
    const auto followSelection = [this, &document] {
        if (const auto* camera = document.selectedPath().back().as<Camera>()) {
            lookThrough(camera->name);
        }
    };
    connect(&document, &Document::selectionChanged, this, followSelection);
    connect(&document, &Document::changed, this, followSelection);
    connect(&workspace.baking, &BackgroundBaker::baked, this, &Viewpoint::changed);
    connect(&workspace.clock, &MatchClock::stateChanged, this, [this] {
        const MatchClock& clock = m_workspace.clock;
        if (clock.scenario() != nullptr) {
            m_scenario = clock.scenarioIndex() == 0 ? "" : clock.scenario()->name;
        }
    });
}

Viewpoint::~Viewpoint() {
    remember();
}

void Viewpoint::remember() const {
    QVariantList kept{QString::fromStdString(m_camera)};
    if (m_free) {
        const auto& [eye, target, fov] = *m_free;
        kept = {QVector3D(eye.x, eye.y, eye.z), QVector3D(target.x, target.y, target.z), fov};
    }
    if (!m_setting.isEmpty()) {
        QSettings().setValue(m_setting, kept);
        QSettings().setValue("scenario-" + m_setting, QString::fromStdString(m_scenario));
    }
}

void Viewpoint::recall() {
    m_setting = settingFor(m_workspace.document.path());
    const QVariantList kept = m_setting.isEmpty() ? QVariantList() : QSettings().value(m_setting).toList();
    const auto point = [&](int index) {
        const auto at = kept[index].value<QVector3D>();
        return glm::vec3(at.x(), at.y(), at.z());
    };
    m_scenario = QSettings().value("scenario-" + m_setting).toString().toStdString();
    m_workspace.clock.chooseScenario(m_scenario);
    lookThrough(kept.value(0).toString().toStdString());
    if (kept.size() == 3) {
        move([&](View& view) { view = {point(0), point(1), kept[2].toFloat()}; });
    }
}

int Viewpoint::cameraIndex() const {
    if (const Shared<Pack>& pack = m_workspace.baking.pack(); pack && !m_free) {
        for (const std::string& name : {m_camera, defaultCamera(*pack).name}) {
            const auto found = std::ranges::find(pack->cameras, name, &Pack::Camera::name);
            if (found != pack->cameras.end()) {
                return static_cast<int>(found - pack->cameras.begin());
            }
        }
    }
    return -1;
}

View Viewpoint::view() const {
    return viewAt(m_workspace.clock.time());
}

View Viewpoint::viewAt(double time) const {
    const int index = cameraIndex();
    if (m_free || !m_workspace.baking.pack()) {
        return m_free.value_or(View());
    }
    const Pack& pack = *m_workspace.baking.pack();
    return viewOf(pack, index < 0 ? defaultCamera(pack) : pack.cameras[index], m_workspace.clock.scenarioIndex(), time);
}

Frame Viewpoint::frame() const {
    constexpr double millisecondsPerHour = 3.6e6;
    const MatchClock& clock = m_workspace.clock;
    Frame frame{.view = view(),
                .time = clock.time(),
                .scenario = clock.scenarioIndex(),
                .heldMode = clock.heldModeIndex(),
                .inspection = m_inspection};
    if (clock.scenario() != nullptr && clock.scenario()->viewerClock) {
        frame.hour = QTime::currentTime().msecsSinceStartOfDay() / millisecondsPerHour;
    }
    if (m_inspection == Inspection::Regions && !m_workspace.document.viewedPack()) {
        for (const Region& region : m_workspace.baking.project().regions) {
            frame.marks.push_back(region.color);
        }
    }
    return frame;
}

void Viewpoint::inspect(Inspection inspection) {
    m_inspection = inspection;
    emit changed();
}

void Viewpoint::lookThrough(const std::string& camera) {
    m_camera = camera;
    m_free.reset();
    m_seat.clear();
    emit changed();
}

void Viewpoint::move(const std::function<void(View&)>& motion) {
    m_free = view();
    m_seat.clear();
    motion(*m_free);
    emit changed();
}

void Viewpoint::turn(glm::vec2 share) {
    constexpr float radiansPerHeight = 2.2F;
    m_seat.isEmpty() ? move([&](View& view) { orbit(view, radiansPerHeight * share.x, radiansPerHeight * share.y); })
                     : lookRound(-share);
}

void Viewpoint::lookRound(glm::vec2 share) {
    m_free = view();
    grandstand::lookRound(*m_free, share.x, share.y);
    emit changed();
}

void Viewpoint::sitIn(const Seat& seat, const QString& description) {
    // Just in front of the seat's own spectator.
    constexpr float eyeAhead = 0.2F;
    constexpr float targetDistance = 10.0F;
    const glm::vec3 eye = seat.position + static_cast<float>(eyeHeight) * worldUp + eyeAhead * facing(seat.yaw);
    const Field& field = *m_workspace.document.project().field;
    const glm::vec3 spot(field.center.x, field.level, field.center.y);
    m_free = View{.eye = eye, .target = eye + targetDistance * unitOr(spot - eye, facing(seat.yaw)), .fov = 55};
    m_seat = description;
    emit changed();
}

void Viewpoint::frameSelection() {
    const Shared<Pack>& pack = m_workspace.baking.pack();
    if (!pack) {
        return;
    }
    const Path path = m_workspace.document.selectedPath();
    move([&](View& view) {
        Bounds bounds;
        for (const Path& each : pathsTo(m_workspace.document.project(), m_workspace.document.selected())) {
            bounds.add(viewRulesOf(each).bounds(each, *pack, view.target));
        }
        bounds = bounds.empty() ? groundBounds(*pack) : bounds;
        const Framing framing =
            viewRulesOf(path).framing(path, yawOf(bounds.center() - atHeight(pack->field().center, 0)));
        const glm::vec3 back = facing(framing.yaw.value_or(yawOf(view.axes()[2]))) + framing.rise * worldUp;
        view = {.eye = view.target + back, .target = view.target};
        frameBounds(view, bounds);
        zoom(view, framing.closeness);
    });
}

void Viewpoint::frameAll() {
    if (const Shared<Pack>& pack = m_workspace.baking.pack()) {
        move([&](View& view) {
            // From low down, the nearest stand would hide the rest.
            constexpr float leastRise = 0.6F;
            const glm::vec3 back = view.axes()[2];
            view = {.eye = back.y < leastRise ? facing(yawOf(back)) + Framing().rise * worldUp : back};
            frameBounds(view, groundBounds(*pack));
        });
    }
}

void Viewpoint::saveAsCamera() {
    const View now = view();
    m_workspace.document.add("Add camera", [&](Project& project) {
        return addItem(project, project.id, "cameras").map([&](const Id& id) {
            auto& camera = edit<Camera>(project, id);
            camera.eye = clampedFor<Camera>("eye", rounded<glm::dvec3>(now.eye, 100));
            camera.target = clampedFor<Camera>("target", rounded<glm::dvec3>(now.target, 100));
            camera.fov = rounded<double>(now.fov, 10);
            return id;
        });
    });
}

} // namespace grandstand
