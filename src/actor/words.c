#include "actor/words.h"

const char* foe_word_text(word which)
{
    static const char* const texts[] = {
#define X(identifier, text) text,
        STOCK_STATES(X) REASONS(X)
#undef X
    };
    return texts[which];
}

foe_name foe_word_name(word which)
{
    return foe_name_of(foe_word_text(which));
}
