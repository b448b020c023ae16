// Every kind of fault that loading can report.
#pragma once

// X(identifier, code, severity). Users may match on the codes, so they never change.
#define DIAGNOSTICS(X)                                                                                                 \
    X(SYNTAX, "syntax", ERROR)                                                                                         \
    X(ENCODING, "encoding", ERROR)                                                                                     \
    X(MISSING_FILE, "missing-file", ERROR)                                                                             \
    X(BAD_PACK, "bad-pack", ERROR)                                                                                     \
    X(VERSION, "version", ERROR)                                                                                       \
    X(UNSUPPORTED, "unsupported", ERROR)                                                                               \
    X(BAD_OVERRIDE, "bad-override", ERROR)                                                                             \
    X(BAD_TABLE, "bad-table", ERROR)                                                                                   \
    X(DUPLICATE_KEY, "duplicate-key", ERROR)                                                                           \
    X(MISSING_KEY, "missing-key", ERROR)                                                                               \
    X(NAME_COLLISION, "name-collision", ERROR)                                                                         \
    X(UNKNOWN_KEY, "unknown-key", ERROR)                                                                               \
    X(UNKNOWN_NAME, "unknown-name", ERROR)                                                                             \
    X(WRONG_TYPE, "wrong-type", ERROR)                                                                                 \
    X(OUT_OF_RANGE, "out-of-range", ERROR)                                                                             \
    X(CYCLE, "cycle", ERROR)                                                                                           \
    X(TOO_LARGE, "too-large", ERROR)                                                                                   \
    X(DESIGN_FAULT, "design-fault", WARNING)                                                                           \
    X(BAD_NODE, "bad-node", ERROR)                                                                                     \
    X(BAD_CONDITION, "bad-condition", ERROR)                                                                           \
    X(BAD_KEY, "bad-key", ERROR)                                                                                       \
    X(BAD_SETTING, "bad-setting", ERROR)                                                                               \
    X(DOUBTFUL_UNIT, "doubtful-unit", WARNING)                                                                         \
    X(DOUBTFUL_SETTING, "doubtful-setting", WARNING)

typedef enum diagnostic_code {
#define X(identifier, code, severity) DIAGNOSTIC_##identifier,
    DIAGNOSTICS(X)
#undef X
} diagnostic_code;
