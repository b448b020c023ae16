// What the executor notes for a debugger, if the host gives it somewhere to. It asks nothing more for their sake.
#pragma once

#include <foeman/inspect.h>

/// A foe_answer, in two bits, for each test that a condition can start at.
enum { ANSWER_BYTES = 8192 / 4 };

static inline void note_answer_of(uint8_t* answers, unsigned test, bool holds)
{
    if (test >= 4 * ANSWER_BYTES) return;
    unsigned shift = test % 4 * 2;
    unsigned answer = holds ? FOE_ANSWER_YES : FOE_ANSWER_NO;
    answers[test / 4] = (uint8_t)((answers[test / 4] & ~(3U << shift)) | answer << shift);
}

static inline foe_answer noted_answer(const uint8_t* answers, unsigned test)
{
    return answers && test < 4 * ANSWER_BYTES ? (foe_answer)(answers[test / 4] >> test % 4 * 2 & 3)
                                              : FOE_ANSWER_NOT_ASKED;
}

/// The gates and scorers that an appraisal asked, gates first. There is room left for a weight.
typedef struct term_notes {
    foe_name labels[FOE_MAX_TERMS - 1];
    float values[FOE_MAX_TERMS - 1];
    uint8_t count, gate_count;
} term_notes;

static inline void note_term(term_notes* self, foe_name label, float value, bool is_gate)
{
    if (!self || self->count == FOE_MAX_TERMS - 1) return;
    self->labels[self->count] = label;
    self->values[self->count++] = value;
    if (is_gate) self->gate_count++;
}
