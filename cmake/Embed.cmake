# Builds files into a target, with nothing but CMake.
#
#     foeman_embed(TARGET NAME FILE...)
#
# generates NAME.inc on the target's include path. It holds one `{path, text, size},` for each file, to be included
# inside the braces of an array. The path is relative to the project's root, and the text is terminated.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(foeman_embed target name)
        set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target})
        add_custom_command(
            OUTPUT ${folder}/${name}.inc
            COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${folder}/${name}.inc" "-DFILES=${ARGN}"
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            COMMENT "Embedding ${name}"
            VERBATIM)
        target_sources(${target} PRIVATE ${folder}/${name}.inc)
        target_include_directories(${target} PRIVATE ${folder})
    endfunction()
    return()
endif()

set(rows "")
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH path "${ROOT}" "${file}")
    file(SIZE "${file}" size)
    file(READ "${file}" bytes HEX)
    # Bytes, because compilers limit the length of a string literal.
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    string(APPEND rows "{\"${path}\", (const char*)(const unsigned char[]){\n${bytes}0}, ${size}},\n")
endforeach()
file(WRITE "${OUTPUT}" "${rows}")
