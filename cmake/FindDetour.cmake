# Finds Detour, as the target Detour::Detour: in a game that builds it, by upstream's package configuration, or else
# directly, since Debian ships none.
include(FindPackageHandleStandardArgs)

if(NOT TARGET RecastNavigation::Detour)
    find_package(recastnavigation CONFIG QUIET)
endif()
if(TARGET RecastNavigation::Detour)
    set(Detour_TARGET RecastNavigation::Detour)
    find_package_handle_standard_args(Detour REQUIRED_VARS Detour_TARGET)
else()
    find_library(Detour_LIBRARY NAMES Detour)
    find_path(Detour_INCLUDE_DIR DetourNavMesh.h PATH_SUFFIXES recastnavigation)
    mark_as_advanced(Detour_INCLUDE_DIR Detour_LIBRARY)
    find_package_handle_standard_args(Detour
        REQUIRED_VARS Detour_LIBRARY Detour_INCLUDE_DIR
        REASON_FAILURE_MESSAGE "Install Detour (librecast-dev on Debian), or set FOEMAN_DETOUR to OFF.")
endif()

if(Detour_FOUND AND NOT TARGET Detour::Detour)
    add_library(Detour::Detour INTERFACE IMPORTED)
    if(Detour_TARGET)
        target_link_libraries(Detour::Detour INTERFACE ${Detour_TARGET})
    else()
        target_link_libraries(Detour::Detour INTERFACE ${Detour_LIBRARY})
        target_include_directories(Detour::Detour INTERFACE ${Detour_INCLUDE_DIR})
    endif()
endif()
