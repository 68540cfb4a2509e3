find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
if(GRANDSTAND_RUNTIME_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui OpenGL OpenGLWidgets Svg Widgets)
find_package(PNG REQUIRED)
find_package(assimp REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(CLI11 REQUIRED)
find_package(embree 3 REQUIRED)

# For a library that ships no CMake package.
function(grandstand_find_plain target name)
    string(TOUPPER ${name} prefix)
    find_path(${prefix}_INCLUDE_DIR ${name}.h REQUIRED)
    find_library(${prefix}_LIBRARY ${name} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION ${${prefix}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${prefix}_INCLUDE_DIR})
endfunction()

grandstand_find_plain(Csv::Csv csv)
grandstand_find_plain(Lz4::Lz4 lz4)
