add_executable(fight-from-input fight.c)
foeman_compile_options(fight-from-input)
set_target_properties(fight-from-input PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(fight-from-input PRIVATE foeman)
