# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL DEB)
    list(TRANSFORM CPACK_INSTALL_CMAKE_PROJECTS REPLACE "^ALL$" programs)
else()
    list(TRANSFORM CPACK_INSTALL_CMAKE_PROJECTS REPLACE "^ALL$" runtime)
    string(REPLACE grandstand grandstand-sdk CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_FILE_NAME})
endif()
