// The smallest of games: its keys score goals and start waves, and a pack's crowd answers.
#include "Renderer.h"

#include <stb_image_write.h>

#include <cmath>
#include <iostream>
#include <memory>

namespace {

constexpr const char* usage =
    "Usage: kickabout PACK [KEYS PICTURE.png]\n"
    "Keys: H and A score for home and away, W starts a wave, N turns to night or day, C changes the camera.\n"
    "With KEYS, it presses them, saves the picture of two seconds later, and prints each region's excitement.\n";

struct Game {
    gs_player* player = nullptr;
    double time = 0;
    std::uint32_t viewpoint = 0;
    std::array<int, 2> score{};

    std::string title() const {
        return std::to_string(score[0]) + " - " + std::to_string(score[1]) +
               "    H, A: goal    W: wave    N: night    C: camera";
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
            gs_post_event(player, time, GS_WAVE, GS_NEITHER);
            break;
        case 'N':
            conditions.hour = conditions.hour < 20 ? 23 : 15;
            gs_set_conditions(player, &conditions);
            break;
        case 'C':
            ++viewpoint;
            break;
        }
    }

    const gs_frame& draw(Renderer& renderer, int width, int height) const {
        const gs_contents& contents = *gs_get_contents(player);
        const float along = 0.4F * contents.field_size[0] * static_cast<float>(std::sin(time / 4));
        const float yaw = contents.field_yaw * 3.14159265F / 180;
        const std::array ball{contents.field_center[0] + along * std::cos(yaw), contents.field_level,
                              contents.field_center[1] - along * std::sin(yaw)};
        gs_post_ball(player, time, ball.data(), nullptr, true);

        const gs_viewpoint view = contents.viewpoint_count > 0
                                      ? contents.viewpoints[viewpoint % contents.viewpoint_count]
                                      : gs_viewpoint{.name = "", .eye = {0, 20, 60}, .target = {}, .fov = 40};
        const gs_camera camera = gs_look_at(view.eye, view.target, view.fov, width, height);
        const gs_frame* frame = gs_update(player, time, &camera);
        if (frame == nullptr) {
            throw std::runtime_error(gs_last_error(player));
        }
        renderer.draw(*frame, width, height);
        return *frame;
    }
};

GLFWwindow* openWindow() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_SAMPLES, 4);
    GLFWwindow* window = glfwCreateWindow(1280, 720, Game().title().c_str(), nullptr, nullptr);
    if (window == nullptr) {
        throw std::runtime_error("there is no window with OpenGL 3.3");
    }
    glfwMakeContextCurrent(window);
    return window;
}

void play(Game& game, Renderer& renderer, GLFWwindow* window) {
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
        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        game.time = glfwGetTime();
        game.draw(renderer, width, height);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

void playScript(Game& game, Renderer& renderer, GLFWwindow* window, std::string_view keys, const char* picture) {
    for (const char key : keys) {
        game.press(key);
    }
    game.time = 2;
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window, &width, &height);
    const gs_frame& frame = game.draw(renderer, width, height);
    std::vector<std::uint8_t> pixels(std::size_t{3} * width * height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png(picture, width, height, 3, pixels.data(), 0) == 0) {
        throw std::runtime_error(picture + std::string(": cannot be written"));
    }
    const gs_names regions = gs_get_contents(game.player)->regions;
    for (std::uint32_t index = 0; index < regions.count; ++index) {
        std::cout << regions.names[index] << ": " << frame.regions[index].excitement << '\n';
    }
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
    Renderer renderer(player.get(), argv[1]);
    Game game{player.get()};
    argc == 4 ? playScript(game, renderer, window, argv[2], argv[3]) : play(game, renderer, window);
    glfwTerminate();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "kickabout: " << error.what() << '\n';
    return 1;
}
