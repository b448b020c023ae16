# These look inside a world, so they link with its layers and not with the library.
if(NOT FOEMAN_YAML)
    return()
endif()
foeman_add_tests(foeman-up-to-world)

# The program is compiled in every build, so that it is linted and cannot rot. Only the `fuzz` preset can link it.
add_library(fuzz-program OBJECT program/fuzzer.c)
foeman_compile_options(fuzz-program)
target_link_libraries(fuzz-program PUBLIC test-fuzz-settings)
if(FOEMAN_SANITIZE MATCHES "fuzzer")
    add_executable(foeman-fuzz)
    foeman_compile_options(foeman-fuzz)
    target_link_libraries(foeman-fuzz PRIVATE fuzz-program test-fuzz-support)
    target_link_options(foeman-fuzz PRIVATE -fsanitize=fuzzer
        LINKER:--wrap=foe_arena_allocate LINKER:--wrap=foe_loader_read)
endif()
