// Draws each kind of batch with an engine's own shaders and through gs_draw_view, and compares the two pictures.
// Usage: own-engine SHADER_LIBRARY OWN_SHADERS LEAGUE_GROUND PARK_PITCH
#include "Checks.h"
#include "Engine.h"
#include "Passes.h"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>
#include <span>
#include <stdexcept>

namespace {

constexpr int width = 640;
constexpr int height = 480;

struct Shot {
    const char* name;
    gs_batch_kind kind;
    std::array<float, 3> eye, target;
    float fov;
    /// The picture's height that culling is told, which sets the levels of detail, and who is a mesh.
    std::uint32_t pixelsHigh = height;
    /// A level that must be among those drawn.
    std::uint32_t level = 0;
    gs_season season = GS_SUMMER;
};

using Pixel = std::array<std::uint8_t, 4>;
using Picture = std::vector<Pixel>;

Picture pictureOf(const auto& draw) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw();
    Picture pixels(std::size_t{width} * height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    requireNoError("the picture");
    return pixels;
}

struct Likeness {
    std::size_t pixelsInBoth = 0;
    /// Those pixels, over the ones that either picture covers.
    double overlap = 0;
    /// Pearson's, of those pixels' red, green and blue. The two lights differ, so the colours are not equal.
    double correlation = 0;
};

double correlationOf(std::vector<double> first, std::vector<double> second) {
    for (std::vector<double>* values : {&first, &second}) {
        const double mean = std::reduce(values->begin(), values->end()) / values->size();
        std::ranges::for_each(*values, [&](double& value) { value -= mean; });
    }
    const auto dot = [](const auto& one, const auto& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
    };
    return dot(first, second) / std::sqrt(dot(first, first) * dot(second, second));
}

Likeness likenessOf(const Picture& first, const Picture& second) {
    std::size_t inBoth = 0;
    std::size_t inEither = 0;
    std::vector<double> firstColors;
    std::vector<double> secondColors;
    for (std::size_t index = 0; index < first.size(); ++index) {
        const int covering = (first[index].back() > 0) + (second[index].back() > 0);
        inEither += covering > 0;
        if (covering == 2) {
            ++inBoth;
            firstColors.insert(firstColors.end(), first[index].begin(), first[index].end() - 1);
            secondColors.insert(secondColors.end(), second[index].begin(), second[index].end() - 1);
        }
    }
    return {inBoth, static_cast<double>(inBoth) / inEither, correlationOf(firstColors, secondColors)};
}

/// One pack, in a gale, with both ways of drawing it.
class Comparison {
public:
    Comparison(const char* pack, const char* library, const char* shaders)
        : m_player(open(pack), gs_close), m_engine(m_player.get(), library, shaders), m_passes(m_player.get()),
          m_view(createView(m_player.get())), m_programs(compilePrograms(m_contents, "")) {
        requireSuccess(m_player.get(), gs_post_event(m_player.get(), 0, GS_GOAL, GS_HOME));
    }

    /// The engine's picture must be like the library's of the same moment, and unlike that of an earlier one.
    bool passes(const Shot& shot) {
        constexpr double earlier = 0;
        constexpr double now = 2;
        constexpr std::size_t leastPixels = 2000;
        constexpr double leastOverlap = 0.98;
        constexpr double leastCorrelation = 0.8;

        gs_conditions conditions = gs_get_conditions(m_player.get());
        conditions.season = shot.season;
        conditions.wind_strength = 1;
        requireSuccess(m_player.get(), gs_set_conditions(m_player.get(), &conditions));
        gs_camera camera = gs_look_at(shot.eye.data(), shot.target.data(), shot.fov, width, height);
        camera.pixels_high = shot.pixelsHigh;
        cullAt(earlier, camera);
        const Picture before = libraryPicture(shot.kind);
        const gs_visible& visible = cullAt(now, camera);
        const Picture expected = libraryPicture(shot.kind);
        m_engine.uploadFrameTables();
        const Picture own = pictureOf([&] {
            m_engine.draw(visible, camera, shot.kind);
            // The library's one pass draws the billboards behind the meshes too.
            if (shot.kind == GS_CHARACTERS) {
                m_engine.draw(visible, camera, GS_SPECTATORS);
            }
        });

        const Likeness same = likenessOf(own, expected);
        const Likeness stale = likenessOf(own, before);
        const bool showsLevel =
            std::ranges::any_of(std::span(visible.batches, visible.batch_count),
                                [&](auto& seen) {
                                    return m_contents.batches[seen.batch].kind == shot.kind && seen.level == shot.level;
                                }) ||
            (shot.kind == GS_CHARACTERS && visible.mesh_draw_count > 0 && visible.mesh_draws[0].level == shot.level);
        std::cout << shot.name << ": " << same.pixelsInBoth << " pixels, overlap " << same.overlap << ", correlation "
                  << same.correlation << ", overlap with another moment " << stale.overlap
                  << (showsLevel ? "\n" : ", at the wrong level of detail\n");
        // The engine gives bark a colour of its own.
        return showsLevel && same.pixelsInBoth >= leastPixels && same.overlap >= leastOverlap &&
               stale.overlap < leastOverlap && (shot.kind == GS_BARK || same.correlation >= leastCorrelation);
    }

private:
    static gs_player* open(const char* pack) {
        gs_error error;
        gs_player* player = gs_open(pack, &error);
        return player != nullptr ? player : throw std::runtime_error(error.message);
    }

    const gs_visible& cullAt(double time, const gs_camera& camera) {
        requireSuccess(m_player.get(), gs_evaluate(m_player.get(), time) != nullptr);
        const gs_visible* visible = gs_cull(m_view.get(), &camera);
        requireSuccess(m_player.get(), visible != nullptr);
        return *visible;
    }

    Picture libraryPicture(gs_batch_kind kind) {
        if (kind == GS_SPECTATORS || kind == GS_CHARACTERS) {
            m_passes.drawStates(m_view, 0, m_programs);
            return pictureOf([&] { m_passes.draw(m_view, GS_PASS_CROWD, m_programs); });
        }
        if (kind == GS_BARK) {
            return pictureOf([&] { m_passes.draw(m_view, GS_PASS_BARK, m_programs); });
        }
        // One pass draws all three kinds of foliage, so the other two get a program that draws nothing.
        const std::string wanted = kind == GS_REEDS ? "reed" : kind == GS_LEAVES ? "leaf" : "impostor";
        Programs onlyWanted = m_programs;
        for (std::size_t index = 0; index < onlyWanted.size(); ++index) {
            if (m_contents.programs[index].name != wanted) {
                onlyWanted[index].id = m_blankProgram;
            }
        }
        return pictureOf([&] { m_passes.draw(m_view, GS_PASS_FOLIAGE, onlyWanted); });
    }

    std::unique_ptr<gs_player, void (*)(gs_player*)> m_player;
    const gs_contents& m_contents = *gs_get_contents(m_player.get());
    Engine m_engine;
    Passes m_passes;
    View m_view;
    Programs m_programs;
    GLuint m_blankProgram = compileProgram({.name = "blank",
                                            .defines = "",
                                            .vertex = "void main() { gl_Position = vec4(0.0, 0.0, 0.0, 1.0); }",
                                            .fragment = "void main() {}"},
                                           "");
};

void openWindow() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(width, height, "own-engine", nullptr, nullptr);
    if (window == nullptr) {
        throw std::runtime_error("there is no window with OpenGL 3.3");
    }
    glfwMakeContextCurrent(window);
    glEnable(GL_DEPTH_TEST);
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 5) {
        return 2;
    }
    openWindow();
    Comparison ground(argv[3], argv[1], argv[2]);
    bool allPass = ground.passes({.name = "spectators",
                                  .kind = GS_SPECTATORS,
                                  .eye = {-3, 3.6F, -36.5F},
                                  .target = {-4, 3.4F, -44},
                                  .fov = 40,
                                  .pixelsHigh = 1});
    allPass &= ground.passes({.name = "characters",
                              .kind = GS_CHARACTERS,
                              .eye = {-3, 3.6F, -36.5F},
                              .target = {-4, 3.4F, -44},
                              .fov = 40,
                              .level = 1});

    // The pack has impostors only for the summer.
    const auto ofTrees = [](const char* name, gs_batch_kind kind, std::uint32_t pixelsHigh, std::uint32_t level) {
        return Shot{.name = name,
                    .kind = kind,
                    .eye = {0, 6, 10},
                    .target = {0, 8, -55},
                    .fov = 50,
                    .pixelsHigh = pixelsHigh,
                    .level = level,
                    .season = kind == GS_IMPOSTORS ? GS_SUMMER : GS_AUTUMN};
    };
    Comparison park(argv[4], argv[1], argv[2]);
    for (const Shot& shot :
         {ofTrees("near leaves", GS_LEAVES, 4000, 0), ofTrees("middle leaves", GS_LEAVES, 700, 1),
          ofTrees("far leaves", GS_LEAVES, 350, 2), ofTrees("impostors", GS_IMPOSTORS, 10, 3),
          ofTrees("bark", GS_BARK, 4000, 0),
          Shot{.name = "reeds", .kind = GS_REEDS, .eye = {36, 1.5F, -50}, .target = {36, 1, -60}, .fov = 40}}) {
        allPass &= park.passes(shot);
    }
    return allPass ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "own-engine: " << error.what() << '\n';
    return 1;
}
