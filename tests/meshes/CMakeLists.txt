# The command has found Assimp, which reads the meshes.
if(TARGET foeman-cli)
    foeman_add_tests(foeman::bake ${ASSIMP_LIBRARY})
    target_include_directories(test-meshes-settings SYSTEM INTERFACE ${ASSIMP_INCLUDE_DIR})
    target_sources(test-meshes-crowds PRIVATE ../world/scene.c ../world/throng.c)
endif()
