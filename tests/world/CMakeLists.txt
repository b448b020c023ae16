# These keep to the public API, but for world/caches.h, which the library does not export.
foeman_add_tests(foeman-up-to-world)
foreach(example IN ITEMS example-own_task example-own_combat example-rollback)
    if(TARGET ${example})
        add_dependencies(tests-world ${example})
        add_test(NAME ${example} COMMAND ${launcher} $<TARGET_FILE:${example}>)
    endif()
endforeach()
if(TARGET example-net AND UNIX)
    add_dependencies(tests-world example-net)
    add_test(NAME example-net
        COMMAND ${launcher} ${PROJECT_SOURCE_DIR}/examples/net/run 4 $<TARGET_FILE_DIR:example-net-server>)
    set_tests_properties(example-net PROPERTIES TIMEOUT 600)
endif()

# The longest starts first, so that it does not run alone at the end.
set_tests_properties(world-chaos PROPERTIES COST 100)
