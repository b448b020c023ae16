foeman_add_tests(foeman-up-to-schema)

# Few systems have a locale with another decimal separator installed, so two are made where glibc's tool is at hand.
find_program(LOCALEDEF localedef)
mark_as_advanced(LOCALEDEF)
if(LOCALEDEF)
    set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
    foreach(separator 002C 066B)
        file(WRITE ${locales}/${separator}.txt
            "LC_NUMERIC\ndecimal_point \"<U${separator}>\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n")
        if(NOT EXISTS ${locales}/U${separator}/LC_NUMERIC)
            # It complains of the other categories, but writes this one.
            execute_process(COMMAND ${LOCALEDEF} -c -f UTF-8 -i ${locales}/${separator}.txt ${locales}/U${separator}
                            OUTPUT_QUIET ERROR_QUIET)
        endif()
    endforeach()
    set_tests_properties(schema-locale PROPERTIES ENVIRONMENT LOCPATH=${locales})
endif()
