# The page that "Export web preview" writes. Without npm, the programs are built without it.
find_program(NPM NAMES npm.cmd npm)
option(GRANDSTAND_WEB_PLAYER "Build the three.js player, for which npm fetches the packages of its lock file" ON)
if(NOT NPM OR NOT GRANDSTAND_WEB_PLAYER)
    message(STATUS "The web player will not be built")
    return()
endif()

set(player ${CMAKE_CURRENT_LIST_DIR})
set(web ${PROJECT_BINARY_DIR}/share/grandstand/web)
file(GLOB player_sources CONFIGURE_DEPENDS ${player}/src/*.ts ${player}/src/*/* ${player}/page/*
    core/runtime/shaders/*/* docs/schemas/pack.schema.json)
list(FILTER player_sources EXCLUDE REGEX "/src/generated/")

add_custom_command(OUTPUT ${player}/node_modules/.package-lock.json DEPENDS ${player}/package-lock.json
    COMMAND ${NPM} ci --ignore-scripts --loglevel=error WORKING_DIRECTORY ${player} VERBATIM)
add_custom_command(OUTPUT ${web}/player.js
    DEPENDS ${player}/node_modules/.package-lock.json ${player}/build.mjs ${player_sources}
    COMMAND ${CMAKE_COMMAND} -E env CMAKE=${CMAKE_COMMAND} ${NPM} run --silent build -- ${web}
    WORKING_DIRECTORY ${player} VERBATIM)
add_custom_target(web-player ALL DEPENDS ${web}/player.js)
install(DIRECTORY ${web} DESTINATION share/grandstand)
