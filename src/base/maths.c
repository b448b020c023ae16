#include "base/maths.h"

// Each function reduces the argument and then sums a Taylor series in double precision, where a few terms are already
// better than a float can hold.

#define HALF_PI 1.57079632679489661923

rotation foe_rotation(float angle)
{
    double turns = (double)angle / HALF_PI;
    int64_t quarter = (int64_t)(turns + (turns < 0 ? -0.5 : 0.5));
    double x = (double)angle - (double)quarter * HALF_PI;
    double xx = x * x;
    float sine = (float)(x * (1 + xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040 + xx * (1.0 / 362880))))));
    float cosine = (float)(1 + xx * (-1.0 / 2 + xx * (1.0 / 24 + xx * (-1.0 / 720 + xx * (1.0 / 40320)))));

    switch ((uint64_t)quarter % 4) {
    case 0: return (rotation){cosine, sine};
    case 1: return (rotation){-sine, cosine};
    case 2: return (rotation){-cosine, -sine};
    default: return (rotation){sine, -cosine};
    }
}

/// For a ratio from 0 to 1.
static double arctangent(double ratio)
{
    // Halving the angle brings the argument under tan(pi / 8).
    double x = ratio / (1 + sqrt(1 + ratio * ratio));
    double sum = 0;
    for (int n = 15; n >= 1; n -= 2) sum = 1.0 / n - x * x * sum;
    return 2 * x * sum;
}

float foe_atan2(float y, float x)
{
    double rise = fabs((double)y);
    double run = fabs((double)x);
    if (rise == 0 && run == 0) return 0;

    double angle = rise <= run ? arctangent(rise / run) : HALF_PI - arctangent(run / rise);
    if (x < 0) angle = 2 * HALF_PI - angle;
    return (float)(y < 0 ? -angle : angle);
}

#define LOG_OF_TWO 0.69314718055994530942

static double two_to_the(double power)
{
    double bounded = power < -126 ? -126 : power;
    if (bounded > 127) bounded = 127;
    double whole = floor(bounded + 0.5);
    double x = (bounded - whole) * LOG_OF_TWO;
    double sum = 1;
    for (int n = 10; n >= 1; n--) sum = 1 + sum * x / n;
    return ldexp(sum, (int)whole);
}

float foe_exp2(float power)
{
    return (float)two_to_the((double)power);
}

float foe_power(float base, float exponent)
{
    if (base == 0) return 0;
    int whole = 0;
    double fraction = frexp((double)base, &whole);
    double x = (fraction - 1) / (fraction + 1);
    double sum = 0;
    for (int n = 25; n >= 1; n -= 2) sum = 1.0 / n + x * x * sum;
    return (float)two_to_the((double)exponent * (whole + 2 * x * sum / LOG_OF_TWO));
}
