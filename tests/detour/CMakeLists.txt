# The tests make their tiles with Recast, as a game would.
if(FOEMAN_DETOUR AND FOEMAN_BAKE AND FOEMAN_YAML)
    find_package(Detour REQUIRED)
    find_package(Recast REQUIRED)
    foeman_add_tests(foeman::detour Detour::Detour Recast::Recast)
    target_sources(test-detour-settings INTERFACE tiles.cpp ../world/scene.c)
endif()
