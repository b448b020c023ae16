// The little that the thread pool needs of the operating system. A signal is a mutex with its condition variable.
#pragma once

#include <stdbool.h>

#if defined(_WIN32)

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef HANDLE thread_handle;
typedef struct thread_signal {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
} thread_signal;

typedef DWORD thread_result;
#define THREAD_CALL WINAPI
#define thread_start(handle, function, argument) ((*(handle) = CreateThread(NULL, 0, function, argument, 0, NULL)) != 0)
#define thread_join(handle) (WaitForSingleObject(handle, INFINITE), CloseHandle(handle))
#define thread_yield() SwitchToThread()
#define signal_init(signal) (InitializeSRWLock(&(signal)->lock), InitializeConditionVariable(&(signal)->condition))
#define signal_destroy(signal) ((void)(signal))
#define signal_lock(signal) AcquireSRWLockExclusive(&(signal)->lock)
#define signal_unlock(signal) ReleaseSRWLockExclusive(&(signal)->lock)
#define signal_wait(signal) SleepConditionVariableSRW(&(signal)->condition, &(signal)->lock, INFINITE, 0)
#define signal_broadcast(signal) WakeAllConditionVariable(&(signal)->condition)

#elif defined(__wasm__)

typedef int thread_handle;
typedef int thread_signal;

typedef int thread_result;
#define THREAD_CALL
#define thread_start(handle, function, argument) ((void)(function), false)
#define thread_join(handle) ((void)(handle))
#define thread_yield() ((void)0)
#define signal_init(signal) ((void)(signal))
#define signal_destroy(signal) ((void)(signal))
#define signal_lock(signal) ((void)(signal))
#define signal_unlock(signal) ((void)(signal))
#define signal_wait(signal) ((void)(signal))
#define signal_broadcast(signal) ((void)(signal))

#else

#include <pthread.h>
#include <sched.h>

typedef pthread_t thread_handle;
typedef struct thread_signal {
    pthread_mutex_t lock;
    pthread_cond_t condition;
} thread_signal;

typedef void* thread_result;
#define THREAD_CALL
#define thread_start(handle, function, argument) (pthread_create(handle, NULL, function, argument) == 0)
#define thread_join(handle) pthread_join(handle, NULL)
#define thread_yield() sched_yield()
#define signal_init(signal) (pthread_mutex_init(&(signal)->lock, NULL), pthread_cond_init(&(signal)->condition, NULL))
#define signal_destroy(signal) (pthread_cond_destroy(&(signal)->condition), pthread_mutex_destroy(&(signal)->lock))
#define signal_lock(signal) pthread_mutex_lock(&(signal)->lock)
#define signal_unlock(signal) pthread_mutex_unlock(&(signal)->lock)
#define signal_wait(signal) pthread_cond_wait(&(signal)->condition, &(signal)->lock)
#define signal_broadcast(signal) pthread_cond_broadcast(&(signal)->condition)

#endif

/// Tells the processor that this is a spin, so that it spares the core's other thread.
static inline void thread_relax(void)
{
#if defined(__x86_64__) && defined(__GNUC__)
    __builtin_ia32_pause();
#elif defined(__aarch64__) && defined(__GNUC__)
    __asm__ volatile("yield");
#endif
}
