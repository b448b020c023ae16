foeman_add_tests(foeman::foeman)
