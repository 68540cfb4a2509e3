# What is installed beside the programs, and CPack's two packages: the programs as a .deb, the runtime as an archive.
install(DIRECTORY docs/ DESTINATION share/grandstand/manual)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/grandstand)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/grandstand/manual SYMBOLIC RESULT linked)
install(FILES CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/grandstand)
install(FILES docs/third-party.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/grandstand RENAME copyright)

# The licences of the libraries that are compiled in.
foreach(package libglm-dev nlohmann-json3-dev libexpected-dev libcli11-dev)
    install(FILES /usr/share/doc/${package}/copyright RENAME ${package} OPTIONAL
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/grandstand/licenses)
    install(FILES /usr/share/doc/${package}/copyright RENAME ${package} OPTIONAL
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/grandstand-sdk/licenses COMPONENT runtime)
endforeach()

add_custom_target(programs DEPENDS grandstand grandstand-cli)
if(TARGET web-player)
    add_dependencies(programs web-player)
endif()

set(CPACK_GENERATOR TGZ)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(linux ${PROJECT_SOURCE_DIR}/packaging/linux)
    set(pages ${PROJECT_BINARY_DIR}/man/grandstand.1.gz ${PROJECT_BINARY_DIR}/man/grandstand-cli.1.gz)
    add_custom_command(OUTPUT ${pages} DEPENDS grandstand-cli ${linux}/manpages ${linux}/grandstand.1
        COMMAND ${linux}/manpages $<TARGET_FILE:grandstand-cli> ${PROJECT_BINARY_DIR}/man VERBATIM)
    add_custom_target(manpages ALL DEPENDS ${pages})
    add_dependencies(programs manpages)
    install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${linux}/grandstand.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${linux}/grandstand.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/icons/grandstand.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME grandstand)
set(CPACK_PACKAGE_CONTACT "Grandstand maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for the crowds and trees of sports games")
set(CPACK_PACKAGE_DESCRIPTION
    "Lays out stands, paints team regions, tunes how fans move and grows trees,\nand exports a pack that a game plays as it was previewed.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/PackageContents.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as plug-ins, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, libqt6svg6, libgl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg")
include(CPack)
