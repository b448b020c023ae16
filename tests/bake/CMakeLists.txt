if(FOEMAN_BAKE)
    foeman_add_tests(foeman-up-to-space foeman-bake-objects)
    target_sources(test-bake-settings INTERFACE
        $<TARGET_OBJECTS:foeman-bake-objects> ../space/promises.c ../space/scenes.c)
endif()
