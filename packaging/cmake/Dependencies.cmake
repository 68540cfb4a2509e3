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
find_package(CLI11 REQUIRED)
find_package(embree 3 REQUIRED)

# libcsv ships no CMake package.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
add_library(Csv::Csv UNKNOWN IMPORTED)
set_target_properties(Csv::Csv PROPERTIES
    IMPORTED_LOCATION ${CSV_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${CSV_INCLUDE_DIR})
