// The smallest of games: its keys score goals and start waves, and a pack's crowd answers.
#include "Checks.h"
#include "Renderer.h"
#include "Screenshot.h"

#include <array>
#include <cmath>
#include <iostream>
#include <memory>
#include <numbers>
#include <span>
#include <stdexcept>

namespace {

constexpr const char* usage =
    "Usage: kickabout PACK [KEYS PICTURE.png]\n"
    "PACK is a .gspack file or a pack's folder.\n"
    "Keys: H and A score for home and away, W starts a wave where the camera looks, E posts the pack's first custom\n"
    "event, N turns to night or day, C changes the camera, S splits the screen.\n"
    "With KEYS, it presses them, saves the picture of two seconds later, and prints each region's excitement.\n";

constexpr int pictureWidth = 1280;
constexpr int pictureHeight = 720;

struct Game {
    gs_player* player;
    Renderer renderer{player};
    const gs_contents& contents = *gs_get_contents(player);
    double time = 0;
    std::uint32_t viewpoint = 0;
    bool isSplit = false;
    std::array<int, 2> score{};

    std::string title() const {
        return std::to_string(score[0]) + " - " + std::to_string(score[1]) +
               "    H, A: goal    W: wave    E: custom event    N: night    C: camera    S: split screen";
    }

    gs_viewpoint viewpointAt(std::uint32_t index) const {
        return contents.viewpoint_count > 0 ? contents.viewpoints[index % contents.viewpoint_count]
                                            : gs_viewpoint{.name = "", .eye = {0, 20, 60}, .target = {}, .fov = 40};
    }

    void startWaveInView() const {
        const gs_viewpoint seen = viewpointAt(viewpoint);
        const std::array place{seen.target[0], seen.target[2]};
        gs_post_named_event(player, time, "wave", GS_NEITHER, place.data());
    }

    void postFirstCustomEvent() const {
        constexpr std::uint32_t standardEventCount = GS_BEAT + 1;
        if (contents.events.count > standardEventCount) {
            gs_post_named_event(player, time, contents.events.names[standardEventCount], GS_HOME, nullptr);
        }
    }

    void press(int key) {
        gs_conditions conditions = gs_get_conditions(player);
        switch (key) {
        case 'H':
        case 'A':
            gs_post_event(player, time, GS_GOAL, key == 'H' ? GS_HOME : GS_AWAY);
            ++score[key == 'H' ? 0 : 1];
            break;
        case 'W':
            startWaveInView();
            break;
        case 'E':
            postFirstCustomEvent();
            break;
        case 'N':
            conditions.hour = conditions.hour < 20 ? 23 : 15;
            gs_set_conditions(player, &conditions);
            renderer.forgetShadows();
            break;
        case 'C':
            ++viewpoint;
            break;
        case 'S':
            isSplit = !isSplit;
            break;
        }
    }

    const gs_frame& draw(const Target& target) {
        const float along = 0.4F * contents.field_size[0] * static_cast<float>(std::sin(time / 4));
        const float yaw = contents.field_yaw * std::numbers::pi_v<float> / 180;
        const std::array ball{contents.field_center[0] + along * std::cos(yaw), contents.field_level,
                              contents.field_center[1] - along * std::sin(yaw)};
        gs_post_ball(player, time, ball.data(), nullptr, true);

        // One update serves every view.
        const gs_frame* frame = gs_evaluate(player, time);
        requireSuccess(player, frame != nullptr);
        const std::array viewpoints{viewpointAt(viewpoint), viewpointAt(viewpoint + 1)};
        renderer.draw(*frame, std::span(viewpoints).first(isSplit ? 2 : 1), target);
        return *frame;
    }
};

GLFWwindow* openWindow() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_SAMPLES, samplesPerPixel);
    GLFWwindow* window = glfwCreateWindow(pictureWidth, pictureHeight, "kickabout", nullptr, nullptr);
    if (window == nullptr) {
        throw std::runtime_error("there is no window with OpenGL 3.3");
    }
    glfwMakeContextCurrent(window);
    return window;
}

void play(Game& game, GLFWwindow* window) {
    glfwSetWindowTitle(window, game.title().c_str());
    glfwSetWindowUserPointer(window, &game);
    glfwSetKeyCallback(window, [](GLFWwindow* pressedIn, int key, int, int action, int) {
        if (action == GLFW_PRESS) {
            Game& played = *static_cast<Game*>(glfwGetWindowUserPointer(pressedIn));
            played.press(key);
            glfwSetWindowTitle(pressedIn, played.title().c_str());
            glfwSetWindowShouldClose(pressedIn, key == GLFW_KEY_ESCAPE ? GLFW_TRUE : GLFW_FALSE);
        }
    });
    while (glfwWindowShouldClose(window) == 0) {
        Target target;
        glfwGetFramebufferSize(window, &target.width, &target.height);
        game.time = glfwGetTime();
        game.draw(target);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

void playScript(Game& game, std::string_view keys, const char* picture) {
    for (const char key : keys) {
        game.press(key);
    }
    game.time = 2;
    saveScreenshot(picture, pictureWidth, pictureHeight, [&](const Target& target) {
        const gs_frame& frame = game.draw(target);
        for (std::uint32_t index = 0; index < game.contents.regions.count; ++index) {
            std::cout << game.contents.regions.names[index] << ": " << frame.regions[index].excitement << '\n';
        }
    });
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2 && argc != 4) {
        std::cerr << usage;
        return 2;
    }
    gs_error error;
    const std::unique_ptr<gs_player, void (*)(gs_player*)> player(gs_open(argv[1], &error), gs_close);
    if (!player) {
        throw std::runtime_error(error.message);
    }
    GLFWwindow* window = openWindow();
    Game game{.player = player.get()};
    argc == 4 ? playScript(game, argv[2], argv[3]) : play(game, window);
    glfwTerminate();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "kickabout: " << error.what() << '\n';
    return 1;
}
