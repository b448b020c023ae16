#include "system.h"

#include <stdio.h>
#include <stdlib.h>

#if defined(_WIN32)

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <bcrypt.h>

struct foe_monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

struct foe_thread {
    HANDLE handle;
    void (*run)(void* argument);
    void* argument;
};

foe_monitor* foe_monitor_create(void)
{
    foe_monitor* monitor = malloc(sizeof *monitor);
    if (monitor) *monitor = (foe_monitor){SRWLOCK_INIT, CONDITION_VARIABLE_INIT};
    return monitor;
}

void foe_monitor_destroy(foe_monitor* monitor)
{
    free(monitor);
}

void foe_monitor_enter(foe_monitor* monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void foe_monitor_leave(foe_monitor* monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

void foe_monitor_wait(foe_monitor* monitor)
{
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, INFINITE, 0);
}

void foe_monitor_wake_all(foe_monitor* monitor)
{
    WakeAllConditionVariable(&monitor->condition);
}

static DWORD WINAPI enter_thread(void* argument)
{
    const foe_thread* thread = argument;
    thread->run(thread->argument);
    return 0;
}

static bool launch(foe_thread* thread)
{
    thread->handle = CreateThread(NULL, 0, enter_thread, thread, 0, NULL);
    return thread->handle != NULL;
}

void foe_thread_join(foe_thread* thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

bool foe_secret_bytes(unsigned char* bytes, size_t size)
{
    return BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

#else

#include <pthread.h>

struct foe_monitor {
    pthread_mutex_t lock;
    pthread_cond_t condition;
};

struct foe_thread {
    pthread_t handle;
    void (*run)(void* argument);
    void* argument;
};

foe_monitor* foe_monitor_create(void)
{
    foe_monitor* monitor = malloc(sizeof *monitor);
    if (!monitor) return NULL;
    pthread_mutex_init(&monitor->lock, NULL);
    pthread_cond_init(&monitor->condition, NULL);
    return monitor;
}

void foe_monitor_destroy(foe_monitor* monitor)
{
    if (!monitor) return;
    pthread_cond_destroy(&monitor->condition);
    pthread_mutex_destroy(&monitor->lock);
    free(monitor);
}

void foe_monitor_enter(foe_monitor* monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

void foe_monitor_leave(foe_monitor* monitor)
{
    pthread_mutex_unlock(&monitor->lock);
}

void foe_monitor_wait(foe_monitor* monitor)
{
    pthread_cond_wait(&monitor->condition, &monitor->lock);
}

void foe_monitor_wake_all(foe_monitor* monitor)
{
    pthread_cond_broadcast(&monitor->condition);
}

static void* enter_thread(void* argument)
{
    const foe_thread* thread = argument;
    thread->run(thread->argument);
    return NULL;
}

static bool launch(foe_thread* thread)
{
    return pthread_create(&thread->handle, NULL, enter_thread, thread) == 0;
}

void foe_thread_join(foe_thread* thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

bool foe_secret_bytes(unsigned char* bytes, size_t size)
{
    FILE* source = fopen("/dev/urandom", "rb");
    if (!source) return false;
    bool is_whole = fread(bytes, 1, size, source) == size;
    fclose(source);
    return is_whole;
}

#endif

foe_thread* foe_thread_start(void (*run)(void* argument), void* argument)
{
    foe_thread* thread = malloc(sizeof *thread);
    if (!thread) return NULL;
    *thread = (foe_thread){.run = run, .argument = argument};
    if (launch(thread)) return thread;
    free(thread);
    return NULL;
}
