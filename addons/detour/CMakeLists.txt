find_package(Detour REQUIRED)

add_library(foeman-detour answers.cpp provider.cpp)
add_library(foeman::detour ALIAS foeman-detour)
foeman_compile_options(foeman-detour)
set_target_properties(foeman-detour PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_compile_definitions(foeman-detour PRIVATE $<$<BOOL:${BUILD_SHARED_LIBS}>:FOE_BUILDING_SHARED>)
target_link_libraries(foeman-detour PUBLIC foeman::foeman PRIVATE Detour::Detour $<$<BOOL:${UNIX}>:m>)
