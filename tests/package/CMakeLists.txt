# A game's project, which knows Foeman only as an installed package. It enables C alone, as many would.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

find_package(foeman 0.1 REQUIRED COMPONENTS bake detour inspector)

add_executable(game_loop game_loop.c)
target_link_libraries(game_loop PRIVATE foeman::foeman)

add_executable(bake_floor bake_floor.c)
target_link_libraries(bake_floor PRIVATE foeman::bake)

add_executable(detour_def detour_def.c)
target_link_libraries(detour_def PRIVATE foeman::detour)

add_executable(live_inspector live_inspector.c)
target_link_libraries(live_inspector PRIVATE foeman::inspector)
