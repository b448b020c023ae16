# Finds CivetWeb, as the target CivetWeb::CivetWeb: in a game that builds it, or else directly. Its package
# configuration is not tried, since Debian's names a file that is not installed, which is a fatal error.
include(FindPackageHandleStandardArgs)

if(TARGET civetweb-c-library)
    set(CivetWeb_TARGET civetweb-c-library)
    find_package_handle_standard_args(CivetWeb REQUIRED_VARS CivetWeb_TARGET)
else()
    find_library(CivetWeb_LIBRARY NAMES civetweb)
    find_path(CivetWeb_INCLUDE_DIR civetweb.h)
    mark_as_advanced(CivetWeb_INCLUDE_DIR CivetWeb_LIBRARY)
    find_package_handle_standard_args(CivetWeb
        REQUIRED_VARS CivetWeb_LIBRARY CivetWeb_INCLUDE_DIR
        REASON_FAILURE_MESSAGE "Install CivetWeb (libcivetweb-dev on Debian), or set FOEMAN_INSPECTOR to OFF.")
endif()

if(CivetWeb_FOUND AND NOT TARGET CivetWeb::CivetWeb)
    add_library(CivetWeb::CivetWeb INTERFACE IMPORTED)
    if(CivetWeb_TARGET)
        target_link_libraries(CivetWeb::CivetWeb INTERFACE ${CivetWeb_TARGET})
    else()
        target_link_libraries(CivetWeb::CivetWeb INTERFACE ${CivetWeb_LIBRARY})
        target_include_directories(CivetWeb::CivetWeb INTERFACE ${CivetWeb_INCLUDE_DIR})
    endif()
endif()
