// A number is read as an integer and a power of ten. With up to 15 digits and a power up to 22 both are exact, so
// their product or quotient is the nearest double. Past that it may be off by a few units in the last place, but
// always by the same few, since only IEEE multiplication and division are used.
#include "schema/numbers.h"

#include "base/float_mode.h"
#include "schema/wording.h"

#include <float.h>

enum { LARGEST_EXACT_POWER = 22, LARGEST_USEFUL_POWER = 400, LARGEST_EXPONENT = 100000000 };

typedef struct decimal {
    uint64_t digits;
    int64_t power;
    bool has_digits;
} decimal;

static const char* scan_digits(const char* text, decimal* number, bool is_fraction)
{
    for (const char* start = text;; text++) {
        if (*text == '_' && text > start && is_digit(text[1])) continue;
        if (!is_digit(*text)) return text;
        number->has_digits = true;
        if (number->digits < UINT64_MAX / 10) {
            number->digits = number->digits * 10 + (uint64_t)(*text - '0');
            if (is_fraction) number->power--;
        } else if (!is_fraction) {
            number->power++;
        }
    }
}

static const char* scan_exponent(const char* text, decimal* number)
{
    if (lower_case(*text) != 'e') return text;
    const char* next = text + 1 + (text[1] == '-' || text[1] == '+');
    if (!is_digit(*next)) return text;

    int64_t exponent = 0;
    for (; is_digit(*next); next++) {
        if (exponent < LARGEST_EXPONENT) exponent = exponent * 10 + (*next - '0');
    }
    number->power += text[1] == '-' ? -exponent : exponent;
    return next;
}

static double to_double(decimal number)
{
    // So that 0.10000000000000000 is exactly what 0.1 is.
    for (; number.digits != 0 && number.digits % 10 == 0; number.digits /= 10) number.power++;

    double value = (double)number.digits;
    int64_t remaining = number.power < 0 ? -number.power : number.power;
    if (remaining > LARGEST_USEFUL_POWER) remaining = LARGEST_USEFUL_POWER;
    while (remaining > 0) {
        double scale = 1;
        for (int i = 0; i < LARGEST_EXACT_POWER && remaining > 0; i++, remaining--) scale *= 10;
        value = number.power < 0 ? value / scale : value * scale;
    }
    return value;
}

const char* foe_scan_number(const char* text, double* number)
{
    decimal read = {0};
    const char* next = scan_digits(text + (*text == '-' || *text == '+'), &read, false);
    if (*next == '.') next = scan_digits(next + 1, &read, true);
    if (!read.has_digits) return NULL;
    next = scan_exponent(next, &read);

    float_mode mode = foe_float_mode_enter();
    double magnitude = to_double(read);
    // Never -0, which would equal 0 and yet hash differently.
    *number = *text == '-' ? 0 - magnitude : magnitude;
    foe_float_mode_restore(mode);
    return next;
}

bool foe_parse_number(const char* text, double* number)
{
    double read = 0;
    const char* rest = text ? foe_scan_number(text, &read) : NULL;
    if (!rest || *rest != '\0' || read > DBL_MAX || read < -DBL_MAX) return false;
    *number = read;
    return true;
}

static uint64_t digit_value(char character)
{
    if (is_digit(character)) return (uint64_t)(character - '0');
    return is_letter(character) ? (uint64_t)lower_case(character) - 'a' + 10 : UINT64_MAX;
}

bool foe_parse_unsigned(const char* text, uint64_t* number)
{
    uint64_t base = text[0] == '0' && lower_case(text[1]) == 'x' ? 16 : 10;
    const char* start = base == 16 ? text + 2 : text + (*text == '+');
    if (*start == '\0') return false;

    uint64_t read = 0;
    for (const char* next = start; *next; next++) {
        if (*next == '_' && next > start && digit_value(next[1]) < base) continue;
        uint64_t digit = digit_value(*next);
        if (digit >= base || read > (UINT64_MAX - digit) / base) return false;
        read = read * base + digit;
    }
    *number = read;
    return true;
}
