// The least program that needs the Detour addon, and so Detour and the C++ runtime.
#include <foeman/detour.h>

int main(void)
{
    foe_detour_def def;
    foe_detour_def_init(&def, sizeof def);
    foe_detour* detour = NULL;
    return foe_detour_create(&def, &detour, NULL) == FOE_INVALID_ARGUMENT ? 0 : 1;
}
