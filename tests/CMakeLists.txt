find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(grandstand_test_support STATIC ${support_sources})
target_link_libraries(grandstand_test_support PUBLIC
    grandstand_templates grandstand_history grandstand_preview grandstand_options Qt6::Test rapidcheck
    nlohmann_json::nlohmann_json assimp::assimp)
target_compile_definitions(grandstand_test_support PUBLIC
    GRANDSTAND_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GRANDSTAND_CLI="$<TARGET_FILE:grandstand-cli>"
    GRANDSTAND_SANITIZED=$<BOOL:${GRANDSTAND_SANITIZERS}>)

if(GRANDSTAND_SANITIZERS STREQUAL thread)
    # What this file itself touches is ordered by Qt and oneTBB, and so is left unwatched.
    add_library(test_thread_annotations OBJECT threads/SanitizerAnnotations.cpp)
    target_link_libraries(test_thread_annotations PRIVATE Qt6::Core)
    target_compile_options(test_thread_annotations PRIVATE -fno-sanitize=thread)
    target_compile_options(grandstand_performance PRIVATE -fno-sanitize=thread)
    file(READ threads/SanitizerAnnotations.cpp annotations)
    string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrapped "${annotations}")
    list(TRANSFORM wrapped REPLACE "^__wrap_" "LINKER:--wrap=")
    target_link_libraries(grandstand_test_support INTERFACE $<TARGET_OBJECTS:test_thread_annotations>)
    target_link_options(grandstand_test_support INTERFACE ${wrapped})
    add_dependencies(grandstand_test_support test_thread_annotations)
endif()

if(GRANDSTAND_LINT)
    include(Lint.cmake)
    return()
endif()

# Tests are compiled in three groups, each of which shares its flags and a precompiled header. Most spend their time
# in the product, and compile far faster unoptimised.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/Nothing.cpp CONTENT "int main() {}\n")
foreach(group optimised plain editor)
    add_library(test_flags_${group} INTERFACE)
    target_link_libraries(test_flags_${group} INTERFACE grandstand_test_support)
    add_executable(test_header_${group} ${PROJECT_BINARY_DIR}/generated/Nothing.cpp)
    set_target_properties(test_header_${group} PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY .)
    target_link_libraries(test_header_${group} PRIVATE test_flags_${group})
    target_precompile_headers(test_header_${group} PRIVATE
        <QtTest> <QtGui> <rapidcheck.h> <nlohmann/json.hpp> ${PROJECT_SOURCE_DIR}/core/project/Project.h)
endforeach()
target_link_libraries(test_flags_editor INTERFACE grandstand_editor)
target_precompile_headers(test_header_editor PRIVATE <QtWidgets>)
if(NOT MSVC)
    target_compile_options(test_flags_plain INTERFACE -O0)
    target_compile_options(test_flags_editor INTERFACE -O0)
endif()

# Each FOLDER/NameTest.cpp is a program and a test called FOLDER/Name.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*Test.cpp)
foreach(source ${test_sources})
    string(REGEX REPLACE "Test\\.cpp$" "" name ${source})
    string(REPLACE "/" "_" target "test_${name}")
    add_executable(${target} ${source})
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES TIMEOUT $<IF:$<BOOL:${GRANDSTAND_SANITIZERS}>,1800,600>)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
    set(group plain)
    if(name MATCHES "^editor/")
        set(group editor)
        # There is one keyboard focus and one clipboard.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
    elseif(name MATCHES "^(atlas|preview|seatfinding|stands)/")
        set(group optimised)
    endif()
    target_link_libraries(${target} PRIVATE test_flags_${group})
    target_precompile_headers(${target} REUSE_FROM test_header_${group})
    if(name MATCHES "^(cli|edit|formats|preview|safety)/")
        add_dependencies(${target} grandstand-cli)
    endif()
endforeach()

target_link_libraries(test_engines_Batches PRIVATE grandstand_shared)
target_link_libraries(test_engines_CRuntime PRIVATE grandstand_shared)
target_link_libraries(test_engines_NamedEvents PRIVATE grandstand_shared)
target_link_libraries(test_engines_Views PRIVATE grandstand_shared)
target_link_libraries(test_engines_LiveMatch PRIVATE grandstand_shared)
target_link_libraries(test_engines_Opening PRIVATE grandstand_shared)
if(GRANDSTAND_SANITIZERS MATCHES fuzzer)
    add_executable(fuzzer fuzz/Fuzzer.cpp)
    set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(fuzzer PRIVATE grandstand_test_support)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
if(NOT GRANDSTAND_SANITIZERS)
    add_test(NAME engines/Installed
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/engines/installed ${PROJECT_BINARY_DIR} ${CMAKE_INSTALL_LIBDIR})
    add_test(NAME packaging/Package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/unpacked ${PROJECT_BINARY_DIR})
    include(kit/Tests.cmake)
    include(godot/Tests.cmake)
endif()
add_test(NAME specification/Port
    COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/specification/check_projects.py
        $<TARGET_FILE:grandstand-cli>)
if(TARGET web-player)
    set(player ${PROJECT_SOURCE_DIR}/packaging/engines/three)
    foreach(name characters field liveMatch models packs page pictures templates view)
        add_test(NAME three/${name} COMMAND node --test test/${name}.test.mjs WORKING_DIRECTORY ${player})
        set_tests_properties(three/${name} PROPERTIES
            ENVIRONMENT GRANDSTAND_CLI=$<TARGET_FILE:grandstand-cli> TIMEOUT 600)
    endforeach()
endif()

# The tests share a cache of baked sprites, and leave the user's own alone.
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_property(TEST ${all_tests} APPEND PROPERTY ENVIRONMENT GRANDSTAND_CACHE=${CMAKE_CURRENT_BINARY_DIR}/cache)

# Each bench/NameBench.cpp is a program called bench_Name, which bench/run builds and runs.
find_package(benchmark REQUIRED)
add_custom_target(benchmarks)
file(GLOB bench_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} bench/*Bench.cpp)
foreach(source ${bench_sources})
    string(REGEX REPLACE "^bench/(.*)Bench\\.cpp$" "bench_\\1" target ${source})
    add_executable(${target} EXCLUDE_FROM_ALL ${source})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE grandstand_test_support benchmark::benchmark)
    add_dependencies(benchmarks ${target})
endforeach()
target_link_libraries(bench_Editor PRIVATE grandstand_editor)
target_link_libraries(bench_Opening PRIVATE grandstand_shared)
