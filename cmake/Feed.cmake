# The debugger's page, and the encoder of what it shows. The command and the inspector both link it.
file(GLOB feed_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/addons/inspector/feed*.c)
add_library(foeman-feed STATIC EXCLUDE_FROM_ALL ${feed_sources})
foeman_compile_options(foeman-feed)
set_target_properties(foeman-feed PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(foeman-feed PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/addons/inspector>)
target_link_libraries(foeman-feed PUBLIC foeman::foeman PRIVATE $<$<BOOL:${UNIX}>:m>)

set(viewer ${PROJECT_SOURCE_DIR}/viewer)
file(GLOB viewer_files CONFIGURE_DEPENDS ${viewer}/*.html ${viewer}/*.css ${viewer}/*.js)
foeman_embed(foeman-feed viewer_files ${viewer_files})
