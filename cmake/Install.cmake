# Installs the headers, the libraries, the command, and the files by which CMake and pkg-config find them.
# No installed file names the prefix, so an installation can be moved.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/foeman)
set(static ON)
if(BUILD_SHARED_LIBS)
    set(static OFF)
endif()

# foeman_install_library(TARGET DESCRIPTION text [REQUIRES package] [LINKS flag...])
#
# LINKS is what a program must link as well when the library is static. It goes in pkg-config's Libs and not in
# Libs.private, since there is then no shared library for a plain `pkg-config --libs` to mean.
function(foeman_install_library name)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "DESCRIPTION;REQUIRES" "LINKS")
    install(TARGETS ${name} EXPORT ${name}-targets)
    install(EXPORT ${name}-targets NAMESPACE foeman:: DESTINATION ${package_folder})

    set(description ${library_DESCRIPTION})
    set(requires ${library_REQUIRES})
    set(libraries -l${name})
    if(static)
        list(APPEND libraries ${library_LINKS})
    endif()
    if(FOEMAN_SANITIZE)
        list(APPEND libraries -fsanitize=${FOEMAN_SANITIZE})
    endif()
    list(JOIN libraries " " libraries)
    file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
    file(RELATIVE_PATH libdir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
    file(RELATIVE_PATH includedir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    string(REGEX REPLACE "/$" "" prefix_from_pkgconfig ${prefix_from_pkgconfig})
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/foeman.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# Lets a target that is installed in `folder` find Foeman's shared libraries.
function(foeman_find_libraries_from folder target)
    if(NOT static)
        file(RELATIVE_PATH way ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
        if(APPLE)
            set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH @loader_path/${way})
        else()
            set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH $ORIGIN/${way})
        endif()
    endif()
endfunction()

function(foeman_install_addon name dependency description)
    # An addon has C++ inside, and a project that enables only C would link it without the C++ runtime.
    set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
    list(REMOVE_ITEM runtime "" ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
    if(static)
        foreach(library IN LISTS runtime)
            set_property(TARGET foeman-${name} APPEND PROPERTY INTERFACE_LINK_LIBRARIES $<INSTALL_INTERFACE:${library}>)
        endforeach()
    endif()
    list(TRANSFORM runtime PREPEND -l)

    set_target_properties(foeman-${name} PROPERTIES EXPORT_NAME ${name})
    foeman_find_libraries_from(${CMAKE_INSTALL_FULL_LIBDIR} foeman-${name})
    foeman_install_library(foeman-${name} DESCRIPTION "${description}" REQUIRES foeman LINKS -l${dependency} ${runtime})
    install(FILES include/foeman/${name}.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/foeman)
    install(FILES cmake/Find${dependency}.cmake DESTINATION ${package_folder})
endfunction()

install(DIRECTORY include/foeman TYPE INCLUDE FILES_MATCHING PATTERN *.h PATTERN bake.h EXCLUDE PATTERN detour.h EXCLUDE)
install(FILES LICENSE TYPE DOC)

set(links "")
if(FOEMAN_YAML)
    list(APPEND links -lyaml)
    install(FILES cmake/FindLibYAML.cmake DESTINATION ${package_folder})
endif()
if(UNIX)
    list(APPEND links -pthread -lm)
endif()
foeman_install_library(foeman DESCRIPTION "${PROJECT_DESCRIPTION}" LINKS ${links})

if(FOEMAN_BAKE)
    foeman_install_addon(bake Recast "Bakes Foeman's levels from triangle meshes")
endif()
if(FOEMAN_DETOUR)
    foeman_install_addon(detour Detour "Lets Foeman find its way on a Detour navmesh")
endif()

if(FOEMAN_CLI)
    foeman_find_libraries_from(${CMAKE_INSTALL_FULL_BINDIR} foeman-cli)
    install(TARGETS foeman-cli)
endif()

configure_package_config_file(cmake/foeman-config.cmake.in foeman-config.cmake
    INSTALL_DESTINATION ${package_folder} NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(foeman-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/foeman-config.cmake ${PROJECT_BINARY_DIR}/foeman-config-version.cmake
    DESTINATION ${package_folder})
