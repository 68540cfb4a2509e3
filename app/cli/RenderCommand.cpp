#include "app/cli/Commands.h"
#include "app/cli/ProgressMeter.h"
#include "app/cli/ProjectOrPackInput.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/formats/video/VideoWriter.h"
#include "core/runtime/pack/DefaultCamera.h"
#include "preview/CaptureRange.h"
#include "preview/SingleTreeScene.h"
#include "preview/cameras/CameraCuts.h"

#include <QGuiApplication>
#include <QImage>

#include <chrono>
#include <iostream>

namespace grandstand {
namespace {

/// The match moves on at this rate from one timed frame to the next.
constexpr double timedFramesPerSecond = 30.0;

struct RenderOptions {
    std::string input;
    std::string output;
    std::string scenario;
    std::string camera;
    std::string mode;
    std::string species;
    std::string quality = "best";
    std::string only;
    double time = 0;
    std::vector<int> size{1280, 720};
    std::vector<double> eye;
    std::vector<double> target;
    std::optional<double> fov;
    int repeat = 0;
    std::string overlay = "none";
    double duration = 0;
    double fps = 30;
    std::optional<double> hour;
};

Result<Pack::Camera> cameraOf(const Pack& pack, const RenderOptions& options) {
    if (const auto eye = pointOf(options.eye, "--eye")) {
        const glm::vec3 target = pointOf(options.target, "--target").value_or(atHeight(pack.field().center, 0));
        if (target == *eye) {
            throw CLI::ValidationError("--eye", "is at the point that it looks at; give another --target");
        }
        return Pack::Camera{.eye = *eye, .target = target};
    }
    if (!options.species.empty()) {
        const View view = singleTreeView(pack.species.front());
        return Pack::Camera{.eye = view.eye, .target = view.target, .fov = view.fov};
    }
    if (options.camera.empty()) {
        return defaultCamera(pack);
    }
    return indexCalled(pack.cameras, options.camera, "camera").map([&](std::size_t index) {
        return pack.cameras[index];
    });
}

Result<CaptureRange> rangeOf(const Pack& pack, const RenderOptions& options) {
    const auto scenario = indexCalled(pack.scenarios, options.scenario, "scenario");
    const auto mode =
        options.mode.empty() ? Result<std::size_t>(0) : indexCalled(pack.crowd.modes, options.mode, "mode");
    auto camera = cameraOf(pack, options);
    if (!scenario || !mode || !camera) {
        return fail(options.input, !scenario ? scenario.error() : !mode ? mode.error() : camera.error());
    }
    camera->fov = options.fov.value_or(camera->fov);
    const auto overlay = std::ranges::find(inspectionNames, options.overlay) - inspectionNames.begin();
    return CaptureRange{
        .frame = {.size = {options.size[0], options.size[1]},
                  .time = options.time,
                  .scenario = *scenario,
                  .quality = options.quality == "fast" ? Quality::Fast : Quality::Best,
                  .hour = options.hour,
                  .heldMode = options.mode.empty() ? std::nullopt : std::optional(static_cast<int>(*mode)),
                  .onlyCrowd = !options.only.empty(),
                  .inspection = static_cast<Inspection>(overlay)},
        .viewAt = [&pack, camera = *camera,
                   scenario = *scenario](double time) { return viewOf(pack, camera, scenario, time); },
        .seconds = options.duration,
        .framesPerSecond = options.fps};
}

/// Draws `count` successive frames, and gives the milliseconds that each took.
Result<std::vector<double>> timeFrames(OffscreenRenderer& offscreen, const Shared<Pack>& pack,
                                       const CaptureRange& range, int count) {
    Frame frame = range.frame;
    std::vector<double> milliseconds;
    // Before timing, one frame more compiles the shaders and uploads the pack.
    for (int index = -1; index < count; ++index) {
        const auto start = std::chrono::steady_clock::now();
        frame.time = range.frame.time + std::max(index, 0) / timedFramesPerSecond;
        frame.view = range.viewAt(frame.time);
        if (const auto drawn = offscreen.draw(pack, frame); !drawn) {
            return tl::unexpected(drawn.error());
        }
        if (index >= 0) {
            milliseconds.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
    }
    return milliseconds;
}

void printTiming(std::vector<double> milliseconds) {
    std::ranges::sort(milliseconds);
    const std::size_t count = milliseconds.size();
    const double median = (milliseconds[(count - 1) / 2] + milliseconds[count / 2]) / 2;
    std::cout << R"({"frames": )" << count << R"(, "frameMs": )" << formatFixed(median, 3) << "}\n";
}

Result<> drawTo(VideoWriter& writer, const Shared<Pack>& pack, const CaptureRange& range, int repeat) {
    const auto offscreen = OffscreenRenderer::create();
    if (!offscreen) {
        return fail(offscreen.error().message + "; on a machine with no display, run this under xvfb-run");
    }
    if (repeat > 0) {
        return timeFrames(**offscreen, pack, range, repeat).and_then([&](const std::vector<double>& milliseconds) {
            return writer.add((*offscreen)->picture()).map([&] { printTiming(milliseconds); });
        });
    }
    ProgressMeter meter("drawing");
    return captureFrames(
               **offscreen, pack, range, [&](const QImage& picture) { return writer.add(picture); }, std::ref(meter))
        .and_then([&] { return writer.finish(); });
}

Result<> render(const RenderOptions& options) {
    if (isVideoName(options.output) && options.duration == 0) {
        throw CLI::ValidationError("--duration", "is needed for an MP4");
    }
    if (options.size.size() != 2) {
        throw CLI::ValidationError("--size", "must be a width and a height, as 1280x720");
    }
    auto bake = openInput(options.input, {});
    if (!bake) {
        return tl::unexpected(bake.error());
    }
    printProblems(bake->problems, Problem::Severity::Error);
    if (!options.species.empty()) {
        const auto species = indexCalled(bake->pack->species, options.species, "species");
        if (!species) {
            return fail(options.input, species.error());
        }
        bake->pack = share(singleTreeScene(*bake->pack, *species));
    }
    const auto range = rangeOf(*bake->pack, options);
    if (!range) {
        return tl::unexpected(range.error());
    }
#ifdef Q_OS_LINUX
    // With no display and nothing to fall back on, Qt would abort.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", qEnvironmentVariableIsEmpty("DISPLAY") ? "offscreen" : "xcb;offscreen");
    }
#endif
    int count = 1;
    std::string name = "grandstand-cli";
    std::array arguments{name.data()};
    const QGuiApplication application(count, arguments.data());
    const OverwriteGuard guard(loadProject(options.input).value_or(Project()), bake->files);
    const auto writer = options.duration > 0
                            ? VideoWriter::clip(options.output, options.size[0], options.size[1], options.fps, guard)
                            : VideoWriter::still(options.output, guard);
    return writer ? drawTo(**writer, bake->pack, *range, options.repeat) : tl::unexpected(writer.error());
}

} // namespace

void addRenderCommand(CLI::App& app, Action& action) {
    const auto options = std::make_shared<RenderOptions>();
    CLI::App& command = *app.add_subcommand("render", "Draw a picture or a clip");
    command.add_option("INPUT", options->input, "A project or a pack")->required();
    command.add_option("-o,--output", options->output, "A PNG, JPEG or MP4 file")->required();
    command.add_option("--scenario", options->scenario, "In place of the default one");
    addTime(command, options->time);
    command.add_option("--hour", options->hour, "The time of day, in place of the scenario's")->check(between(0, 24));
    command.add_option("--size", options->size, "In pixels; 1280x720 by default")
        ->delimiter('x')
        ->allow_extra_args(false)
        ->check(between(1, maxCaptureSide))
        ->option_text("WxH");
    CLI::Option* camera = command.add_option("--camera", options->camera, "In place of the broadcast camera");
    CLI::Option* eye = addPoint(command, "--eye", options->eye, "Where to look from")->excludes(camera);
    addPoint(command, "--target", options->target, "What the eye looks at; the field's centre by default")->needs(eye);
    command.add_option("--fov", options->fov, "The vertical field of view in degrees")->check(between(0.1, 170));
    CLI::Option* mode = command.add_option("--mode", options->mode, "Hold every region in this mode");
    command.add_option("--species", options->species, "Draw one tree of it alone, at the origin")
        ->excludes(camera, mode);
    command.add_option("--quality", options->quality, "best is multisampled")->check(CLI::IsMember({"fast", "best"}));
    command.add_option("--only", options->only, "Draw nothing else")->check(CLI::IsMember({"crowd"}));
    command.add_option("--overlay", options->overlay, "Show how the crowd is made up")
        ->transform(oneOf(inspectionNames));
    CLI::Option* duration =
        command.add_option("--duration", options->duration, "Draw a clip: an MP4, or numbered pictures")
            ->check(between(0.01, longestMatch))
            ->option_text("S");
    command.add_option("--fps", options->fps, "The clip's frames a second; 30 by default")
        ->check(between(1, 240))
        ->needs(duration);
    command.add_option("--repeat", options->repeat, "Draw this many frames, and print their median time")
        ->check(between(1, 1e6))
        ->excludes(duration);
    onChosen(command, action, options, render);
}

} // namespace grandstand
