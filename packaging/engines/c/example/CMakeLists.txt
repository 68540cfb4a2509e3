cmake_minimum_required(VERSION 3.20)
project(GrandstandExample LANGUAGES CXX)

find_package(Grandstand REQUIRED)
find_package(glfw3 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

add_executable(kickabout
    main.cpp Characters.cpp Checks.cpp Meshes.cpp PackFiles.cpp Passes.cpp Programs.cpp Renderer.cpp Screenshot.cpp
    ShadowMap.cpp Textures.cpp)
target_compile_features(kickabout PRIVATE cxx_std_20)
target_link_libraries(kickabout PRIVATE Grandstand::shared glfw OpenGL::GL TinyGLTF::TinyGLTF PkgConfig::stb)
