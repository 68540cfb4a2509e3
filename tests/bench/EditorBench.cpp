#include "app/editor/panels/Outliner.h"
#include "app/editor/viewport/Viewport.h"
#include "core/edit/stands/SeatPainting.h"
#include "tests/bench/Grounds.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TempFolder.h"

#include <ctime>

// The real window on the national stadium. It needs a display.

using namespace grandstand;

namespace {

EditorDriver& artist() {
    static auto* const shared = new EditorDriver(findTemplate("national-stadium")->build());
    return *shared;
}

void drawFrame(Viewport& viewport) {
    viewport.redraw();
    viewport.repaint();
}

/// Returns once the first frame is drawn, which may be of a draft.
std::unique_ptr<MainWindow> openAndDraw(Workspace& workspace, const std::string& path) {
    auto window = std::make_unique<MainWindow>(workspace);
    window->show();
    window->start(qt(path));
    EditorDriver::waitUntil([&] { return workspace.baking.pack() != nullptr; });
    drawFrame(*window->findChild<Viewport*>());
    return window;
}

/// Only the first in a process has to draw the built-in art.
void openToFirstFrame(benchmark::State& state) {
    const TempFolder scratch;
    const std::string path =
        scratch.write("national.grandstand", encodeProject(findTemplate("national-stadium")->build(), {}));
    while (state.KeepRunning()) {
        Workspace workspace;
        auto window = openAndDraw(workspace, path);
        state.PauseTiming();
        EditorDriver::waitUntil([&] { return workspace.baking.isCurrent(); });
        window.reset();
        state.ResumeTiming();
    }
}

enum class Many { Blocks, Stands, Models, Trees, Events };

Project projectWith(Many kind, int count, const TempFolder& scratch) {
    Project project = groundOf(1000);
    project.species.add(findTemplate("national-stadium")->build().species[0]);
    project.scenarios.edit(0).replay = true;
    project.scenarios.edit(0).events = {};
    const std::string model = scratch.write("model.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    for (int index = 0; index < count; ++index) {
        const Item item{std::to_string(index), "Item " + std::to_string(index)};
        const glm::dvec3 place = glm::ivec3(index % 100 * 6 - 300, 0, -120 - index / 100 * 5);
        if (kind == Many::Stands) {
            project.stands.add({{"stand " + item.id, item.name}});
        }
        if (kind == Many::Blocks || kind == Many::Stands) {
            project.stands.edit(project.stands.size() - 1)
                .blocks.add({item, index + 1, place + glm::dvec3(0, 1, 0), 0, 5.2, 0, 4});
        } else if (kind == Many::Models) {
            project.models.add({item, model, 1, UpAxis::Y, place});
        } else if (kind == Many::Trees) {
            project.trees.add({{item.id}, project.species[0].id, place});
        } else {
            project.scenarios.edit(0).events.add({{item.id}, 5400.0 * index / count, EventKind::Shot, TeamSide::Home});
        }
    }
    return project;
}

/// From opening a project with many items of one kind until its finished picture is drawn.
void openMany(benchmark::State& state, Many kind) {
    const TempFolder scratch;
    const std::string path = scratch.write(
        "many.grandstand", encodeProject(projectWith(kind, static_cast<int>(state.range()), scratch), scratch.path()));
    while (state.KeepRunning()) {
        Workspace workspace;
        auto window = openAndDraw(workspace, path);
        EditorDriver::waitUntil([&] { return workspace.baking.isCurrent(); });
        drawFrame(*window->findChild<Viewport*>());
        state.PauseTiming();
        window.reset();
        state.ResumeTiming();
    }
}

/// With 100,000 trees and 20,000 branches.
EditorDriver& forester() {
    static auto* const shared = [] {
        const TempFolder scratch;
        Project project = projectWith(Many::Events, 0, scratch);
        for (int index = 0; index < 100'000; ++index) {
            project.trees.add({{"tree" + std::to_string(index)},
                               project.species[0].id,
                               glm::ivec3(index % 400 * 6 - 1200, 0, -120 - index / 400 * 6)});
        }
        Species& drawn = project.species.add({{"drawn", "drawn"}});
        for (int index = 0; index < 20'000; ++index) {
            drawn.branches.add({{"branch" + std::to_string(index), "Branch " + std::to_string(index)}});
        }
        return new EditorDriver(project);
    }();
    return *shared;
}

/// From Escape, with one of the trees found and selected, until the outliner shows it among all the others.
void leaveOutlinerSearch(benchmark::State& state) {
    auto& field = forester().find<QLineEdit>("outlinerSearch");
    while (state.KeepRunning()) {
        state.PauseTiming();
        field.setText("#99999");
        QTest::keyClick(&field, Qt::Key_Return);
        state.ResumeTiming();
        QTest::keyClick(&field, Qt::Key_Escape);
        forester().find<Outliner>().repaint();
    }
}

/// From a change to the outliner's search text until its rows are drawn.
void searchOutliner(benchmark::State& state, const char* text) {
    auto& field = forester().find<QLineEdit>("outlinerSearch");
    for (int round = 0; state.KeepRunning(); ++round) {
        field.setText(text + QString(round % 2, ' '));
        forester().find<Outliner>().repaint();
    }
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();
}

void change(Project& project, int step) {
    const double along = step % 40 - 20;
    if (step % 3 == 0) {
        project.modes.edit(0).period = 2 + step / 1000.0;
    } else if (step % 3 == 1) {
        paintSeats(project, {{along, -50}, {along + 1, -50}, 2}, project.regions[step / 40 % 3].id);
    } else {
        project.stands.edit(0).blocks.edit(3).position.z -= step % 2 == 0 ? 0.5 : -0.5;
    }
}

void edit(int step) {
    artist().workspace.document.change("Edit", [&](Project& project) {
        change(project, step);
        return Result<>();
    });
}

/// The longest that the UI thread goes without returning to its loop. With the argument 0 nothing is painted, and with
/// 1 all but the preview.
void holdOfUiThread(benchmark::State& state) {
    QWidget& frozen = state.range() == 0 ? *artist().window : static_cast<QWidget&>(artist().find<Viewport>());
    frozen.setUpdatesEnabled(false);
    std::vector<double> holds;
    for (int step = 0; state.KeepRunning(); ++step) {
        QElapsedTimer timer;
        timer.start();
        edit(step);
        double& longest = holds.emplace_back();
        for (int quiet = 0; quiet < 3; quiet += artist().workspace.baking.isCurrent() ? 1 : 0) {
            QApplication::processEvents();
            longest = std::max(longest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
            QThread::msleep(2);
            timer.start();
        }
    }
    frozen.setUpdatesEnabled(true);
    QApplication::processEvents();
    std::ranges::sort(holds);
    state.counters["medianMs"] = holds[holds.size() / 2];
    state.counters["longestMs"] = holds.back();
}

/// A step of the match just after a goal, with all the repainting that it causes.
void frameOfPlay(benchmark::State& state) {
    artist().settle();
    for (double time = 22; state.KeepRunning(); time += 1.0 / 30) {
        artist().workspace.clock.seek(time);
        QApplication::sendPostedEvents();
    }
    const QSize size = artist().find<Viewport>().size();
    state.SetLabel(std::to_string(size.width()) + " x " + std::to_string(size.height()));
}

/// The frame that uploads a new sheet of sprites.
void frameAfterNewSprites(benchmark::State& state) {
    auto& viewport = artist().find<Viewport>();
    for (int step = 0; state.KeepRunning(); ++step) {
        state.PauseTiming();
        viewport.setUpdatesEnabled(false);
        artist().workspace.document.change("Edit", [&](Project& project) {
            project.people.edit(0).share = step % 2;
            return Result<>();
        });
        artist().settle();
        viewport.setUpdatesEnabled(true);
        state.ResumeTiming();
        drawFrame(viewport);
    }
}

void whilePaused(benchmark::State& state) {
    artist().settle();
    QTest::qWait(1000);
    while (state.KeepRunning()) {
        QEventLoop loop;
        QTimer::singleShot(2000, &loop, &QEventLoop::quit);
        loop.exec();
    }
    state.counters["MB"] = megabytesOf("VmRSS:");
}

/// The first close-up, which uploads the finest sprites. They then stay.
void firstCloseUp(benchmark::State& state) {
    artist().window->findChild<Viewpoint*>()->move([](View& view) {
        const Pack::Crowd& crowd = artist().pack().crowd;
        view.target = crowd.blocks[0].positionOf(crowd.seats[20]) + worldUp;
        view.eye = view.target + 4.0F * glm::normalize(view.eye - view.target);
    });
    while (state.KeepRunning()) {
        drawFrame(artist().find<Viewport>());
    }
    artist().settle();
    QTest::qWait(1000);
    state.counters["MB"] = megabytesOf("VmRSS:");
}

/// The history is full after 500 edits.
void memoryOverEdits(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (int step = 1; step <= 2000; ++step) {
            edit(step);
            if (step % 25 == 0) {
                artist().settle();
            }
            if (step % 500 == 0) {
                QTest::qWait(1000);
                state.counters["MBafter" + std::to_string(step)] = megabytesOf("VmRSS:");
            }
        }
    }
}

BENCHMARK(whilePaused)->Iterations(1)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
BENCHMARK(frameOfPlay)->Iterations(60)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(holdOfUiThread)->Arg(0)->Arg(1)->Iterations(30)->Unit(benchmark::kMillisecond);
BENCHMARK(memoryOverEdits)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(frameAfterNewSprites)->Iterations(6)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(firstCloseUp)->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(openToFirstFrame)->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(searchOutliner, oneTree, "#99999")->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(searchOutliner, manyItems, "1")->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(leaveOutlinerSearch)->Apply(once);
BENCHMARK_CAPTURE(openMany, blocks, Many::Blocks)->Arg(1000)->Arg(3000)->Arg(9000)->Apply(once);
BENCHMARK_CAPTURE(openMany, stands, Many::Stands)->Arg(1000)->Arg(3000)->Arg(9000)->Apply(once);
BENCHMARK_CAPTURE(openMany, models, Many::Models)->Arg(1000)->Arg(3000)->Arg(9000)->Apply(once);
BENCHMARK_CAPTURE(openMany, trees, Many::Trees)->Arg(1000)->Arg(3000)->Arg(9000)->Apply(once);
BENCHMARK_CAPTURE(openMany, events, Many::Events)->Arg(5000)->Arg(15'000)->Arg(45'000)->Apply(once);

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
