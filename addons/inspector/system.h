// The little that the inspector needs of the operating system. A monitor is a mutex with its condition variable.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct foe_monitor foe_monitor;
typedef struct foe_thread foe_thread;

/// Null if there is no memory.
foe_monitor* foe_monitor_create(void);
void foe_monitor_destroy(foe_monitor* monitor);
void foe_monitor_enter(foe_monitor* monitor);
void foe_monitor_leave(foe_monitor* monitor);
void foe_monitor_wait(foe_monitor* monitor);
void foe_monitor_wake_all(foe_monitor* monitor);

/// Null if it cannot be started.
foe_thread* foe_thread_start(void (*run)(void* argument), void* argument);

/// Waits for its end, and frees it.
void foe_thread_join(foe_thread* thread);

/// From the system's source of secrets. False if there is none.
bool foe_secret_bytes(unsigned char* bytes, size_t size);
