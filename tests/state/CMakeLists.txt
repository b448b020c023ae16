# These look inside a world, so they link with its layers and not with the library.
foeman_add_tests(foeman-up-to-world)
