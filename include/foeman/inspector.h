// Showing a running world in a browser. This is an addon: link foeman::inspector.
//
//     foe_inspector_open(NULL, &inspector, &error);    once; then print foe_inspector_address(inspector)
//     foe_inspector_update(inspector, world);          after each step
//
// An inspector is used by one thread at a time. Its own threads never see the world or call the game, and no call but
// foe_inspector_close waits for a browser. Every call ignores a null inspector, so a game can run on without one.
#pragma once

#include <foeman/inspect.h>

typedef struct foe_inspector foe_inspector;

typedef struct foe_inspector_def {
    uint32_t size;
    int port;          ///< On 127.0.0.1. The default, 0, takes any that is free.
    const char* title; ///< Optional, and copied.
    /// Optional. Names actors, and is given the ids of routes, volumes, spawners, blockers and links too.
    /// It is asked only inside foe_inspector_update, and may only read the world.
    foe_namer* namer;
    void* context;
} foe_inspector_def;

FOE_API void foe_inspector_def_init(foe_inspector_def* def, size_t size);

/// Starts the server. A null `def` means the defaults. FOE_REFUSED if it cannot listen on the port.
/// CivetWeb makes the process ignore SIGPIPE. Do not open or close two inspectors at the same moment.
FOE_API foe_status foe_inspector_open(const foe_inspector_def* def, foe_inspector** inspector, foe_error* error);

/// Disconnects the browsers and stops the server, which may take two seconds.
FOE_API void foe_inspector_close(foe_inspector* inspector);

/// What to open in a browser. It holds a random token, and whoever on this machine has it can see the world.
FOE_API const char* foe_inspector_address(const foe_inspector* inspector);

/// Sends the latest step to each browser. Go on calling it while the game is paused, so that a new browser is served.
/// The first browser turns the world's inspection on, and it stays on.
/// Given another world, or one whose time has gone back, the page starts again.
/// FOE_OUT_OF_MEMORY means that a browser missed the step, and will be started again.
FOE_API foe_status foe_inspector_update(foe_inspector* inspector, foe_world* world);

typedef enum foe_message_kind { FOE_MESSAGE_BANNER, FOE_MESSAGE_ERROR } foe_message_kind;

/// Shows text over the map from the next update, until other text of that kind replaces it. Null removes it.
FOE_API foe_status foe_inspector_show(foe_inspector* inspector, foe_message_kind kind, const char* text);

/// Makes the page follow an actor, list the keys that drive it, and send them. The null id ends that.
/// While the game `is_paused`, the mouse selects and pans as it does with no player.
FOE_API void foe_inspector_set_player(foe_inspector* inspector, foe_actor player, bool is_paused);

typedef enum foe_button {
    FOE_BUTTON_SPRINT = 1 << 0,
    FOE_BUTTON_CROUCH = 1 << 1,
    FOE_BUTTON_STRIKE = 1 << 2,
    FOE_BUTTON_SHOOT = 1 << 3,
    FOE_BUTTON_BLOCK = 1 << 4,
    FOE_BUTTON_DODGE = 1 << 5,
    FOE_BUTTON_PAUSE = 1 << 6,
    FOE_BUTTON_RESTART = 1 << 7,
    FOE_BUTTON_REVIVE = 1 << 8,
} foe_button;

/// What the keyboard and the mouse ask for. Acting on it is up to the game.
typedef struct foe_controls {
    foe_vec3 move;    ///< A direction on the ground, no longer than 1.
    foe_vec3 aim;     ///< The point under the pointer, if it `has_aim`. Its y is 0.
    uint32_t held;    ///< Of foe_button.
    uint32_t pressed; ///< Of foe_button: those that have gone down since the last reading, however briefly.
    bool has_aim;
    bool is_connected; ///< Some browser has the page open.
} foe_controls;

/// The controls are those of the browser that last sent any, and are let go when it leaves.
FOE_API foe_status foe_inspector_read_controls(foe_inspector* inspector, foe_controls* controls, size_t size);
