foeman_add_tests(foeman-up-to-space)
