cmake_minimum_required(VERSION 3.25)
project(Grandstand VERSION 0.1.0 LANGUAGES C CXX)

option(GRANDSTAND_WERROR "Treat compiler warnings as errors" OFF)
option(GRANDSTAND_RUNTIME_ONLY "Build only the C runtime, which needs no Qt" OFF)
option(GRANDSTAND_TESTS "Build the tests and benchmarks" ON)
set(GRANDSTAND_SANITIZERS "" CACHE STRING "For Clang: address, undefined or thread, and fuzzer to build the fuzzer")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Targets.cmake)

# Each folder may use only those before it; tests/layers holds that order.
grandstand_library(core/base PUBLIC glm::glm tl::expected Threads::Threads PRIVATE ZLIB::ZLIB)
grandstand_library(core/runtime PUBLIC grandstand_base PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
set(shader_library ${PROJECT_BINARY_DIR}/generated/shader-library)
grandstand_generate_shader_library(${shader_library})
target_include_directories(grandstand_runtime SYSTEM PUBLIC ${shader_library})
file(GLOB shaders CONFIGURE_DEPENDS core/runtime/shaders/opengl/* ${shader_library}/*.glsl)
grandstand_embed_shaders(grandstand_runtime runtimeShader ${shaders})
include(packaging/engines/c/Runtime.cmake)
if(GRANDSTAND_RUNTIME_ONLY)
    if(MINGW)
        include(packaging/cmake/WindowsKit.cmake)
    endif()
    return()
endif()

grandstand_library(core/performance PUBLIC grandstand_base PRIVATE TBB::tbb XxHash::XxHash meshoptimizer::meshoptimizer)
grandstand_library(core/project PUBLIC grandstand_runtime grandstand_performance)
grandstand_library(core/spatial PUBLIC grandstand_project PRIVATE embree)
grandstand_library(core/stands PUBLIC grandstand_spatial)
grandstand_library(core/venue PUBLIC grandstand_stands)
grandstand_library(core/seatfinding PUBLIC grandstand_stands)
grandstand_library(core/foliage PUBLIC grandstand_project)
grandstand_library(core/characters PUBLIC grandstand_project PRIVATE meshoptimizer::meshoptimizer)
grandstand_library(core/art PUBLIC grandstand_characters)
grandstand_library(core/atlas PUBLIC grandstand_art PRIVATE Qt6::Gui Lz4::Lz4)
grandstand_library(core/match PUBLIC grandstand_project)
grandstand_library(core/formats
    PUBLIC grandstand_atlas Qt6::Gui
    PRIVATE nlohmann_json::nlohmann_json assimp::assimp TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer
            Csv::Csv Deflate::Deflate Zip::Zip JPEG::JPEG Squish::Squish Stb::Stb)
grandstand_library(core/bake
    PUBLIC grandstand_formats grandstand_foliage grandstand_seatfinding grandstand_venue grandstand_match)
grandstand_library(core/export PUBLIC grandstand_bake)
grandstand_library(core/edit PUBLIC grandstand_export)
grandstand_library(core/templates PUBLIC grandstand_edit)
grandstand_library(core/history PUBLIC grandstand_formats)
grandstand_library(preview PUBLIC grandstand_runtime grandstand_performance Qt6::OpenGL)
grandstand_library(app/editor
    PUBLIC grandstand_templates grandstand_history grandstand_preview Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg)

file(GLOB shaders CONFIGURE_DEPENDS preview/shaders/*)
grandstand_embed_shaders(grandstand_preview previewShader ${shaders})

set_target_properties(grandstand_editor PROPERTIES AUTOMOC ON)
target_precompile_headers(grandstand_editor PRIVATE <QtWidgets> ${PROJECT_SOURCE_DIR}/core/base/Math.h)
file(GLOB icons CONFIGURE_DEPENDS resources/icons/*.svg resources/templates/*.jpg resources/*.qss)
qt_add_resources(grandstand_editor icons PREFIX / BASE resources FILES ${icons})

add_executable(grandstand WIN32 app/editor/main.cpp)
target_link_libraries(grandstand PRIVATE grandstand_editor grandstand_options)

file(GLOB cli_sources CONFIGURE_DEPENDS app/cli/*.cpp)
add_executable(grandstand-cli ${cli_sources})
target_link_libraries(grandstand-cli PRIVATE
    grandstand_templates grandstand_preview grandstand_options CLI11::CLI11 nlohmann_json::nlohmann_json)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(TARGETS grandstand grandstand-cli)
include(packaging/engines/godot/AddOn.cmake)
include(packaging/engines/three/Player.cmake)
include(packaging/cmake/Packages.cmake)

if(GRANDSTAND_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
