add_library(grandstand_options INTERFACE)
target_compile_definitions(grandstand_options INTERFACE GRANDSTAND_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(grandstand_options INTERFACE /W4 /utf-8 $<$<BOOL:${GRANDSTAND_WERROR}>:/WX>)
else()
    # Fused multiply-adds would make baked bytes depend on the processor.
    target_compile_options(grandstand_options INTERFACE
        -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno
        $<$<BOOL:${GRANDSTAND_WERROR}>:-Werror>)
endif()

if(GRANDSTAND_SANITIZERS)
    list(JOIN GRANDSTAND_SANITIZERS , sanitizers)
    string(REPLACE ",fuzzer" "" sanitizers ${sanitizers})
    add_compile_options(-fsanitize=${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${sanitizers})
endif()

find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(grandstand_options INTERFACE -fuse-ld=mold)
endif()

# Makes the static library grandstand_NAME from the folder .../NAME. The other arguments are what it links.
function(grandstand_library folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(grandstand_${name} STATIC ${sources})
    target_include_directories(grandstand_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(grandstand_${name} ${ARGN} PRIVATE grandstand_options)
    if(GRANDSTAND_SANITIZERS MATCHES fuzzer AND name MATCHES "^(runtime|project|formats)$")
        # Coverage alone: tracing every comparison would slow the whole suite.
        target_compile_options(grandstand_${name} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endif()
endfunction()

# Writes each form of the shader library into the folder OUTPUT, while CMake configures.
function(grandstand_generate_shader_library OUTPUT)
    file(GLOB sources core/runtime/shaders/library/* core/runtime/shaders/forms/*)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
    include(core/runtime/shaders/forms/Generate.cmake)
endfunction()

# Compiles the files that follow into `target`, behind `std::string_view function(std::string_view fileName)`.
function(grandstand_embed_shaders target function)
    set(output ${PROJECT_BINARY_DIR}/generated/${function}.cpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedText.cmake)
    add_custom_command(OUTPUT ${output} DEPENDS ${ARGN} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DFILES=${ARGN}" -DFUNCTION=${function} -DOUTPUT=${output}
                -P ${script})
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
