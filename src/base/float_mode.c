// These stay out of line, so that the compiler treats each as a call that it cannot see through.
#include "base/float_mode.h"

#if defined(__SSE2__) || defined(_M_X64)

#include <xmmintrin.h>

enum { DEFAULT_MODE = 0x1f80, STATUS_FLAGS = 0x3f };

static float_mode read_mode(void)
{
    return _mm_getcsr() & ~(unsigned)STATUS_FLAGS;
}

static void write_mode(float_mode mode)
{
    _mm_setcsr((unsigned)mode);
}

#elif defined(__aarch64__)

enum { DEFAULT_MODE = 0 };

static float_mode read_mode(void)
{
    float_mode mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

static void write_mode(float_mode mode)
{
    __asm__ volatile("msr fpcr, %0" : : "r"(mode));
}

#else // WebAssembly has only the one mode.

enum { DEFAULT_MODE = 0 };

static float_mode read_mode(void)
{
    return DEFAULT_MODE;
}

static void write_mode(float_mode mode)
{
    (void)mode;
}

#endif

float_mode foe_float_mode_enter(void)
{
    float_mode mode = read_mode();
    if (mode != DEFAULT_MODE) write_mode(DEFAULT_MODE);
    return mode;
}

void foe_float_mode_restore(float_mode mode)
{
    if (mode != read_mode()) write_mode(mode);
}
