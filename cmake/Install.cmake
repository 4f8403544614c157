# `cmake --install`, the package for find_package(tictactoe), and a .deb through CPack.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tictactoe)
install(TARGETS tictactoe EXPORT tictactoe-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT tictactoe-targets NAMESPACE tictactoe:: DESTINATION ${package_folder})
# A program for an earlier release still builds, after any step that CHANGELOG.md names.
write_basic_package_version_file(tictactoe-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/tictactoe-config.cmake ${PROJECT_BINARY_DIR}/tictactoe-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(TICTACTOE_PROGRAM)
  install(TARGETS tictactoe_program)
  install(FILES docs/tictactoe.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  # Debian's format needs an address. Whoever publishes a package gives their own.
  set(CPACK_PACKAGE_CONTACT "The tictactoe maintainers <noreply@example.org>"
      CACHE STRING "The .deb's maintainer, as NAME <ADDRESS>")
  set(CPACK_PACKAGE_DESCRIPTION
      "Play the classic game, ultimate, gomoku and others in a terminal, against\n\
the computer or a friend. A coach says why a move won or lost. Bots in any\n\
language can be checked and matched. The C++ library is included.")
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianPolicy.cmake)
  set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
      OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bubblewrap, chromium, libjs-jquery, xvfb, python3-xlib, python3-pil") # For grade.
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
