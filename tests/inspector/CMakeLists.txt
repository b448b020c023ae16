if(FOEMAN_INSPECTOR AND FOEMAN_YAML AND UNIX)
    set(addon ${PROJECT_SOURCE_DIR}/addons/inspector)
    find_package(Threads REQUIRED)
    foeman_add_tests(foeman::inspector Threads::Threads)
    target_include_directories(test-inspector-settings INTERFACE ${addon})
    target_compile_definitions(test-inspector-settings INTERFACE _GNU_SOURCE)
    # A shared library does not export these.
    target_sources(test-inspector-gallery PRIVATE ${addon}/gallery.c ${addon}/parcel.c ${addon}/system.c)
endif()
