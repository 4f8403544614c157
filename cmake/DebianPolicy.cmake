# CPack runs this on the files that it has staged, to add what Debian asks of a package.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})

set(changelog ${usr}/share/doc/${CPACK_PACKAGE_NAME}/changelog)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog}
     "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Built from the source tree, whose CHANGELOG.md lists the changes.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
file(CHMOD ${changelog} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(GLOB manuals ${usr}/share/man/man6/*.6)
execute_process(COMMAND gzip -9n ${changelog} ${manuals} COMMAND_ERROR_IS_FATAL ANY)

# Debian looks for games in /usr/games. Scripts and root's PATH look in /usr/bin.
if(EXISTS ${usr}/bin/tictactoe)
  execute_process(COMMAND install -d ${usr}/games COMMAND_ERROR_IS_FATAL ANY)
  file(CREATE_LINK ../bin/tictactoe ${usr}/games/tictactoe SYMBOLIC)
endif()
