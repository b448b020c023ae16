find_package(cmocka REQUIRED)

# Sanitizers older than GCC 14 and Clang 18 crash at start-up on kernels that randomise more than 28 bits of an
# address. Where the system allows it, the tests and all that they start run with no randomisation.
set(launcher "")
if(FOEMAN_SANITIZE AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(fixed_addresses setarch ${CMAKE_HOST_SYSTEM_PROCESSOR} --addr-no-randomize)
    execute_process(COMMAND ${fixed_addresses} true RESULT_VARIABLE refused OUTPUT_QUIET ERROR_QUIET)
    if(refused)
        message(WARNING "setarch cannot turn off address randomisation here. If the tests crash at start-up, run: "
                        "sysctl vm.mmap_rnd_bits=28")
    else()
        set(launcher ${fixed_addresses})
    endif()
endif()

# Slow tests take a sample when IS_SANITIZED is 1.
set(is_sanitized 0)
if(FOEMAN_SANITIZE)
    set(is_sanitized 1)
endif()

# Makes a program and a test, FOLDER-NAME, of each NAME_test.c in the calling folder, linked with the arguments.
# The folder's other .c files are linked into each of them. The target tests-FOLDER builds them all, and their
# label is FOLDER.
function(foeman_add_tests)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB tests CONFIGURE_DEPENDS *_test.c)
    file(GLOB support CONFIGURE_DEPENDS *.c)
    list(FILTER support EXCLUDE REGEX "_test\\.c$")

    add_library(test-${folder}-settings INTERFACE)
    target_include_directories(test-${folder}-settings INTERFACE ${PROJECT_SOURCE_DIR}/tests ${CMOCKA_INCLUDE_DIR})
    target_compile_definitions(test-${folder}-settings INTERFACE
        FOEMAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" IS_SANITIZED=${is_sanitized})
    target_link_libraries(test-${folder}-settings INTERFACE ${CMOCKA_LIBRARIES} m ${ARGN})
    if(support)
        add_library(test-${folder}-support OBJECT ${support})
        foeman_compile_options(test-${folder}-support)
        target_link_libraries(test-${folder}-support PUBLIC test-${folder}-settings)
    endif()

    add_custom_target(tests-${folder})
    foreach(source IN LISTS tests)
        cmake_path(GET source STEM name)
        string(REGEX REPLACE "_test$" "" name ${folder}-${name})
        add_executable(test-${name} ${source})
        foeman_compile_options(test-${name})
        set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        target_link_libraries(test-${name} PRIVATE
            test-${folder}-settings $<TARGET_NAME_IF_EXISTS:test-${folder}-support>)
        add_dependencies(tests-${folder} test-${name})
        add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:test-${name}>)
        set_tests_properties(${name} PROPERTIES LABELS ${folder} SKIP_RETURN_CODE 77 TIMEOUT 600)
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
# package/ is a project of its own, which is built against an installed Foeman.
list(REMOVE_ITEM folders ${CMAKE_CURRENT_SOURCE_DIR}/package/CMakeLists.txt)
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
